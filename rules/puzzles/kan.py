"""Which kans are legal in riichi?"""

from collections.abc import Callable
from functools import partial

from rules.core.hand import GivenHand, Hand
from rules.core.readings import waits
from rules.core.reasons import Reason
from rules.core.ruleset import Ruleset
from rules.core.tiles import COPIES, Tile, Tiles, distinct
from rules.puzzles import clusters, hands
from rules.puzzles.model import Choice, Level, choice
from rules.puzzles.pool import TilePool, need
from rules.puzzles.trap import Trap, subsets
from rules.round.kans import riichi_test
from rules.round.state import LIVE_WALL
from rules.rulings.kan import rule_kan
from rules.rulings.questions import KanQuestion, Source

HOUSE_OPTIONS = ("fifth_tile",)
MOST_SEARCHES = 50  # the rarest hands take long to find, and another trap will do
# A trap is a kind of hand, whatever the table's own rules then make of it.
_STRICT = Ruleset(kan_in_riichi="readings")
_TWO_WAYS = ((0, 0, 0, 1, 2, 3, 3, 3), (0, 0, 0, 1, 1, 1, 2, 2, 2))  # 11123444 and 111222333, as steps
# Small clusters leave room for three suits, as in most hands. Large ones have shapes enough for a rare trap.
_SMALL: clusters.Layouts = {(5, 5): 7, (7,): 0.7, (8,): 7, (10,): 2, (2, 8): 2}
_MIXED: clusters.Layouts = {**_SMALL, (2, 8): 4, (4, 6): 2, (8, 5): 4, (5, 8): 3}
_LARGE: clusters.Layouts = {(8,): 2.3, (10,): 1, (11,): 5, (8, 5): 6, (5, 8): 5, (2, 8): 3}
# For two triplets, each layout comes about as often as it has shapes, so that few come again.
_APART: clusters.Layouts = {(5,): 1, (5, 5): 2, (2, 8): 1.3, (4, 6): 0.7, (8, 5): 5, (5, 8): 4, (4, 9): 1}
_PAIRED: clusters.Layouts = {(8, 5): 8, (11, 2): 1, (8, 2): 0.3}
_CLOSE: clusters.Layouts = {(5, 5): 3, (8,): 2.5, (2, 8): 4.5, (4, 6): 2, (1, 9): 1, (11,): 1.2, (8, 5): 1.5}
_TANGLED: clusters.Layouts = {(11,): 5, (8, 5): 7, (5, 8): 2.5, (10,): 0.7, (8,): 0.5, (2, 8): 1}
Wanted = Callable[[Hand, Tile], object]


def solve(question: KanQuestion, rules: Ruleset) -> Choice:
    return choice(distinct(kan.tile for kan in rule_kan(question, rules).kans if kan.legal))


def offer(question: KanQuestion, right: Choice, pool: TilePool) -> list[Choice]:
    hand = question.hand.hand
    if question.tile:
        hand = hand.plus(question.tile)
    size = COPIES if question.tile else 3
    tiles = [tile for tile in distinct(hand.concealed) if len(hand.copies(tile)) == size]
    need(len(tiles) in (1, 2))
    return subsets(tiles)


def _ask(pool: TilePool, hand: Hand, tile: Tile | None = None, source: Source = Source.DRAW) -> KanQuestion:
    """Where riichi allows no kan at all, the question is whether the player is in it."""
    rules = pool.rules
    return KanQuestion(
        GivenHand(pool.lay(hand)),
        tile=pool.take(tile) if tile else None,
        riichi=rules.kan_in_riichi != "never" or pool.chance(),
        from_=source,
        wall=pool.rng.randint(8, LIVE_WALL[rules.players] - 6 * rules.players),
        kans=0,
    )


def _search(pool: TilePool, layouts: clusters.Layouts, wanted: Wanted) -> Hand:
    """A hand with a triplet that is wanted."""
    most = clusters.most_alike(pool)
    return hands.search(clusters.ready(pool, layouts, most=most), partial(_has, wanted), most, MOST_SEARCHES)


def _has(wanted: Wanted, hand: Hand) -> bool:
    return bool(waits(hand, _STRICT)) and any(wanted(hand, tile) for tile in hands.triplets(hand))


