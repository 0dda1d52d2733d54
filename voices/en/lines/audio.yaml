file:
  unreadable: "I cannot read {path}: {cause}."
  unwritable: "I cannot write {path}: {cause}."
  not_sound: "{path} is not a WAV or FLAC recording, or it is damaged."
  too_long: "{path} is longer than {minutes} minutes, the most that I take in one clip."
role:
  speaker: speaker
  microphone: microphone
  earpiece: earpiece
device:
  no_portaudio: "The PortAudio library is missing. On Debian, Ubuntu or Raspberry Pi OS, install the package libportaudio2."
  no_system: "The sound system would not start: {cause}."
  none: "I cannot find any {role}."
  missing: "I cannot find the {role} called {name}. The command narrator devices lists those that are plugged in."
  ambiguous: "Several devices match {name}: {names}. Give more of the name."
  refused: "The {role} called {name} would not open; it may be unplugged or in use: {cause}."
  not_private: "{name} cannot be the earpiece, because its sound may come out of the table's speaker."
  waiting: "Waiting for the sound devices. {reason}"
  speaker_lost: "The speaker stopped working. Check that it is plugged in."
list:
  output: "Output: {name}"
  input: "Microphone: {name}"
  default_output: "Default output: {name}"
  default_input: "Default microphone: {name}"
  no_output: "There is no output. Plug in a speaker."
  no_input: "There is no microphone. Plug one in."
