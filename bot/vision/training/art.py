"""Loads the public tile art as inks: each face's carving on white, with no tile around it."""

import csv
from collections import Counter
from collections.abc import Callable, Iterator
from io import BytesIO
from pathlib import Path

import cv2
import numpy as np
import resvg_py
from PIL import Image, ImageDraw, ImageFont

from bot.pictures.art.faces import face
from bot.vision.shapes import Pixels
from rules.core.tiles import KINDS, Tile

WIDTH, HEIGHT = 72, 96
Inks = dict[Tile, Pixels]
Inset = tuple[float, float, float, float]  # the share cut from the left, top, right and bottom

HONOURS = ("ton", "nan", "shaa", "pei", "haku", "hatsu", "chun")
GLYPH_FONTS = ("Symbola_hint.ttf", "NotoSansSymbols2-Regular.ttf")
WINDS, RED_FIRST = KINDS[27:31], (Tile.Z7, Tile.Z6, Tile.Z5)
UNICODE_ORDER = WINDS + RED_FIRST + KINDS[:9] + KINDS[18:27] + KINDS[9:18]
MISLABELLED_PHOTOS = {"133.jpg", "350.jpg"}
MISLABELLED = {(Tile.M1, 15), (Tile.M1, 16), (Tile.P2, 6), (Tile.S3, 3)}  # the nth box with that label


def drawn_sets(art: Path) -> list[Inks]:
    """Every set that was drawn rather than photographed. Some have no red fives."""
    fluffy = art / "FluffyStuff+riichi-mahjong-tiles/Export/Regular"
    persson = art / "spen428+custom_tenhou_client/tenhou/gui/resources/tiles_64"
    utils = art / "ssttkkl+mahjong-utils-app/shared/src/commonMain/composeResources/drawable"
    vue = art / "lietxia+Mahjong-YOLO/web_app/vendor/mahjong-vue/src/assets"
    hiro = art / "hiro712+next-mahjong-vision/public/images/hai"
    panels = art / "tempai-dev+riichi-mahjong-tiles-svg/vector"
    own = {tile: face(tile, art / "fonts/NotoSerifCJK-Bold.ttc").image for tile in Tile}
    return [
        _inks(own, (0, 0, 0, 0)),
        _files(lambda tile: fluffy / _fluffy_name(tile), (0, 0, 0, 0)),
        _files(lambda tile: persson / _persson_name(tile), (0.07, 0.15, 0.07, 0.05)),
        _files(lambda tile: art / f"kobalab+Majiang/dist/img/{tile.suit}{tile.digit}.gif", (0.05,) * 4),
        _files(lambda tile: utils / f"tile_{tile}.png", (0.06, 0.05, 0.06, 0.05)),
        _files(lambda tile: vue / f"{tile}.webp", (0.07, 0.06, 0.07, 0.06)),
        _files(lambda tile: hiro / f"{tile.suit}{tile.digit}.gif", (0.07, 0.07, 0.07, 0.06)),
        _inks(dict(_gl_faces(art / "majiang+gl-mahjongtile-svg/svg/colored")), (0.09, 0.07, 0.09, 0.07)),
        _panel(panels / "tileset1/panel.color.svg", (31, 16, 94.4, 122.3, 90, 112), (4, 5, 6)),
        _panel(panels / "tileset2/panel.color.svg", (14, 14, 98.3, 132.2, 84, 118), (3, 4, 5)),
        *(_inks(dict(_glyphs(art / "fonts" / font)), (0.11, 0.08, 0.11, 0.08)) for font in GLYPH_FONTS),
    ]


def photographed(art: Path) -> Iterator[tuple[Tile, Pixels]]:
    yield from _single_tiles(art / "Camerash+mahjong-dataset")
    yield from _boxed_tiles(art / "leo-miura-robot+mahjong-detect/datasets/mahjong.v5")


def _fluffy_name(tile: Tile) -> str:
    if tile.is_honour:
        return f"{HONOURS[tile.number - 1].title()}.png"
    suit = {"m": "Man", "p": "Pin", "s": "Sou"}[tile.suit]
    return f"{suit}{tile.number}{'-Dora' * tile.red}.png"


def _persson_name(tile: Tile) -> str:
    return f"{HONOURS[tile.number - 1]}.png" if tile.is_honour else f"{tile.plain}{'d' * tile.red}.png"


def _svg(file: Path, width: int) -> Image.Image:
    return Image.open(BytesIO(bytes(resvg_py.svg_to_bytes(svg_path=str(file), width=width, dpi=96))))


