"""How many fu?"""

from collections.abc import Callable
from functools import partial

from rules.core.readings import Shape
from rules.core.ruleset import Ruleset
from rules.core.tiles import ORPHANS
from rules.puzzles import valued
from rules.puzzles.model import Choice, Level, choice
from rules.puzzles.pool import TilePool, need
from rules.puzzles.trap import Trap
from rules.puzzles.winning import WinningHand, ruled
from rules.rulings.questions import WinQuestion

HOUSE_OPTIONS = ()
# A slip in counting gives the next value up or down. Each level keeps its choices, so none is a safe guess.
_OFFERED = {Level.EASY: (20, 25, 30, 40), Level.MEDIUM: (30, 40, 50, 60), Level.HARD: (40, 50, 60, 70)}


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


def _trap(
    name: str,
    level: Level,
    build: Callable[[TilePool], WinningHand],
    *options: str,
    weight: float = 1,
    lean: float = 1,
) -> Trap:
    choices = tuple(choice([fu]) for fu in _OFFERED[level])
    return Trap(
        name, level, lambda pool: build(pool).ask(), options, weight=weight, choices=choices, lean=lean
    )


TRAPS = (
    _trap("pinfu_or_not", Level.EASY, valued.closed, weight=4),
    _trap("seven_pairs_fu", Level.EASY, valued.seven_pairs, weight=1.2),
    _trap("open_fu", Level.EASY, valued.opened, weight=0.6),
    _trap("triplet_fu", Level.MEDIUM, partial(valued.with_triplets, count=1), lean=0.3),
    _trap("two_triplets", Level.MEDIUM, partial(valued.with_triplets, count=2)),
    _trap("kan_fu", Level.MEDIUM, partial(valued.with_kan, odds_of_orphans=0.15), weight=1.2, lean=4),
    _trap("shanpon_fu", Level.HARD, _shanpon),
    _trap("double_wind", Level.HARD, _double_wind, "double_wind_fu"),
    _trap("terminal_kan", Level.HARD, partial(valued.with_kan, odds_of_orphans=0.85), weight=1.5, lean=4),
)
