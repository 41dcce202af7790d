"""Which discards allow riichi?"""

from collections.abc import Callable, Sequence
from functools import partial

from rules.core.hand import GivenHand, Hand
from rules.core.readings import fifth_tile_waits, waits, waits_by_discard
from rules.core.ruleset import Ruleset
from rules.core.tiles import COPIES, Tile, Tiles, distinct, parse
from rules.puzzles import clusters, hands
from rules.puzzles.model import Choice, Level, choice
from rules.puzzles.pool import TilePool
from rules.puzzles.trap import Trap, tile_choices
from rules.round.state import LIVE_WALL
from rules.rulings.questions import RiichiQuestion
from rules.rulings.riichi import rule_riichi

HOUSE_OPTIONS = ("furiten_riichi",)
_SMALL: clusters.Layouts = {(5,): 2, (7,): 1, (8,): 6, (10,): 1, (5, 5): 3}
_LARGE: clusters.Layouts = {(7,): 1, (8,): 8, (10,): 3, (11,): 1}


def solve(question: RiichiQuestion, rules: Ruleset) -> Choice:
    return choice(rule_riichi(question, rules).discards)


def offer(question: RiichiQuestion, right: Choice, pool: TilePool) -> list[Choice]:
    hand, rules, legal = question.hand.hand, pool.rules, parse("".join(right))
    looks_ready = [tile for tile in distinct(hand.concealed) if _looks_ready(hand.minus(tile), rules)]
    near = hands.neighbours(looks_ready, 2)

    def unlikeliness(tile: Tile) -> tuple[bool, bool]:
        return tile not in looks_ready, tile not in near

    decoys = sorted(pool.shuffled([t for t in distinct(hand.concealed) if t not in legal]), key=unlikeliness)
    return tile_choices(tuple(pool.shuffled(legal)), decoys, pool.rng, or_none=True)


def _looks_ready(hand: Hand, rules: Ruleset) -> bool:
    return bool(waits(hand, rules) or fifth_tile_waits(hand, rules))


def _drawn(pool: TilePool, hand: Hand) -> Hand:
    """With one more tile, which mostly seems to fit, and never wins."""
    found = waits(hand, pool.rules) + fifth_tile_waits(hand, pool.rules)
    fitting = pool.chance(0.7) and hands.look_alikes(pool, hand, found)
    return hand.plus(pool.pick(fitting or [t for t in hands.neighbours(hand.concealed) if t not in found]))


def _search(pool: TilePool, build: Callable[[], Hand], counts: Sequence[int]) -> Hand:
    """A hand that has drawn. How many discards leave it ready is drawn first, or one could guess that."""
    count = pool.pick(counts)
    return hands.search(
        lambda: _drawn(pool, build()),
        lambda hand: min(len(waits_by_discard(hand, pool.rules)), max(counts)) == count,
    )


def _simple(pool: TilePool, *others: Tiles) -> Hand:
    return _search(pool, clusters.ready(pool, _SMALL, *others), (1, 1, 1, 2, 2, 3, 3))


def _ask(
    pool: TilePool, hand: Hand, *, points: int | None = None, wall: int | None = None, furiten: bool = False
) -> RiichiQuestion:
    rng, rules = pool.rng, pool.rules
    live = LIVE_WALL[rules.players]
    wall = live - rng.randint(5 * rules.players, 12 * rules.players) if wall is None else wall
    found = distinct(tile for tiles in waits_by_discard(hand, rules).values() for tile in tiles)
    laid = pool.lay(hand)
    pond = list(pool.pond((live - wall - 1) // rules.players, found + hand.concealed))
    if furiten:
        pond[rng.randrange(1, len(pond))] = pool.take(pool.pick(found), keeps_red=True)
    points = rng.randrange(8_000, 42_000, 100) if points is None else points
    return RiichiQuestion(GivenHand(laid, laid.concealed[-1]), discards=tuple(pond), points=points, wall=wall)


def _spare_tile(pool: TilePool) -> RiichiQuestion:
    return _ask(pool, _simple(pool))


def _open_hand(pool: TilePool) -> RiichiQuestion:
    """A called set, or a closed kan, which only looks like one."""
    tile = pool.pick(hands.HONOURS)
    hand = _simple(pool, (tile,) * 3)
    if pool.chance(0.7):
        return _ask(pool, hands.with_kan(hand, tile, closed=pool.chance(0.85)))
    spare = pool.pick(list(waits_by_discard(hand, pool.rules)))
    return _ask(pool, hands.with_call(pool, hand.minus(spare)).plus(spare))


def _second_discard(pool: TilePool) -> RiichiQuestion:
    return _ask(pool, _search(pool, clusters.ready(pool, _SMALL), (2, 3, 4)))


def _short_wall(pool: TilePool) -> RiichiQuestion:
    return _ask(pool, _simple(pool), wall=pool.rng.randint(0, pool.rules.players + 1))


def _few_points(pool: TilePool) -> RiichiQuestion:
    return _ask(pool, _simple(pool), points=pool.pick((400, 700, 900, 1000, 1000, 1100, 1300)))


def _furiten_riichi(pool: TilePool) -> RiichiQuestion:
    return _ask(pool, _simple(pool), furiten=True)


def _hidden_discard(pool: TilePool) -> RiichiQuestion:
    return _ask(pool, _search(pool, clusters.ready(pool, _LARGE), (2, 3, 3, 4, 4)))


def _pairs_or_runs(pool: TilePool) -> RiichiQuestion:
    return _ask(pool, _search(pool, partial(hands.paired_runs, pool), (2, 3, 4)))


def _fifth_tile(pool: TilePool) -> RiichiQuestion:
    """One discard leaves no wait but the tile of the player's own kan."""
    build = clusters.with_wait_melded(pool, _SMALL, closed=True)
    hand = hands.search(build, lambda it: len(waits(Hand(it.concealed), pool.rules)) == 1, COPIES)
    return _ask(pool, _drawn(pool, hand))


TRAPS = (
    Trap("spare_tile", Level.EASY, _spare_tile),
    Trap("open_hand", Level.EASY, _open_hand),
    Trap("second_discard", Level.MEDIUM, _second_discard),
    Trap("short_wall", Level.MEDIUM, _short_wall, ("riichi_min_wall",)),
    Trap("few_points", Level.MEDIUM, _few_points, ("riichi_min_points",)),
    Trap("furiten_riichi", Level.MEDIUM, _furiten_riichi),
    Trap("hidden_discard", Level.HARD, _hidden_discard),
    Trap("pairs_or_runs", Level.HARD, _pairs_or_runs, weight=0.15),
    Trap("fifth_tile", Level.HARD, _fifth_tile, ("fifth_tile",), weight=0.7),
)
