"""What is carved on each tile. A face is 48 by 66, and its top left corner is kept for the index."""

from math import cos, sin, tau
from pathlib import Path

from bot.pictures.art.pen import BLACK, BLUE, GREEN, IVORY, RED, Pen, Point, curve
from rules.core.tiles import Tile

WIDTH, HEIGHT = 48, 66
WINDS = "東南西北"
HONOUR_INDEXES = ("E", "S", "W", "N", "Wh", "Gr", "Rd")
INKS = {"b": BLUE, "g": GREEN, "r": RED}


def _grid(columns: tuple[float, ...], rows: tuple[float, ...]) -> list[Point]:
    return [(x, y) for y in rows for x in columns]


# By number: the radius, the centres, and an ink for each centre.
CIRCLES: dict[int, tuple[float, list[Point], str]] = {
    2: (10.8, _grid((24,), (25, 49.5)), "gb"),
    3: (8.2, [(12.5, 25), (24, 38.5), (35.5, 52)], "brg"),
    4: (8.8, _grid((14, 34), (27.5, 50)), "bggb"),
    5: (7.4, [*_grid((12.5, 35.5), (25, 53)), (24, 39)], "bggbr"),
    6: (6.9, _grid((16, 32), (23.5, 40.5, 54.8)), "ggrrrr"),
    7: (5.8, [(11, 22.8), (24, 26.5), (37, 30.2), *_grid((16.5, 31.5), (43.5, 55.8))], "gggrrrr"),
    8: (5.8, _grid((17.5, 31.5), (20.6, 32.5, 44.4, 56.3)), "bbbbbbbb"),
    9: (6.3, _grid((10.7, 24, 37.3), (24, 39.3, 54.6)), "bbbrrrggg"),
}
# By number: the length, the centres, and an ink for each centre.
STICKS: dict[int, tuple[float, list[Point], str]] = {
    2: (23, _grid((24,), (22.5, 49.5)), "gg"),
    3: (22, [(24, 24), *_grid((13.5, 34.5), (49.5,))], "ggg"),
    4: (20.5, _grid((15, 33), (27.5, 51)), "gggg"),
    5: (20.5, [*_grid((11.5, 36.5), (27.5, 51)), (24, 39.2)], "ggggr"),
    6: (20.5, _grid((11.5, 24, 36.5), (27.5, 51)), "gggggg"),
    7: (15.5, [(24, 18.5), *_grid((11.5, 24, 36.5), (36.2, 54))], "rgggggg"),
    9: (13.6, _grid((11.5, 24, 36.5), (23.8, 39.4, 55)), "grggrggrg"),
}


def face(tile: Tile, font: Path) -> Pen:
    pen = Pen(WIDTH, HEIGHT, font)
    {"m": _characters, "p": _circles, "s": _bamboo, "z": _honour}[tile.suit](pen, tile)
    _index(pen, tile)
    return pen


def _index(pen: Pen, tile: Tile) -> None:
    text = HONOUR_INDEXES[tile.number - 1] if tile.is_honour else str(tile.number)
    if tile.red:  # reversed out of a tab, for those who cannot see the red
        pen.slab((1, 1, 16, 17), 4.5, RED)
    width = (13 if tile.is_honour else 9) if len(text) == 1 else 20
    pen.text(text, (4, 3.6, 4 + width, 15), IVORY if tile.red else BLACK, bold=7, stretch=1.1, squeeze=1.15)


def _characters(pen: Pen, tile: Tile) -> None:
    numeral = "一二三四伍六七八九"[tile.number - 1]
    pen.text(numeral, (8, 16.5, 41, 35.5), RED if tile.red else BLACK, bold=6, stretch=1.35)
    pen.text("萬", (8, 37, 41, 62.5), RED, bold=3, stretch=1.35)


def _honour(pen: Pen, tile: Tile) -> None:
    if tile is Tile.Z5:  # framed, so that it cannot be taken for a missing picture
        pen.slab((10, 19, 38, 59), 3, None, BLUE, 2.6)
        pen.slab((14.5, 23.5, 33.5, 54.5), 1, None, BLUE, 1)
    else:
        ink = {Tile.Z6: GREEN, Tile.Z7: RED}.get(tile, BLACK)
        pen.text(f"{WINDS}白發中"[tile.number - 1], (5, 19, 43, 59.5), ink, bold=5, squeeze=1.25)


