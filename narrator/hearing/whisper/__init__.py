"""Whisper, held to a grammar."""
