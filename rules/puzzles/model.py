"""What a puzzle is. The enums' values and the traps' names are stored, so they never change."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from rules.core.ruleset import Ruleset
from rules.round.fouls import Penalty
from rules.rulings.questions import FinalQuestion, Question


class Topic(StrEnum):
    """What players pick, and are rated on."""

    WAITS = "waits"
    RIICHI = "riichi"
    KAN = "kan"
    FURITEN = "furiten"
    TABLE = "table"
    SCORING = "scoring"
    YAKU = "yaku"
    DISCARDS = "discards"
    REFEREE = "referee"

    @property
    def kinds(self) -> tuple["Kind", ...]:
        return tuple(kind for kind in Kind if kind.topic is self)


class Kind(StrEnum):
    WAITS = "waits"
    RIICHI = "riichi"
    KAN = "kan"
    RON = "ron"
    FURITEN = "furiten"
    BONUS = "bonus"  # ippatsu, double riichi and chankan
    STICKS = "sticks"
    FOURTH_TILE = "fourth_tile"
    FU = "fu"
    POINTS = "points"
    PAYMENT = "payment"
    YAKU = "yaku"
    MISSED = "missed"
    DISCARD = "discard"
    FOUL = "foul"
    MISTAKE = "mistake"
    NEED = "need"

    @property
    def topic(self) -> Topic:
        return _TOPICS[self]


_TOPICS = {
    Kind.WAITS: Topic.WAITS,
    Kind.RIICHI: Topic.RIICHI,
    Kind.KAN: Topic.KAN,
    Kind.RON: Topic.FURITEN,
    Kind.FURITEN: Topic.FURITEN,
    Kind.BONUS: Topic.RIICHI,
    Kind.STICKS: Topic.TABLE,
    Kind.FOURTH_TILE: Topic.KAN,
    Kind.FU: Topic.SCORING,
    Kind.POINTS: Topic.SCORING,
    Kind.PAYMENT: Topic.SCORING,
    Kind.YAKU: Topic.YAKU,
    Kind.MISSED: Topic.YAKU,
    Kind.DISCARD: Topic.DISCARDS,
    Kind.FOUL: Topic.REFEREE,
    Kind.MISTAKE: Topic.REFEREE,
    Kind.NEED: Topic.REFEREE,
}


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


# Tiles, reasons, yaku, numbers or a seat for each stick, spelled as in JSON. Empty is "none".
Choice = tuple[str, ...]


def choice(parts: Iterable[object]) -> Choice:
    return tuple(map(str, parts))


@dataclass(frozen=True, slots=True)
class NeedQuestion:
    """The least win that takes first place by one `way` of those that /final gives."""

    final: FinalQuestion
    way: str


@dataclass(frozen=True, slots=True)
class MistakeQuestion:
    """Which of these cases of /dispute, each as `topic/case`, has this penalty."""

    penalty: Penalty
    cases: tuple[str, ...]


PuzzleQuestion = Question | NeedQuestion | MistakeQuestion


@dataclass(frozen=True, slots=True)
class Puzzle:
    """`right` is the index of the choice that the ruling on `question` gives under `rules`.

    `options` are those of the ruleset that a player has to be told.
    """

    kind: Kind
    level: Level
    trap: str
    question: PuzzleQuestion
    choices: tuple[Choice, ...]
    right: int
    rules: Ruleset
    options: tuple[str, ...] = ()

    @property
    def topic(self) -> Topic:
        return self.kind.topic
