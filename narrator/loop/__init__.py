"""Serves dialogues to a room: asks, waits, keeps the journal and owns the commands that work everywhere."""
