"""Game logs: a reader for each format, and the review of a game."""
