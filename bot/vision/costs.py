"""What it costs to keep a spot in the hand, to drop it, or to read it as part of a call.

A cost is 0 where all lies as it does in a game, and grows with the surprise.
"""

from itertools import pairwise

from bot.vision.gaps import added_to_kans
from bot.vision.lines import Line
from bot.vision.sets import Call, as_call, could_be_a_call, oddness
from bot.vision.spots import Spot, alike
from rules.core.tiles import Tile

DOUBT = 0.7  # the cost from which the hand's make-up is in doubt
WRONG_COUNT = 4.0
APART = 0.1  # in tile widths: how much wider than the rest a gap must be to count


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


def _is_bare_guess(spot: Spot) -> bool:
    """Any pale patch beside the hand looks like a white dragon, so one is taken only if it is needed."""
    return spot.score < 0.5 and spot.tile is Tile.Z5


def keeping(line: Line, at: int) -> float:
    spot = line.spots[at]
    cost = 4 * max(0.7 - spot.presence, 0) + (0 if _fits(line, spot) else 2.5)
    if _is_bare_guess(spot):
        cost += 1
    gaps = [line.frame.gap(*pair) for pair in pairwise(line.spots[max(at - 1, 0) : at + 2])]
    if line.frame.sideways(spot):  # as the winning tile may be, at an end
        cost += DOUBT if len(gaps) < 2 or gaps[-1] > 0.5 else 2
    return cost + (1 if min(gaps, default=0) > 2.5 else 0) + (1.5 if min(gaps, default=0) < -0.5 else 0)


def dropping(line: Line, at: int) -> float:
    spot = line.spots[at]
    if spot.face_down:
        return DOUBT if _fits(line, spot) and spot.score > 0.6 else 0.1
    if _is_bare_guess(spot):
        return DOUBT
    in_line = line.frame.y(spot) > -0.35 * line.height
    weight = (3 if _fits(line, spot) else DOUBT * in_line) + (1.5 * in_line if _touching(line, at) else 0)
    under = [
        other for other in line.spots[max(at - 1, 0) : at + 2] if line.frame.y(other) > -0.3 * line.height
    ]
    if added_to_kans([other for other in under if other is not spot], [spot], line.frame):
        weight += 1
    return max(0.1, weight * max(spot.presence, 0.25 * (spot.score > 0.8)))


def calling(line: Line, at: int, size: int) -> tuple[float, float, Call] | None:
    """What it costs as the first call, what it costs after another, and the call."""
    spots, frame = line.spots[at : at + size], line.frame
    if not (
        could_be_a_call(spots, frame) and (odd := oddness(spots, frame)) < 3 and (call := as_call(spots))
    ):
        return None
    cost = 0.5 * call.misfit + sum(2 * max(0.7 - spot.presence, 0) for spot in call.faces)
    before = line.spots[at - 1]
    # Joined to the hand, it may be the hand's own end with the winning tile laid sideways.
    joined = at > 0 and frame.gap(before, spots[0]) < APART and alike(before, spots[0], 1.15)
    return cost + odd + joined, cost + min(odd, DOUBT + odd / 10), call
