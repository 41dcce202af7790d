"""What the module of a puzzle kind provides."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Any, Protocol

from rules.core.ruleset import Ruleset
from rules.core.tiles import Tile, Tiles
from rules.puzzles.model import Choice, Level, PuzzleQuestion, choice
from rules.puzzles.pool import TilePool, need

MOST_CHOICES = 4
_IF_NO_OTHER = 1e-6  # the odds of a trap that cannot give the answer


@dataclass(frozen=True, slots=True)
class Trap:
    """A situation that players get wrong. `deal` sets it up, or a look-alike with another answer.

    The player is always told the rule on each of `options`. A trap with few shapes has a small `weight`,
    so that they seldom come again. One with `choices` always offers those. `places` spread its weight over
    the places of the right choice, with 0 where its deals never put it. A slow one counts as `cost` deals.
    Where traps offer different choices, those of each `group` give every answer between them.
    """

    name: str
    level: Level
    deal: Callable[[TilePool], PuzzleQuestion]
    options: tuple[str, ...] = ()
    arises: Callable[[Ruleset], bool] = lambda rules: True
    weight: float = 1
    choices: tuple[Choice, ...] = ()
    places: tuple[float, ...] = (1,)
    cost: int = 1
    group: str = ""

    def odds(self, place: float) -> float:
        return self.weight * max(self.places[int(place * len(self.places))], _IF_NO_OTHER)


class Maker(Protocol):
    """The player is told the rule on each of `HOUSE_OPTIONS` where it is not the usual one."""

    @property
    def TRAPS(self) -> Sequence[Trap]: ...
    @property
    def HOUSE_OPTIONS(self) -> Sequence[str]: ...

    def solve(self, question: Any, rules: Ruleset) -> Choice:
        """What the public ruling comes to."""

    def offer(self, question: Any, right: Choice, pool: TilePool) -> list[Choice]:
        """The choices, in an order that owes nothing to which one is right."""


def subsets(parts: Sequence[object]) -> list[Choice]:
    """None, each alone, and both of up to two parts."""
    found: list[Choice] = [()]
    for part in parts:
        found += [(*rest, str(part)) for rest in found]
    return found


def placed(right: Choice, wrong: Sequence[Choice], pool: TilePool) -> list[Choice]:
    """For choices that have no order of their own. The first wrong ones are taken."""
    choices = pool.shuffled(wrong[: MOST_CHOICES - 1])
    choices.insert(pool.aim(range(len(choices) + 1)), right)
    return choices


def amounts(right: Sequence[int], wrong: Iterable[Sequence[int]], pool: TilePool) -> list[Choice]:
    """In rising order, with as many below the right one as its place asks. The likeliest come first."""
    others = dict.fromkeys(map(tuple, wrong))
    below = [it for it in others if sum(it) < sum(right)][: pool.aim(range(MOST_CHOICES))]
    above = [it for it in others if sum(it) > sum(right)][: MOST_CHOICES - 1 - len(below)]
    need(len(below) + len(above) == MOST_CHOICES - 1)
    return [choice(it) for it in sorted([*below, tuple(right), *above], key=sum)]


def tile_choices(right: Tiles, decoys: Sequence[Tile], rng: Random, *, or_none: bool) -> list[Choice]:
    """Four sets of tiles that differ in two independent doubts, so that none is the odd one out.

    The tiles listed first are the ones put in doubt. Only with `or_none` can a set be empty.
    """
    sure, wrong = list(right), list(decoys)
    need(len(wrong) >= 2)

    def this_or_not(odds: float) -> tuple[Tiles, Tiles]:
        return (), ((sure if sure and rng.random() < odds else wrong).pop(0),)

    if or_none:
        doubts = this_or_not(0.5), this_or_not(0.5)
    else:
        # A hand with one wait has none to spare, so one with two makes up for it.
        doubts = this_or_not({1: 0, 2: 0.65}.get(len(sure), 0.5)), ((sure.pop(0),), (wrong.pop(0),))
    sets = (sorted(sum(picked, tuple(sure))) for picked in product(*doubts))
    return [choice(tiles) for tiles in sorted(sets, key=lambda tiles: (len(tiles), tiles))]