def _circles(pen: Pen, tile: Tile) -> None:
    if tile.number == 1:
        _rosette(pen, 24, 38.5)
        return
    radius, centres, inks = CIRCLES[tile.number]
    for (x, y), ink in zip(centres, inks, strict=True):
        colour = RED if tile.red else INKS[ink]
        rings = (1, 0.74, 0.6, 0.3, 0.17) if radius > 8 else (1, 0.6, 0.38)
        for at, ring in enumerate(rings):
            pen.disc(x, y, radius * ring, IVORY if at % 2 else colour)


def _rosette(pen: Pen, x: float, y: float) -> None:
    def petals(count: int, distance: float, radius: float) -> None:
        for petal in range(count):
            angle = tau * petal / count
            pen.disc(x + distance * cos(angle), y + distance * sin(angle), radius, IVORY)

    for radius, colour in ((19.5, BLUE), (17, IVORY), (15.8, GREEN), (9.8, IVORY), (8.5, RED), (1.5, IVORY)):
        pen.disc(x, y, radius, colour)
    petals(14, 12.8, 1.6)
    petals(6, 4.9, 1.5)


def _bamboo(pen: Pen, tile: Tile) -> None:
    if tile.number == 1:
        _bird(pen)
    elif tile.number == 8:  # a W over an M
        for outer, inner, peak in ((19, 35.5, 24), (59.5, 43, 54.5)):
            for side in (9, 39):
                _stick(pen, (side, outer), (side, inner), GREEN, 4.6)
                _stick(pen, (side + (24 - side) * 0.2, inner), (24, peak), GREEN, 4.2)
    else:
        length, centres, inks = STICKS[tile.number]
        reach = length / 2 - 1.5
        for (x, y), ink in zip(centres, inks, strict=True):
            _stick(pen, (x, y - reach), (x, y + reach), RED if tile.red else INKS[ink], 5.6)


def _stick(pen: Pen, start: Point, end: Point, colour: str, weight: float) -> None:
    """A cane with three joints and a groove between them."""
    origin = complex(*start)
    along = complex(*end) - origin
    across = along / abs(along) * 1j

    def at(share: float, aside: float = 0) -> Point:
        point = origin + along * share + across * aside
        return point.real, point.imag

    pen.polygon([at(0, -weight / 2), at(0, weight / 2), at(1, weight / 2), at(1, -weight / 2)], colour)
    pen.line([at(0.1), at(0.9)], weight / 5, IVORY)
    for joint in (0, 0.5, 1):
        pen.line([at(joint, -weight / 2), at(joint, weight / 2)], weight / 2, colour)


def _bird(pen: Pen) -> None:
    """A peacock, its tail fanned behind it."""
    for feather in range(7):
        angle = tau * (0.5 + (feather + 0.05) / 12.2)
        x, y = 24 + 15.5 * cos(angle), 39 + 21 * sin(angle)
        pen.line([(24, 44), (x, y)], 2, GREEN)
        for radius, colour in ((4.6, GREEN), (2.8, IVORY), (1.8, RED)):
            pen.disc(x, y, radius, colour)
    for leg in (23, 28):
        pen.line([(leg, 53), (leg - 0.5, 60.5), (leg - 3.5, 61.5)], 1.5, RED)
    neck = curve((21, 31), (25, 35), (21, 44))
    body = curve((18, 41), (13, 56), (27, 55.5)) + curve((27, 55.5), (34, 55), (39, 47))
    body += curve((39, 47), (30, 42), (23, 39))
    for halo, colour in ((2.6, IVORY), (0, BLUE)):
        pen.line(body, halo + 0.5, colour)
        pen.polygon(body, colour)
        pen.line(neck, 5 + halo, colour)
        pen.disc(21, 31, 4.2 + halo / 2, colour)
    pen.polygon([(17.6, 29.6), (12, 32.4), (18, 33.4)], RED)
    pen.disc(20.2, 30.4, 1.1, IVORY)
    pen.line(curve((22, 46), (25, 53), (34, 48.5)), 1.1, IVORY)
