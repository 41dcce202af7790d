"""Runs the two networks on a picture: where the tiles are, and what each one shows."""

import math
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from PIL import Image

from bot.vision import shapes
from bot.vision.shapes import BACK, CROP_HEIGHT, CROP_WIDTH, NAMES, NOTHING, STRIDE, UNIT, Floats, Pixels
from bot.vision.spots import Spot
from rules.core.tiles import Tile, parse

WEIGHTS = Path(__file__).with_name("weights")
LEAST_SCORE = 0.25
MOST_CELLS = 1000  # bounds the work on a picture that is nothing but tiles
SYMMETRICAL = frozenset(parse("12345089p2450689s5z"))
BLANK = shapes.TILES.index(Tile.Z5)
PALE, STRONG = 0.2, 0.55  # saturations
BATCH = 32
BARE = 20  # the most that a colour's level varies over bare cloth
PLAIN = 0.97  # a face that is less plain than this gets a second look
TURN_BIAS = (1.4, 0, -1.4, 0)  # log odds: in training, four crops are upright to one upside down


@cache
def _network(name: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # it would keep a plan for each size of picture
    return onnxruntime.InferenceSession(WEIGHTS / f"{name}.onnx", options, ["CPUExecutionProvider"])


def _run(name: str, pictures: Pixels) -> Floats:
    scores: Floats = _network(name).run(
        None, {"pixels": pictures.transpose(0, 3, 1, 2).astype(np.float32, "C")}
    )[0]
    return scores


def _softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(-1, keepdims=True))
    chances: Floats = odds / odds.sum(-1, keepdims=True)
    return chances


def cut(
    picture: Image.Image, corner: complex, right: complex, down: complex, size: tuple[int, int]
) -> Pixels:
    """The parallelogram that starts at `corner`, in which one pixel spans `right` and `down`."""
    points = [corner + right * x + down * y for x in (0, size[0]) for y in (0, size[1])]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    left, top = (min(max(int(min(at)), 0), side - 1) for at, side in zip((xs, ys), picture.size, strict=True))
    box = (
        left,
        top,
        min(max(int(max(xs)) + 2, left + 1), picture.width),
        min(max(int(max(ys)) + 2, top + 1), picture.height),
    )
    factor = max(1, int(min(abs(right), abs(down)) + 0.4))  # sampling alone would skip thin strokes
    corner, right, down = (corner - complex(left, top)) / factor, right / factor, down / factor
    matrix = right.real, down.real, corner.real, right.imag, down.imag, corner.imag
    part = picture.reduce(factor, box).transform(
        size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR
    )
    return np.asarray(part)


def find_all(picture: Image.Image, shrink: float) -> list[Spot]:
    """The tiles in the whole picture, made so many times smaller."""
    if shrink >= 2:
        shrink = round(shrink)  # a whole factor is several times quicker
        small = picture.reduce(shrink)
    else:
        size = max(1, round(picture.width / shrink)), max(1, round(picture.height / shrink))
        small = picture.resize(size, Image.Resampling.BILINEAR)
    return _find(np.asarray(small), 0, shrink)


def find_within(picture: Image.Image, corner: complex, step: complex, size: tuple[int, int]) -> list[Spot]:
    """The tiles in a rectangle, whose top edge runs `step` to the pixel."""
    return _find(cut(picture, corner, step, step * 1j, size), corner, step)


def _find(pixels: Pixels, corner: complex, step: complex) -> list[Spot]:
    height, width, _ = pixels.shape
    padded = np.zeros((1, height + -height % 16, width + -width % 16, 3), np.uint8)
    padded[0, :height, :width] = pixels
    cells = _run("finder", padded)[0]
    rows, columns = np.nonzero(cells[shapes.CENTRE] > math.log(LEAST_SCORE / (1 - LEAST_SCORE)))
    best = np.argsort(-cells[shapes.CENTRE, rows, columns])[:MOST_CELLS]
    rows, columns = rows[best], columns[best]
    found = cells[:, rows, columns].T
    outlines = found[:, shapes.OUTLINE].copy().view(np.complex64) * UNIT
    outlines[:, 0] += (columns + 0.5 + (rows + 0.5) * 1j) * STRIDE
    scores = 1 / (1 + np.exp(-found[:, shapes.CENTRE]))

    # Several cells find each tile. The surest leads, and those that agree with it are averaged.
    reach = np.abs(outlines[:, 1:]).min(1)
    kept = np.flatnonzero(reach > 2)
    near = np.abs(outlines[kept, None, 0] - outlines[kept, 0]) < 1.1 * reach[kept, None]
    free, leaders = np.ones(len(kept), bool), []
    for cell in range(len(kept)):
        if free[cell]:
            near[cell] &= free
            free &= ~near[cell]
            leaders.append(cell)
    votes = near[leaders] * scores[kept] ** 2
    votes /= votes.sum(1, keepdims=True)
    means = (np.einsum("tc,cv->tv", votes, outlines[kept]) * step).tolist()
    kinds = (np.einsum("tc,cv->tv", votes, found[kept, shapes.FACE_DOWN : shapes.SIDEWAYS + 1]) > 0).tolist()
    spots = []
    for (centre, across, down), (face_down, sideways), score in zip(
        means, kinds, scores[kept][leaders].tolist(), strict=True
    ):
        spots.append(Spot(corner + centre, across, down, score, face_down))
        spots[-1].turn(sideways)
    return spots


