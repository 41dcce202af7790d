"""Rows of tiles as a PNG, and the same in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL.Image import Image

from bot.pictures.layout import GAP, Line, wrap
from bot.pictures.lettering import lettering
from bot.pictures.model import Row
from bot.pictures.sheet import colour, png, table
from bot.pictures.table import table_image

ALT_LIMIT = 1024  # Discord's, on an attachment's description
MARGIN = 14
MIN_WIDTH = 640  # a phone stretches a picture to its width, which would make a few tiles giant
LINE_GAP = 8
ROW_GAP = 8  # on each side of the divider
DIVIDER = 2
STRIKE = 5


class Stamp(NamedTuple):
    """A sprite, or a flat colour, and the box it fills."""

    ink: Image | int
    box: tuple[int, int, int, int]


def draw(rows: Sequence[Row]) -> bytes:
    """A palette PNG of these rows. Safe to call from several threads."""
    wrapped = [(lines, row) for row in rows if (lines := list(wrap(row))) or row.table]
    tables = {row.table: table_image(row.table) for row in rows if row.table}
    widest = max((line[-1].right for lines, _ in wrapped for line in lines), default=0)
    widest = max([widest, *(lettering(row.label).width for _, row in wrapped)])
    widest = max([widest, *(image.width for image in tables.values())])
    width = max(MIN_WIDTH, widest + 2 * MARGIN)
    stamps: list[Stamp] = []
    y = MARGIN
    for lines, row in wrapped:
        if stamps:
            y += ROW_GAP
            stamps.append(Stamp(colour("divider"), (MARGIN, y, width - MARGIN, y + DIVIDER)))
            y += DIVIDER + ROW_GAP
        if row.label:
            label = lettering(row.label)
            stamps.append(_centred(label, MARGIN + label.width // 2, y))
            y += label.height
        if row.table:
            stamps.append(_centred(tables[row.table], width // 2, y + LINE_GAP))
            y = stamps[-1].box[3]
        for at, line in enumerate(lines):
            added = _line_stamps(line, y + LINE_GAP if at else y, row.struck)
            stamps += added
            y = max(stamp.box[3] for stamp in added)
    picture = table(width, y + MARGIN)
    for ink, box in stamps:
        picture.paste(ink, box)
    return png(picture)


def alt_text(rows: Sequence[Row]) -> str:
    text = "\n".join(row.alt for row in rows if row.alt)
    return text if len(text) <= ALT_LIMIT else text[: ALT_LIMIT - 1] + "…"


def _line_stamps(line: Line, top: int, struck: bool) -> list[Stamp]:
    """Everything stands on one floor, so a sideways tile lies level with its neighbours' feet."""
    floor = top + max(cell.body.height + (cell.over.height if cell.over else 0) for _, _, cell in line)
    stamps = []
    for left, right, cell in line:
        middle, head = MARGIN + (left + right) // 2, floor - cell.body.height
        stamps.append(Stamp(cell.body, (MARGIN + left, head, MARGIN + right, floor)))
        if cell.over:
            stamps.append(_centred(cell.over, middle, head - cell.over.height))
        if cell.under:
            stamps.append(_centred(cell.under, middle, floor))
    if struck:
        stamps += _strike(line, floor - max(it.cell.body.height for it in line) // 2)
    return stamps


def _strike(line: Line, y: int) -> Iterator[Stamp]:
    """Through the tiles and across the gaps, but not the signs, which a level line would hide."""
    for placed in line:
        if placed.cell.is_tile:
            start, end = MARGIN + placed.left - GAP // 2, MARGIN + placed.right + GAP // 2
            yield Stamp(colour("table"), (start, y - 1, end, y + STRIKE + 1))  # sets it off from red ink
            yield Stamp(colour("strike"), (start, y, end, y + STRIKE))


def _centred(image: Image, middle: int, top: int) -> Stamp:
    width, height = image.size
    left = middle - width // 2
    return Stamp(image, (left, top, left + width, top + height))
