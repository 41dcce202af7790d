"""The sprite sheet. Every picture shares its palette, so composing one is plain copying."""

import json
from functools import cache
from io import BytesIO
from pathlib import Path

from PIL import Image

from bot.pictures.model import Look
from rules.core.tiles import Tile

SHEET = Path(__file__).with_name("sheet.png")
BOXES = "boxes"  # the PNG text chunk that says where each sprite is


def tile_name(tile: Tile | None, look: Look, sideways: bool) -> str:
    return f"{tile or 'back'} {look.name} {'sideways' if sideways else 'upright'}"


@cache
def boxed_sheet(path: Path) -> tuple[Image.Image, dict[str, tuple[int, int, int, int]]]:
    with Image.open(path) as sheet:
        boxes = json.loads(sheet.info.pop(BOXES))
        return sheet.copy(), boxes


@cache
def sprite(name: str) -> Image.Image:
    """Shared between threads: paste from it, never onto it."""
    sheet, boxes = boxed_sheet(SHEET)
    return sheet.crop(boxes[name])


@cache
def tile_sprite(tile: Tile | None, look: Look, sideways: bool) -> Image.Image:
    return sprite(tile_name(tile, look, sideways))


@cache
def colour(name: str) -> int:
    """The palette index of a flat colour, which the sheet holds as a swatch."""
    return sprite(name).tobytes()[0]


@cache
def palette() -> bytes:
    return bytes(sprite("table").getpalette() or ())


def table(width: int, height: int) -> Image.Image:
    """An empty picture. It is opaque, so it reads the same on a dark theme and a light one."""
    return Image.new("P", (width, height), colour("table"))


def png(picture: Image.Image) -> bytes:
    picture.putpalette(palette())
    file = BytesIO()
    picture.save(file, "PNG", compress_level=1)  # compressing is most of a picture's time
    return file.getvalue()
