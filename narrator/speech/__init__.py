"""Turning text into sound."""
