"""Turning microphone sound into meanings."""
