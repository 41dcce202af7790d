"""What a picture shows: rows of tile groups, each under a label."""

from dataclasses import dataclass
from enum import Enum, auto

from rules.core.tiles import Seat, Tile

ROWS_A_PAGE = 4


class Look(Enum):
    PLAIN = auto()
    FOCUS = auto()  # what the eye should go to: the drawn tile, the unfinished part
    GOOD = auto()  # a tile that wins or helps
    BAD = auto()  # a tile at fault, such as the discard that causes furiten
    FADED = auto()  # gone: a called discard, a wait with no copy left


class Sign(Enum):
    PLUS = auto()
    MINUS = auto()
    ARROW = auto()
    YES = auto()
    NO = auto()


@dataclass(frozen=True, slots=True)
class Face:
    """One tile; None is face down. `count` is a small number from 0 to 4 shown with it."""

    tile: Tile | None
    look: Look = Look.PLAIN
    sideways: bool = False
    count: int | None = None


Group = tuple[Face, ...]


@dataclass(frozen=True, slots=True)
class Row:
    """Groups of touching tiles, signs and seat badges, left to right. A long row wraps.

    `label` stands above it, and `alt` says the same in words. A `struck` row is crossed out.
    """

    items: tuple[Group | Sign | Seat, ...]
    alt: str
    struck: bool = False
    label: str = ""
