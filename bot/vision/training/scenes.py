"""Makes up small scenes: hands, ponds, walls and loose tiles, over clutter and in perspective."""

import math
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np

from bot.vision.shapes import BACK, TILES, Floats, Pixels, turned
from bot.vision.training.carving import Carver
from bot.vision.training.clutter import Clutter
from bot.vision.training.painting import Painter, Placed, fill
from rules.core.tiles import Tile

CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], np.float32)


@dataclass(frozen=True)
class Scene:
    picture: Pixels
    tiles: list[Placed]
    seen: Floats  # the share of each tile that is in view


def _lying(name: int, x: float, y: float, height: float, turns: int = 0, tilt: float = 0) -> Placed:
    """A tile one unit wide, centred there on the table."""
    cos, sin = math.cos(tilt) / 2, math.sin(tilt) / 2
    return Placed(
        name, turned(np.array([(x, y), (cos, sin), (-sin * height, cos * height)], np.float32), turns)
    )


class SceneMaker:
    def __init__(self, art: Path, random: Random, inks_each: int) -> None:
        self.random = random
        self.inks = Carver(art, random).inks(inks_each)
        self.clutter = Clutter(art, random)

    def scene(self, width: int, height: int, sizes: tuple[float, float], groups: int) -> Scene:
        """`sizes` bounds the width of a tile in pixels."""
        photo = self.random.random() < 0.35
        picture, owners = self.clutter.background(width, height), np.zeros((height, width), np.uint8)
        tiles: list[Placed] = []
        for _ in range(groups):
            size = sizes[0] * (sizes[1] / sizes[0]) ** self.random.random()
            group, depth = self._viewed(self._group(photo, width / size), size, photo, width, height)
            group = [tile for tile in group if self._fits(tile, owners)][: 255 - len(tiles)]
            Painter(self.inks, self.clutter, self.random, photo).paint(picture, group, depth)
            for tile in group:
                tiles.append(tile)
                fill(owners, tile.outline[0] + CORNERS @ tile.outline[1:], (len(tiles),) * 3, 8)
        if self.random.random() < 0.12:
            self.clutter.words(picture, 1)
        areas = np.array([4 * abs(np.linalg.det(tile.outline[1:])) for tile in tiles])
        seen = np.bincount(owners.ravel(), minlength=len(tiles) + 1)[1:] / areas
        return Scene(self.clutter.captured(picture, photo), tiles, seen.astype(np.float32))

    def _fits(self, tile: Placed, owners: Pixels) -> bool:
        """Whether it reaches into the picture and keeps clear of earlier groups."""
        (x, y), (reach_x, reach_y) = tile.outline[0], np.abs(tile.outline[1:]).sum(0)
        top, left, bottom, right = (
            max(0, int(edge)) for edge in (y - reach_y, x - reach_x, y + reach_y, x + reach_x)
        )
        part = owners[top:bottom, left:right]
        return bool(part.size) and not part.any()

    def _names(self, count: int) -> list[int]:
        """Neighbours are often alike, and a blank face is the hardest to find."""
        names: list[int] = []
        for _ in range(count):
            chance = self.random.random()
            if names and TILES[names[-1]] is Tile.Z5 and chance < 0.5:
                names.append(names[-1])
            elif names and chance < 0.3:
                names.append(names[-1] if chance < 0.18 else (names[-1] + 1) % len(TILES))
            else:
                names.append(TILES.index(Tile.Z5) if chance > 0.98 else self.random.randrange(len(TILES)))
        return names

    def _group(self, photo: bool, across: float) -> list[Placed]:
        height, chance = self.random.uniform(1.25, 1.42 if photo else 1.6), self.random.random()
        gap = self.random.choice([0, 0, 0.02, 0.02, 0.05, 0.02 if photo else 0.2]) * self.random.uniform(
            0.5, 1.5
        )
        untidy = self.random.choice([0.005, 0.02, 0.04] if photo else [0, 0, 0, 0.015])
        if chance < 0.52:
            count = self.random.choice([self.random.randint(1, 5), *[min(14, int(across) + 2)] * 3])
            return self._row(self._names(count), height, gap, untidy, 0, self.random.choice([0, 0.1, 0.3]))
        if chance < 0.82:
            counts = [6] * self.random.randint(1, 2) + [self.random.randint(1, 6)]
            step = height + gap + self.random.choice([0, 0, 0.1])
            rows = [
                self._row(self._names(n), height, gap, untidy, at * step, 0.04) for at, n in enumerate(counts)
            ]
            return [tile for row in rows for tile in row]
        if chance < 0.94:
            count = self.random.choice([4, 5, 7, 12])
            names = [name if self.random.random() < 0.3 else BACK for name in self._names(count)]
            return self._row(names, height, gap, untidy, 0, 0)
        uniform = self.random.uniform
        places = self.random.sample(list(np.ndindex(4, 3)), self.random.randint(1, 7))
        names = [BACK if self.random.random() < 0.2 else name for name in self._names(len(places))]
        return [
            _lying(
                name, x * 1.7 + uniform(0, 0.3), y * 1.7 + uniform(0, 0.3), height, tilt=uniform(-3.2, 3.2)
            )
            for name, (x, y) in zip(names, places, strict=True)
        ]

    def _row(
        self, names: list[int], height: float, gap: float, untidy: float, y: float, called: float
    ) -> list[Placed]:
        tiles, x, gauss = [], 0.0, self.random.gauss
        for name in names:
            chance = self.random.random()
            if chance < called:
                turns, low = (
                    self.random.choice([1, 3]),
                    y + (height - 1) / 2 * self.random.choice([1, 1, 1, 0, -1]),
                )
                tiles.append(_lying(name, x + height / 2, low, height, turns, gauss(0, untidy)))
                if called > 0.05 and self.random.random() < 0.2:
                    tiles.append(_lying(name, x + height / 2, low - 1 - gap, height, turns))
                x += height + gap
                continue
            raised = self.random.uniform(0.1, 0.5) if called > 0.05 and chance > 0.96 else 0
            shown = BACK if called > 0.2 and self.random.random() < 0.12 else name
            turns = 2 * (untidy > 0 and self.random.random() < 0.15)
            tiles.append(
                _lying(shown, x + 0.5, y - raised + gauss(0, untidy), height, turns, gauss(0, untidy))
            )
            x += (
                1
                + gap
                + (self.random.uniform(0.1, 1.1) if called != 0.04 and self.random.random() < 0.08 else 0)
            )
        return tiles

    def _viewed(
        self, tiles: list[Placed], size: float, photo: bool, width: int, height: int
    ) -> tuple[list[Placed], Floats]:
        """The tiles as seen in the picture, and the way from their faces to their backs."""
        uniform, gauss = self.random.uniform, self.random.gauss
        flat = not photo and self.random.random() < 0.5
        angle = self.random.choice([0] * 9 + [1, 2, 3]) * math.pi / 2
        angle += self.random.choice(
            [0, 0, 0, gauss(0, 0.08)] if not photo else [gauss(0, 0.06)] * 3 + [gauss(0, 0.45)]
        )
        squash, shear = (1, 0) if flat else (uniform(0.55, 1), gauss(0, 0.17))
        turn = np.array([(math.cos(angle), math.sin(angle)), (-math.sin(angle), math.cos(angle))])
        view = turn @ np.array([(1, 0), (shear, squash)]) * size
        outlines = np.array([tile.outline for tile in tiles])
        outlines[:, 0] -= outlines[:, 0].mean(0)
        outlines = outlines @ view
        if not flat:
            slope = np.array([gauss(0, 0.01) * photo, -uniform(0, 0.035)]) / size
            distance = np.maximum(1 + outlines[:, :1] @ slope, 0.6)[..., None]
            outlines[:, :1] /= distance
            outlines[:, 1:] = (
                outlines[:, 1:] - outlines[:, :1] * (outlines[:, 1:] @ slope)[..., None]
            ) / distance
        outlines[:, 0] += uniform(0.2, 0.8) * width, uniform(0.1, 0.9) * height
        reach = (
            self.random.choice([0, 0, uniform(0.08, 0.3), uniform(0.08, 0.3)]) if flat else uniform(0.1, 0.65)
        )
        depth = np.array(
            [0 if flat else gauss(0, 0.3), self.random.choice([-1, 1] if flat or photo else [-1, 1, 1, 1])]
        )
        placed = [
            Placed(tile.name, outline)
            for tile, outline in zip(tiles, outlines.astype(np.float32), strict=True)
        ]
        return placed, (depth * reach * size).astype(np.float32)
