"""Smooth shapes and glyphs: drawn several times too large, in units of finished pixels, then reduced."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

SCALE = 6
GLYPH_SIZE = 300

TABLE = "#173a38"
IVORY = "#fdfbf3"
BLACK = "#16181f"
BLUE = "#17397d"
GREEN = "#0b6e38"
RED = "#c8161d"
GOLD = "#ffc933"

Point = tuple[float, float]
Box = tuple[float, float, float, float]


class Pen:
    def __init__(self, width: int, height: int, font: Path) -> None:
        self.font = font
        self.image = Image.new("RGBA", (width * SCALE, height * SCALE))
        self._draw = ImageDraw.Draw(self.image)

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self._draw.ellipse(_scaled((x - radius, y - radius, x + radius, y + radius)), colour)

    def slab(
        self, box: Box, radius: float, colour: str | None, edge: str | None = None, weight: float = 1
    ) -> None:
        left, top, right, bottom = _scaled(box)
        corners = (left, top, right - 1, bottom - 1)
        self._draw.rounded_rectangle(corners, round(radius * SCALE), colour, edge, round(weight * SCALE))

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        self._draw.polygon([_scaled(point) for point in points], colour)

    def line(self, points: Sequence[Point], weight: float, colour: str) -> None:
        """A line with round ends and corners."""
        self._draw.line([_scaled(point) for point in points], colour, round(weight * SCALE))
        for x, y in points:
            self.disc(x, y, weight / 2 - 0.5 / SCALE, colour)

    def text(
        self, text: str, box: Box, colour: str, bold: int = 4, stretch: float = 1, squeeze: float = 1
    ) -> None:
        """Its ink centred in the box, and filling it as far as `stretch` and `squeeze` let its width go."""
        ink = Image.new("L", (GLYPH_SIZE * (len(text) + 1), GLYPH_SIZE * 2))
        font = ImageFont.truetype(self.font, GLYPH_SIZE)
        ImageDraw.Draw(ink).text((GLYPH_SIZE // 2, GLYPH_SIZE // 4), text, 255, font, stroke_width=bold)
        ink = ink.crop(ink.getbbox())
        left, top, right, bottom = _scaled(box)
        zoom = min((right - left) * squeeze / ink.width, (bottom - top) / ink.height)
        ink = ink.resize((min(right - left, round(ink.width * zoom * stretch)), round(ink.height * zoom)))
        self._draw.bitmap(((left + right - ink.width) // 2, (top + bottom - ink.height) // 2), ink, colour)

    def lay(self, image: Image.Image) -> None:
        """Another pen's image over this one, from the top left corner."""
        self.image.alpha_composite(image)

    def finish(self, opacity: float = 1) -> Image.Image:
        """The sprite at its true size, lying on the table."""
        table = Image.new("RGBA", self.image.size, TABLE)
        whole = Image.blend(table, Image.alpha_composite(table, self.image), opacity)
        return whole.convert("RGB").reduce(SCALE)


def curve(start: Point, pull: Point, end: Point, steps: int = 16) -> list[Point]:
    """A quadratic Bézier curve."""

    def along(t: float, axis: int) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * pull[axis] + t**2 * end[axis]

    return [(along(step / steps, 0), along(step / steps, 1)) for step in range(steps + 1)]


def _scaled(values: Iterable[float]) -> tuple[int, ...]:
    return tuple(round(value * SCALE) for value in values)
