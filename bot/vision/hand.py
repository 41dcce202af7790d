"""Reads a line of tiles as a hand: which are concealed, which are calls, and which are strays.

Every way to read it has a cost, which is 0 where all lies as it does in a game. The cheapest wins.
"""

from collections import Counter
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache
from itertools import groupby, pairwise

from bot.vision.lines import HAND, Line
from bot.vision.sets import Call, as_call, oddness
from bot.vision.spots import Frame, Spot, alike
from rules.core.tiles import COPIES, Tile

DOUBT = 0.7  # the cost from which the hand's make-up is in doubt
WRONG_COUNT = 4.0
APART = 0.1  # in tile widths: how much wider than the rest a gap must be to count


class Stage(IntEnum):
    START, CONCEALED, CALLS = range(3)


@dataclass(frozen=True)
class Hand:
    concealed: tuple[Spot, ...] = ()
    calls: tuple[Call, ...] = ()
    cost: float = 0
    drawn: Spot | None = None  # one of the concealed

    @property
    def count(self) -> int:
        return len(self.concealed) + 3 * len(self.calls)

    @property
    def complete(self) -> bool:
        return self.count in (HAND, HAND + 1)

    @property
    def spots(self) -> list[Spot]:
        return [*self.concealed, *(spot for call in self.calls for spot in call.spots)]


def read_hand(line: Line, others: list[Spot]) -> Hand:
    """`others` are the named tiles near the line, where a drawn tile or more calls may lie."""
    hand = _with_upright_calls(_cheapest(line), line.frame)
    hand = _with_outlying(hand, line, others)
    hand = _with_drawn(hand, line.frame)
    return replace(hand, cost=hand.cost + (not hand.complete) * WRONG_COUNT + _hole(hand, line.frame))


def _cheapest(line: Line) -> Hand:
    spots = line.spots
    calls = {(at, size): _call(line, at, size) for size in (3, 4) for at in range(len(spots) - size + 1)}
    keeping = [_keeping(line, at) for at in range(len(spots))]
    dropping = [_dropping(line, at) for at in range(len(spots))]

    @cache
    def rest(at: int, count: int, stage: Stage) -> tuple[float, tuple[Spot | Call, ...]]:
        if at == len(spots):
            off = max(HAND - count, count - HAND - 1, 0)
            return (WRONG_COUNT + 0.2 * off if off else 0), ()
        steps: list[tuple[float, int, int, Stage, tuple[Spot | Call, ...]]] = [
            (dropping[at], 1, 0, stage, ())
        ]
        if not spots[at].face_down:
            # Only the winning tile comes after the calls.
            late = 1.5 if stage is Stage.CALLS and count < HAND else 0
            steps.append((keeping[at] + late, 1, 1, max(stage, Stage.CONCEALED), (spots[at],)))
        for size in (3, 4):
            if found := calls.get((at, size)):
                steps.append((found[0], size, 3, Stage.CALLS if stage else stage, (found[1],)))
        ways = []
        for cost, taken, counted, reached, parts in steps:
            later_cost, later = rest(at + taken, count + counted, reached)
            ways.append((cost + later_cost, parts + later))
        return min(ways, key=lambda way: way[0])

    cost, parts = rest(0, 0, Stage.START)
    rest.cache_clear()
    hand = Hand(
        tuple(part for part in parts if isinstance(part, Spot)),
        tuple(part for part in parts if isinstance(part, Call)),
    )
    return replace(hand, cost=cost - (not hand.complete) * WRONG_COUNT)


def _touching(line: Line, at: int) -> bool:
    """Whether a face-up tile of its size stands right beside it."""
    pairs = pairwise(line.spots[max(at - 1, 0) : at + 2])
    return any(
        abs(line.frame.gap(left, right)) < 0.35
        and alike(left, right, 1.2)
        and not (left.face_down or right.face_down)
        for left, right in pairs
    )


def _fits(line: Line, spot: Spot) -> bool:
    return spot in line.seed or 0.83 < spot.size / line.size < 1.22


def _keeping(line: Line, at: int) -> float:
    spot = line.spots[at]
    cost = 4 * max(0.7 - spot.presence, 0) + (0 if _fits(line, spot) else 2.5)
    if line.frame.sideways(spot):
        cost += DOUBT if at in (0, len(line.spots) - 1) else 2
    gaps = [line.frame.gap(*pair) for pair in pairwise(line.spots[max(at - 1, 0) : at + 2])]
    return cost + (1 if min(gaps, default=0) > 2.5 else 0) + (1.5 if min(gaps, default=0) < -0.5 else 0)


def _dropping(line: Line, at: int) -> float:
    spot = line.spots[at]
    if spot.face_down:
        return DOUBT if _fits(line, spot) and spot.score > 0.6 else 0.1
    in_line = line.frame.y(spot) > -0.35 * line.height
    weight = (2 if _fits(line, spot) else DOUBT * in_line) + (1.5 * in_line if _touching(line, at) else 0)
    return max(0.1, weight * spot.presence)


def _call(line: Line, at: int, size: int) -> tuple[float, Call] | None:
    spots, frame = line.spots[at : at + size], line.frame
    cost = oddness(spots, frame)
    call = as_call(spots) if cost < 3 else None
    if not call:
        return None
    before = line.spots[at - 1] if at else None
    after_call = any(frame.sideways(spot) or spot.face_down for spot in line.spots[max(at - 4, 0) : at])
    if before and not after_call and frame.gap(before, spots[0]) < APART and alike(before, spots[0], 1.15):
        cost += 1  # it may be the end of the hand, with the winning tile laid sideways
    return cost + 0.5 * call.misfit + sum(2 * max(0.7 - spot.presence, 0) for spot in spots), call


