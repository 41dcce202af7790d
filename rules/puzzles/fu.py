"""How many fu?"""

from collections.abc import Callable
from functools import partial

from rules.core.events import By
from rules.core.readings import Shape
from rules.core.ruleset import Ruleset
from rules.core.tiles import ORPHANS
from rules.puzzles import valued
from rules.puzzles.model import Choice, Level, choice
from rules.puzzles.pool import TilePool, need
from rules.puzzles.trap import Trap
from rules.puzzles.winning import NARROW, WinningHand, ruled
from rules.rulings.questions import WinQuestion

HOUSE_OPTIONS = ()
# A slip in counting gives the next value up or down. Each level keeps its choices, so none is a safe guess.
_OFFERED = {Level.EASY: (20, 25, 30, 40), Level.MEDIUM: (30, 40, 50, 60), Level.HARD: (40, 50, 60, 70)}
# How the hands with those fu are mostly won, which saves deals.
_MOSTLY_BY: dict[Level, tuple[By | None, ...]] = {
    Level.EASY: (By.TSUMO, None, None, By.RON),
    Level.MEDIUM: (By.TSUMO, None, By.RON, By.RON),
    Level.HARD: (None, None, By.TSUMO, By.RON),
}


def solve(question: WinQuestion, rules: Ruleset) -> Choice:
    _, score = ruled(question, rules)
    need(not score.limit)
    return choice([score.fu])


def offer(question: WinQuestion, right: Choice, pool: TilePool) -> list[Choice]:
    """Every trap has its own."""
    return []


def _shanpon(pool: TilePool) -> WinningHand:
    """The winning tile makes a triplet, which is concealed only by tsumo."""
    hand = WinningHand(pool)
    for _ in range(pool.pick((2, 2, 3))):
        hand.add_triplet(ORPHANS)
    hand.fill()
    hand.wait(Shape.TWO_PAIRS)
    hand.riichi = True
    return hand


def _double_wind(pool: TilePool) -> WinningHand:
    hand = WinningHand(pool)
    hand.seat = hand.round
    hand.set_pair([hand.seat.tile])
    if pool.chance():
        hand.add_kan(closed=True)
    hand.add_triplet(ORPHANS)
    hand.fill(triplets=0.2)
    hand.riichi = True
    return hand


def _pinfu_or_not(pool: TilePool) -> WinningHand:
    hand = valued.closed(pool)
    hand.wait(*pool.aim(((Shape.TWO_SIDED,), (), (), NARROW)))
    return hand


def _deal(build: Callable[[TilePool], WinningHand], level: Level, pool: TilePool) -> WinQuestion:
    hand = build(pool)
    if (by := pool.aim(_MOSTLY_BY[level])) and pool.chance(0.7):
        hand.by = by
    return hand.ask()


def _trap(
    name: str, level: Level, build: Callable[[TilePool], WinningHand], *places: float, told: str = ""
) -> Trap:
    choices = tuple(choice([fu]) for fu in _OFFERED[level])
    return Trap(
        name, level, partial(_deal, build, level), tuple(told.split()), choices=choices, places=places
    )


TRAPS = (
    _trap("pinfu_or_not", Level.EASY, _pinfu_or_not, 1, 0, 3, 1),
    _trap("seven_pairs_fu", Level.EASY, valued.seven_pairs, 0, 1, 0, 0),
    _trap("open_fu", Level.EASY, valued.opened, 0, 0, 1, 1),
    _trap("triplet_fu", Level.MEDIUM, partial(valued.with_triplets, count=1), 1, 1, 0, 0),
    _trap("two_triplets", Level.MEDIUM, partial(valued.with_triplets, count=2), 0, 1, 1, 0),
    _trap("kan_fu", Level.MEDIUM, partial(valued.with_kan, odds_of_orphans=0.15), 0, 1, 1, 1),
    _trap("shanpon_fu", Level.HARD, _shanpon, 1, 1, 0, 0),
    _trap("double_wind", Level.HARD, _double_wind, 1, 1, 1, 0.1, told="double_wind_fu"),
    _trap("terminal_kan", Level.HARD, partial(valued.with_kan, odds_of_orphans=0.85), 0.3, 1, 2, 2),
)
