"""Samples, cues, mixing and sound devices."""
