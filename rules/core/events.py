"""What can happen at the table, whether somebody tells it, a puzzle makes it or a log records it."""

from dataclasses import dataclass
from enum import StrEnum

from rules.core.hand import Hand
from rules.core.tiles import Seat, Tile, Tiles


class Act(StrEnum):
    """Each value is the word with which a question prints the act."""

    DRAW = "draws"
    DISCARD = "discards"
    # The three riichi acts include the discard of the declaration tile.
    RIICHI = "riichi"
    OPEN_RIICHI = "open riichi"
    TSUMO_ONLY_RIICHI = "tsumo-only riichi"
    CHI = "chis"
    PON = "pons"
    OPEN_KAN = "kans"
    CLOSED_KAN = "ankan"
    ADDED_KAN = "kakan"
    KITA = "kita"
    RON = "rons"
    TSUMO = "tsumo"
    NINE_TERMINALS = "nine terminals"
    # A state, not a move: the riichi was established before the first event, wherever this stands.
    IN_RIICHI = "in riichi"
    TENPAI = "tenpai"
    NOTEN = "noten"
    NAGASHI = "nagashi"
    SHOW = "shows"
    START = "start"
    PASS = "pass"
    WALL_ENDS = "wall ends"
    GAME_ENDS = "game ends"


class By(StrEnum):
    RON = "ron"
    TSUMO = "tsumo"


RIICHI_ACTS = frozenset({Act.RIICHI, Act.OPEN_RIICHI, Act.TSUMO_ONLY_RIICHI})
DISCARD_ACTS = RIICHI_ACTS | {Act.DISCARD}
CALL_ACTS = frozenset({Act.CHI, Act.PON, Act.OPEN_KAN})
KAN_ACTS = frozenset({Act.OPEN_KAN, Act.CLOSED_KAN, Act.ADDED_KAN})
SET_ASIDE_ACTS = frozenset({Act.CLOSED_KAN, Act.ADDED_KAN, Act.KITA})
# The moves that put a tile on offer, and those that leave it there.
OFFER_ACTS = DISCARD_ACTS | SET_ASIDE_ACTS
WHILE_ON_OFFER = frozenset({Act.RON, Act.SHOW})
# What players do about another's tile, all at one moment, and what they declare once the wall has run out.
ANSWER_ACTS = CALL_ACTS | {Act.RON, Act.PASS}
AT_DRAW_ACTS = frozenset({Act.TENPAI, Act.NOTEN, Act.NAGASHI})


@dataclass(frozen=True, slots=True)
class Event:
    """One move. A tile that nobody remembers is None; the last four acts need no seat.

    For a call, `tile` is the claimed tile. For a call or a closed kan, `meld` is the whole set,
    where it is known. `shown` is the hand of a SHOW, and `tile` the winning one if it was set apart.
    `filled` marks a move that the teller left out.
    """

    act: Act
    seat: Seat | None = None
    tile: Tile | None = None
    meld: Tiles = ()
    shown: Hand | None = None
    filled: bool = False


Events = tuple[Event, ...]
