"""From a kind and a level to a puzzle."""

from dataclasses import replace
from random import Random

from bot.puzzles import foul, mistake
from config.disputes import BOOKS
from rules.core.errors import InputError
from rules.core.ruleset import OPTIONS, Ruleset, differences
from rules.puzzles import (
    bonus,
    discard,
    fourth_tile,
    fu,
    furiten,
    kan,
    missed,
    need,
    payment,
    points,
    riichi,
    ron,
    sticks,
    waits,
    yaku,
)
from rules.puzzles.model import Kind, Level, Puzzle, Topic
from rules.puzzles.pool import Misdeal, TilePool
from rules.puzzles.trap import Maker, Trap

MAKERS: dict[Kind, Maker] = {
    Kind.WAITS: waits,
    Kind.RIICHI: riichi,
    Kind.KAN: kan,
    Kind.RON: ron,
    Kind.FURITEN: furiten,
    Kind.BONUS: bonus,
    Kind.STICKS: sticks,
    Kind.FOURTH_TILE: fourth_tile,
    Kind.FU: fu,
    Kind.POINTS: points,
    Kind.PAYMENT: payment,
    Kind.YAKU: yaku,
    Kind.MISSED: missed,
    Kind.DISCARD: discard,
    Kind.FOUL: foul,
    Kind.MISTAKE: mistake,
    Kind.NEED: need,
}
_DEALS_A_WIN = (Kind.RON, Kind.BONUS, Kind.FOUL, *Topic.SCORING.kinds, *Topic.YAKU.kinds)
FEWEST_STARTING_POINTS = 20_000
# A trap on its own may allow only some of the answers, so it is not worth many deals.
MOST_DEALS, MOST_DEALS_OF_A_TRAP = 30, 3
MOST_OFFERS = 5  # other wrong choices cost less than another deal
HOPELESS = 100  # misdeals, after which any trap will do
_USUAL = Ruleset()


def traps_of(kind: Kind, rules: Ruleset) -> list[Trap]:
    """The traps that can arise under these rules."""
    return [trap for trap in MAKERS[kind].TRAPS if trap.arises(rules)]


def make_puzzle(kind: Kind, level: Level, rules: Ruleset, rng: Random, trap: str | None = None) -> Puzzle:
    """A `trap` comes at its own level. One that is unknown, or cannot arise under these rules, is ignored.
    A kind that cannot arise gives way to the first of its topic.

    The group of traps and where the right choice will stand are drawn first, and deals are made until a
    ruling puts it there. So the answers that are easiest to deal come no more often than the others, and
    "always no" or "always the longest" do no better than chance.
    """
    if not (possible := traps_of(kind, rules)):
        return make_puzzle(kind.topic.kinds[0], level, rules, rng)
    supposed = _supposed(kind, rules)
    asked = [it for it in possible if it.name == trap]
    traps = asked or _one_group([it for it in possible if it.level is level], rng)
    most = MOST_DEALS_OF_A_TRAP if asked else MOST_DEALS
    place, puzzle, deals = rng.random(), None, 0
    while not (puzzle and (deals >= most or puzzle.right == int(place * len(puzzle.choices)))):
        affordable = [it for it in traps if it.cost == 1 or deals + it.cost <= most]
        among = (affordable or traps) if deals < HOPELESS else possible
        (chosen,) = rng.choices(among, [it.odds(place) for it in among])
        deals += chosen.cost
        puzzle = _deal(kind, chosen, TilePool(supposed, rng, place)) or puzzle
    told = (*puzzle.options, *(option.name for option in differences(rules, supposed)))
    return replace(puzzle, options=tuple(dict.fromkeys(told)))


def _one_group(traps: list[Trap], rng: Random) -> list[Trap]:
    (drawn,) = rng.choices(traps, [it.weight for it in traps])
    return [it for it in traps if it.group == drawn.group]


def _supposed(kind: Kind, rules: Ruleset) -> Ruleset:
    """Where these rules leave a kind next to nothing to ask, it supposes the usual rule, and says so."""
    if kind in (Kind.FOUL, Kind.MISTAKE) and rules.penalties not in BOOKS:
        rules = replace(rules, penalties="ema2025")
    if kind is Kind.NEED and rules.starting_points < FEWEST_STARTING_POINTS:
        start = Ruleset(players=rules.players).starting_points
        rules = replace(rules, starting_points=start, return_points=max(start, rules.return_points))
    return replace(rules, min_han=1) if kind in _DEALS_A_WIN and rules.min_han > 1 else rules


def _deal(kind: Kind, trap: Trap, pool: TilePool) -> Puzzle | None:
    maker, rules = MAKERS[kind], pool.rules
    try:
        question = trap.deal(pool)
        right = maker.solve(question, rules)
        for _ in range(MOST_OFFERS):
            choices = trap.choices or tuple(maker.offer(question, right, pool))
            if pool.aim(choices) == right:
                break
    except (Misdeal, InputError):
        return None
    if right not in choices:
        return None
    unusual = (name for name in maker.HOUSE_OPTIONS if OPTIONS[name].of(rules) != OPTIONS[name].of(_USUAL))
    options = tuple(dict.fromkeys((*trap.options, *unusual)))
    return Puzzle(kind, trap.level, trap.name, question, choices, choices.index(right), rules, options)
