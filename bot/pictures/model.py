"""What a picture shows: rows of tile groups, each under a label."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from rules.core.tiles import Seat, Tile

ROWS_A_PAGE = 4


class Look(StrEnum):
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
    """One tile; None is face down. `count` is a small number from 0 to 4 shown with it.

    On a table, `order` is its place among the last moves.
    """

    tile: Tile | None
    look: Look = Look.PLAIN
    sideways: bool = False
    count: int | None = None
    order: int | None = None


Group = tuple[Face, ...]


@dataclass(frozen=True, slots=True)
class TableSide:
    """One side of a table. `wind` is the seat's letter, and `states` are words such as "riichi"."""

    name: str
    wind: str
    states: tuple[str, ...]
    pond: Group
    sets: tuple[Group, ...]
    stick: bool


@dataclass(frozen=True, slots=True)
class Table:
    """Three or four places in turn order, the nearest first."""

    places: tuple[TableSide, ...]


@dataclass(frozen=True, slots=True)
class Row:
    """Groups of touching tiles, signs and seat badges, left to right. A long row wraps.

    `label` stands above it, and `alt` says the same in words. A `struck` row is crossed out.
    A row with a `table` shows that in place of items.
    """

    items: tuple[Group | Sign | Seat, ...]
    alt: str
    struck: bool = False
    label: str = ""
    table: Table | None = None
    is_hand: bool = False
