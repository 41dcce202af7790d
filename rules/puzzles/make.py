"""From a kind and a level to a puzzle."""

from random import Random

from rules.core.errors import InputError
from rules.core.ruleset import OPTIONS, Ruleset
from rules.puzzles import bonus, furiten, kan, riichi, ron, sticks, waits
from rules.puzzles.model import Kind, Level, Puzzle
from rules.puzzles.pool import Misdeal, TilePool, need
from rules.puzzles.trap import Maker, Trap

MAKERS: dict[Kind, Maker] = {
    Kind.WAITS: waits,
    Kind.RIICHI: riichi,
    Kind.KAN: kan,
    Kind.RON: ron,
    Kind.FURITEN: furiten,
    Kind.BONUS: bonus,
    Kind.STICKS: sticks,
}
# A trap on its own may allow only some of the answers, so it is not worth many deals.
MOST_DEALS, MOST_DEALS_OF_A_TRAP = 30, 3
MOST_OFFERS = 3  # other wrong choices cost less than another deal
HOPELESS = 100  # misdeals, after which any trap will do
_USUAL = Ruleset()


def traps_of(kind: Kind, rules: Ruleset) -> list[Trap]:
    """The traps that can arise under these rules."""
    return [trap for trap in MAKERS[kind].TRAPS if trap.arises(rules)]


def make_puzzle(kind: Kind, level: Level, rules: Ruleset, rng: Random, trap: str | None = None) -> Puzzle:
    """A `trap` comes at its own level. One that is unknown, or cannot arise under these rules, is ignored.

    Where the right choice will stand is drawn first, and deals are made until a ruling puts it there.
    The choices keep a natural order, so "always no" and "always the longest" do no better than chance.
    """
    possible = traps_of(kind, rules)
    asked = [it for it in possible if it.name == trap]
    traps = asked or [it for it in possible if it.level is level]
    most = MOST_DEALS_OF_A_TRAP if asked else MOST_DEALS
    place, puzzle, deals = rng.random(), None, 0
    while not (puzzle and (deals >= most or puzzle.right == int(place * len(puzzle.choices)))):
        deals += 1
        among = traps if deals < HOPELESS else possible
        (chosen,) = rng.choices(among, [it.weight for it in among])
        puzzle = _deal(kind, chosen, TilePool(rules, rng), place) or puzzle
    return puzzle


def _deal(kind: Kind, trap: Trap, pool: TilePool, place: float) -> Puzzle | None:
    maker, rules = MAKERS[kind], pool.rules
    try:
        question = trap.deal(pool)
        right = maker.solve(question, rules)
        for _ in range(MOST_OFFERS):
            choices = tuple(maker.offer(question, right, pool))
            if choices[int(place * len(choices))] == right:
                break
        need(right in choices)
    except (Misdeal, InputError):
        return None
    unusual = (name for name in maker.HOUSE_OPTIONS if OPTIONS[name].of(rules) != OPTIONS[name].of(_USUAL))
    options = tuple(dict.fromkeys((*trap.options, *unusual)))
    return Puzzle(kind, trap.level, trap.name, question, choices, choices.index(right), rules, options)
