"""Puzzles, dealt for any ruleset and answered by the same rulings as the commands."""

from rules.puzzles.model import Choice, Kind, Level, Puzzle, Topic

__all__ = ["Choice", "Kind", "Level", "Puzzle", "Topic"]
