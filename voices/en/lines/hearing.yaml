unknown_recogniser: "There is no recogniser called {name}. The choices are {known}."
model:
  damaged: "The Whisper model in {path} is damaged. Delete that folder, and it will be made again."
  not_whisper: "model.safetensors and vocab.json in {path} are damaged, or are not a multilingual Whisper. Delete them, and they will be downloaded again."
  unwritable: "The Whisper model cannot be saved in {folder}: {cause}."
grammar:
  too_big: "the grammar is too large to listen for. Shorten its lists or its permutations."
  circular: "{name} refers to itself, or is nested too deeply."
  no_rule: "there is no expansion rule called {name}."
  no_list: "there is no list called {name}."
  long_range: "the range {name} has more than {most} numbers."
