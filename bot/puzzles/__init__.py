"""Puzzles put into words and pictures, and the form in which they are kept."""

from bot.puzzles.pose import Posed, name_of, pose, trap_name
from bot.puzzles.stored import dump, load

__all__ = ["Posed", "dump", "load", "name_of", "pose", "trap_name"]
