"""Ready hands like those of real play: a cluster of sets in one suit, and plain sets around it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rules.core.hand import RESTING_SIZE, Hand, Meld
from rules.core.readings import waits
from rules.core.tiles import COPIES, KINDS, Tile, Tiles, distinct
from rules.puzzles.pool import Misdeal, TilePool, need

MOST_SEARCHES = 150
TRIPLET_ODDS = 0.15
HONOUR_ODDS = {2: 0.2, 3: 0.08}  # of a pair, and of a set
HONOURS, DRAGONS = KINDS[27:], KINDS[31:]
_SUITS = {"m": KINDS[:9], "p": KINDS[9:18], "s": KINDS[18:27]}


def search(
    build: Callable[[], Hand],
    wanted: Callable[[Hand], object],
    most: int = 3,
    tries: int = MOST_SEARCHES,
    best: Callable[[Hand], object] = bool,
) -> Hand:
    """The first hand built that is wanted and `best`, or else any that is wanted.

    It has at `most` so many alike, and no three triplets, which are rare in play.
    """
    found = None
    for _ in range(tries):
        hand = build()
        tiles = hand.tiles
        if max(map(tiles.count, tiles)) <= most and len(triplets(hand)) < 3 and wanted(hand):
            found = hand
            if best(hand):
                break
    if not found:
        raise Misdeal
    return found


def suits(pool: TilePool) -> list[Tiles]:
    """Those that have runs, in any order."""
    return [_SUITS[name] for name in pool.shuffled("mps"[pool.rules.players == 3 :])]


def any_suit(pool: TilePool) -> Tiles:
    return suits(pool)[0]


def set_near(pool: TilePool, suit: Tiles, tiles: Sequence[Tile], size: int = 3) -> Tiles:
    """A set, or a pair, that overlaps or touches these tiles."""
    rng = pool.rng
    at = suit.index(rng.choice(tiles)) if tiles else rng.randrange(len(suit))
    if size == 2 or pool.chance(TRIPLET_ODDS):
        return (suit[min(max(at + rng.randint(-2, 2), 0), len(suit) - 1)],) * size
    first = min(max(at + rng.randint(-3, 1), 0), len(suit) - 3)
    return suit[first : first + 3]


def cluster(pool: TilePool, suit: Tiles, sets: int, *, pair: bool, start: Tiles = ()) -> Tiles:
    """Finished groups that run into each other, added to `start`."""
    tiles = start
    for size in [3] * sets + [2] * pair:
        tiles += set_near(pool, suit, tiles, size)
    return tiles


def less_one(pool: TilePool, tiles: Tiles) -> Tiles:
    at = pool.rng.randrange(len(tiles))
    return tiles[:at] + tiles[at + 1 :]


def filled(pool: TilePool, core: Tiles, *sets: Tiles, simples: bool = False) -> Hand:
    """The unfinished `core` and these sets, with what they lack from the other suits, the emptiest first."""
    tiles = sum(sets, core)
    others = [suit for suit in suits(pool) if core[0] not in suit]
    while lacking := RESTING_SIZE - len(tiles):
        size = 2 if lacking % 3 else 3
        if not simples and pool.chance(HONOUR_ODDS[size]):
            tiles += (pool.pick(HONOURS),) * size
            continue
        held = [tile.suit for tile in tiles]
        suit = min(others, key=lambda it: held.count(it[0].suit))[slice(1, -1) if simples else slice(None)]
        beside = [tile for tile in tiles if tile in suit] if pool.chance() else []
        tiles += set_near(pool, suit, beside, size)
    return Hand(tiles)


def ready(pool: TilePool, sets: Sequence[int], *others: Tiles, simples: bool = False) -> Hand:
    """A hand one tile short in a cluster of any of these `sets`. With `simples` it has no 1, 9 or honour."""
    count = pool.pick(sets)
    # There are few small clusters, so those leave the pair outside, where it adds variety.
    pair = count == max(sets) and pool.chance(0.4)
    while True:
        core = less_one(pool, cluster(pool, any_suit(pool), count, pair=pair))
        if not (simples and any(tile.is_orphan for tile in core)):
            return filled(pool, core, *others, simples=simples)


def plain_ready(pool: TilePool, *sets: Tiles) -> Hand:
    """With these sets and a simple wait, for a puzzle that is about something else."""
    return search(partial(ready, pool, (1, 2), *sets), lambda hand: waits(hand, pool.rules))


def ready_with_pair(pool: TilePool, tile: Tile) -> Hand:
    """One tile short in its sets, so that the pair has no part in the wait."""
    sets = cluster(pool, any_suit(pool), pool.pick((2, 3)), pair=False)
    return filled(pool, less_one(pool, sets), (tile, tile))


def seven_pairs(pool: TilePool) -> Hand:
    kinds = pool.rng.sample(list(pool.left), 7)
    return Hand(less_one(pool, tuple(kinds * 2)))


def paired_runs(pool: TilePool) -> Hand:
    """One tile short of seven pairs that are also runs."""
    suit, other = any_suit(pool), any_suit(pool)
    first = set_near(pool, suit, ())
    tiles = (first + set_near(pool, other, ())) * 2
    return Hand(less_one(pool, tiles + set_near(pool, suit, first, 2)))


def with_call(pool: TilePool, hand: Hand) -> Hand:
    """The same waits, with one finished set called."""
    found = waits(hand, pool.rules)
    for tile in pool.shuffled(distinct(hand.concealed)):
        run = tuple(near for step in range(3) if (near := tile.shifted(step)) and near in hand.concealed)
        for tiles in (hand.copies(tile), run if pool.rules.players == 4 else ()):
            if (
                len(tiles) == 3
                and waits(opened := hand.minus(*tiles).with_meld(Meld(tiles)), pool.rules) == found
            ):
                return opened
    raise Misdeal


def with_kan(hand: Hand, tile: Tile, *, closed: bool = True) -> Hand:
    """With its triplet of this tile made a kan."""
    need(hand.tiles.count(tile) == 3)
    return replace(hand.minus(*[tile] * 3), melds=(*hand.melds, Meld((tile,) * COPIES, closed)))


def triplets(hand: Hand) -> Tiles:
    """Of a plain hand."""
    return tuple(tile for tile in dict.fromkeys(hand.concealed) if hand.concealed.count(tile) == 3)


def neighbours(tiles: Sequence[Tile], reach: int = 1) -> Tiles:
    """These kinds, and those within reach of them along a run."""
    steps = range(-reach, reach + 1)
    return distinct(tile.shifted(step) or tile for tile in tiles for step in steps)


def look_alikes(pool: TilePool, hand: Hand, found: Tiles) -> list[Tile]:
    """Tiles that might be taken for waits, the likeliest first: three apart from one, or inside a cluster."""
    sizes = Counter(tile.suit for tile in hand.concealed)
    # A pair among sets makes its suit look unfinished too.
    knotted = {tile.suit for tile in found} | {suit for suit in sizes if sizes[suit] in (5, 8)}
    held = distinct(t for t in hand.concealed if t.suit in knotted - {"z"}) or distinct(hand.concealed)
    lines = {tile.shifted(step) for tile in found for step in (-3, 3)}
    near = [tile for tile in neighbours(held) if tile not in found and tile in pool.left]
    return sorted(near, key=lambda tile: pool.rng.random() - 0.6 * (tile in lines) - 0.2 * (tile in held))
