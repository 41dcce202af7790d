"""Every way to read a ready hand, and the waits that follow from them."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from rules.core.hand import RESTING_SIZE, Hand
from rules.core.reuse import by_options_read
from rules.core.ruleset import Ruleset
from rules.core.tiles import COPIES, KINDS, ORPHANS, Tile, Tiles, distinct


class Shape(StrEnum):
    TWO_SIDED = "two_sided"
    CLOSED = "closed"
    EDGE = "edge"
    PAIR = "pair"
    TWO_PAIRS = "two_pairs"
    SEVEN_PAIRS = "seven_pairs"
    THIRTEEN_ORPHANS = "thirteen_orphans"


@dataclass(frozen=True, order=True, slots=True)
class Reading:
    """The concealed tiles as finished `groups` and an unfinished `part`, which any of `waits` completes."""

    waits: Tiles
    part: Tiles
    shape: Shape
    groups: tuple[Tiles, ...]


# Tiles are counted in one integer, four bits a kind, so that adding a tile is an addition
# and "is this suit finished?" is one look-up in a table of fixed size.
_UNIT = (0, *(1 << 4 * tile.index for tile in Tile))
_ONES = sum(_UNIT[tile] for tile in KINDS)
_FOUR, _FOURS = tuple(unit * COPIES for unit in _UNIT), _ONES * COPIES
_SIMPLES = 15 * sum(_UNIT[tile] for tile in KINDS if not tile.is_orphan)
_SUIT = 16**9 - 1
_UNFINISHED = 2
_ANY_RULES = Ruleset()
_RUNS = {tile: KINDS[at : at + 3] for at, tile in enumerate(KINDS) if tile.shifted(2)}


def _finished_suits(kinds: int, runs: int) -> dict[int, int]:
    """Every suit made of whole sets and at most one pair, with its number of pairs."""

    def with_one_of(groups: list[int], suits: set[int]) -> Iterator[int]:
        """No hand asks about a sixth copy, and adding 2 to six or more sets a kind's top bit."""
        larger = (suit + group for suit in suits for group in groups)
        return (suit for suit in larger if not (suit + 0x222222222) & 0x888888888)

    sets, suits = [3 * 16**at for at in range(kinds)] + [0x111 * 16**at for at in range(runs)], {0}
    for _ in range(4):
        suits |= set(with_one_of(sets, suits))
    return dict.fromkeys(suits, 0) | dict.fromkeys(with_one_of([2 * 16**at for at in range(kinds)], suits), 1)


_NUMBERS, _HONOURS = _finished_suits(9, runs=7), _finished_suits(7, runs=0)
_DRAWS = [[(16**at, tile) for at, tile in enumerate(KINDS[first : first + 9])] for first in (0, 9, 18, 27)]


def _count(tiles: Tiles) -> int:
    counts = 0
    for tile in tiles:
        counts += _UNIT[tile]
    return counts


