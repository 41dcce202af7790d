"""Puzzles: making them, putting them into words and pictures, and the form in which they are kept."""

from bot.puzzles.make import make_puzzle, traps_of
from bot.puzzles.pose import Posed, name_of, pose, trap_name
from bot.puzzles.stored import channel_rules, dump, load
from bot.puzzles.why import ruling_of, why

__all__ = [
    "Posed",
    "channel_rules",
    "dump",
    "load",
    "make_puzzle",
    "name_of",
    "pose",
    "ruling_of",
    "trap_name",
    "traps_of",
    "why",
]
