"""All that a picture holds besides tiles: cloth, panels, words and keys, and the camera's faults."""

from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image

from bot.vision.shapes import Floats, Pixels
from bot.vision.training.carving import Colour, lettering, text_fonts

CHARACTERS = (
    "東南西北中發一二三四五六七八九萬局場立直和了自摸点本家段級人友理鳴切跳過吃碰風ドラチーポンロツモ"
)
LETTERS = "0123456789012345678900ABCDEGHKMNOPRSWaeghimnorstuwx+-:/#@%"
ICONS = "".join(map(chr, [*range(0x1F440, 0x1F4FD), *range(0x1F600, 0x1F640), *range(0x2600, 0x2668)]))
CLOTHS = (
    (35, 70, 130),
    (25, 35, 70),
    (30, 100, 70),
    (20, 120, 115),
    (50, 50, 50),
    (140, 135, 130),
    (150, 80, 40),
)
PAGES = ((255, 255, 255), (255, 255, 255), (240, 240, 240), (0, 0, 0), (49, 51, 56))


class Clutter:
    def __init__(self, art: Path, random: Random) -> None:
        self.random = random
        self.noise = np.random.default_rng(random.getrandbits(32))
        self.grain = self.noise.standard_normal((512, 512, 3), np.float32)
        self.fonts, self.latin = text_fonts(art)
        self.symbols = art / "fonts/Symbola_hint.ttf"
        photos = sorted(art.glob("leo-miura-robot+mahjong-detect/datasets/mahjong.v5/*/images/*.jpg"))
        self.shelves = [np.asarray(Image.open(photo))[:130] for photo in photos]  # above the table

    def colour(self) -> Colour:
        grey, strength = self.random.uniform(0, 255), self.random.random()
        red, green, blue = (round(grey + (self.random.uniform(0, 255) - grey) * strength) for _ in range(3))
        return red, green, blue

    def _deep(self) -> Colour:
        """Too dark or too strong for the face of a tile."""
        number = self.random.randint
        red, green, blue = (channel // 2 for channel in self.colour())
        return self.random.choice([(red, green, blue), (number(110, 220), number(0, 45), number(0, 55))])

    def background(self, width: int, height: int) -> Pixels:
        chance = self.random.random()
        if chance < 0.17:
            picture = np.full((height, width, 3), self.random.choice(PAGES), np.uint8)
        elif chance < 0.25:
            left = self.random.randrange(400)
            shelf = self.random.choice(self.shelves)[:, left : left + self.random.randint(100, 240)]
            picture = np.asarray(cv2.resize(shelf[..., self.noise.permutation(3)], (width, height)), np.uint8)
        else:
            base = self.random.choice(CLOTHS) if chance < 0.6 else self.colour()
            waves = self._waves(
                width, height, self.random.choice([2, 3, 6, 15, 50]), self.random.choice([1, 3])
            )
            picture = np.clip(
                waves * self.random.choice([3, 8, 20, 60]) + np.array(base, np.float32), 0, 255
            ).astype(np.uint8)
        for _ in range(self.random.choice([0, 2, 4, 7, 12])):
            self.random.choices(
                [self.shape, self.words, self._decoys, self._keys, self._ruled], (10, 6, 5, 2, 1)
            )[0](picture)
        return picture

    def _waves(self, width: int, height: int, knots: int, channels: int) -> Floats:
        coarse = self.noise.standard_normal((knots, knots, channels), np.float32)
        return np.asarray(cv2.resize(coarse, (width, height)), np.float32).reshape(height, width, channels)

    def _spot(self, picture: Pixels) -> tuple[int, int]:
        return self.random.randint(-10, picture.shape[1]), self.random.randint(-10, picture.shape[0])

    def shape(self, picture: Pixels) -> None:
        (x, y), colour, number = self._spot(picture), self.colour(), self.random.randint
        line, kind = self.random.choice([-1, -1, 1, 2]), number(0, 4)
        if kind == 0:
            cv2.rectangle(picture, (x, y), (x + number(-200, 200), y + number(-90, 90)), colour, line)
        elif kind == 1:
            cv2.line(picture, (x, y), self._spot(picture), colour, number(1, 6), cv2.LINE_AA)
        elif kind == 2:
            axes = number(3, 40), number(3, 40)
            cv2.ellipse(picture, (x, y), axes, number(0, 180), 0, 360, colour, line, cv2.LINE_AA)
        elif kind == 3:
            corners = self.noise.integers(-40, 40, (number(3, 7), 2), np.int32) + np.array([x, y], np.int32)
            cv2.fillPoly(picture, [corners], colour, cv2.LINE_AA)
        else:
            self._decoys(picture)

    def decoy(self, picture: Pixels, x: int, y: int, width: int, height: int) -> None:
        """Something of a tile's size that is none: an avatar, an icon, a large figure or a wind marker."""
        patch = picture[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
        if not patch.size:
            return
        kind, number = (
            self.random.choice(["avatar", "avatar", "icon", "figure", "marker"]),
            self.random.randint,
        )
        if kind == "avatar":
            self._avatar(patch)
        elif kind == "marker" or self.random.random() < 0.4:
            patch[:] = self._deep() if kind == "marker" else self.colour()
        if kind != "avatar":
            file, signs = {
                "icon": (self.symbols, ICONS),
                "figure": (self.random.choice(self.latin + self.fonts), LETTERS),
                "marker": (self.random.choice(self.fonts), CHARACTERS[:4] * 9 + CHARACTERS),
            }[kind]
            mask = lettering(file, self.random.choice(signs))
            size = self.random.uniform(0.6, 1) * min(width / mask.shape[1], height / mask.shape[0])
            left, top = (
                round((side - drawn * size) / 2)
                for side, drawn in zip((width, height), mask.shape[::-1], strict=True)
            )
            self._letter(
                patch,
                mask,
                left,
                top,
                size,
                self.random.choice([self.colour(), (245, 245, 245), (20, 20, 20)]),
            )
        if kind == "avatar" or self.random.random() < 0.2:
            frame = self.random.choice([self.colour(), (235, 225, 200)])
            cv2.rectangle(picture, (x, y), (x + width, y + height), frame, number(1, 2))

    def _avatar(self, patch: Pixels) -> None:
        height, width, _ = patch.shape
        number, palette = self.random.randint, [self.colour(), self.colour(), (250, 220, 200), (60, 30, 35)]
        art = np.full((48, 48, 3), self.colour(), np.uint8)
        for size in (24, 20, 16, 14, 10, 8, 6, 5, 4, 3, 3):
            centre, axes = (number(6, 42), number(6, 42)), (number(size // 2, size), number(1, size))
            cv2.ellipse(art, centre, axes, number(0, 180), 0, 360, self.random.choice(palette), -1)
            if self.random.random() < 0.4:
                cv2.ellipse(art, centre, axes, number(0, 180), 0, 200, self.random.choice(palette), 1)
        shades = self._waves(width, height, number(3, 14), 1) * number(0, 40)
        patch[:] = np.clip(cv2.resize(art, (width, height), interpolation=cv2.INTER_AREA) + shades, 0, 255)

    def _decoys(self, picture: Pixels) -> None:
        (x, y), side = self._spot(picture), self.random.randint(10, 50)
        width, step = round(side * self.random.uniform(0.65, 1.1)), self.random.uniform(1, 1.8)
        for at in range(self.random.choice([1, 1, 2, 5])):
            self.decoy(picture, x + round(at * step * width), y, width, side)

    def _ruled(self, picture: Pixels) -> None:
        """The grid of a chart or a table."""
        (x, y), colour, number = self._spot(picture), self.colour(), self.random.randint
        picture[max(y, 0) :: number(10, 60), max(x - 100, 0) :] = colour
        picture[max(y, 0) :, max(x - 100, 0) :: number(10, 90)] = colour

    def words(self, picture: Pixels, most_lines: int = 5) -> None:
        latin = self.random.random() < 0.55
        file, signs = (
            self.random.choice(self.latin if latin else self.fonts),
            LETTERS if latin else CHARACTERS,
        )
        (left, y), size = self._spot(picture), self.random.choice([0.08, 0.12, 0.2, 0.3, 0.5])
        colour = self.random.choice([self.colour(), (255, 255, 255), (0, 0, 0)])
        for line in range(self.random.randint(1, most_lines) if size < 0.15 else 1):
            x = left
            for _ in range(self.random.randint(1, 8)):
                x += 1 + self._letter(
                    picture, lettering(file, self.random.choice(signs)), x, y + line * 11, size, colour
                )

    def _letter(self, picture: Pixels, mask: Pixels, x: int, y: int, size: float, colour: Colour) -> int:
        width, height = (max(1, round(side * size)) for side in mask.shape[::-1])
        part = picture[y : y + height, x : x + width]
        if part.size and min(x, y) >= 0:
            cover = cv2.resize(mask, (width, height), interpolation=cv2.INTER_AREA)
            part[:] = part + cover[: part.shape[0], : part.shape[1], None] / np.float32(255) * (
                np.array(colour, np.float32) - part
            )
        return width

    def _keys(self, picture: Pixels) -> None:
        """Dark keys or buttons in rows, each with a pale letter."""
        (left, top), side, file = (
            self._spot(picture),
            self.random.randint(12, 36),
            self.random.choice(self.latin),
        )
        red, green, blue = (channel // 3 for channel in self.colour())
        for row, column in np.ndindex(self.random.randint(1, 3), self.random.randint(1, 6)):
            x, y = left + column * (side + 3), top + row * (side + 3)
            cv2.rectangle(picture, (x, y), (x + side, y + side), (red, green, blue), -1)
            self._letter(
                picture, lettering(file, self.random.choice(LETTERS)), x + 3, y + 3, side / 130, (220,) * 3
            )

    def captured(self, picture: Pixels, photo: bool) -> Pixels:
        """As a camera or a screen grab, and then a chat program, would pass it on."""
        height, width, _ = picture.shape
        uniform = self.random.uniform
        if photo:
            light = self._waves(width, height, self.random.randint(2, 5), 1) * uniform(0, 0.16) + uniform(
                0.45, 1.05
            )
            x, y = self.random.randrange(512 - width), self.random.randrange(512 - height)
            lit = picture * light + self.grain[y : y + height, x : x + width] * uniform(0, 5) + uniform(0, 25)
            picture = cv2.convertScaleAbs(lit)
        if self.random.random() < 0.5:
            picture = cv2.GaussianBlur(picture, (5, 5), uniform(0.3, 0.9))
        if self.random.random() < 0.4:
            _, file = cv2.imencode(
                ".jpg", picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, self.random.randint(40, 95)]
            )
            picture = np.asarray(cv2.imdecode(file, cv2.IMREAD_COLOR_RGB))
        return picture
