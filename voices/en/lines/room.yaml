lost:
  speaker: "I have lost the speaker, so the game is paused. Please plug it in again."
  microphone: "I have lost the microphone, so the game is paused. Please plug it in again."
back: "The sound is back. Nothing was lost."
no_sound: "{cause} To play without sound, add --text."
offer_text: "{cause} Play in text mode instead? Press Enter for yes, or type no."
earpiece_needs_sound: "The earpiece needs sound, because the screen is no place for secrets. Leave out --text or --earpiece."
unknown_card: "There is no deck or character called {name}. Did you mean {meant}?"
no_deck: "--deck needs a deck's name, or characters with commas between them."