def _deal(
    count: int, layouts: clusters.Layouts, wanted: Wanted, pool: TilePool, *, two_pairs: bool = False
) -> KanQuestion:
    """With `count` triplets, of which those of the choice aimed at are free, if such a hand turns up."""

    def fits(hand: Hand) -> bool:
        return len(hands.triplets(hand)) == count and _has(wanted, hand)

    def as_aimed(hand: Hand) -> bool:
        tiles = hands.triplets(hand)
        return choice(it for it in tiles if _keeps_waits(hand, it)) == pool.aim(subsets(tiles))

    most = clusters.most_alike(pool)
    build = clusters.ready(pool, layouts, most=most, two_pairs=two_pairs)
    return _ask(pool, hands.search(build, fits, most, MOST_SEARCHES, as_aimed))


def _waits_without(hand: Hand, tile: Tile) -> Tiles:
    """A quick look at the waits after a kan, for choosing hands. The ruling has the last word."""
    return waits(Hand(tuple(held for held in hand.concealed if held is not tile)), _STRICT)


def _keeps_waits(hand: Hand, tile: Tile) -> bool:
    return waits(hand, _STRICT) == _waits_without(hand, tile)


def touches(hand: Hand, tile: Tile) -> int:
    """How many other kinds within a run's reach the hand holds."""
    return sum(tile.shifted(step) in hand.concealed for step in (-2, -1, 1, 2))


def _in_the_wait(hand: Hand, tile: Tile) -> bool:
    return tile in hands.neighbours(waits(hand, _STRICT), 2)


def _fails(reason: Reason | None, hand: Hand, tile: Tile) -> bool:
    suspect = _is_crowded(hand, tile) and _keeps_waits(hand, tile)
    return suspect and riichi_test(hand, tile, _STRICT).failed is reason


def _is_crowded(hand: Hand, tile: Tile) -> bool:
    return touches(hand, tile) > 1


def _all_plain(hand: Hand, _: Tile) -> bool:
    """Each triplet has few neighbours, or is itself a wait, or leaves the hand without one."""
    return all(
        touches(hand, tile) < 3 or tile in waits(hand, _STRICT) or not _waits_without(hand, tile)
        for tile in hands.triplets(hand)
    )


def triplet_in_wait(pool: TilePool) -> KanQuestion:
    return _ask(pool, _search(pool, _MIXED, lambda hand, tile: touches(hand, tile) in (1, 2)))


def quiet_kan(pool: TilePool, source: Source) -> KanQuestion:
    """The fourth tile of a triplet that the waits do not need."""
    hand = _search(pool, _MIXED, _keeps_waits)
    tile = pool.pick([tile for tile in hands.triplets(hand) if _keeps_waits(hand, tile)])
    return _ask(pool, hand, tile, source)


def hidden_wait(pool: TilePool) -> KanQuestion:
    return _ask(pool, _search(pool, _MIXED, _is_crowded))


def deep_triplet(pool: TilePool) -> KanQuestion:
    """Among many neighbours, and with some wait left after its kan."""
    return _ask(pool, _search(pool, _TANGLED, lambda *it: _is_crowded(*it) and _waits_without(*it)))


def undrawn_tile(pool: TilePool) -> KanQuestion:
    """Four were held all along, one of them in a run, and the tile drawn could take its place there."""
    suit, other = hands.suits(pool)[:2]
    at, step = pool.pick([(at, step) for at in range(9) for step in (-1, 1) if 0 <= at + 3 * step < 9])
    tile, *run = (suit[at + step * count] for count in range(4))
    held, drawn = (tile, run[-1]) if pool.chance(0.6) else (run[-1], tile)
    core = hands.less_one(pool, hands.cluster(pool, other, pool.pick((1, 2, 2, 2)), pair=pool.chance()))
    hand = hands.filled(pool, core, (tile,) * 3, (held, *run[:2]))
    found = waits(hand, pool.rules)
    need(found and drawn not in found)
    return _ask(pool, hand, drawn)


def _loses_wait(hand: Hand, tile: Tile) -> bool:
    """The kan keeps the plain waits, and loses one that needs the triplet broken up."""
    before, after = waits(hand, _STRICT), _waits_without(hand, tile)
    return bool(after) and len(before) == len(after) + 1 and tile not in before and _is_crowded(hand, tile)


