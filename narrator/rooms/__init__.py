"""Where a game is played: aloud or in text."""
