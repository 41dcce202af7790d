"""How far a hand is from complete: the tiles that the nearest winning hands have and it lacks."""

from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from typing import NamedTuple, TypeVar

from rules.core.hand import RESTING_SIZE, Hand
from rules.core.ruleset import Ruleset
from rules.core.tiles import COPIES, KINDS, ORPHANS, Tiles, kinds_in_play

Goal = TypeVar("Goal")
# The fewest tiles that are lacking, and a bit for each kind that can be one of them.
Lack = tuple[int, int]
# Partway along a suit: the runs that end on the next kind, those that end after it, and the tiles in all.
Progress = tuple[int, int, int]

_WHOLE = RESTING_SIZE + 1


class Distance(NamedTuple):
    """`shanten` is 0 exactly when the hand has a wait, and drawing one of `wanted` lowers it."""

    shanten: int
    wanted: Tiles


def distance(hand: Hand, rules: Ruleset) -> Distance:
    """For a resting hand. No winning hand counts that would need a fifth tile."""
    melds = hand.melds if rules.fifth_tile == "concealed_and_melds" else ()
    return _distance(hand.concealed, tuple(tile for meld in melds for tile in meld.tiles), rules.players)


@lru_cache(maxsize=32)  # the same hands are put to every preset
def _distance(concealed: Tiles, melded: Tiles, players: int) -> Distance:
    held, size = _counts(concealed), len(concealed) + 1
    in_set = _counts(kinds_in_play(players))
    room = tuple(COPIES * exists - gone for exists, gone in zip(in_set, _counts(melded), strict=True))
    suits = (_suit(at, held[at : at + 9], room[at : at + 9]) for at in range(0, len(KINDS), 9))
    lacks = [reduce(_together, suits)[size]]
    if size == _WHOLE:
        lacks += [_seven_pairs(held, room), _thirteen_orphans(held)]
    count, kinds = _nearest((size, *lack) for lack in lacks)[size]
    return Distance(count - 1, tuple(tile for tile in KINDS if kinds >> tile.index & 1))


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


@lru_cache(maxsize=32)  # a discard leaves three suits as they were
def _suit(first: int, held: tuple[int, ...], room: tuple[int, ...]) -> dict[int, Lack]:
    """What one suit lacks for each number of tiles in whole sets and at most one pair."""
    reached: dict[Progress, Lack] = {(0, 0, 0): (0, 0)}
    for at, (has, most) in enumerate(zip(held, room, strict=True)):
        bit, starts_runs = 1 << first + at, bool(KINDS[first + at].shifted(2))
        reached = _nearest(
            (after, count + used - has, kinds | bit) if used > has else (after, count, kinds)
            for before, (count, kinds) in reached.items()
            for after, used in _steps(before, starts_runs)
            if used <= most
        )
    return {size: lack for (_, _, size), lack in reached.items()}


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
        (size + more, count + other_count, kinds | other_kinds)
        for size, (count, kinds) in one.items()
        for more, (other_count, other_kinds) in other.items()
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
