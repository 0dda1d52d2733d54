# The words of the live view, and what is said about USB keypads.
voice:
  said: Narrator
  heard: Heard
  unsure: Not sure
  notice: Notice
# A phase with no entry here is shown by its own name.
phase:
  setup: Setting up
  end: Game over
timer:
  running: left
  ending: left, hurry
  held: held
listening: Listening
not_listening: Not listening
wake: Wake word only
microphone: Microphone
hint:
  digits: {key: "0-9", does: choose}
  enter: {key: Enter, does: confirm}
  correct: {key: "-", does: correct}
  repeat: {key: "*", does: repeat}
  pause: {key: ".", does: pause}
  menu: {key: "+", does: menu}
  seats: {key: "/", does: seats}
  letters: {key: "a-z", does: type an answer}
  quit: {key: Ctrl-C, does: stop}
keypad:
  found: "I can read keys from {names}."
  none: "No keypad is plugged in. Plug in a USB keypad or keyboard at any time."
  linux_only: "On this system, a keypad works through the terminal window. Keep that window in front."
  no_module: >-
    To use a keypad with no terminal I need the evdev package. Install it with: pip install evdev
  no_permission: >-
    I am not allowed to read keypads. Join the input group with this command, then restart the computer:
    sudo usermod -aG input $USER
  busy: "Another program has taken the keypad {name}. I will use it as soon as that program lets go."
