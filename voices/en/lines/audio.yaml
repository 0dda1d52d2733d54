file:
  unreadable: "I cannot read {path}: {cause}."
  unwritable: "I cannot write {path}: {cause}."
  not_sound: "{path} is not a WAV or FLAC recording, or it is damaged."
  too_long: "{path} is longer than {minutes} minutes, the most that I take in one clip."
