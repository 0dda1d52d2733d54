"""The light recogniser, for small boards: Vosk, held to the words of each question."""
