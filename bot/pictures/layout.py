"""A row as lines of sprites, wrapped where a reader would pause."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from PIL.Image import Image

from bot.pictures.model import Face, Look, Row, Sign
from bot.pictures.sheet import sprite, tile_sprite
from rules.core.tiles import Seat

LINE_WIDTH = 924  # a hand in five groups, an arrow, two waits and a verdict
GAP = 12
POND_ROW = 6  # discards lie in sixes on a real table
_UNMARKED = (Look.PLAIN, Look.FADED)


class Pause(IntEnum):
    """How good a place this is to start a new line."""

    NONE = auto()
    SIXTH_TILE = auto()
    GROUP = auto()
    CLAUSE = auto()


class Cell(NamedTuple):
    """A sprite, the gap and pause before it, and the small sprites over and under it."""

    body: Image
    gap: int
    pause: Pause
    over: Image | None = None
    under: Image | None = None
    is_tile: bool = False


class Placed(NamedTuple):
    left: int
    right: int
    cell: Cell


Line = list[Placed]


def wrap(row: Row) -> Iterator[Line]:
    cells = list(_cells(row))
    # Later lines leave the seat badge alone in its column.
    indent = cells[0].body.width + GAP if cells and isinstance(row.items[0], Seat) else 0
    left = 0
    while cells:
        line = _first_line(cells, left)
        yield line
        cells, left = cells[len(line) :], indent


def _first_line(cells: list[Cell], left: int) -> Line:
    line, right = [], left - cells[0].gap
    for cell in cells:
        left = right + cell.gap
        line.append(Placed(left, right := left + cell.body.width, cell))
        if right > LINE_WIDTH:
            breaks = [at for at, placed in enumerate(line) if placed.left > LINE_WIDTH // 3]
            return line[: max(breaks, key=lambda at: (line[at].cell.pause, at))]
    return line


def _cells(row: Row) -> Iterator[Cell]:
    before_group = Pause.NONE
    for item in row.items:
        if isinstance(item, Sign | Seat):
            # A verdict stays with what it judges; other signs and seats stay with what follows.
            is_verdict = item in (Sign.YES, Sign.NO)
            yield Cell(sprite(item.name), GAP, Pause.NONE if is_verdict else Pause.CLAUSE)
            before_group = Pause.NONE
        elif item:
            yield _tile(item[0], GAP, before_group)
            for at, face in enumerate(item[1:], 1):
                yield _tile(face, 0, Pause.NONE if at % POND_ROW else Pause.SIXTH_TILE)
            before_group = Pause.GROUP


def _tile(face: Face, gap: int, pause: Pause) -> Cell:
    over = None if face.look in _UNMARKED else sprite(face.look.name)
    under = None if face.count is None else sprite(f"count {face.count}")
    return Cell(tile_sprite(face.tile, face.look, face.sideways), gap, pause, over, under, is_tile=True)
