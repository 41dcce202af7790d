"""Ready hands like those of real play: a knot of sets in one suit, and plain sets around it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rules.hand import RESTING_SIZE, Hand, Meld
from rules.puzzles.dealer import Dealer, Misdeal, need
from rules.readings import waits
from rules.tiles import COPIES, KINDS, Tile, Tiles, distinct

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
) -> Hand:
    """The first hand built that is wanted, with at `most` so many alike. Three triplets are rare in play."""
    for _ in range(tries):
        hand = build()
        tiles = hand.tiles
        if max(map(tiles.count, tiles)) <= most and len(triplets(hand)) < 3 and wanted(hand):
            return hand
    raise Misdeal


def suits(dealer: Dealer) -> list[Tiles]:
    """Those that have runs, in any order."""
    return [_SUITS[name] for name in dealer.shuffled("mps"[dealer.rules.players == 3 :])]


def any_suit(dealer: Dealer) -> Tiles:
    return suits(dealer)[0]


def set_near(dealer: Dealer, suit: Tiles, tiles: Sequence[Tile], size: int = 3) -> Tiles:
    """A set, or a pair, that overlaps or touches these tiles."""
    rng = dealer.rng
    at = suit.index(rng.choice(tiles)) if tiles else rng.randrange(len(suit))
    if size == 2 or dealer.chance(TRIPLET_ODDS):
        return (suit[min(max(at + rng.randint(-2, 2), 0), len(suit) - 1)],) * size
    first = min(max(at + rng.randint(-3, 1), 0), len(suit) - 3)
    return suit[first : first + 3]


def knot(dealer: Dealer, suit: Tiles, sets: int, *, pair: bool, start: Tiles = ()) -> Tiles:
    """Finished groups that run into each other, added to `start`."""
    tiles = start
    for size in [3] * sets + [2] * pair:
        tiles += set_near(dealer, suit, tiles, size)
    return tiles


def less_one(dealer: Dealer, tiles: Tiles) -> Tiles:
    at = dealer.rng.randrange(len(tiles))
    return tiles[:at] + tiles[at + 1 :]


def filled(dealer: Dealer, core: Tiles, *sets: Tiles, simples: bool = False) -> Hand:
    """The unfinished `core` and these sets, with what they lack from the other suits, the emptiest first."""
    tiles = sum(sets, core)
    others = [suit for suit in suits(dealer) if core[0] not in suit]
    while lacking := RESTING_SIZE - len(tiles):
        size = 2 if lacking % 3 else 3
        if not simples and dealer.chance(HONOUR_ODDS[size]):
            tiles += (dealer.pick(HONOURS),) * size
            continue
        held = [tile.suit for tile in tiles]
        suit = min(others, key=lambda it: held.count(it[0].suit))[slice(1, -1) if simples else slice(None)]
        beside = [tile for tile in tiles if tile in suit] if dealer.chance() else []
        tiles += set_near(dealer, suit, beside, size)
    return Hand(tiles)


def ready(dealer: Dealer, sets: Sequence[int], *others: Tiles, simples: bool = False) -> Hand:
    """A hand one tile short in a knot of one of so many `sets`. With `simples` it holds no 1, 9 or honour."""
    count = dealer.pick(sets)
    # There are few small knots, so those leave the pair outside, where it adds variety.
    pair = count == max(sets) and dealer.chance(0.4)
    while True:
        core = less_one(dealer, knot(dealer, any_suit(dealer), count, pair=pair))
        if not (simples and any(tile.is_orphan for tile in core)):
            return filled(dealer, core, *others, simples=simples)


def plain_ready(dealer: Dealer, *sets: Tiles) -> Hand:
    """With these sets and a simple wait, for a puzzle that is about something else."""
    return search(partial(ready, dealer, (1, 2), *sets), lambda hand: waits(hand, dealer.rules))


def ready_with_pair(dealer: Dealer, tile: Tile) -> Hand:
    """One tile short in its sets, so that the pair has no part in the wait."""
    sets = knot(dealer, any_suit(dealer), dealer.pick((2, 3)), pair=False)
    return filled(dealer, less_one(dealer, sets), (tile, tile))


def seven_pairs(dealer: Dealer) -> Hand:
    kinds = dealer.rng.sample(list(dealer.left), 7)
    return Hand(less_one(dealer, tuple(kinds * 2)))


def paired_runs(dealer: Dealer) -> Hand:
    """One tile short of seven pairs that are also runs."""
    suit, other = any_suit(dealer), any_suit(dealer)
    first = set_near(dealer, suit, ())
    tiles = (first + set_near(dealer, other, ())) * 2
    return Hand(less_one(dealer, tiles + set_near(dealer, suit, first, 2)))


def with_call(dealer: Dealer, hand: Hand) -> Hand:
    """The same waits, with one finished set called."""
    found = waits(hand, dealer.rules)
    for tile in dealer.shuffled(distinct(hand.concealed)):
        run = tuple(near for step in range(3) if (near := tile.shifted(step)) and near in hand.concealed)
        for tiles in (hand.copies(tile), run if dealer.rules.players == 4 else ()):
            if (
                len(tiles) == 3
                and waits(opened := hand.minus(*tiles).with_meld(Meld(tiles)), dealer.rules) == found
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


def look_alikes(dealer: Dealer, hand: Hand, found: Tiles) -> list[Tile]:
    """Tiles that might be taken for waits, the likeliest first: three apart from one, or inside a knot."""
    sizes = Counter(tile.suit for tile in hand.concealed)
    # A pair among sets makes its suit look unfinished too.
    knotted = {tile.suit for tile in found} | {suit for suit in sizes if sizes[suit] in (5, 8)}
    held = distinct(t for t in hand.concealed if t.suit in knotted - {"z"}) or distinct(hand.concealed)
    lines = {tile.shifted(step) for tile in found for step in (-3, 3)}
    near = [tile for tile in neighbours(held) if tile not in found and tile in dealer.left]
    return sorted(near, key=lambda tile: dealer.rng.random() - 0.6 * (tile in lines) - 0.2 * (tile in held))
