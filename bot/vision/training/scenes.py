"""Makes up small scenes: hands, ponds, walls and loose tiles, over clutter and in perspective."""

import math
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from bot.vision.shapes import BACK, TILES, Floats, Pixels, turned
from bot.vision.training.carving import Carver
from bot.vision.training.clutter import Clutter
from bot.vision.training.painting import Painter, Placed, fill
from rules.core.tiles import Tile, parse

HARD = parse("122330m05p04569s55z")  # these come up more often
CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], np.float32)


@dataclass(frozen=True)
class Scene:
    picture: Pixels
    tiles: list[Placed]
    seen: Floats  # the share of each tile that is in view


class Laying(NamedTuple):
    """In widths of a tile."""

    height: float
    gap: float
    untidy: float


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
                names.append(TILES.index(self.random.choice(TILES + HARD)))
        return names

    def _group(self, photo: bool, across: float) -> list[Placed]:
        choice, number = self.random.choice, self.random.randint
        height = self.random.uniform(1.2, 1.42 if photo else 1.6)
        gap = choice([0, 0, 0.02, 0.02, 0.05, 0.02 if photo else 0.2]) * self.random.uniform(0.5, 1.5)
        laying = Laying(height, gap, choice([0.005, 0.02, 0.04] if photo else [0, 0, 0, 0.015]))
        kind = self.random.choices(["hand", "calls", "pond", "wall", "loose"], (36, 20, 22, 12, 10))[0]
        long = min(14, int(across) + 2)
        if kind == "hand":
            row = self._row(self._names(choice([1, number(2, 5), long, long, long])), laying, 0, 0.03, 0.08)
            return row + self._resting(row, height) if photo and self.random.random() < 0.4 else row
        if kind == "wall":
            names = self._names(choice([4, 5, 5, 7, 12]))
            return self._row(
                [name if self.random.random() < 0.3 else BACK for name in names], laying, 0, 0, 0
            )
        if kind == "loose":
            return self._loose(height)
        step = height + gap + choice([0, 0, 0.1])
        if kind == "pond":
            counts, called = [6] * number(1, 2) + [number(1, 6)], 0.05
        else:
            counts, called = (
                [number(3, 4)] * number(2, 3) if photo and number(0, 1) else [number(3, long + 3)],
                0.33,
            )
        rows = (
            self._row(self._names(count), laying, at * step, called, 0.02, len(counts) == 1)
            for at, count in enumerate(counts)
        )
        return [tile for row in rows for tile in row]

    def _loose(self, height: float) -> list[Placed]:
        uniform, tiles = self.random.uniform, []
        for x, y in self.random.sample(list(np.ndindex(4, 3)), self.random.randint(1, 7)):
            name = BACK if self.random.random() < 0.2 else self._names(1)[0]
            tiles.append(
                _lying(
                    name, x * 1.7 + uniform(0, 0.3), y * 1.7 + uniform(0, 0.3), height, 0, uniform(-3.2, 3.2)
                )
            )
        return tiles

    def _resting(self, row: list[Placed], height: float) -> list[Placed]:
        """The drawn tile, laid on top of the hand."""
        turns, x = self.random.randint(0, 1), float(self.random.choice(row).outline[0, 0])
        y = -(height + (1 if turns else height)) / 2 - self.random.uniform(0, 0.3)
        return [
            _lying(
                self._names(1)[0],
                x + self.random.uniform(-0.5, 0.5),
                y,
                height,
                turns,
                self.random.gauss(0, 0.1),
            )
        ]

    def _row(
        self, names: list[int], laying: Laying, y: float, called: float, spaced: float, kans: bool = False
    ) -> list[Placed]:
        """`called` is the share of tiles that lie sideways, and `spaced` of those with a space after them."""
        random, (height, gap, untidy) = self.random, laying
        tiles, x = [], 0.0
        for name in names:
            tilt = random.gauss(0, untidy)
            if random.random() < called:
                turns = random.choice([1, 3])
                low = y + (height - 1) / 2 * random.choice([1, 1, 1, 0, -1])
                tiles.append(_lying(name, x + height / 2, low, height, turns, tilt))
                if kans and random.random() < 0.2:
                    tiles.append(_lying(name, x + height / 2, low - 1 - gap, height, turns))
                x += height + gap
                continue
            raised = random.uniform(0.1, 0.5) if random.random() < spaced / 3 else random.gauss(0, untidy)
            shown = BACK if called > 0.2 and random.random() < 0.15 else name
            turns = 2 * (untidy > 0 and random.random() < 0.15)
            tiles.append(_lying(shown, x + 0.5, y - raised, height, turns, tilt))
            x += 1 + gap + (random.uniform(0.1, 1.1) if random.random() < spaced else 0)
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
