"""An answer cut down to one phone screen. What does not fit waits behind its buttons."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from unicodedata import east_asian_width

from bot.answers.answer import Answer
from bot.pictures.layout import POND_ROW
from bot.pictures.model import Row

# In pixels, on a screen of 390 by 720.
ROOM = 720 - 130  # less the bot's name, a row of buttons and the menu
TEXT_WIDTH = 300
LETTER, LINE = 8.2, 22
SMALL_LETTER, SMALL_LINE = 7.0, 19
PICTURE_ROW = 52
BUTTON_ROW, BUTTONS_ACROSS = 40, 2
FEWEST_ROWS = 2
GRID_ROWS = 5  # as tall as a table
TABLE, POND_LINE = 185, 35  # the ponds around a centre, and each line of discards after a pond's first


def fitted(answer: Answer, command_line: str) -> Answer:
    """The verdict, its reasons and what was assumed always stay."""
    for shorter in _ever_shorter(answer):
        if height(shorter) + _text_height(command_line) <= ROOM:
            break
    return shorter


def height(answer: Answer) -> int:
    first_page = answer.rows[: answer.rows_a_page]
    picture = GRID_ROWS * PICTURE_ROW if answer.grid else sum(map(_row_height, first_page))
    return _text_height(answer.text) + picture + ceil(len(answer.follow_ups) / BUTTONS_ACROSS) * BUTTON_ROW


def _row_height(row: Row) -> int:
    if not row.table:
        return PICTURE_ROW
    near, right, *far, left = (max(0, len(place.pond) - 1) // POND_ROW for place in row.table.places)
    return TABLE + POND_LINE * (near + max(left, right) + sum(far))


def _ever_shorter(answer: Answer) -> Iterator[Answer]:
    yield answer
    if other_rules := answer.other_rules:
        yield (answer := replace(answer, other_rules=f"-# {other_rules}"))
    details, advice = answer.details, answer.advice
    for kept in reversed(range(1, len(advice))):
        yield (answer := replace(answer, advice=advice[:kept], details=[*advice[kept:], "", *details]))
    while answer.rows_a_page > FEWEST_ROWS:
        yield (answer := replace(answer, rows_a_page=answer.rows_a_page - 1))
    if answer.sources:
        cited = " · ".join(answer.sources)
        yield (answer := replace(answer, sources=answer.sources[:1], details=[*answer.details, cited]))
    if other_rules:
        yield (answer := replace(answer, other_rules="", details=[other_rules, "", *answer.details]))
    if answer.advice:
        yield replace(answer, advice=[], details=[*answer.advice, "", *answer.details])


def _text_height(text: str) -> int:
    total = 0
    for line in text.replace("**", "").splitlines():
        letter, tall = (SMALL_LETTER, SMALL_LINE) if line.startswith("-# ") else (LETTER, LINE)
        widths = [] if line.isascii() else list(map(east_asian_width, line))
        letters = len(line) + widths.count("W") + widths.count("F")
        total += ceil(letters * letter / TEXT_WIDTH) * tall
    return total
