unknown_voice: "I have no voice called {name}. Choose {voices}, or give a Piper voice's full name or its .onnx file."
missing: "The voice file {path} is missing."
damaged: "The voice file {path} is damaged. Delete it and start again, or put a good copy in its place."
bad_rate: "The speech rate must be from {slowest} to {fastest}, not {rate}."
nothing: "There is nothing to say in that text."
too_long: "That text is too long. I take up to {longest} characters."
sample: "My name is {label}. Welcome to the Sabha of Hastinapur. Everyone, close your eyes."
list:
  voice: "{label} ({name}): {about}; {notes}. Licence: {licence}."
  own: "{label} ({name}): from your models folder; {notes}."
  installed: installed
  absent: downloads when first used
  chosen: in use