def name(picture: Image.Image, spots: Iterable[Spot]) -> None:
    """Fills in what each spot shows, and turns its axes the way that its face is read."""
    unnamed = [spot for spot in spots if not spot.named]
    again = []
    for spot, scores in zip(unnamed, _scores(picture, unnamed, 1), strict=True):
        turns = _softmax(scores[NAMES:])
        quarters = int(turns.argmax())
        spot.chances = _softmax(scores[:NAMES])
        if spot.chances[:BACK].sum() > 0.5:
            spot.turn(quarters)
            odds = float(scores[NAMES + quarters] - scores[NAMES + (quarters + 2) % 4]) - TURN_BIAS[quarters]
            spot.uprightness = 0 if spot.tile in SYMMETRICAL else min(max(odds - 1, 0), 3)
        if spot.presence > 0.1 and (spot.chances.max() < PLAIN or quarters % 2):
            again.append(spot)
    if again:
        looks = _scores(picture, again, 0.93) + _scores(picture, again, 1.07)
        for spot, scores in zip(again, looks / 2, strict=True):
            spot.chances = _softmax(scores[:NAMES])
    for spot in unnamed:
        spot.named = True
        if spot.chances[BLANK] > 0.1 and _saturation(picture, spot) > (PALE if spot.face_down else STRONG):
            spot.chances[BACK] += spot.chances[BLANK]
            spot.chances[BLANK] = 0
        # Alone, a plain back is a mere patch of colour; the finder saw it among its neighbours.
        back = spot.chances[BACK] + spot.face_down * spot.chances[NOTHING]
        spot.face_down = bool(back > spot.chances[:BACK].sum() and back > 0.3)


def _saturation(picture: Image.Image, spot: Spot) -> float:
    """The namer evens out contrast, so that to it a plain back is much like a tinted white dragon."""
    colour = np.median(_crop(picture, spot, 0.6)[::4, ::4], (0, 1))
    return float(1 - colour.min() / (colour.max() + 1))


def brightness(picture: Image.Image, spots: list[Spot]) -> float:
    """The level of their faces, leaving out the carving."""
    return float(np.percentile([_crop(picture, spot, 0.9)[::4, ::4].max(2) for spot in spots], 85))


def is_bare(picture: Image.Image, spot: Spot, cloth: Spot) -> bool:
    """Whether the middle of this place is all of one colour, and that of the other place."""
    here, there = _crop(picture, spot, 0.5)[::4, ::4], _crop(picture, cloth, 0.5)[::4, ::4]
    return bool(
        here.std((0, 1)).max() < BARE and np.abs(here.mean((0, 1)) - there.mean((0, 1))).max() < 3 * BARE
    )


def _scores(picture: Image.Image, spots: list[Spot], zoom: float) -> Floats:
    scores = np.empty((len(spots), NAMES + shapes.TURNS), np.float32)
    for start in range(0, len(spots), BATCH):
        crops = [_crop(picture, spot, shapes.CROP_MARGIN * zoom) for spot in spots[start : start + BATCH]]
        scores[start : start + BATCH] = _run("namer", np.array(crops))
    return scores


def _crop(picture: Image.Image, spot: Spot, margin: float) -> Pixels:
    across, down = spot.across * margin, spot.down * margin
    steps = across * 2 / CROP_WIDTH, down * 2 / CROP_HEIGHT
    return cut(picture, spot.centre - across - down, *steps, (CROP_WIDTH, CROP_HEIGHT))
