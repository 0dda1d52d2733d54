# Any turn with the earpiece. The first four are said to the table.
waiting:
  help: "Put the earpiece in, and press Enter to begin."
again: "{name}, press Enter to go on with your turn."
lost: "I have lost the earpiece, so the game is paused. Please plug it in again."
found: "The earpiece is back."
another: "One more digit, then Enter."
done: "Done."
missed: "Time is up."
