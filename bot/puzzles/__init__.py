"""Puzzles put into words and pictures, and the form in which they are kept."""

from bot.puzzles.pose import Posed, name_of, pose, trap_name
from bot.puzzles.stored import dump, load
from rules.puzzles import make_puzzle, traps_of

__all__ = ["Posed", "dump", "load", "make_puzzle", "name_of", "pose", "trap_name", "traps_of"]
