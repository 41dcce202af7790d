"""Every letter that the catalogues use, for the labels of pictures."""

import string
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.pictures.art.pen import IVORY, TABLE
from bot.pictures.lettering import LINE_HEIGHT
from config.messages import Language, catalogue

SIZE = 30
SHADES = 4  # enough to look smooth, and the sheet stays small


def letters(font_file: Path) -> Iterator[tuple[str, Image.Image]]:
    font = ImageFont.truetype(font_file, SIZE)
    used = {letter for language in Language for text in catalogue(language).values() for letter in text}
    step = 255 / (SHADES - 1)
    for letter in sorted(used | set(string.printable)):
        if letter.isprintable() and (width := round(font.getlength(letter))):
            ink = Image.new("L", (width, LINE_HEIGHT))
            ImageDraw.Draw(ink).text((0, SIZE - 2), letter, 255, font, "ls")
            sprite = Image.new("RGB", ink.size, TABLE)
            sprite.paste(IVORY, mask=ink.point(lambda shade: round(round(shade / step) * step)))
            yield letter, sprite
