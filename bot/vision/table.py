"""Reads a decoded picture: looks for the hand, looks closer if need be, and then reads the table."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from PIL import Image

from bot.vision import sight
from bot.vision.hand import DOUBT, Hand, read_hand, reconcile
from bot.vision.lines import HAND, Line, lines
from bot.vision.marks import read_indicators, read_offered
from bot.vision.pond import read_pond
from bot.vision.seen import SeenTable, SeenTile
from bot.vision.spots import Frame, Spot, alike
from rules.core.errors import Unreadable
from rules.core.tiles import COPIES

FIRST_LOOK_PIXELS = 640 * 360
LONGEST_SIDE = 800
EASY_WIDTHS = (23, 58)  # of the hand's tiles as the finder sees them, with the pond's still large enough
CLOSE_WIDTH = 32
EASY_SLANT = 0.25  # a sine
RIVAL = 0.8  # the share of the best line's merit from which another is read too
FEWEST_TILES = 7
MOST_IN_LINE = 30
MOST_COST = 10


@dataclass(frozen=True)
class Reading:
    line: Line
    hand: Hand
    spots: list[Spot]  # every tile in view


def read_table(picture: Image.Image) -> SeenTable:
    shrink = max(
        math.sqrt(picture.width * picture.height / FIRST_LOOK_PIXELS), max(picture.size) / LONGEST_SIDE
    )
    for zoom in (1, 2, 0.5):
        if reading := _look(picture, shrink / zoom):
            return _table(picture, reading)
    raise Unreadable("picture_no_hand")


def _look(picture: Image.Image, shrink: float) -> Reading | None:
    spots = sight.find_all(picture, shrink)
    found = lines(spots, picture.height)
    if not found or len(found[0].spots) < 3:
        return None
    first = _best(picture, found, spots)
    line = first.line if first else found[0]
    easy = EASY_WIDTHS[0] < line.width / shrink < EASY_WIDTHS[1] and abs(line.frame.right.imag) < EASY_SLANT
    if first and first.hand.complete and easy:
        return first
    spots = _closer(picture, line)
    second = _best(picture, lines(spots, picture.height), spots)
    if not (first and second):
        return first or second
    better, worse = (first, second) if first.hand.cost + DOUBT / 2 < second.hand.cost else (second, first)
    return _against(better, worse) if worse.hand.cost < DOUBT else better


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


def _best(picture: Image.Image, found: list[Line], spots: list[Spot]) -> Reading | None:
    rivals = [line for line in found[:4] if line.merit >= RIVAL * found[0].merit]
    readings = [reading for line in rivals if (reading := _read(picture, line, spots))]
    if not readings:
        return None
    best, *others = sorted(readings, key=lambda reading: -reading.line.merit / (1 + 0.1 * reading.hand.cost))
    if others and best.hand.count < HAND - 2:
        return None  # several short rows are a chart of tiles
    for other in others:
        if other.line.merit >= RIVAL * best.line.merit:
            best = _against(best, other)
    return best if readings[0].line.seed is found[0].seed else _doubted(best)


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
    line = _filled(picture, line, spots)
    others = _outlying(line, spots)
    sight.name(picture, others)
    hand = read_hand(line, others)
    plain = sum(spot.face_down or spot.chance(spot.tile) > 0.5 for spot in hand.spots)
    if not hand.concealed or plain < FEWEST_TILES or hand.count > HAND + 3 or hand.cost > MOST_COST:
        return None
    reconcile(hand)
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


def _filled(picture: Image.Image, line: Line, spots: list[Spot]) -> Line:
    """With the upper tile of each added kan, and with any tile that the finder missed."""
    frame = line.frame
    along = [spot for spot in line.spots if spot.presence > 0.1 or spot.score > 0.7]
    along += [
        spot
        for under in along
        if frame.sideways(under) and not under.face_down
        for spot in spots
        if spot not in along
        and frame.sideways(spot)
        and under.moved(-1j * frame.right * frame.height(under)).covers(spot.centre)
    ]
    along = sorted(dict.fromkeys(along), key=frame.x)
    guesses = _guesses(along, line)
    sight.name(picture, along + guesses)
    for guess in guesses:
        if guess.chance(guess.tile) > 0.6 and not any(spot.covers(guess.centre, 1.5) for spot in along):
            guess.doubted = True
            along.append(guess)
    return replace(line, spots=sorted(along, key=frame.x))


def _guesses(along: list[Spot], line: Line) -> list[Spot]:
    """The empty places next to the line's upright tiles."""
    frame, guesses = line.frame, []
    for left, right in pairwise([None, *along, None]):
        if left and right and frame.gap(left, right) < 0.7:
            continue
        for spot, steps in ((left, (1, 1.35)), (right, (-1,))):
            if spot and not spot.face_down and not frame.sideways(spot):
                guesses += [spot.moved(frame.right * spot.width * step) for step in steps]
    return guesses


def _outlying(line: Line, spots: list[Spot]) -> list[Spot]:
    """Tiles as large as the hand's: just above it, or further off if it lacks whole sets."""
    reach = 2 if len(line.spots) >= HAND - 1 else 5
    frame = line.frame
    return [
        spot
        for spot in spots
        if spot not in line.spots
        and abs(frame.y(spot)) < reach * line.height
        and 0.75 < spot.size / line.size < 1.3
    ]


def _table(picture: Image.Image, reading: Reading) -> SeenTable:
    line, hand = reading.line, reading.hand
    frame, taken = line.frame, {*hand.spots, *line.spots}
    rest = [spot for spot in reading.spots if spot not in taken]
    left = min(map(frame.x, hand.concealed)) - line.width / 2
    pond = read_pond(picture, line, left, rest)
    discards = pond.spots if pond else []
    rest = [spot for spot in rest if spot not in discards]
    indicators, all_indicators = read_indicators(
        picture, frame, [spot for spot in rest if spot.size < 1.3 * line.size]
    )
    middle = [
        spot for spot in rest if 2 < (frame.x(spot) - left) / line.width < 13 and spot not in indicators
    ]
    offered = read_offered(picture, [spot for spot in middle if 0.35 < spot.size / line.size < 0.9])
    extras = [*discards, *indicators, *([offered] if offered else [])]
    counts = Counter(spot.tile.plain for spot in hand.spots + extras if not spot.face_down)
    for spot in hand.spots + extras:
        spot.doubted |= counts[spot.tile.plain] > COPIES
    plain_pond = pond and pond.whole and all(spot.seen().sure for spot in discards)
    return SeenTable(
        concealed=tuple(spot.seen() for spot in hand.concealed if spot is not hand.drawn),
        drawn=hand.drawn.seen() if hand.drawn else None,
        melds=tuple(call.seen() for call in hand.calls),
        discards=_seen(discards),
        riichi=any(map(frame.sideways, discards)) if plain_pond else None,
        offered=offered.seen() if offered and hand.count == HAND else None,
        dora=_seen(indicators),
        whole=hand.cost < DOUBT,
        discards_whole=bool(pond and pond.whole),
        dora_whole=all_indicators,
    )


def _seen(spots: list[Spot]) -> tuple[SeenTile, ...] | None:
    return tuple(spot.seen() for spot in spots) or None
