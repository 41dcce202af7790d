"""A bar chart of quiz accuracy. It holds no words: the message says which topic each number is."""

from collections.abc import Sequence

from PIL.Image import Image

from bot.pictures.sheet import colour, png, sprite, table

MAX_BARS = 8
WIDTH = 720
MARGIN = 16
PITCH = 48
BAR_HEIGHT = 26
BAR_LEFT = 68
BAR_LENGTH = 540
QUARTER_TICK = 2


def accuracy_chart(bars: Sequence[tuple[int, int]]) -> bytes:
    """A PNG with a numbered bar for each (right, answered). A topic never answered shows a dash."""
    if len(bars) > MAX_BARS or not all(0 <= right <= answered for right, answered in bars):
        raise ValueError(f"need at most {MAX_BARS} bars with 0 <= right <= answered, not {bars}")
    picture = table(WIDTH, len(bars) * PITCH + 2 * MARGIN)
    for at, (right, answered) in enumerate(bars):
        middle = MARGIN + at * PITCH + PITCH // 2
        number = sprite(f"topic {at + 1}")
        picture.paste(number, (MARGIN, middle - number.height // 2))
        _bar(picture, middle, right / answered if answered else 0)
        _figure(picture, middle, f"{right / answered:.0%}" if answered else "-")
    return png(picture)


def _bar(picture: Image, middle: int, share: float) -> None:
    def fill(name: str, start: int, length: int) -> None:
        left = BAR_LEFT + start
        picture.paste(colour(name), (left, middle - BAR_HEIGHT // 2, left + length, middle + BAR_HEIGHT // 2))

    fill("divider", 0, BAR_LENGTH)
    fill("bar", 0, round(share * BAR_LENGTH))
    for quarter in (1, 2, 3):
        fill("table", BAR_LENGTH * quarter // 4, QUARTER_TICK)


def _figure(picture: Image, middle: int, text: str) -> None:
    left = WIDTH - MARGIN
    for glyph in map(sprite, reversed(text)):
        left -= glyph.width
        picture.paste(glyph, (left, middle - glyph.height // 2))
