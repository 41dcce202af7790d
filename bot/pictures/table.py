"""A table as the games show it: each player's pond on their side of a centre. Tiles keep their size."""

from collections.abc import Iterable, Sequence
from functools import cache

from PIL.Image import Image

from bot.pictures.layout import GAP, POND_ROW
from bot.pictures.lettering import lettering
from bot.pictures.model import Face, Group, Table, TableSide
from bot.pictures.sheet import colour, table, tile_sprite

CENTRE = 132
RULE = 3
STICK_LENGTH, STICK_WIDTH = 60, 8
NUMBER_HEIGHT = 31  # of a line of letters, without the room for descenders
LINE_GAP = 4
BESIDE_POND = 222  # room for a kan
UNDER_POND = 306  # as wide as a pond with a sideways tile
START, MIDDLE, END = 0.0, 0.5, 1.0


def table_image(shown: Table) -> Image:
    bottom, right, *across, left = shown.places
    bands = [
        *map(_end_band, across),
        (_side(left, END), _centre(shown), _side(right, START)),
        _end_band(bottom),
    ]
    width = max(middle.width + 2 * (GAP + max(before.width, after.width)) for before, middle, after in bands)
    heights = [max(part.height for part in band) for band in bands]
    picture, top = table(width, sum(heights) + GAP * (len(bands) - 1)), 0
    for (before, middle, after), height in zip(bands, heights, strict=True):
        start = (width - middle.width) // 2
        lefts = (start - GAP - before.width, start, start + middle.width + GAP)
        for part, x in zip((before, middle, after), lefts, strict=True):
            picture.paste(part, (x, top + (height - part.height) // 2))
        top += height + GAP
    return picture


def _end_band(place: TableSide) -> tuple[Image, Image, Image]:
    """The near side or the far one: the name, the pond and the sets, side by side."""
    if not place.pond:
        return table(0, 0), _caption(place), _sets(place.sets, BESIDE_POND)
    return _stacked(place, END), _pond(place.pond), _sets(place.sets, BESIDE_POND)


def _side(place: TableSide, align: float) -> Image:
    name = _caption(place) if place.pond else _stacked(place, align)
    parts = [name, _pond(place.pond), _sets(place.sets, UNDER_POND)]
    return _column([part for part in parts if part.height], align)


def _caption(place: TableSide) -> Image:
    return lettering(" · ".join((place.name, *place.states)))


def _stacked(place: TableSide, align: float) -> Image:
    return _column([lettering(line) for line in (place.name, *place.states)], align, gap=0)


def _pond(pond: Group) -> Image:
    return _column([_tiles(pond[at : at + POND_ROW]) for at in range(0, len(pond), POND_ROW)], START)


def _sets(sets: Iterable[Group], room: int) -> Image:
    lines: list[Image] = []
    for made in map(_tiles, sets):
        if lines and lines[-1].width + GAP + made.width <= room:
            made = _row([lines.pop(), made], GAP)
        lines.append(made)
    if not lines:
        return table(0, 0)
    # A frame tells sets from discards.
    inside = _column(lines, START)
    framed = _frame(inside.width + 4 * RULE, inside.height + 4 * RULE)
    framed.paste(inside, (2 * RULE, 2 * RULE))
    return framed


def _tiles(faces: Group) -> Image:
    return _row([_tile(face) for face in faces], 0)


def _tile(face: Face) -> Image:
    body = tile_sprite(face.tile, face.look, face.sideways)
    return _column([_number(face.order), body], MIDDLE, gap=0) if face.order else body


@cache
def _number(order: int) -> Image:
    digits = lettering(str(order))
    return digits.crop((0, 0, digits.width, NUMBER_HEIGHT))


def _centre(shown: Table) -> Image:
    """Each seat's wind at its side, and a stick in front of whoever is in riichi."""
    centre = _frame(CENTRE, CENTRE)
    sides = [(0, 1), (1, 0), *[(0, -1)] * (len(shown.places) - 3), (-1, 0)]
    for place, (across, down) in zip(shown.places, sides, strict=True):
        wind, reach = lettering(place.wind), CENTRE // 2 - 32
        x, y = CENTRE // 2 + across * reach, CENTRE // 2 + down * reach
        centre.paste(wind, (x - wind.width // 2, y - wind.height // 2))
        if place.stick:
            reach = CENTRE // 2 - RULE - STICK_WIDTH + 1
            x, y = CENTRE // 2 + across * reach, CENTRE // 2 + down * reach
            _block(centre, "bar", x, y, *(STICK_LENGTH, STICK_WIDTH)[:: 1 if down else -1])
            _block(centre, "strike", x, y, STICK_WIDTH, STICK_WIDTH)
    return centre


def _block(picture: Image, ink: str, x: int, y: int, width: int, height: int) -> None:
    picture.paste(colour(ink), (x - width // 2, y - height // 2, x + width // 2, y + height // 2))


def _frame(width: int, height: int) -> Image:
    frame = table(width, height)
    frame.paste(colour("divider"), (0, 0, width, height))
    frame.paste(colour("table"), (RULE, RULE, width - RULE, height - RULE))
    return frame


def _row(parts: Sequence[Image], gap: int) -> Image:
    """All stand on one floor."""
    width = sum(part.width + gap for part in parts) - gap
    row, left = table(width, max(part.height for part in parts)), 0
    for part in parts:
        row.paste(part, (left, row.height - part.height))
        left += part.width + gap
    return row


def _column(parts: Sequence[Image], align: float, gap: int = LINE_GAP) -> Image:
    height = max(0, sum(part.height + gap for part in parts) - gap)
    column, top = table(max((part.width for part in parts), default=0), height), 0
    for part in parts:
        column.paste(part, (int((column.width - part.width) * align), top))
        top += part.height + gap
    return column
