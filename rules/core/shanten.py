"""How far a hand is from complete: the tiles that the nearest winning hands have and it lacks."""

from collections.abc import Iterable
from functools import cache, reduce
from typing import NamedTuple, TypeVar

from rules.core.hand import RESTING_SIZE, Hand
from rules.core.ruleset import Ruleset
from rules.core.tiles import COPIES, KINDS, ORPHANS, Tile, Tiles, distinct, kinds_in_play

Goal = TypeVar("Goal")
# The fewest tiles that are lacking, and rows of bits for the kinds that can be one of them. The first row is
# the hand's own. Each kind that it can spare has a further row, of what it then lacks, marked in its top bit.
Lack = tuple[int, int]
# Partway along a suit: the runs that end on the next kind, those that end after it, and the tiles in all.
Progress = tuple[int, int, int]

_WHOLE = RESTING_SIZE + 1
_MARK, _WIDTH = len(KINDS), len(KINDS) + 1
_ROW, _NOTHING_YET = (1 << _WIDTH) - 1, 1 << _MARK
_ROW_STARTS = sum(1 << row * _WIDTH for row in range(len(KINDS) + 1))


class Distance(NamedTuple):
    """`shanten` is 0 exactly when the hand has a wait, and drawing one of `wanted` lowers it."""

    shanten: int
    wanted: Tiles


def distance(hand: Hand, rules: Ruleset) -> Distance:
    """For a resting hand. No winning hand counts that would need a fifth tile."""
    held, room, size = _counts(hand.concealed), _room(hand, rules), len(hand.concealed) + 1
    return _distance(_in_sets(held, room, size), held, room, size)


def nearest_discards(hand: Hand, rules: Ruleset) -> dict[Tile, Distance]:
    """For an incomplete hand with its extra tile: each discard that leaves it nearest, and how near."""
    room, size = _room(hand, rules), len(hand.concealed)
    count, rows = _in_sets(_counts(hand.concealed), room, size)
    after = {}
    for tile in distinct(hand.concealed):
        row = rows >> (tile.index + 1) * _WIDTH & _ROW
        after[tile] = _distance((count + (not row), row), _counts(hand.minus(tile).concealed), room, size)
    least = min(it.shanten for it in after.values())
    return {tile: it for tile, it in after.items() if it.shanten == least}


def _distance(in_sets: Lack, held: tuple[int, ...], room: tuple[int, ...], size: int) -> Distance:
    lacks = [in_sets, _seven_pairs(held, room), _thirteen_orphans(held)] if size == _WHOLE else [in_sets]
    count, kinds = _nearest((size, *lack) for lack in lacks)[size]
    return Distance(count - 1, tuple(tile for at, tile in enumerate(KINDS) if kinds >> at & 1))


def _room(hand: Hand, rules: Ruleset) -> tuple[int, ...]:
    """How many of each kind the concealed part of a winning hand can have."""
    melds = hand.melds if hand.melds and rules.fifth_tile == "concealed_and_melds" else ()
    melded = _counts(tuple(tile for meld in melds for tile in meld.tiles))
    in_set = _counts(kinds_in_play(rules.players))
    return tuple(COPIES * exists - gone for exists, gone in zip(in_set, melded, strict=True))


def _in_sets(held: tuple[int, ...], room: tuple[int, ...], size: int) -> Lack:
    suits = (_suit(at, held[at : at + 9], room[at : at + 9]) for at in range(0, len(KINDS), 9))
    return reduce(_together, suits)[size]


def _counts(tiles: Tiles) -> tuple[int, ...]:
    counts = [0] * len(KINDS)
    for tile in tiles:
        counts[tile.index] += 1
    return tuple(counts)


def _nearest(ways: Iterable[tuple[Goal, int, int]]) -> dict[Goal, Lack]:
    """For each goal, the ways to it that lack the fewest tiles, merged."""
    best: dict[Goal, Lack] = {}
    for goal, count, kinds in ways:
        if not (known := best.get(goal)) or count < known[0]:
            best[goal] = count, kinds
        elif count == known[0]:
            best[goal] = count, kinds | known[1]
    return best


def _can_be(size: int, more: int) -> bool:
    """Whether so many more tiles still fit in a hand. A size that is no multiple of 3 holds the pair."""
    return size + more <= _WHOLE and not (size % 3 and more % 3)


def _suit(first: int, held: tuple[int, ...], room: tuple[int, ...]) -> dict[int, Lack]:
    """What one suit lacks for each number of tiles in whole sets and at most one pair."""
    reached: dict[Progress, Lack] = {(0, 0, 0): (0, _NOTHING_YET)}
    for at, (has, most) in enumerate(zip(held, room, strict=True), first):
        starts_runs, ways = bool(KINDS[at].shifted(2)), []
        for before, (count, rows) in reached.items():
            lacking, sparing = rows | _marked(rows) << at, rows | (rows & _ROW) << (at + 1) * _WIDTH
            for after, used in _steps(before, starts_runs):
                if used <= has:
                    ways.append((after, count, sparing if used < has else rows))
                elif used <= most:
                    ways.append((after, count + used - has, lacking))
        reached = _nearest(ways)
    return {size: lack for (_, _, size), lack in reached.items()}


def _marked(rows: int) -> int:
    """The first bit of each row that is in use. Multiplying by it copies one row into all of those."""
    return rows >> _MARK & _ROW_STARTS


@cache  # of 180 at most
def _steps(before: Progress, starts_runs: bool) -> list[tuple[Progress, int]]:
    """Each way to go on at one kind, with the copies it uses. Three like runs are three triplets."""
    ending, going_on, size = before
    return [
        ((going_on, runs, size + 3 * runs + alike), used)
        for runs in range(3 if starts_runs else 1)
        for alike in (0, 2, 3)
        if (used := ending + going_on + runs + alike) <= COPIES and _can_be(size, 3 * runs + alike)
    ]


def _together(one: dict[int, Lack], other: dict[int, Lack]) -> dict[int, Lack]:
    return _nearest(
        (
            size + more,
            count + theirs,
            _marked(rows) * (others & _ROW) | _marked(others) * (rows & _ROW) | rows | others,
        )
        for size, (count, rows) in one.items()
        for more, (theirs, others) in other.items()
        if _can_be(size, more)
    )


def _seven_pairs(held: tuple[int, ...], room: tuple[int, ...]) -> Lack:
    short = {at: max(0, 2 - has) for at, has in enumerate(held) if room[at]}
    seven = sorted(short.values())[:7]
    return sum(seven), sum(1 << at for at, count in short.items() if 0 < count <= seven[-1])


def _thirteen_orphans(held: tuple[int, ...]) -> Lack:
    missing = [tile for tile in ORPHANS if not held[tile.index]]
    paired = any(held[tile.index] > 1 for tile in ORPHANS)
    return len(missing) + (not paired), sum(1 << tile.index for tile in (missing if paired else ORPHANS))
