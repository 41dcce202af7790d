"""What else a game shows: the dora indicators, and the discard that it offers for a call."""

from statistics import median

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.vision import sight
from bot.vision.spots import SURE, Frame, Spot
from rules.core.tiles import Tile

STRIP = 5
GRAIN = 14  # samples to the side of a tile
MOST_GREEN = 0.05  # of all samples: with more, the cloth itself is green
FOOT = 0.3j  # from the middle of a tile's face to the middle of its foot, in its own size
FAINT_GLOW, PLAIN_GLOW = 0.05, 0.12  # as shares of a tile's area

Points = NDArray[np.complex128]


def read_indicators(picture: Image.Image, frame: Frame, spots: list[Spot]) -> tuple[list[Spot], bool]:
    """The face-up tiles among face-down ones, and whether they plainly are all the indicators."""
    rows = frame.runs(spots)
    columns = Frame(frame.origin, frame.right * 1j).runs(
        [spot for spot in spots if spot.face_down or frame.sideways(spot)]
    )
    strips = [run for run in rows if _is_strip(run)]
    # A result screen shows the ura dora too, to the right or below.
    strips.sort(key=lambda run: (len(run) < STRIP, frame.x(run[0]) + 3 * frame.y(run[0])))
    walls = [
        run
        for run in rows + columns
        if 0 < sum(not spot.face_down for spot in run) <= min(STRIP, len(run) - 4)
    ]
    for run in strips + walls:
        sight.name(picture, run if run in strips else [spot for spot in run if not spot.face_down])
        # The pale side of a tile in the wall looks like a white dragon.
        faces = [spot for spot in run if spot.clarity > (SURE if spot.tile is Tile.Z5 else 0.5)]
        if faces and len(faces) < len(run):
            plain = len(run) == STRIP and all(spot.face_down for spot in run[len(faces) :])
            return faces, plain and [strip for strip in strips if len(strip) == STRIP] == [run]
    return [], False


def _is_strip(run: list[Spot]) -> bool:
    """Five places, of which the finder may have missed a back or two."""
    if len(run) > STRIP or run[0].face_down or not run[-1].face_down:
        return False
    return len(run) == STRIP or sum(spot.face_down for spot in run) >= 2


def read_offered(picture: Image.Image, ponds: list[Spot], own: list[Spot]) -> Spot | None:
    """The one tile with a green glow at its foot, as Mahjong Soul marks a discard that may be claimed.

    `ponds` are all the tiles in the middle of the table, and `own` those that the player discarded.
    """
    if not ponds:
        return None
    centre, across, down = np.array([(spot.centre, spot.across, spot.down) for spot in ponds]).T[..., None]
    size = median(spot.size for spot in ponds)
    points = _green_points(picture, centre.ravel(), size)
    if not len(points):
        return None
    offset, area = (points - centre).conj(), np.abs((across.conj() * down).imag)
    on_a_face = ((np.abs((offset * across).imag) < area) & (np.abs((offset * down).imag) < area)).any(0)
    distances = np.abs(points[~on_a_face] - centre - FOOT * size) / size
    glows = np.bincount(distances.argmin(0)[distances.min(0) < 1.4], minlength=len(ponds)) / GRAIN**2
    best = glows.argmax()
    spot = ponds[best]
    if glows[best] < max(FAINT_GLOW, 0.55 * glows.sum()) or spot in own:
        return None
    sight.name(picture, [spot])
    spot.doubted |= bool(glows[best] < max(PLAIN_GLOW, 0.7 * glows.sum()))
    return spot if spot.clarity > 0.5 else None


def _green_points(picture: Image.Image, centres: Points, size: float) -> Points:
    left, top = max(centres.real.min() - 2 * size, 0), max(centres.imag.min() - 2 * size, 0)
    right = min(centres.real.max() + 2 * size, picture.width)
    bottom = min(centres.imag.max() + 2 * size, picture.height)
    step = size / GRAIN
    shape = int((right - left) / step), int((bottom - top) / step)
    if min(shape) < 1:
        return centres[:0]
    sample = picture.resize(shape, Image.Resampling.NEAREST, (left, top, right, bottom))
    red, green, blue = (np.asarray(band, np.int16) for band in sample.split())
    rows, columns = np.nonzero((green > 130) & (blue > 90) & (green - red > 45) & (green - blue > -8))
    if len(rows) > min(MOST_GREEN * red.size, 10 * GRAIN**2):
        return centres[:0]
    across, down = (right - left) / shape[0], (bottom - top) / shape[1]
    points: Points = complex(left, top) + (columns + 0.5) * across + (rows + 0.5) * down * 1j
    return points
