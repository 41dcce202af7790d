"""The quiz games: the daily challenge, races and practice, and their scores."""
