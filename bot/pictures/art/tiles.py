"""Whole tiles: each face on its body, in every look, upright and sideways."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from bot.pictures.art.faces import HEIGHT, WIDTH, face
from bot.pictures.art.pen import GOLD, IVORY, SCALE, TABLE, Pen
from bot.pictures.model import Look
from bot.pictures.sheet import tile_name
from rules.core.tiles import Tile

DEPTH = 6  # the side that shows under the face
FULL_HEIGHT = HEIGHT + DEPTH
CORNER = 5.5
BACK = "#e39a2d"
BACK_LINE = "#f6c470"
FADED_OPACITY = 0.6


class Finish(NamedTuple):
    face: str
    rim: str
    side: str
    back: str


PLAIN = Finish(IVORY, "#e4dfcd", "#c9c3ae", BACK)
FINISHES = {
    Look.PLAIN: PLAIN,
    Look.FADED: PLAIN,
    Look.FOCUS: Finish("#fff0a8", GOLD, "#e0a510", "#b88400"),
    Look.GOOD: Finish("#d5f7dc", "#45d97c", "#27b25c", "#178a44"),
    Look.BAD: Finish("#ffd9d6", "#ff5c57", "#dc3a38", "#ad2427"),
}


def tiles(font: Path) -> Iterator[tuple[str, Image.Image]]:
    carvings = {tile: face(tile, font).image for tile in Tile} | {None: _back(font).image}
    for sideways, look, (tile, carving) in product((False, True), Look, carvings.items()):
        turned = carving.transpose(Image.Transpose.ROTATE_90) if sideways else carving
        yield tile_name(tile, look, sideways), _tile(turned, look, tile is None, font)


def _back(font: Path) -> Pen:
    pen = Pen(WIDTH, HEIGHT, font)
    pen.slab((6, 6, WIDTH - 6, HEIGHT - 6), 3, None, BACK_LINE, 1.3)
    x, y = WIDTH / 2, HEIGHT / 2
    for size, colour in ((11, BACK_LINE), (8.8, BACK), (4, BACK_LINE)):
        pen.polygon([(x - size, y), (x, y - size * 1.4), (x + size, y), (x, y + size * 1.4)], colour)
    return pen


def _tile(carving: Image.Image, look: Look, face_down: bool, font: Path) -> Image.Image:
    width, height = carving.width // SCALE, carving.height // SCALE
    finish = FINISHES[look]
    rim = 1.2 if finish is PLAIN else 2.2
    if face_down:
        finish = (
            Finish(BACK, BACK_LINE, "#b87618", PLAIN.rim) if finish is PLAIN else finish._replace(face=BACK)
        )
    pen = Pen(width, height + DEPTH, font)
    for drop, colour in ((DEPTH, finish.back), (DEPTH / 2, finish.side)):
        pen.slab((0.7, 0, width - 0.7, height + drop), CORNER, colour)
    pen.slab((0.7, 0, width - 0.7, height), CORNER, finish.face, finish.rim, rim)
    pen.lay(carving)
    if look is not Look.FADED:
        return pen.finish()
    _perforate(pen, width, height)
    return pen.finish(FADED_OPACITY)


def _perforate(pen: Pen, width: int, height: int) -> None:
    """A broken edge, so that a tile which is gone differs in shape as well as shade."""
    for x in range(9, width - 6, 6):
        pen.slab((x - 1.3, -1, x + 1.3, 2), 0, TABLE)
        pen.slab((x - 1.3, height, x + 1.3, height + DEPTH), 0, TABLE)
    for y, x in product(range(9, height - 3, 6), (0, width)):
        pen.slab((x - 2.7, y - 1.3, x + 2.7, y + 1.3), 0, TABLE)