def _completing(counts: int, size: int) -> list[Tile]:
    """The tiles that would make `size` concealed ones a winning shape, even a fifth copy."""
    m, p, s, z = counts & _SUIT, counts >> 36 & _SUIT, counts >> 72 & _SUIT, counts >> 108
    in_m, in_p = _NUMBERS.get(m, _UNFINISHED), _NUMBERS.get(p, _UNFINISHED)
    in_s, in_z = _NUMBERS.get(s, _UNFINISHED), _HONOURS.get(z, _UNFINISHED)
    found = []
    # A tile changes one suit, so the other three must be finished already, with one pair at most.
    if (total := in_m + in_p + in_s + in_z) <= _UNFINISHED + 1:
        for at, suit, pairs in ((0, m, in_m), (1, p, in_p), (2, s, in_s), (3, z, in_z)):
            if total - pairs <= 1:
                finished = _NUMBERS if at < 3 else _HONOURS
                for unit, tile in _DRAWS[at]:
                    if suit + unit in finished:
                        found.append(tile)
    if size == RESTING_SIZE:
        twos = counts >> 1 & _ONES
        if twos.bit_count() == 6 and (single := counts & _ONES & ~twos):
            return sorted({*found, KINDS[single.bit_length() // 4]})
        if not counts & _SIMPLES:
            missing = [tile for tile in ORPHANS if not counts & 15 * _UNIT[tile]]
            return found if len(missing) > 1 else missing or list(ORPHANS)
    return found


def waits(hand: Hand, rules: Ruleset) -> Tiles:
    """The tiles that complete a resting hand, but for those of which it holds all four."""
    counts = _count(hand.concealed)
    found = _completing(counts, len(hand.concealed))
    if found and (hand.melds or counts & _FOURS):
        return _without_fifth(found, counts, hand, rules)
    return tuple(found)


def _without_fifth(found: list[Tile], counts: int, hand: Hand, rules: Ruleset) -> Tiles:
    if hand.melds:
        in_all = counts + sum(_count(meld.tiles) for meld in hand.melds)
        if any(in_all & _FOUR[tile] for tile in found) and rules.fifth_tile == "concealed_and_melds":
            counts = in_all
    return tuple([tile for tile in found if not counts & _FOUR[tile]])


def fifth_tile_waits(hand: Hand, rules: Ruleset) -> Tiles:
    """The tiles that would be waits if the player did not hold all four."""
    counts = _count(hand.concealed)
    found = _completing(counts, len(hand.concealed))
    real = _without_fifth(found, counts, hand, rules)
    return tuple([tile for tile in found if tile not in real])


def waits_by_discard(hand: Hand, rules: Ruleset) -> dict[Tile, Tiles]:
    """For a hand with its extra tile: each discard that leaves it ready, and on what."""
    whole, size, after = _count(hand.concealed), len(hand.concealed) - 1, {}
    for tile in distinct(hand.concealed):
        found = _completing(counts := whole - _UNIT[tile], size)
        if found and (real := _without_fifth(found, counts, hand, rules)):
            after[tile] = real
    return after


def is_thirteen_orphans(hand: Hand) -> bool:
    return len(set(hand.concealed)) >= 12 and all(tile.is_orphan for tile in hand.concealed)


def all_readings(hand: Hand) -> list[Reading]:
    """Every reading of a resting hand, those that need a fifth tile included."""
    return _all_readings(tuple(tile.plain for tile in hand.concealed), _ANY_RULES)


@by_options_read
def _all_readings(tiles: Tiles, _: Ruleset) -> list[Reading]:
    found: dict[tuple[Tiles, Shape, tuple[Tiles, ...]], set[Tile]] = {}
    for wait in _completing(_count(tiles), len(tiles)):
        for reading in _readings_on(tiles, wait):
            found.setdefault(reading, set()).add(wait)
    return sorted(Reading(tuple(sorted(on)), *reading) for reading, on in found.items())


def readings(hand: Hand, rules: Ruleset) -> list[Reading]:
    """Every reading that a real wait completes."""
    real = waits(hand, rules)
    kept = ((tuple([tile for tile in it.waits if tile in real]), it) for it in all_readings(hand))
    return [Reading(on, it.part, it.shape, it.groups) for on, it in kept if on]


def _readings_on(tiles: Tiles, wait: Tile) -> Iterator[tuple[Tiles, Shape, tuple[Tiles, ...]]]:
    whole = tuple(sorted((*tiles, wait)))
    kinds = distinct(whole)
    if kinds == ORPHANS:
        yield tiles, Shape.THIRTEEN_ORPHANS, ()
    if len(kinds) == 7 and whole[::2] == whole[1::2] == kinds:
        yield (wait,), Shape.SEVEN_PAIRS, tuple((kind, kind) for kind in kinds if kind is not wait)
    for groups in _splits(whole):
        for group in {group for group in groups if wait in group}:
            part, others = _without(group, (wait,)), list(groups)
            others.remove(group)
            shape = _shape_of(part)
            if shape is Shape.TWO_PAIRS:
                others.remove(pair := min(others, key=len))
                part = tuple(sorted(part + pair))
            yield part, shape, tuple(sorted(others))


def _shape_of(part: Tiles) -> Shape:
    if len(part) == 1:
        return Shape.PAIR
    low, high = part
    if low is high:
        return Shape.TWO_PAIRS
    if low.shifted(2) is high:
        return Shape.CLOSED
    return Shape.EDGE if low.is_orphan or high.is_orphan else Shape.TWO_SIDED


def _splits(tiles: Tiles) -> list[tuple[Tiles, ...]]:
    """Every way to split sorted plain tiles into sets and one pair."""
    if not tiles:
        return [()]
    first, found = tiles[0], []
    for size in (2, 3) if len(tiles) % 3 == 2 else (3,):
        if tiles.count(first) >= size:
            found += [(tiles[:size], *rest) for rest in _splits(tiles[size:])]
    if (run := _RUNS.get(first)) and run[1] in tiles and run[2] in tiles:
        found += [(run, *rest) for rest in _splits(_without(tiles, run))]
    return found


def _without(tiles: Tiles, group: Tiles) -> Tiles:
    rest = list(tiles)
    for tile in group:
        rest.remove(tile)
    return tuple(rest)
