"""Reads a line of tiles as a hand: which are concealed, which are calls, and which are strays."""

from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache
from itertools import pairwise

from bot.vision import costs
from bot.vision.costs import APART, DOUBT, WRONG_COUNT
from bot.vision.gaps import added_to_kans
from bot.vision.lines import HAND, Line
from bot.vision.sets import Call, as_call, oddness
from bot.vision.spots import Frame, Spot, unit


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
    calls = {
        (at, size): costs.calling(line, at, size) for size in (3, 4) for at in range(len(spots) - size + 1)
    }
    keeping = [costs.keeping(line, at) for at in range(len(spots))]
    dropping = [costs.dropping(line, at) for at in range(len(spots))]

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
                first_cost, later_cost, call = found
                cost = later_cost if stage is Stage.CALLS else first_cost
                steps.append((cost, size, 3, Stage.CALLS if stage else stage, (call,)))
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
    sorted_into_sets = len(waiting) == 2 and not winning
    if len(calls) < len(groups) or sorted_into_sets:
        return hand
    if len(waiting) % 3 == 2 and frame.gap(waiting[-1], groups[0][0]) < 1.5:
        return replace(hand, cost=hand.cost + DOUBT)
    return Hand((*waiting, *winning), (*hand.calls, *calls), hand.cost + DOUBT)


def _with_outlying(hand: Hand, line: Line, others: list[Spot]) -> Hand:
    """At a real table, calls lie in the corner and the drawn tile may rest on top of the hand."""
    frame = line.frame
    free = [spot for spot in others if spot.face_down or spot.clarity > 0.5]
    for run in sorted(frame.runs(free), key=lambda run: abs(frame.y(run[0]))):
        run = [spot for spot in run if spot in free]
        call = as_call(run) if len(run) in (3, 4) and oddness(run, frame) < 2 else None
        if call and call.misfit < 3 and hand.count < HAND - 1:
            call = _with_added_tile(call, free, frame)
            free = [spot for spot in free if spot not in call.spots]
            hand = replace(hand, calls=(*hand.calls, call), cost=max(hand.cost, DOUBT))
        elif len(run) == 1 and hand.count in (HAND - 1, HAND) and _rests_on(run[0], hand, line):
            hand = replace(hand, concealed=(*hand.concealed, *run), cost=hand.cost + DOUBT)
            hand = replace(hand, drawn=run[0] if hand.count > HAND else None)
    return hand


def _with_added_tile(call: Call, free: list[Spot], frame: Frame) -> Call:
    for added in added_to_kans(call.spots, free, frame):
        kan = as_call([*call.spots, added]) if len(call.spots) == 3 else None
        if kan and kan.misfit < call.misfit + 1:
            return kan
    return call


def _rests_on(spot: Spot, hand: Hand, line: Line) -> bool:
    near = any(abs(spot.centre - held.centre) < 2.2 * line.size for held in hand.concealed)
    askew = abs((unit(spot.across / line.frame.right) ** 2).imag) > 0.4  # as no game would show it
    return near and not spot.face_down and spot.clarity > 0.8 and (askew or spot.size > 0.87 * line.size)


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
