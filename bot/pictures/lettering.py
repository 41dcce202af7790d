"""Words in a picture, set from a sheet of letters, so that running needs no font."""

from functools import lru_cache
from pathlib import Path

from PIL import Image

from bot.pictures.sheet import boxed_sheet, table

LETTERS = Path(__file__).with_name("letters.png")
LINE_HEIGHT = 36


def has_letters_for(text: str) -> bool:
    return set(text) <= boxed_sheet(LETTERS)[1].keys()


@lru_cache(maxsize=256)
def lettering(text: str) -> Image.Image:
    """One line, on the table's colour. The sheet has the catalogues' letters, and any other is a "?"."""
    sheet, boxes = boxed_sheet(LETTERS)
    letters = [sheet.crop(boxes.get(letter) or boxes["?"]) for letter in text]
    line, left = table(sum(letter.width for letter in letters), LINE_HEIGHT), 0
    for letter in letters:
        line.paste(letter, (left, 0))
        left += letter.width
    return line
