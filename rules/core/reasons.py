"""Why a move is not allowed. The values are the reason codes of the JSON form."""

from collections.abc import Mapping
from enum import StrEnum
from itertools import compress
from typing import TypeVar


class Reason(StrEnum):
    # Riichi
    OPEN_HAND = "open_hand"
    NOT_TENPAI = "not_tenpai"
    FIFTH_TILE = "fifth_tile"
    POINTS = "points"
    WALL = "wall"
    FURITEN = "furiten"
    # Kan
    NOT_FOUR = "not_four"
    FOUR_KANS = "four_kans"
    AFTER_CALL = "after_call"
    IN_RIICHI = "in_riichi"
    NOT_DRAWN_TILE = "not_drawn_tile"
    BANNED = "banned"
    WAITS_CHANGE = "waits_change"
    SHAPE_LOST = "shape_lost"
    READING_LOST = "reading_lost"
    # Win
    NOT_COMPLETE = "not_complete"
    CLOSED_KAN = "closed_kan"
    SKIPPED_WIN = "skipped_win"
    TSUMO_ONLY = "tsumo_only"
    NO_YAKU = "no_yaku"
    MIN_HAN = "min_han"
    FOUL = "foul"
    HEAD_BUMP = "head_bump"
    TRIPLE_RON = "triple_ron"


Reasons = tuple[Reason, ...]
# The tile is no winning tile at all, so nothing else is checked.
STAND_ALONE = frozenset({Reason.NOT_COMPLETE, Reason.CLOSED_KAN})


Key = TypeVar("Key")


def those_that_hold(conditions: Mapping[Key, object]) -> tuple[Key, ...]:
    """The reasons, or the deciding options, whose condition is true, in order."""
    return tuple(compress(conditions, conditions.values()))
