"""All that is not a tile: signs, the marks of looks, seat badges and counts."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from bot.pictures.art.faces import WINDS
from bot.pictures.art.pen import GOLD, IVORY, TABLE, Pen
from bot.pictures.art.tiles import FINISHES, FULL_HEIGHT
from bot.pictures.model import Look, Sign
from rules.core.tiles import COPIES, Seat

YES, NO = FINISHES[Look.GOOD].rim, FINISHES[Look.BAD].rim
DIVIDER = "#2f5855"
SWATCHES = {"table": TABLE, "divider": DIVIDER, "strike": "#f0332f", "bar": YES}

# Strokes in a square from -1 to 1.
Strokes = list[list[tuple[float, float]]]
LEVEL: Strokes = [[(-1, 0), (1, 0)]]
TICK: Strokes = [[(-1, 0.1), (-0.3, 0.8), (1, -0.8)]]
CROSS: Strokes = [[(-0.85, -0.85), (0.85, 0.85)], [(-0.85, 0.85), (0.85, -0.85)]]
OPERATORS: dict[Sign, Strokes] = {
    Sign.PLUS: [*LEVEL, [(0, -1), (0, 1)]],
    Sign.MINUS: LEVEL,
    Sign.ARROW: [*LEVEL, [(0.2, -0.8), (1, 0), (0.2, 0.8)]],
}


def signs(font: Path) -> Iterator[tuple[str, Image.Image]]:
    for name, colour in SWATCHES.items():
        yield name, Image.new("RGB", (16, 16), colour)
    for drawings in (_signs, _marks, _seats, _counts):
        for name, pen in drawings(font):
            yield name, pen.finish()


def _strokes(pen: Pen, strokes: Strokes, x: float, y: float, size: float, weight: float, colour: str) -> None:
    for stroke in strokes:
        pen.line([(x + across * size, y + down * size) for across, down in stroke], weight, colour)


def _signs(font: Path) -> Iterator[tuple[str, Pen]]:
    for sign, strokes in OPERATORS.items():
        pen = Pen(30, FULL_HEIGHT, font)
        _strokes(pen, strokes, 15, FULL_HEIGHT / 2, 12, 4.5, IVORY)
        yield sign.name, pen
    for sign, strokes, colour in ((Sign.YES, TICK, YES), (Sign.NO, CROSS, NO)):
        pen = Pen(42, FULL_HEIGHT, font)
        pen.disc(21, FULL_HEIGHT / 2, 20.5, colour)
        _strokes(pen, strokes, 21, FULL_HEIGHT / 2, 10, 5.5, TABLE)
        yield sign.name, pen


def _marks(font: Path) -> Iterator[tuple[str, Pen]]:
    """A shape over the tile says what its colour says."""
    pen = Pen(24, 21, font)
    pen.polygon([(1, 2), (23, 2), (12, 18)], GOLD)
    yield Look.FOCUS.name, pen
    for look, strokes, colour in ((Look.GOOD, TICK, YES), (Look.BAD, CROSS, NO)):
        pen = Pen(24, 21, font)
        _strokes(pen, strokes, 12, 9, 7.5, 4.4, colour)
        yield look.name, pen


def _seats(font: Path) -> Iterator[tuple[str, Pen]]:
    """Light on dark, so that a seat is never taken for a wind tile."""
    for seat, wind in zip(Seat, WINDS, strict=True):
        pen = Pen(48, FULL_HEIGHT, font)
        pen.slab((1, 1, 47, FULL_HEIGHT - 1), 20, "#0c2221", "#6f9d98", 1.5)
        pen.text(wind, (9, 10, 39, 40), IVORY)
        pen.text(seat.name[0], (12, 45, 36, 62), GOLD, bold=8)
        yield seat.name, pen


def _counts(font: Path) -> Iterator[tuple[str, Pen]]:
    for count in range(COPIES + 1):
        pen = Pen(40, 27, font)
        colour = IVORY if count else NO
        _strokes(pen, CROSS, 10, 17.5, 5, 2.2, colour)
        pen.text(str(count), (18, 5, 36, 26), colour, bold=8)
        yield f"count {count}", pen