def _gl_faces(folder: Path) -> Iterator[tuple[Tile, Image.Image]]:
    for letter, tiles in zip("cdbh", (KINDS[:9], KINDS[9:18], KINDS[18:27], WINDS + RED_FIRST), strict=True):
        for number, tile in enumerate(tiles):
            yield (
                tile,
                _svg(folder / f"{letter}-{number}.svg", 120).transpose(Image.Transpose.FLIP_TOP_BOTTOM),
            )


def _panel(file: Path, grid: tuple[float, ...], red_columns: tuple[int, ...]) -> Inks:
    """A sheet with a suit to a row and the red fives in the fifth. The grid is for a width of 900."""
    sheet = _svg(file, 900)
    left, top, step_x, step_y, width, height = grid
    places = {tile: divmod(tile.index, 9) for tile in KINDS}
    places |= {tile: (4, at) for tile, at in zip((Tile.M0, Tile.P0, Tile.S0), red_columns, strict=True)}
    corners = {tile: (left + at * step_x, top + row * step_y) for tile, (row, at) in places.items()}
    faces = {tile: sheet.crop((x, y, x + width, y + height)) for tile, (x, y) in corners.items()}
    return _inks(faces, (0.08, 0.08, 0.08, 0.05))


def _glyphs(file: Path) -> Iterator[tuple[Tile, Image.Image]]:
    font = ImageFont.truetype(file, 160)
    for number, tile in enumerate(UNICODE_ORDER):
        glyph = Image.new("RGBA", (300, 300))
        ImageDraw.Draw(glyph).text((30, 30), chr(0x1F000 + number), "black", font)
        yield tile, glyph.crop(glyph.getbbox())


def _files(path: Callable[[Tile], Path], inset: Inset) -> Inks:
    return _inks(
        {tile: Image.open(path(tile)) for tile in Tile if not tile.red or path(tile).exists()}, inset
    )


def _inks(faces: dict[Tile, Image.Image], inset: Inset) -> Inks:
    """Cut to the box that holds all of the set's carvings, so that each keeps its place and size."""
    inks = {tile: _ink(image, inset, 0.88) for tile, image in faces.items()}
    x, y, width, height = cv2.boundingRect((np.min(list(inks.values()), (0, 3)) < 150).astype(np.uint8))
    return {
        tile: cv2.resize(ink[y : y + height, x : x + width], (WIDTH, HEIGHT)) for tile, ink in inks.items()
    }


def _ink(image: Image.Image, inset: Inset, paper: float) -> Pixels:
    """Whatever is at least `paper` times as bright as the face becomes white."""
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")
    left, top, right, bottom = inset
    box = (left * flat.width, top * flat.height, (1 - right) * flat.width, (1 - bottom) * flat.height)
    pixels = np.asarray(flat.resize((WIDTH, HEIGHT), box=box), np.float32)
    white = np.percentile(pixels, 90, (0, 1))
    ink: Pixels = (np.clip(pixels / (white * paper), 0, 1) * 255).astype(np.uint8)
    return ink


def _single_tiles(folder: Path) -> Iterator[tuple[Tile, Pixels]]:
    order = KINDS[9:27] + KINDS[:9] + WINDS + RED_FIRST
    with (folder / "tiles-data/data.csv").open(encoding="utf-8-sig") as file:
        for name, label, _ in list(csv.reader(file))[1:]:
            if int(label) <= len(order) and name not in MISLABELLED_PHOTOS:  # the rest are flowers
                photo = Image.open(folder / "tiles-resized" / name)
                yield order[int(label) - 1], _ink(photo, (0.08, 0.07, 0.08, 0.07), 0.8)


def _boxed_tiles(folder: Path) -> Iterator[tuple[Tile, Pixels]]:
    suits = [Tile.of(number, suit) for number in range(1, 10) for suit in "mps"]
    order = [None, *suits, *(Tile.of(number, "z") for number in (7, 5, 6, 2, 4, 3, 1))]
    counts: Counter[Tile | None] = Counter()
    for labels in sorted(folder.glob("*/labels/*.txt")):
        photo = Image.open(labels.parent.with_name("images") / f"{labels.stem}.jpg")
        for label, *box in map(str.split, labels.read_text(encoding="utf-8").splitlines()):
            tile = order[int(label)]
            counts[tile] += 1
            if tile and (tile, counts[tile]) not in MISLABELLED and len(box) == 4:
                x, y, width, height = (float(share) * photo.width for share in box)
                cut = photo.crop((x - width / 2, y - height / 2, x + width / 2, y + height / 2))
                yield tile, _ink(cut, (0.08, 0.1, 0.08, 0.04), 0.75)
