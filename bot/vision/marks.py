"""What else a game shows: the dora indicators, and the discard that it offers for a call."""

import numpy as np
from PIL import Image

from bot.vision import sight
from bot.vision.spots import Frame, Spot

STRIP = 5
RING = 16  # the side in pixels at which the surroundings of a tile are examined
LEAST_GLOW = 0.04


def read_indicators(picture: Image.Image, frame: Frame, spots: list[Spot]) -> tuple[list[Spot], bool]:
    """The face-up tiles among face-down ones, and whether they plainly are all the indicators."""
    strips: list[list[Spot]] = []
    walls: list[list[Spot]] = []
    for view in (frame, Frame(frame.origin, frame.right * 1j)):
        for run in view.runs(
            [spot for spot in spots if view is frame or spot.face_down or frame.sideways(spot)]
        ):
            backs = sum(spot.face_down for spot in run)
            if 0 < backs < len(run) and len(run) - backs < STRIP:
                short = view is frame and len(run) <= STRIP and not run[0].face_down and run[-1].face_down
                (strips if short else walls).append(run)
    # A result screen shows the ura dora too, to the right or below.
    strips.sort(key=lambda run: (len(run) < STRIP, frame.x(run[0]) + 3 * frame.y(run[0])))
    for run in strips + [wall for wall in walls if len(wall) >= STRIP]:
        sight.name(picture, run if run in strips else [spot for spot in run if not spot.face_down])
        faces = [spot for spot in run if not spot.face_down and spot.presence > 0.5]
        if faces and len(faces) < len(run):
            plain = run in strips and len(run) == STRIP and faces == run[: len(faces)]
            rest_down = all(spot.face_down for spot in run[len(faces) :])
            return faces, plain and rest_down and sum(len(strip) == STRIP for strip in strips) == 1
    return [], False


def read_offered(picture: Image.Image, spots: list[Spot]) -> Spot | None:
    """The one tile with a bright green glow around it, as Mahjong Soul marks a discard that may be called."""
    faces = [spot for spot in spots if not spot.face_down]
    if not faces:
        return None
    centres = np.array([spot.centre for spot in faces])
    margin = 2 * max(spot.size for spot in faces)
    left, top = max(centres.real.min() - margin, 0), max(centres.imag.min() - margin, 0)
    right, bottom = (
        min(centres.real.max() + margin, picture.width),
        min(centres.imag.max() + margin, picture.height),
    )
    step = min(spot.size for spot in faces) / RING * 1.5
    size = max(1, int((right - left) / step)), max(1, int((bottom - top) / step))
    sample = picture.resize(size, Image.Resampling.NEAREST, (left, top, right, bottom))
    red, green, blue = (np.asarray(band, np.int16) for band in sample.split())
    rows, columns = np.nonzero((green > 200) & (green - red > 45) & (green - blue > 25))
    if not 0 < len(rows) < 5 * RING**2:
        return None
    points = complex(left, top) + (columns + 0.5 + (rows + 0.5) * 1j) * step
    distances = np.abs(points - centres[:, None]) / np.array([spot.size for spot in faces])[:, None]
    around = (distances.min(0) > 0.5) & (distances.min(0) < 1.1)
    glows = np.bincount(distances.argmin(0)[around], minlength=len(faces))
    best, *others = np.argsort(-glows)
    spot = faces[best]
    if glows[best] * (step / spot.size) ** 2 < LEAST_GLOW or (others and glows[others[0]] * 2 > glows[best]):
        return None
    sight.name(picture, [spot])
    return spot if spot.presence > 0.5 else None
