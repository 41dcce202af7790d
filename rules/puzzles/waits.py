"""Name all the waits."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from rules.core.hand import GivenHand, Hand
from rules.core.readings import Shape, fifth_tile_waits, readings, waits
from rules.core.ruleset import Ruleset
from rules.core.tiles import COPIES, Tiles
from rules.puzzles import clusters, hands
from rules.puzzles.model import Choice, Level, choice
from rules.puzzles.pool import TilePool
from rules.puzzles.trap import Trap, tile_choices
from rules.rulings.questions import WaitsQuestion
from rules.rulings.waits import rule_waits

HOUSE_OPTIONS = ()
MANY = 4  # waits, or more
MOST_SEARCHES = 50  # some layouts seldom have so many waits, and another will do
# A cluster of up to eight tiles leaves room for three suits, as in most hands. Longer ones have more shapes.
_SMALL: clusters.Layouts = {(5, 5): 9, (7,): 0.6, (8,): 4, (10,): 1.5, (11,): 6, (8, 5): 10, (5, 8): 6}
_LARGE: clusters.Layouts = {(8,): 1.5, (10,): 1.5, (11,): 6, (8, 5): 7, (5, 8): 3, (2, 8): 2}
_PAIRED: clusters.Layouts = {(5, 5): 2, (8,): 2, (11,): 3, (8, 5): 6}
_FOUR_ALIKE: clusters.Layouts = {(8,): 0.5, (10,): 1.2, (11,): 5, (8, 5): 6}
_MELDED: clusters.Layouts = {(5,): 1.2, (7,): 0.8, (5, 5): 5, (8,): 5, (10,): 4}
_readings = lru_cache(maxsize=1)(readings)  # each offer of choices asks again


def solve(question: WaitsQuestion, rules: Ruleset) -> Choice:
    return choice(rule_waits(question, rules).waits)


def offer(question: WaitsQuestion, right: Choice, pool: TilePool) -> list[Choice]:
    hand, rules = question.hand.hand, pool.rules
    found = waits(hand, rules)
    obvious = {tile for it in _readings(hand, rules) if it.shape is Shape.TWO_SIDED for tile in it.waits}
    melded = [meld.kind for meld in hand.melds]
    hidden_first = sorted(pool.shuffled(found), key=lambda tile: (tile not in melded, tile in obvious))
    decoys = dict.fromkeys((*fifth_tile_waits(hand, rules), *hands.look_alikes(pool, hand, found)))
    return tile_choices(tuple(hidden_first), list(decoys), pool.rng, or_none=False)


def _ask(
    pool: TilePool,
    build: Callable[[], Hand],
    counts: Sequence[int],
    wanted: Callable[[Hand, Tiles], object],
    most: int = 3,
) -> WaitsQuestion:
    """The number of waits is drawn first, or the commonest would be a good guess."""
    count = pool.pick(counts)

    def fits(hand: Hand) -> object:
        found = waits(hand, pool.rules)
        return min(len(found), MANY) == count and wanted(hand, found)

    return WaitsQuestion(GivenHand(pool.lay(hands.search(build, fits, most, MOST_SEARCHES))))


def _shapes(hand: Hand, rules: Ruleset) -> list[Shape]:
    return [reading.shape for reading in readings(hand, rules)]


def _by_triplet(hand: Hand, found: Tiles) -> bool:
    return not set(hands.neighbours(found, 2)).isdisjoint(hands.triplets(hand))


def _is_plain(pool: TilePool, hand: Hand, found: Tiles) -> bool:
    untangled = len(hands.triplets(hand)) < 2 and not _by_triplet(hand, found)
    return untangled and len(_shapes(hand, pool.rules)) == 1


def _beside_run(pool: TilePool) -> WaitsQuestion:
    return _ask(pool, clusters.ready(pool, _SMALL), (1, 1, 2), partial(_is_plain, pool))


def _two_pairs(pool: TilePool) -> WaitsQuestion:
    return _ask(pool, clusters.ready(pool, _PAIRED, two_pairs=True), (2,), partial(_is_plain, pool))


def _seven_pairs(pool: TilePool) -> WaitsQuestion:
    return _ask(pool, partial(hands.seven_pairs, pool), (1,), lambda hand, found: not found[0].is_honour)


def _long_run(pool: TilePool) -> WaitsQuestion:
    def wanted(hand: Hand, found: Tiles) -> bool:
        return not _by_triplet(hand, found) and len(_shapes(hand, pool.rules)) > 1

    return _ask(pool, clusters.ready(pool, _LARGE), (2, 2, 2, 3), wanted)


def _beside_triplet(pool: TilePool) -> WaitsQuestion:
    return _ask(pool, clusters.ready(pool, _SMALL), (1, 2, 2, 2, 3), _by_triplet)


def _two_suits(pool: TilePool) -> WaitsQuestion:
    build = clusters.ready(pool, _PAIRED, two_pairs=True)
    return _ask(pool, build, (3, 3, MANY), lambda hand, found: found[0].suit != found[-1].suit)


def _hidden_wait(pool: TilePool) -> WaitsQuestion:
    def wanted(hand: Hand, found: Tiles) -> bool:
        shapes = _shapes(hand, pool.rules)
        return len(shapes) > 2 and len(set(shapes)) > 1

    most = clusters.most_alike(pool)
    return _ask(pool, clusters.ready(pool, _LARGE, most=most), (3, 3, 3, MANY, MANY), wanted, most)


def _split_triplet(pool: TilePool) -> WaitsQuestion:
    """Three alike are neither a triplet nor the pair: each is in a run."""

    def wanted(hand: Hand, found: Tiles) -> bool:
        groups = [group for it in readings(hand, pool.rules) for group in (it.part, *it.groups)]
        return any(all(group.count(tile) < 2 for group in groups) for tile in hands.triplets(hand))

    return _ask(pool, clusters.ready(pool, {(8,): 0.8, (11,): 6, (8, 5): 5}), (1, 2), wanted)


def _fifth_tile(pool: TilePool) -> WaitsQuestion:
    build = clusters.with_fifth_tile(pool, _FOUR_ALIKE)
    return _ask(pool, build, (1, 2, 2, 3), lambda hand, found: fifth_tile_waits(hand, pool.rules), COPIES)


def _melded_wait(pool: TilePool) -> WaitsQuestion:
    """The shape has another wait, so the hand is ready under either rule."""

    def wanted(hand: Hand, found: Tiles) -> bool:
        return len(waits(Hand(hand.concealed), pool.rules)) > 1

    build = clusters.with_wait_melded(pool, _MELDED, closed=pool.chance(0.3))
    return _ask(pool, build, (1, 2, 2, 3), wanted, COPIES)


def _pairs_or_runs(pool: TilePool) -> WaitsQuestion:
    def wanted(hand: Hand, found: Tiles) -> bool:
        return Shape.SEVEN_PAIRS in _shapes(hand, pool.rules)

    return _ask(pool, partial(hands.paired_runs, pool), (2, 2, 3), wanted)


TRAPS = (
    Trap("beside_run", Level.EASY, _beside_run),
    Trap("two_pairs", Level.EASY, _two_pairs, weight=0.07),
    Trap("seven_pairs", Level.EASY, _seven_pairs, weight=0.4, places=(1, 1, 0, 0)),
    Trap("long_run", Level.MEDIUM, _long_run, weight=0.5),
    Trap("beside_triplet", Level.MEDIUM, _beside_triplet),
    Trap("two_suits", Level.MEDIUM, _two_suits, weight=0.6),
    Trap("hidden_wait", Level.HARD, _hidden_wait, weight=0.7),
    Trap("split_triplet", Level.HARD, _split_triplet, weight=0.7),
    Trap("fifth_tile", Level.HARD, _fifth_tile, weight=0.65),
    Trap("melded_wait", Level.HARD, _melded_wait, ("fifth_tile",), weight=0.95),
    Trap("pairs_or_runs", Level.HARD, _pairs_or_runs, weight=0.02),
)
