"""Mends the finder's slips along a line of tiles: it may miss one, or find one twice."""

from dataclasses import replace
from itertools import pairwise

from PIL import Image

from bot.vision import sight
from bot.vision.lines import HAND, Line
from bot.vision.spots import SURE, Frame, Spot, alike
from rules.core.tiles import Tile


def mended(picture: Image.Image, line: Line, spots: list[Spot]) -> Line:
    """`spots` are all in the picture. The line's own must be named."""
    frame = line.frame
    along = [spot for spot in line.spots if spot.face_down or spot.presence > 0.1 or spot.score > 0.7]
    along += added_to_kans(along, spots, frame)
    sight.name(picture, along)
    along = sorted(_without_doubles(along), key=frame.x)
    along = _evened(picture, along, line)
    guesses = _empty_places(along, frame) + _skipped_places(along, line) + _above_called(along, frame)
    sight.name(picture, guesses)
    guesses += _far_places(picture, along, line)
    for guess in sorted(guesses, key=lambda guess: -guess.clarity):
        if guess.clarity > 0.6 and not any(spot.covers(guess.centre, 1.3) for spot in along):
            guess.doubted = True
            along.append(guess)
    return replace(line, spots=sorted(along, key=frame.x))


def _above_called(along: list[Spot], frame: Frame) -> list[Spot]:
    """The fourth tile of an added kan lies sideways above the called one."""
    called = [spot for spot in along if frame.sideways(spot) and not spot.face_down]
    return [spot.moved(-1j * frame.right * frame.height(spot)) for spot in called]


def added_to_kans(along: list[Spot], spots: list[Spot], frame: Frame) -> list[Spot]:
    places = _above_called(along, frame)
    return [
        spot
        for spot in spots
        if any(place.covers(spot.centre) for place in places) and frame.sideways(spot) and spot not in along
    ]


def _without_doubles(along: list[Spot]) -> list[Spot]:
    kept: list[Spot] = []
    for spot in sorted(along, key=lambda spot: -spot.score * (1 + spot.clarity)):
        if not any(other.covers(spot.centre, 1.1) for other in kept):
            kept.append(spot)
    return kept


def _evened(picture: Image.Image, along: list[Spot], line: Line) -> list[Spot]:
    """An unclear tile is tried again one step from each clear neighbour, and in that neighbour's shape."""
    frame = line.frame
    tries: dict[Spot, list[Spot]] = {spot: [] for spot in along}
    for left, right in pairwise(along):
        for spot, model, way in ((left, right, -1), (right, left, 1)):
            if spot.clarity < SURE <= model.clarity and not spot.face_down and not frame.sideways(model):
                place = model.moved(way * frame.right * model.width)
                place.score = spot.score
                tries[spot] += [place] if place.covers(spot.centre, 0.8) else []
    sight.name(picture, (place for places in tries.values() for place in places))
    evened = []
    for spot, places in tries.items():
        best = max([spot, *places], key=lambda place: place.clarity + 0.1 * (place is spot))
        best.doubted |= best.tile is not spot.tile
        evened.append(best)
    return evened


def _skipped_places(along: list[Spot], line: Line) -> list[Spot]:
    """Evenly spaced between two tiles that stand two or three places apart."""
    places = []
    for left, right in pairwise(along):
        step = right.centre - left.centre
        count = round(abs(step) / line.width)
        if count in (2, 3) and not (line.frame.sideways(left) or line.frame.sideways(right)):
            places += [left.moved(step * at / count) for at in range(1, count)]
    return places


def _empty_places(along: list[Spot], frame: Frame) -> list[Spot]:
    """Next to the upright tiles, and a little further to the right, where a drawn tile stands."""
    places = []
    for left, right in pairwise([None, *along, None]):
        if left and right and frame.gap(left, right) < 0.7:
            continue
        for spot, steps in ((left, (1, 1.3)), (right, (-1,))):
            if spot and not spot.face_down and not frame.sideways(spot):
                places += [spot.moved(frame.right * spot.width * step) for step in steps]
    return places


def _far_places(picture: Image.Image, along: list[Spot], line: Line) -> list[Spot]:
    """Diagrams set the drawn tile well apart. So far off, a blank place is only the page."""
    last = max((spot for spot in along if alike(spot, line.seed[0], 1.2)), key=line.frame.x, default=None)
    if not last or len(along) == HAND + 1:
        return []
    places = [last.moved(line.frame.right * last.width * step) for step in (1.6, 1.9, 2.2)]
    sight.name(picture, places)
    return [place for place in places if place.tile is not Tile.Z5]
