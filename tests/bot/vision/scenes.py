"""Draws a simple game screenshot with the project's own tiles."""

from io import BytesIO

from PIL import Image, ImageDraw, ImageFilter

from bot.pictures.model import Look
from bot.pictures.sheet import sprite, tile_name
from rules.core.tiles import parse

SIZE = (1280, 720)
HAND, SMALL = 60, 40  # the widths of the tiles in the hand, and of all others
POND = (520, 330)


def _tile(tile, width, sideways=False):
    art = sprite(tile_name(tile, Look.PLAIN, sideways)).convert("RGB")
    scale = width / sprite(tile_name(tile, Look.PLAIN, False)).width
    return art.resize((round(art.width * scale), round(art.height * scale)), Image.Resampling.LANCZOS)


def _row(picture, tiles, left, bottom, width, sideways=None):
    """Returns where the row ends."""
    for at, tile in enumerate(tiles):
        art = _tile(tile, width, at == sideways)
        picture.paste(art, (left, bottom - art.height))
        left += art.width
    return left


def scene(
    hand, drawn="", calls=(), closed_kans=(), discards="", riichi_at=None, dora="", offered="", smudged=None
):
    """All tiles are mpsz. `riichi_at` is the index of the sideways discard, and `dora` the indicators.

    `smudged` is the index of a tile in the hand that is blurred past reading.
    """
    picture = Image.new("RGB", SIZE, sprite("table").convert("RGB").getpixel((0, 0)))
    end = _row(picture, parse(hand), 150, 705, HAND)
    if smudged is not None:
        box = (156 + HAND * smudged, 712 - _tile(None, HAND).height, 144 + HAND * (smudged + 1), 692)
        picture.paste(picture.crop(box).filter(ImageFilter.GaussianBlur(9)), box)
    _row(picture, parse(drawn), end + 20, 705, HAND)
    left = 1260 - 185 * (len(calls) + len(closed_kans))
    for call in calls:
        left = _row(picture, parse(call), left, 700, SMALL, sideways=0) + 6
    for kan in closed_kans:
        left = _row(picture, (None, *parse(kan)[:2], None), left, 700, SMALL) + 6
    pond, step = parse(discards), _tile(None, SMALL).height
    for start in range(0, len(pond), 6):
        sideways = None if riichi_at is None else riichi_at - start
        _row(picture, pond[start : start + 6], POND[0], POND[1] + step * (1 + start // 6), SMALL, sideways)
    if dora:
        _row(picture, (*parse(dora), *[None] * 5)[:5], 30, 100, SMALL)
    if offered:
        art = _tile(parse(offered)[0], SMALL, sideways=True)
        ImageDraw.Draw(picture).rectangle((825, 245, 834 + art.width, 254 + art.height), "#8cff96")
        picture.paste(art, (830, 250))
    return picture


def saved(picture, kind="PNG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def screenshot(hand, **table):
    """A PNG file of `scene`."""
    return saved(scene(hand, **table), compress_level=1)
