"""Hands whose shape is the puzzle, with every shape of a size as likely as the next."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import combinations_with_replacement, pairwise, product

from rules.hand import Hand, Meld
from rules.puzzles import hands
from rules.puzzles.dealer import Dealer
from rules.readings import waits
from rules.tiles import COPIES, Tiles

# The sizes of a hand's knots, the waiting one first, and how often to deal them. Plain sets fill the rest.
# (8, 5) may be 23344556m 77789p.
Layouts = Mapping[tuple[int, ...], float]
_SETS = [(at,) * 3 for at in range(9)] + [(at, at + 1, at + 2) for at in range(7)]
_PAIRS = [(at, at) for at in range(9)]


def _is_one_knot(steps: bytes) -> bool:
    return all(high - low <= 2 for low, high in pairwise(steps))


@cache
def _finished(size: int, most: int) -> list[bytes]:
    """Every knot of whole groups with at `most` so many alike, as steps along a suit. Under 4,000."""
    groups = product(combinations_with_replacement(_SETS, size // 3), _PAIRS if size % 3 else [()])
    found = {bytes(sorted(sum(sets, pair))) for sets, pair in groups}
    return sorted(it for it in found if _is_one_knot(it) and max(map(it.count, it)) <= most)


def _waiting(dealer: Dealer, size: int, most: int) -> bytes:
    while True:
        whole = dealer.pick(_finished(size + 1, most))
        steps = whole.replace(bytes([dealer.rng.randrange(9)]), b"", 1)
        if len(steps) == size and _is_one_knot(steps):
            return steps


def most_alike(dealer: Dealer) -> int:
    """Four alike are rare in play."""
    return COPIES if dealer.chance(0.3) else 3


def _cores(dealer: Dealer, layouts: Layouts, most: int, two_pairs: bool) -> Callable[[], Tiles]:
    """The layout is drawn once, or a search would favour the one that is quickest to find."""
    ((first, *others),) = dealer.rng.choices(list(layouts), list(layouts.values()))
    suits = hands.suits(dealer)

    def build() -> Tiles:
        knots = [dealer.pick(_finished(first, most)) if two_pairs else _waiting(dealer, first, most)]
        knots += [dealer.pick(_finished(size, most)) for size in others]
        return tuple(suit[at] for suit, knot in zip(suits, knots, strict=False) for at in knot)

    return build


def ready(
    dealer: Dealer, layouts: Layouts, *sets: Tiles, most: int = 3, two_pairs: bool = False
) -> Callable[[], Hand]:
    """Builds hands one tile short, in the first knot or between `two_pairs`, with at `most` so many alike."""
    core = _cores(dealer, layouts, most, two_pairs)
    return lambda: hands.filled(dealer, core(), *sets)


def with_wait_melded(dealer: Dealer, layouts: Layouts, *, closed: bool) -> Callable[[], Hand]:
    """Builds hands with a pon or kan of a tile that their shape waits on."""
    cores = _cores(dealer, layouts, 3, False)

    def build() -> Hand:
        while True:
            core = cores()
            tile = dealer.pick(waits(Hand(core), dealer.rules))
            pon = (tile,) * 3
            meld = (*pon, tile) if closed or dealer.chance(0.2) else pon
            if core.count(tile) + len(meld) <= COPIES:
                return hands.filled(dealer, core, pon).minus(*pon).with_meld(Meld(meld, closed))

    return build