def _groups(spots: tuple[Spot, ...], frame: Frame) -> list[list[Spot]]:
    gaps = [frame.gap(*pair) for pair in pairwise(spots)]
    usual = sorted(gaps)[len(gaps) // 3] if gaps else 0
    groups = [list(spots[:1])]
    for spot, gap in zip(spots[1:], gaps, strict=True):
        if gap > usual + APART * 1.5:
            groups.append([])
        groups[-1].append(spot)
    return groups


def _with_upright_calls(hand: Hand, frame: Frame) -> Hand:
    """Result screens show the waiting tiles, each call upright and apart, and then the winning tile."""
    waiting, *groups = _groups(hand.concealed, frame)
    winning = groups.pop() if groups and len(groups[-1]) == 1 else []
    if not groups or len(waiting) % 3 == 0 or any(len(group) % 3 for group in groups):
        return hand
    groups = [group[at : at + 3] for group in groups for at in range(0, len(group), 3)]
    calls = [call for group in groups if (call := as_call(group)) and call.misfit < 1]
    if len(calls) < len(groups) or (
        len(waiting) == 2 and not winning
    ):  # the pair, in a hand sorted into sets
        return hand
    if len(waiting) % 3 == 2 and frame.gap(waiting[-1], groups[0][0]) < 1.5:
        return replace(hand, cost=hand.cost + DOUBT)
    return Hand((*waiting, *winning), (*hand.calls, *calls), hand.cost + DOUBT)


def _with_outlying(hand: Hand, line: Line, others: list[Spot]) -> Hand:
    """At a real table, calls lie in the corner and the drawn tile may rest on top of the hand."""
    frame = line.frame
    for run in sorted(frame.runs(others), key=lambda run: abs(frame.y(run[0]))):
        call = (
            as_call(run) if len(run) in (3, 4) and hand.count < HAND - 1 and oddness(run, frame) < 2 else None
        )
        if call and call.misfit < 3:
            hand = replace(
                hand, calls=(*hand.calls, call), cost=hand.cost + DOUBT / 2 + DOUBT * (hand.cost < DOUBT)
            )
        elif len(run) == 1 and hand.count == HAND and _rests_on(run[0], hand, line):
            hand = replace(hand, concealed=(*hand.concealed, run[0]), drawn=run[0], cost=hand.cost + DOUBT)
    return hand


def _rests_on(spot: Spot, hand: Hand, line: Line) -> bool:
    near = any(abs(spot.centre - held.centre) < 2.2 * line.size for held in hand.concealed)
    return near and not spot.face_down and spot.chance(spot.tile) > 0.8 and 0.8 < spot.size / line.size < 1.3


def _with_drawn(hand: Hand, frame: Frame) -> Hand:
    if hand.drawn or hand.count != HAND + 1:
        return hand
    groups = _groups(hand.concealed, frame)
    apart = [group[0] for group in (groups[-1], groups[0]) if len(group) == 1]
    apart += [spot for spot in hand.concealed if frame.sideways(spot)]
    return replace(hand, drawn=apart[0] if apart else None)


def _hole(hand: Hand, frame: Frame) -> float:
    """A fourteenth tile may be hidden where there is room for one, and tiles far apart may be no hand."""
    gaps = [frame.gap(*pair) for pair in pairwise(spot for spot in hand.concealed if spot is not hand.drawn)]
    return DOUBT if max(gaps, default=0) > (0.8 if hand.count == HAND else 1.5) else 0


def reconcile(hand: Hand) -> None:
    """Overrules or doubts the namer where the tiles together make no hand, or an unsorted one."""
    for call in hand.calls:
        for spot, tile in zip(call.faces, call.tiles, strict=True):
            spot.chosen = tile
    _sort_out([spot for spot in hand.concealed if spot is not hand.drawn])
    counts = Counter(seen.tile.plain for call in hand.calls for seen in call.seen().tiles)
    for spot in sorted(hand.concealed, key=lambda spot: -spot.chance(spot.tile)):
        if counts[spot.tile.plain] >= COPIES:
            _doubt(hand.spots, spot.tile.plain)
            spot.chosen = max((tile for tile in Tile if counts[tile.plain] < COPIES), key=spot.chance)
        counts[spot.tile.plain] += 1
    for kind in (kind for kind, count in counts.items() if count > COPIES):
        _doubt(hand.spots, kind)


def _doubt(spots: list[Spot], kind: Tile) -> None:
    for spot in spots:
        spot.doubted |= spot.tile.plain is kind


def _is_sorted(tiles: list[Tile]) -> bool:
    """Games differ in the order of the suits and of the honours."""
    suits = [suit for suit, _ in groupby(tile.suit for tile in tiles)]
    rising = all(
        one.suit != two.suit or one.is_honour or one.number <= two.number for one, two in pairwise(tiles)
    )
    return rising and len(suits) == len(set(suits))


def _sort_out(spots: list[Spot]) -> None:
    """If one other reading of one tile would make the hand sorted, it is likelier than it looks."""
    tiles = [spot.tile for spot in spots]
    if len(tiles) < 7 or _is_sorted(tiles):
        return
    mends = [
        (spot.chance(other) / spot.chance(spot.tile), at, other)
        for at, spot in enumerate(spots)
        for other in spot.seen().alternatives
        if _is_sorted([*tiles[:at], other, *tiles[at + 1 :]])
    ]
    if mends:
        odds, at, other = max(mends)
        spots[at].doubted = odds > 0.002
        if odds > 0.05 and at < len(spots) - 1:  # the last may be a drawn tile
            spots[at].chosen = other
