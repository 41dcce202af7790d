"""Makes up tile faces: characters from fonts, drawn coins and sticks, and parts of the public sets."""

from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from bot.vision.shapes import TILES, Pixels
from bot.vision.training.art import GLYPH_FONTS, HEIGHT, WIDTH, drawn_sets, photographed
from rules.core.tiles import KINDS, Tile

Colour = tuple[int, int, int]
Spot = tuple[float, float]

INK_WIDTH, INK_HEIGHT = 48, 64
UNASSIGNED = "\u0378"  # drawn as a font draws any character that it lacks
WHITE = (255, 255, 255)
NUMERALS = ("一", "二", "三", "四", "伍伍五", "六", "七", "八", "九")
HONOURS = ("東", "南", "西", "北", "", "發發発", "中")
LETTERS = (("E",), ("S",), ("W",), ("N",), ("Wh", "P", "B"), ("G", "F"), ("R", "C"))


def _grid(xs: tuple[float, ...], ys: tuple[float, ...]) -> list[Spot]:
    return [(x, y) for y in ys for x in xs]


# For each number: where the marks stand (-1 to 1), their size as a share of the face's width or
# height, and the ways in which sets choose the red ones.
COINS: dict[int, tuple[list[Spot], float, list[tuple[int, ...]]]] = {
    1: ([(0, 0)], 0.95, [()]),
    2: (_grid((0,), (-0.85, 0.85)), 0.58, [()]),
    3: ([(-1, -1), (0, 0), (1, 1)], 0.45, [(1,)]),
    4: (_grid((-1, 1), (-0.8, 0.8)), 0.46, [(), (), (1, 2)]),
    5: ([*_grid((-1, 1), (-0.95, 0.95)), (0, 0)], 0.43, [(4,)]),
    6: (_grid((-0.8, 0.8), (-1, 0.15, 1)), 0.4, [(2, 3, 4, 5)]),
    7: ([(-1, -1), (0, -0.72), (1, -0.44), *_grid((-0.6, 0.6), (0.33, 1))], 0.34, [(3, 4, 5, 6)]),
    8: (_grid((-0.62, 0.62), (-1, -0.33, 0.33, 1)), 0.33, [()]),
    9: (_grid((-1, 0, 1), (-0.9, 0, 0.9)), 0.33, [(3, 4, 5)]),
}
STICKS: dict[int, tuple[list[Spot], float, list[tuple[int, ...]]]] = {
    2: (_grid((0,), (-1, 1)), 0.47, [()]),
    3: ([(0, -1), (-0.8, 1), (0.8, 1)], 0.47, [()]),
    4: (_grid((-0.8, 0.8), (-1, 1)), 0.47, [()]),
    5: ([*_grid((-1, 1), (-1, 1)), (0, 0)], 0.47, [(4,)]),
    6: (_grid((-1, 0, 1), (-1, 1)), 0.47, [(), (), (), (0, 1, 2)]),
    7: ([(0, -1), *_grid((-1, 0, 1), (0, 1))], 0.32, [(0,)]),
    8: (_grid((-1, 1), (-1, 1)), 0.47, [()]),
    9: (_grid((-1, 0, 1), (-1, 0, 1)), 0.32, [(1, 4, 7), (1, 4, 7), (3, 4, 5)]),
}


@cache
def font(file: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size)


@cache
def lettering(file: Path, text: str) -> Pixels:
    """How much of each pixel the text covers, cut to its box."""
    mask = Image.new("L", (80 * len(text) + 40, 130))
    ImageDraw.Draw(mask).text((10, 10), text, 255, font(file, 72))
    return np.asarray(mask.crop(mask.getbbox()))


def text_fonts(art: Path) -> tuple[list[Path], list[Path]]:
    """Those with Chinese characters, and those without."""
    files = sorted(file for file in (art / "fonts").iterdir() if file.name not in GLYPH_FONTS)
    latin = [file for file in files if file.name.startswith("DejaVu")]
    return [file for file in files if file not in latin], latin


def _print(ink: Pixels, mask: Pixels, colour: Colour, centre: Spot, size: Spot) -> None:
    width, height = (max(2, min(round(side), most)) for side, most in zip(size, (WIDTH, HEIGHT), strict=True))
    x = min(max(round(centre[0] - width / 2), 0), WIDTH - width)
    y = min(max(round(centre[1] - height / 2), 0), HEIGHT - height)
    cover = cv2.resize(mask, (width, height), interpolation=cv2.INTER_AREA)[..., None] / np.float32(255)
    part = ink[y : y + height, x : x + width]
    part[:] = part * (1 - cover) + cover * np.array(colour, np.float32)


