"""What a review finds."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from rules.core.events import Act
from rules.core.tiles import Seat, Tile
from rules.logs.model import LoggedHand, Position
from rules.round.furiten import Kind
from rules.rulings.questions import Question


class MomentKind(StrEnum):
    """The most puzzling first."""

    FURITEN = auto()
    NO_YAKU = auto()
    BARRED_WIN = auto()
    ILLEGAL_WIN = auto()
    ILLEGAL_RIICHI = auto()
    ILLEGAL_KAN = auto()
    FOUL = auto()
    KAN_NOT_ALLOWED = auto()
    PASSED_WIN = auto()
    FURITEN_RIICHI = auto()
    # Legal in the game, but not under the rules that it is compared with.
    WIN_NOT_HERE = auto()
    RIICHI_NOT_HERE = auto()
    KAN_NOT_HERE = auto()
    KAN_REQUIRED_HERE = auto()
    PASS_NOT_HERE = auto()

    LIABILITY = auto()
    NAGASHI = auto()
    ROBBED_KAN = auto()
    MULTIPLE_RON = auto()
    TRIPLE_RON = auto()
    FOUR_RIICHI = auto()
    FOUR_KANS = auto()
    FOUR_WINDS = auto()
    NINE_TERMINALS = auto()
    OTHER_ABORT = auto()
    EXTRA_ROUND = auto()
    GAME_END = auto()
    KAN_DECLINED = auto()
    KAN_IN_RIICHI = auto()
    IPPATSU_LOST = auto()

    @property
    def is_comparison(self) -> bool:
        return self.endswith("_here")


@dataclass(frozen=True, slots=True)
class Cause:
    """The tile behind one kind of furiten, who let it go and on which turn."""

    kind: Kind
    tile: Tile | None
    seat: Seat
    turn: int


@dataclass(frozen=True, slots=True)
class Cost:
    """What passing a win came to: the furiten that followed, and the points won later in the hand."""

    furiten: Kind | None
    won_later: int = 0


@dataclass(frozen=True, slots=True)
class Scene:
    """A hand of play up to and including this step."""

    hand: LoggedHand
    step: int


@dataclass(frozen=True, slots=True)
class Moment:
    """It concerns `seats`, and is about `tile`, which came from `source`.

    It is ruled on from its `scene`, which a moment of the whole game lacks. `question` is how a player
    would ask about it.
    """

    topic: MomentKind
    place: Position
    seats: tuple[Seat, ...]
    question: Question | None
    tile: Tile | None = None
    source: Seat | None = None
    reasons: tuple[str, ...] = ()
    causes: tuple[Cause, ...] = ()
    points: int | None = None
    cost: Cost | None = None
    sticks: tuple[tuple[Seat, int], ...] = ()
    call: Act | None = None  # the one that ended ippatsu
    scene: Scene | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class RuledWin:
    """A win that the log records, as the rules see it. That of a hidden hand has no ruling."""

    place: Position
    seat: Seat
    legal: bool | None = None
    points: int | None = None
