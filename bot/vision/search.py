"""Looks for the player's hand in the whole picture, and again more closely if need be."""

import math
from dataclasses import dataclass, replace

from PIL import Image

from bot.vision import sight
from bot.vision.costs import DOUBT
from bot.vision.gaps import mended
from bot.vision.hand import Hand, read_hand
from bot.vision.lines import HAND, RIVAL, Line, lines
from bot.vision.sense import reconcile
from bot.vision.spots import Frame, Spot, alike
from rules.core.errors import Unreadable
from rules.core.tiles import Tile

FIRST_LOOK_PIXELS = 640 * 360
LONGEST_SIDE = 800
EASY_WIDTHS = (23, 58)  # of the hand's tiles as the finder sees them, with the pond's still large enough
CLOSE_WIDTH = 38
EASY_SLANT = 0.25  # a sine
FEWEST_TILES = 6  # that are plain and not blank
MOST_IN_LINE = 30
MOST_COST = 9
POOR_COST = 3


@dataclass(frozen=True)
class Reading:
    line: Line
    hand: Hand
    spots: list[Spot]  # every tile in view


def find_hand(picture: Image.Image) -> Reading:
    shrink = max(
        math.sqrt(picture.width * picture.height / FIRST_LOOK_PIXELS), max(picture.size) / LONGEST_SIDE
    )
    for zoom in (1, 2, 0.5):
        if reading := _look(picture, shrink / zoom):
            return reading
    raise Unreadable("picture_no_hand")


def _look(picture: Image.Image, shrink: float) -> Reading | None:
    spots = sight.find_all(picture, shrink)
    found = lines(picture, spots)
    if not found or len(found[0].spots) < 3:
        return None
    first = _best(picture, found, spots)
    line = first.line if first else found[0]
    easy = EASY_WIDTHS[0] < line.width / shrink < EASY_WIDTHS[1] and abs(line.frame.right.imag) < EASY_SLANT
    if first and first.hand.cost < DOUBT and easy:
        return first
    spots = _closer(picture, line)
    second = _best(picture, lines(picture, spots), spots)
    if not (first and second):
        return first or second
    # A look is likelier to miss a tile than to make one up.
    better, worse = sorted(
        (second, first), key=lambda reading: reading.hand.cost // DOUBT - len(reading.hand.spots)
    )
    return _against(better, worse) if worse.hand.cost < POOR_COST else better


def _closer(picture: Image.Image, line: Line) -> list[Spot]:
    """The tiles around the line, seen level and at the size that the finder knows best."""
    frame = line.frame
    corners = [
        (complex(x, y) - frame.origin) / frame.right for x in (0, picture.width) for y in (0, picture.height)
    ]
    xs, ys = [corner.real for corner in corners], [corner.imag for corner in corners]
    start, end = frame.x(line.spots[0]), frame.x(line.spots[-1])
    left = max(min(start - 4 * line.width, end - 16 * line.width), min(xs))
    right = min(max(end + 4 * line.width, start + 19 * line.width), max(xs))
    top, bottom = max(-13 * line.width, min(ys)), min(4 * line.width, max(ys))
    step = line.width / CLOSE_WIDTH
    size = max(1, round((right - left) / step)), max(1, round((bottom - top) / step))
    return sight.find_within(
        picture, frame.origin + complex(left, top) * frame.right, frame.right * step, size
    )


def _best(picture: Image.Image, rivals: list[Line], spots: list[Spot]) -> Reading | None:
    readings = [reading for line in rivals if (reading := _read(picture, line, spots))]
    if not readings:
        return None
    best, *others = sorted(readings, key=lambda reading: -reading.line.merit / (1 + 0.1 * reading.hand.cost))
    if len(rivals) > 2 and best.hand.cost > POOR_COST:
        return None  # several rows that are no hand are a chart of tiles
    for other in others:
        if other.line.merit >= best.line.merit * (RIVAL if other.hand.complete else 0.95):
            best = _against(best, other)
    unread = [line for line in rivals if not any(reading.line.seed is line.seed for reading in readings)]
    return _doubted(best) if any(line is rivals[0] or len(line.seed) >= HAND - 3 for line in unread) else best


def _against(reading: Reading, other: Reading) -> Reading:
    same = sorted(spot.tile for spot in reading.hand.spots) == sorted(spot.tile for spot in other.hand.spots)
    return reading if same else _doubted(reading)


def _doubted(reading: Reading) -> Reading:
    return replace(reading, hand=replace(reading.hand, cost=reading.hand.cost + DOUBT))


def _read(picture: Image.Image, line: Line, spots: list[Spot]) -> Reading | None:
    if len(line.spots) > MOST_IN_LINE or _in_a_block(line, spots):
        return None
    sight.name(picture, line.spots)
    if line.frame.uprightness(line.spots) < -3:
        line = replace(line, frame=Frame(line.frame.origin, -line.frame.right))
    if line.frame.right.real < -0.7:
        line = replace(line, merit=line.merit * 0.7)  # upside down, it is more often the player opposite
    line = mended(picture, line, spots)
    others = _outlying(line, spots)
    sight.name(picture, others)
    hand = read_hand(line, others)
    reconcile(hand)
    plain = sum(spot.clarity > 0.5 and not spot.doubted and spot.tile is not Tile.Z5 for spot in hand.spots)
    if not hand.concealed or plain < FEWEST_TILES or hand.count > HAND + 3 or hand.cost > MOST_COST:
        return None
    return Reading(line, hand, spots)


def _in_a_block(line: Line, spots: list[Spot]) -> bool:
    """Whether most of the line has tiles right above or below it, as in a box or a solitaire."""
    frame = line.frame
    beside = [
        spot
        for spot in spots
        if 0.7 < abs(frame.y(spot)) / line.height < 1.3
        and not spot.face_down
        and alike(spot, line.seed[0], 1.2)
    ]
    covered = sum(
        any(abs(frame.x(spot) - frame.x(other)) < 0.6 * line.width for other in beside) for spot in line.seed
    )
    return covered > max(4, 0.7 * len(line.seed))


def _outlying(line: Line, spots: list[Spot]) -> list[Spot]:
    """Tiles as large as the hand's: just above it, or further off if it lacks whole sets."""
    reach = 2 if len(line.spots) >= HAND - 1 else 5
    frame = line.frame
    return [
        spot
        for spot in spots
        if 0.4 < abs(frame.y(spot)) / line.height < reach
        and spot not in line.spots
        and 0.68 < spot.size / line.size < 1.3
    ]
