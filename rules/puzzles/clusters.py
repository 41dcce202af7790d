"""Hands whose shape is the puzzle, with every shape of a size as likely as the next."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from itertools import combinations_with_replacement, pairwise, product

from rules.core.hand import Hand, Meld
from rules.core.readings import waits
from rules.core.tiles import COPIES, Tiles
from rules.puzzles import hands
from rules.puzzles.pool import TilePool

# The sizes of a hand's clusters, the waiting one first, and how often to deal them. Plain sets fill the rest.
# (8, 5) may be 23344556m 77789p.
Layouts = Mapping[tuple[int, ...], float]
_Waiting = Callable[[TilePool, int, int], bytes]
_SETS = [(at,) * 3 for at in range(9)] + [(at, at + 1, at + 2) for at in range(7)]
_PAIRS = [(at, at) for at in range(9)]


def _is_one_cluster(steps: bytes) -> bool:
    return all(high - low <= 2 for low, high in pairwise(steps))


@cache
def _by_most_alike(size: int) -> dict[int, list[bytes]]:
    """Every cluster of whole groups, even with a fifth copy, as steps along a suit."""
    groups = product(combinations_with_replacement(_SETS, size // 3), _PAIRS if size % 3 else [()])
    found = defaultdict[int, list[bytes]](list)
    for steps in sorted(filter(_is_one_cluster, {bytes(sorted(sum(sets, pair))) for sets, pair in groups})):
        if (alike := max(map(steps.count, steps))) <= COPIES + 1:
            found[alike].append(steps)
    return found


@cache
def _finished(size: int, most: int) -> list[bytes]:
    return [steps for alike in range(most + 1) for steps in _by_most_alike(size)[alike]]


def _waiting(pool: TilePool, size: int, most: int) -> bytes:
    while True:
        whole = pool.pick(_finished(size + 1, most))
        steps = whole.replace(bytes([pool.rng.randrange(9)]), b"", 1)
        if len(steps) == size and _is_one_cluster(steps):
            return steps


def _two_pairs(pool: TilePool, size: int, most: int) -> bytes:
    return pool.pick(_finished(size, most))


def _short_of_a_fifth(pool: TilePool, size: int, most: int) -> bytes:
    whole = pool.pick(_by_most_alike(size + 1)[COPIES + 1])
    return whole.replace(bytes([max(whole, key=whole.count)]), b"", 1)


def most_alike(pool: TilePool) -> int:
    """Four alike are rare in play."""
    return COPIES if pool.chance(0.3) else 3


def _cores(pool: TilePool, layouts: Layouts, most: int, waiting: _Waiting) -> Callable[[], Tiles]:
    """The layout is drawn once, or a search would favour the one that is quickest to find."""
    ((first, *others),) = pool.rng.choices(list(layouts), list(layouts.values()))
    suits = hands.suits(pool)

    def build() -> Tiles:
        clusters = [waiting(pool, first, most)]
        clusters += [pool.pick(_finished(size, most)) for size in others]
        return tuple(suit[at] for suit, cluster in zip(suits, clusters, strict=False) for at in cluster)

    return build


def ready(
    pool: TilePool, layouts: Layouts, *sets: Tiles, most: int = 3, two_pairs: bool = False
) -> Callable[[], Hand]:
    """Hands one tile short, in the first cluster or between `two_pairs`, with at `most` this many alike."""
    core = _cores(pool, layouts, most, _two_pairs if two_pairs else _waiting)
    return lambda: hands.filled(pool, core(), *sets)


def with_fifth_tile(pool: TilePool, layouts: Layouts) -> Callable[[], Hand]:
    """Builds hands that hold all four of a tile that their shape waits on."""
    core = _cores(pool, layouts, 3, _short_of_a_fifth)
    return lambda: hands.filled(pool, core())


def with_wait_melded(pool: TilePool, layouts: Layouts, *, closed: bool) -> Callable[[], Hand]:
    """Builds hands with a pon or kan of a tile that their shape waits on."""
    cores = _cores(pool, layouts, 3, _waiting)

    def build() -> Hand:
        while True:
            core = cores()
            tile = pool.pick(waits(Hand(core), pool.rules))
            pon = (tile,) * 3
            meld = (*pon, tile) if closed or pool.chance(0.2) else pon
            if core.count(tile) + len(meld) <= COPIES:
                return hands.filled(pool, core, pon).minus(*pon).with_meld(Meld(meld, closed))

    return build
