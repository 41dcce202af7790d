"""A table of short words and numbers."""

from dataclasses import dataclass
from functools import lru_cache

from bot.pictures.lettering import LINE_HEIGHT, lettering
from bot.pictures.sheet import colour, png, table

MARGIN = 10
PADDING = 10
RULE = 2

Cell = tuple[str, ...]  # its lines


@dataclass(frozen=True, slots=True)
class Grid:
    """Rows of equally many cells. A heavier line is drawn above each row in `sections`."""

    rows: tuple[tuple[Cell, ...], ...]
    alt: str
    sections: tuple[int, ...] = ()


@lru_cache(maxsize=16)
def draw_grid(grid: Grid) -> bytes:
    widths = [
        max(lettering(line).width for cell in column for line in cell) + 2 * PADDING
        for column in zip(*grid.rows, strict=True)
    ]
    heights = [max(map(len, row)) * LINE_HEIGHT + 2 * RULE for row in grid.rows]
    right = MARGIN + sum(widths)
    picture, top = table(right + MARGIN, sum(heights) + 2 * MARGIN), MARGIN
    for at, (row, height) in enumerate(zip(grid.rows, heights, strict=True)):
        left = MARGIN
        for cell, width in zip(row, widths, strict=True):
            y = top + (height - len(cell) * LINE_HEIGHT) // 2
            for number, line in enumerate(map(lettering, cell)):
                picture.paste(line, (left + (width - line.width) // 2, y + number * LINE_HEIGHT))
            if left > MARGIN:
                picture.paste(colour("divider"), (left, top, left + RULE, top + height))
            left += width
        if at:
            picture.paste(
                colour("bar" if at in grid.sections else "divider"), (MARGIN, top, right, top + RULE)
            )
        top += height
    return png(picture)
