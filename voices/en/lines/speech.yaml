unknown_voice: "I have no voice called {name}. Choose {voices}, or give a Piper voice's full name or its .onnx file."
missing: "The voice file {path} is missing."
damaged: "The voice file {path} is damaged. Delete it and start again, or put a good copy in its place."
bad_rate: "The speech rate must be from {slowest} to {fastest}, not {rate}."