def _cover(ink: Pixels) -> Pixels:
    """An ink without its colours."""
    darkness = 255 - ink.min(2).astype(np.float32)
    cover: Pixels = (darkness * (255 / max(darkness.max(), 100))).astype(np.uint8)
    return cover


def _trimmed(mask: Pixels) -> Pixels:
    x, y, width, height = cv2.boundingRect((mask > 110).astype(np.uint8))
    return mask[y : y + height, x : x + width] if width else mask


class Carver:
    def __init__(self, art: Path, random: Random) -> None:
        self.random = random
        self.sets = drawn_sets(art)
        self.bare_sets = self.sets[1:]  # the project's own has an index in the corner
        self.photos: dict[Tile, list[Pixels]] = {}
        for tile, ink in photographed(art):
            self.photos.setdefault(tile, []).append(ink)
        self.fonts, self.latin = text_fonts(art)

    def inks(self, each: int) -> Pixels:
        """So many faces of every tile, by tile."""
        return np.array([[self.ink(tile) for _ in range(each)] for tile in TILES])

    def ink(self, tile: Tile) -> Pixels:
        chance = self.random.random()
        if tile is Tile.Z5 and self.random.random() < 0.75:
            ink = self._blank()
        elif chance < 0.17 and tile in self.photos:
            ink = self.random.choice(self.photos[tile])
        elif chance < 0.6 or tile is Tile.S1:
            ink = self._borrowed(tile)
        else:
            ink = {"m": self._characters, "p": self._coins, "s": self._sticks, "z": self._honour}[tile.suit](
                tile
            )
        ink = self._weathered(ink, tile)
        if self.random.random() < 0.2:
            ink = self._indexed(ink, tile)
        return np.asarray(cv2.resize(ink, (INK_WIDTH, INK_HEIGHT), interpolation=cv2.INTER_AREA), np.uint8)

    def _blank(self) -> Pixels:
        return np.full((HEIGHT, WIDTH, 3), 255, np.uint8)

    def _shade(self, *colours: Colour) -> Colour:
        red, green, blue = (
            min(max(c + self.random.randint(-18, 18), 0), 255) for c in self.random.choice(colours)
        )
        return red, green, blue

    def _red(self) -> Colour:
        return self._shade((200, 25, 30), (160, 30, 30), (235, 35, 30), (180, 55, 50), (135, 25, 30))

    def _bright_red(self) -> Colour:
        return self._shade((200, 25, 30), (235, 35, 30), (185, 40, 40), (230, 65, 50))

    def _dark(self) -> Colour:
        return self._shade((15, 15, 15), (15, 15, 15), (45, 45, 50), (20, 25, 75), (25, 50, 140))

    def _green(self) -> Colour:
        return self._shade((15, 105, 50), (20, 70, 40), (30, 135, 65), (20, 40, 35), (15, 95, 85))

    def _borrowed(self, tile: Tile) -> Pixels:
        inks = self.random.choice(self.sets)
        ink = inks.get(tile, inks[tile.plain]).copy()
        if tile.red and (tile not in inks or self.random.random() < 0.4):
            return self._dotted(self._dyed(ink, self._bright_red()))
        if tile is Tile.S1 and self.random.random() < 0.35:
            ink = ink[:, ::-1].copy()
        if not tile.red and self.random.random() < 0.4:
            redness = np.clip((ink[..., :1].astype(np.float32) - ink[..., 1:2] - 15) / 40, 0, 1)
            other = self._green() if tile.suit == "s" or tile is Tile.Z6 else self._dark()
            ink = (self._dyed(ink, self._red()) * redness + self._dyed(ink, other) * (1 - redness)).astype(
                np.uint8
            )
        return ink

    def _dyed(self, ink: Pixels, colour: Colour) -> Pixels:
        dyed = self._blank()
        _print(dyed, _cover(ink), colour, (WIDTH / 2, HEIGHT / 2), (WIDTH, HEIGHT))
        return dyed

    def _dotted(self, ink: Pixels) -> Pixels:
        """Many red fives carry a dot, for those who cannot tell the colour."""
        if self.random.random() < 0.4:
            spot = self.random.choice([(36, 8), (10, 10), (62, 12), (36, 48), (8, 44)])
            cv2.circle(ink, spot, self.random.randint(3, 5), self._bright_red(), -1, cv2.LINE_AA)
        return ink

    def _written(self, texts: str) -> Pixels:
        file = self.random.choice(self.fonts)
        mask = lettering(file, self.random.choice(texts))
        if not mask.any() or np.array_equal(mask, lettering(file, UNASSIGNED)):
            return self._written(texts)
        weight = self.random.randint(1, 4)
        return _trimmed(cv2.dilate(np.pad(mask, 3), np.ones((weight, weight), np.uint8)))

    def _halves(self, tile: Tile) -> tuple[Pixels, Pixels]:
        """A drawn face, cut where the middle of the whole suit is emptiest."""
        inks = self.random.choice(self.bare_sets)
        suit = np.min([inks[kind] for kind in KINDS[:9]], 0)
        cut = 34 + int(_cover(suit)[34:56].sum(1).argmin())
        cover = _cover(inks[tile])
        return _trimmed(cover[:cut]), _trimmed(cover[cut:])

    def _characters(self, tile: Tile) -> Pixels:
        ink, uniform = self._blank(), self.random.uniform
        borrow = self.random.random() < 0.45
        numeral = self._halves(tile.plain)[0] if borrow else self._written(NUMERALS[tile.number - 1])
        myriad = self._halves(Tile.M1)[1] if self.random.random() < 0.6 else self._written("萬萬萬萬萬万")
        cut, width, red = uniform(36, 48), uniform(46, 70), self._bright_red() if tile.red else self._red()
        height = min(cut - uniform(0, 5), width * numeral.shape[0] / numeral.shape[1] * uniform(0.8, 1.2))
        _print(ink, numeral, red if tile.red else self._dark(), (36, cut / 2), (width, height))
        _print(ink, myriad, red, (36, (HEIGHT + cut) / 2), (uniform(48, 70), HEIGHT - cut - uniform(0, 4)))
        return self._dotted(ink) if tile.red else ink

    def _honour(self, tile: Tile) -> Pixels:
        ink, uniform = self._blank(), self.random.uniform
        if tile is Tile.Z5:
            colour, inset = self._dark(), self.random.randint(3, 10)
            for edge in (inset, inset + self.random.choice([0, 6, 8])):
                cv2.rectangle(
                    ink, (edge, edge), (WIDTH - edge, HEIGHT - edge), colour, self.random.randint(2, 4)
                )
            return ink
        colour = {Tile.Z6: self._green, Tile.Z7: self._red}.get(tile, self._dark)()
        width = uniform(48, 66) if tile is Tile.Z7 else uniform(60, 72)
        _print(ink, self._written(HONOURS[tile.number - 1]), colour, (36, 48), (width, uniform(62, 92)))
        return ink

    def _coin(self, large: bool) -> Pixels:
        if self.random.random() < 0.35:
            cover = _cover(self.random.choice(self.bare_sets)[Tile.P1 if large else Tile.P2])
            return _trimmed(cover if large else cover[: HEIGHT // 2])
        mask, radius, level = np.zeros((64, 64), np.uint8), 31, 255
        while radius > 2:
            cv2.circle(mask, (32, 32), radius, level, -1, cv2.LINE_AA)
            radius -= self.random.randint(3, 8 if large else 14) if level else self.random.randint(2, 6)
            level = 255 - level
        if self.random.random() < 0.6:
            petals = self.random.randint(8, 18) if large else self.random.randint(4, 8)
            reach, size = self.random.randint(12, 22), self.random.randint(2, 4 if large else 7)
            level = self.random.choice([0, 0, 255])
            for angle in np.arange(petals) * 2 * np.pi / petals:
                spot = round(32 + reach * np.cos(angle)), round(32 + reach * np.sin(angle))
                cv2.circle(mask, spot, size, level, -1, cv2.LINE_AA)
        return mask

    def _coins(self, tile: Tile) -> Pixels:
        spots, share, reds = COINS[tile.number]
        ink, coin, size = (
            self._blank(),
            self._coin(tile is Tile.P1),
            WIDTH * share * self.random.uniform(0.88, 1.08),
        )
        reach = self.random.uniform(0.85, 1)
        colours = self._colours(tile, len(spots), reds, [self._dark(), self._green()])
        for (x, y), colour in zip(spots, colours, strict=True):
            centre = 36 + x * (WIDTH - size) / 2, 48 + y * reach * (HEIGHT - size) / 2
            _print(ink, coin, colour, centre, (size, size * self.random.uniform(1, 1.04)))
        if tile is Tile.P1 and self.random.random() < 0.8:
            heart = size * self.random.uniform(0.3, 0.65)
            cv2.circle(ink, (36, 48), round(heart / 2) + 1, WHITE, -1, cv2.LINE_AA)
            _print(ink, self._coin(False), self._red(), (36, 48), (heart, heart))
        return self._dotted(ink) if tile.red else ink

    def _stick(self) -> Pixels:
        if self.random.random() < 0.35:
            return _trimmed(_cover(self.random.choice(self.bare_sets)[Tile.S2])[: HEIGHT // 2])
        mask, waist, knot = np.zeros((72, 28), np.uint8), self.random.randint(2, 8), self.random.randint(3, 8)
        cv2.rectangle(mask, (waist, 4), (27 - waist, 67), 255, -1)
        knots = (knot, 36, 71 - knot)
        for y in knots:
            cv2.ellipse(mask, (14, y), (13, knot), 0, 0, 360, 255, -1, cv2.LINE_AA)
        if self.random.random() < 0.7:
            cv2.line(mask, (14, 9), (14, 62), 0, self.random.randint(2, max(2, 12 - waist)))
        if self.random.random() < 0.5:
            level = self.random.choice([0, 255])
            for y in knots:
                cv2.line(mask, (6, y), (21, y), level, self.random.randint(1, 3))
        return mask

    def _sticks(self, tile: Tile) -> Pixels:
        spots, share, reds = STICKS[tile.number]
        ink, stick, uniform = self._blank(), self._stick(), self.random.uniform
        width, height, reach = uniform(12, 22), HEIGHT * share * uniform(0.9, 1.05), uniform(0.8, 1)
        colours = self._colours(tile, len(spots), reds, [self._green(), self._dark()])
        if tile is Tile.S8:
            width, reach = min(width, 16), 1
            upright = np.zeros((64, 64), np.uint8)
            upright[:, 22:42] = cv2.resize(stick, (20, 64))
            for x, y in spots:
                turn = cv2.getRotationMatrix2D((32, 32), -x * y * 40, 1)
                slanted = _trimmed(cv2.warpAffine(upright, turn, (64, 64)))
                _print(ink, slanted, colours[0], (36 + x * 12, 48 + y * 21), (29, height * 0.8))
        for (x, y), colour in zip(spots, colours, strict=True):
            centre = 36 + x * reach * (WIDTH - width) / 2, 48 + y * (HEIGHT - height) / 2
            _print(ink, stick, colour, centre, (width, height))
        return self._dotted(ink) if tile.red else ink

    def _colours(
        self, tile: Tile, marks: int, reds: list[tuple[int, ...]], others: list[Colour]
    ) -> list[Colour]:
        if tile.red:
            return [self._bright_red()] * marks
        red, chosen, mixed = self._red(), self.random.choice(reds), self.random.random() < 0.25
        plain = [self.random.choice(others) if mixed else others[0] for _ in range(marks)]
        return [red if mark in chosen else plain[mark] for mark in range(marks)]

    def _weathered(self, ink: Pixels, tile: Tile) -> Pixels:
        """Bent, thickened or thinned, as by another engraver."""
        bend = self.random.uniform(0, 3.2 if tile is Tile.S1 or tile.suit in "mz" else 1.2)
        knots = np.array([self.random.gauss(0, bend) for _ in range(40)], np.float32).reshape(5, 4, 2)
        places = np.indices((HEIGHT, WIDTH), np.float32)[::-1].transpose(1, 2, 0)
        places = places + cv2.resize(knots, (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC)
        ink = cv2.remap(ink, places, None, cv2.INTER_LINEAR, borderValue=WHITE)
        weight = self.random.choice([cv2.erode, cv2.erode, cv2.erode, cv2.dilate])
        share, side = self.random.random() ** 2, 3 if weight is cv2.erode else 2
        ink = cv2.addWeighted(weight(ink, np.ones((side, side), np.uint8)), share, ink, 1 - share, 0)
        if tile.number != 5 and self.random.random() < 0.08:
            return self._dyed(ink, self._dark())
        return ink

    def _indexed(self, ink: Pixels, tile: Tile) -> Pixels:
        """With a small number or letter in a top corner."""
        text = self.random.choice(LETTERS[tile.number - 1]) if tile.is_honour else str(tile.number)
        mask, height = lettering(self.random.choice(self.latin), text), self.random.uniform(12, 22)
        shrink, right = self.random.uniform(0.84, 1), self.random.random() < 0.7
        move = np.array([[shrink, 0, (1 - shrink) * WIDTH / 2], [0, shrink, (1 - shrink) * HEIGHT]])
        ink = cv2.warpAffine(ink, move, (WIDTH, HEIGHT), borderValue=WHITE)
        colour = self._bright_red() if self.random.random() < 0.7 else self._dark()
        size = min(height * mask.shape[1] / mask.shape[0] * 0.9, 28), height
        _print(ink, mask, colour, (WIDTH * right, 0), size)
        return ink
