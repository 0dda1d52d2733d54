"""The machinery behind `narrator.audio.devices`: PortAudio, and PulseAudio or PipeWire where one runs."""
