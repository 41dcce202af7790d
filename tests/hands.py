"""Seeded hands for tests and benchmarks."""

from collections import Counter

from rules.core.hand import Hand
from rules.core.tiles import KINDS, ORPHANS


def complete_tiles(rng, kinds=KINDS):
    """Fourteen tiles of these kinds that make a winning shape."""
    while True:
        tiles, form = [rng.choice(kinds)] * 2, rng.random()
        if form < 0.02 and kinds is KINDS:
            tiles = [*ORPHANS, rng.choice(ORPHANS)]
        elif form < 0.1:
            tiles = rng.sample(kinds, 7) * 2
        while len(tiles) < 14:
            first = rng.choice(kinds)
            is_run = first.shifted(2) and rng.random() < 0.75
            tiles += [first.shifted(step) for step in range(3)] if is_run else [first] * 3
        if max(Counter(tiles).values()) <= 4:
            return rng.sample(tiles, 14)


def ready_hand(rng, kinds=KINDS):
    return Hand(tuple(complete_tiles(rng, kinds)[:13]))


def mixed_hands(rng, count):
    """Half are ready by construction; in the others, one tile of such a hand is swapped at random."""
    hands = []
    while len(hands) < count:
        tiles = complete_tiles(rng)[:13]
        if len(hands) % 2:
            tiles[0] = rng.choice(KINDS)
        if tiles.count(tiles[0]) <= 4:
            hands.append(Hand(tuple(tiles)))
    return hands