def _loses_pairs(hand: Hand, tile: Tile) -> bool:
    """The kan keeps a wait for a run, and loses one for which the triplet was one of two pairs."""
    before, after = waits(hand, _STRICT), _waits_without(hand, tile)
    return bool(after and {*before} - {*after, tile}) and tile in before and _is_crowded(hand, tile)


def _lost_shape(pool: TilePool) -> KanQuestion:
    def wanted(hand: Hand, tile: Tile) -> bool:
        return _in_the_wait(hand, tile) and _fails(Reason.SHAPE_LOST, hand, tile)

    return _ask(pool, _search(pool, _LARGE, wanted))


def lost_reading(pool: TilePool) -> KanQuestion:
    """Finished tiles that can be read in two ways, with the wait somewhere else."""
    steps = pool.pick(_TWO_WAYS)
    suit, other = hands.suits(pool)[:2]
    first = pool.rng.randrange(len(suit) - steps[-1])
    finished = tuple(suit[first + step] for step in steps)
    pair = len(finished) % 3 == 0
    rest = hands.cluster(pool, other, 1 if pair else pool.pick((1, 2, 2)), pair=pair)
    hand = hands.filled(pool, finished + hands.less_one(pool, rest))
    triplets = hands.triplets(hand)
    tile = pool.pick([tile for tile in triplets if _fails(Reason.READING_LOST, hand, tile)])
    return _ask(pool, hand, tile if len(triplets) > 2 else None)


def _looks_tangled(hand: Hand, tile: Tile) -> bool:
    return (touches(hand, tile) > 2 or _in_the_wait(hand, tile)) and _fails(None, hand, tile)


def _plain_triplets(pool: TilePool) -> KanQuestion:
    """Few shapes need both triplets, so those come from larger clusters."""
    if pool.aim((False, True, True, True)):
        return _deal(2, _APART, _all_plain, pool)
    paired = pool.chance(0.45)
    return _deal(2, _PAIRED if paired else _TANGLED, _all_plain, pool, two_pairs=paired)


def _crowded_triplet(pool: TilePool) -> KanQuestion:
    return _deal(1, pool.aim((_SMALL, _CLOSE)), _is_crowded, pool)


def _crowded_triplets(pool: TilePool) -> KanQuestion:
    return _deal(2, _TANGLED if pool.chance(pool.aim((0.5, 0, 0, 0))) else _CLOSE, _is_crowded, pool)


_trap = partial(Trap, options=("kan_in_riichi",), cost=6)
_of_one = partial(_trap, group="one triplet")
_SOME_BARRED, _SOME_FREE, _ALL_ALIKE = (1, 1, 1, 0), (0, 1, 1, 1), (1, 0, 0, 1)
_hard = partial(_deal, 2, _TANGLED)
TRAPS = (
    _trap("triplet_in_wait", Level.EASY, _plain_triplets, cost=4),
    _of_one("hidden_wait", Level.MEDIUM, _crowded_triplet, weight=0.6, cost=3),
    _trap("split_triplet", Level.MEDIUM, _crowded_triplets, cost=4),
    _trap("lost_wait", Level.HARD, partial(_hard, _loses_wait), weight=0.8, places=(1, 0.2, 0.2, 0)),
    _trap("lost_pairs", Level.HARD, partial(_hard, _loses_pairs), places=_SOME_BARRED),
    _trap("lost_shape", Level.HARD, _lost_shape, places=_ALL_ALIKE, cost=8),
    _trap("lost_reading", Level.HARD, lost_reading, weight=0.3, places=_ALL_ALIKE, cost=2),
    _trap("tangled_triplet", Level.HARD, partial(_hard, _looks_tangled), places=_SOME_FREE),
    _of_one("lost_pairs", Level.HARD, partial(_deal, 1, _LARGE, _loses_pairs), weight=1.3, places=(1, 0)),
    _of_one(
        "tangled_triplet", Level.HARD, partial(_deal, 1, _LARGE, _looks_tangled), weight=1.3, places=(0, 1)
    ),
)
