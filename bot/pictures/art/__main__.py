"""Draws sheet.png and letters.png in bot/pictures: python -m bot.pictures.art LXGWWenKai-Bold.ttf

Circles, bamboo, the bird and the signs are shapes drawn here. Characters, letters and digits are set in
LXGW WenKai Bold (https://github.com/lxgw/LxgwWenKai; Debian's fonts-lxgw-wenkai), by LXGW, derived from
Fontworks' Klee One and licensed under the SIL Open Font License 1.1. The font itself is not shipped.
"""

import json
from pathlib import Path

import click
import numpy as np
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from bot.pictures.art.letters import letters
from bot.pictures.art.pen import TABLE
from bot.pictures.art.signs import signs
from bot.pictures.art.tiles import tiles
from bot.pictures.lettering import LETTERS
from bot.pictures.sheet import BOXES, SHEET

SHEET_WIDTH = 960


def shelve(sprites: dict[str, Image.Image]) -> dict[str, tuple[int, int, int, int]]:
    """A box for each sprite, on shelves filled left to right."""
    boxes = {}
    left = top = bottom = 0
    for name, sprite in sprites.items():
        if left + sprite.width > SHEET_WIDTH:
            left, top = 0, bottom
        boxes[name] = (left, top, left + sprite.width, top + sprite.height)
        left, bottom = left + sprite.width, max(bottom, top + sprite.height)
    return boxes


def save(sprites: dict[str, Image.Image], path: Path, palette: Image.Image | None = None) -> Image.Image:
    boxes = shelve(sprites)
    sheet = Image.new("RGB", (SHEET_WIDTH, max(box[3] for box in boxes.values())), TABLE)
    for name, box in boxes.items():
        sheet.paste(sprites[name], box)
    text = PngInfo()
    text.add_text(BOXES, json.dumps(boxes), zip=True)
    if palette:
        sheet = _in_palette(sheet, palette)
    else:
        sheet = sheet.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1)
    sheet.save(path, pnginfo=text, optimize=True)
    return sheet


def _in_palette(sheet: Image.Image, palette: Image.Image) -> Image.Image:
    """Pillow's own matching is approximate, and would miss the table's colour."""
    colours = np.array(palette.getpalette(), dtype=int).reshape(-1, 3)
    shades, places = np.unique(np.asarray(sheet).reshape(-1, 3), axis=0, return_inverse=True)
    nearest = np.abs(shades[:, None] - colours).sum(axis=2).argmin(axis=1).astype(np.uint8)
    matched = Image.frombytes("P", sheet.size, nearest[places].tobytes())
    matched.putpalette(palette.getpalette() or ())
    return matched


@click.command(help=__doc__)
@click.argument("font", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(font: Path) -> None:
    sheet = save(dict(tiles(font)) | dict(signs(font)), SHEET)
    save(dict(letters(font)), LETTERS, sheet)


if __name__ == "__main__":
    main()
