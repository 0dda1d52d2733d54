"""The dialogues of Sabha."""
