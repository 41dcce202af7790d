"""One frozen type for each rules command.

A field is an option, and its type says how the option is read and printed. None means "not given".
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar, get_args

from rules.core.events import By, Events
from rules.core.hand import GivenHand, Hand
from rules.core.tiles import Seat, Tile, Tiles


@dataclass(frozen=True, slots=True)
class Between:
    low: int
    high: int


Wall = Annotated[int, Between(0, 70)]
Points = Annotated[int, Between(-1_000_000, 1_000_000)]
Kans = Annotated[int, Between(0, 4)]
Counters = Annotated[int, Between(0, 99)]
Han = Annotated[int, Between(0, 99)]
Fu = Annotated[int, Between(0, 170)]
Scores = tuple[int, ...]  # in the order of the first hand's seats
# Names from `rules.scoring.yaku`. What is counted repeats: two dora are ("dora", "dora").
YakuNames = tuple[str, ...]
# Points or a limit. "4000 all" repeats its figure, and a double yakuman its name.
Guess = tuple[int | str, ...]


class Source(StrEnum):
    DRAW = "draw"
    DISCARD = "discard"


class Extra(StrEnum):
    """Circumstances of a win, said in words instead of events. KITA may repeat."""

    IPPATSU = "ippatsu"
    DOUBLE_RIICHI = "double riichi"
    OPEN_RIICHI = "open riichi"
    TSUMO_ONLY_RIICHI = "tsumo-only riichi"
    SUPER_IPPATSU = "super ippatsu"
    TSUBAME_GAESHI = "tsubame gaeshi"
    DISCARDER_IN_RIICHI = "discarder in riichi"
    CHANKAN = "chankan"
    RINSHAN = "rinshan"
    LAST_TILE = "last tile"
    HAITEI = "haitei"
    HOUTEI = "houtei"
    FIRST_TURN = "first turn"
    TENHOU = "tenhou"
    CHIIHOU = "chiihou"
    RENHOU = "renhou"
    KITA = "kita"
    PASSED = "passed"  # a winning tile went by since the player's last turn, or since their riichi
    NONE_PASSED = "none passed"


Extras = tuple[Extra, ...]


@dataclass(frozen=True, slots=True)
class WaitsQuestion:
    command: ClassVar[str] = "waits"
    hand: GivenHand
    discards: Tiles | None = None


@dataclass(frozen=True, slots=True)
class RiichiQuestion:
    command: ClassVar[str] = "riichi"
    hand: GivenHand
    discard: Tile | None = None
    discards: Tiles | None = None
    points: Points | None = None
    wall: Wall | None = None


@dataclass(frozen=True, slots=True)
class KanQuestion:
    command: ClassVar[str] = "kan"
    hand: GivenHand
    tile: Tile | None = None
    riichi: bool | None = None
    from_: Source | None = None
    wall: Wall | None = None
    kans: Kans | None = None


@dataclass(frozen=True, slots=True)
class FuritenQuestion:
    command: ClassVar[str] = "furiten"
    hand: GivenHand
    discards: Tiles | None = None
    events: Events | None = None
    seat: Seat | None = None
    riichi: bool | None = None


@dataclass(frozen=True, slots=True)
class WinQuestion:
    command: ClassVar[str] = "win"
    hand: GivenHand
    tile: Tile | None = None
    by: By | None = None
    riichi: bool | None = None
    discards: Tiles | None = None
    events: Events | None = None
    seat: Seat | None = None
    round: Seat | None = None
    dora: Tiles | None = None
    ura: Tiles | None = None
    honba: Counters | None = None
    sticks: Counters | None = None
    extra: Extras | None = None
    yaku: YakuNames | None = None
    liable: Seat | None = None
    guess: Guess | None = None


@dataclass(frozen=True, slots=True)
class TableQuestion:
    command: ClassVar[str] = "table"
    events: Events
    seat: Seat | None = None
    round: Seat | None = None
    sticks: Counters | None = None
    honba: Counters | None = None


@dataclass(frozen=True, slots=True)
class PointsQuestion:
    command: ClassVar[str] = "points"
    han: Han | None = None
    fu: Fu | None = None
    yaku: YakuNames | None = None
    dealer: bool | None = None
    by: By | None = None
    honba: Counters | None = None
    sticks: Counters | None = None
    guess: Guess | None = None


@dataclass(frozen=True, slots=True)
class FinalQuestion:
    """With `me`, a seat of the first hand, the last hand is still to be played."""

    command: ClassVar[str] = "final"
    scores: Scores
    sticks: Counters | None = None
    me: Seat | None = None
    honba: Counters | None = None


HandQuestion = WaitsQuestion | RiichiQuestion | KanQuestion | FuritenQuestion | WinQuestion
Question = HandQuestion | TableQuestion | PointsQuestion | FinalQuestion

QUESTIONS: dict[str, type[Question]] = {kind.command: kind for kind in get_args(Question)}


def hand_in(question: Question) -> Hand | None:
    return question.hand.hand if isinstance(question, HandQuestion) else None
