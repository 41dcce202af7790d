"""The review of a game log, in words and as JSON."""
