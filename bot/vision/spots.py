"""A place where a tile may lie. Points and directions are complex numbers, with y growing downwards."""

import math
from dataclasses import dataclass, field

import numpy as np

from bot.vision.seen import SeenTile
from bot.vision.shapes import BACK, NAMES, NOTHING, TILES, Floats
from rules.core.tiles import Tile

SURE = 0.95  # the least chance at which a tile counts as plainly seen
ALTERNATIVES = 3


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


@dataclass(eq=False, slots=True)
class Spot:
    centre: complex
    across: complex  # to the middle of the face's right edge, as the face is read
    down: complex  # to the middle of its bottom edge
    score: float = 0  # the finder's belief that there is a tile
    face_down: bool = False
    chances: Floats = field(default_factory=lambda: np.zeros(NAMES, np.float32))
    uprightness: float = 0  # how plainly `down` is not the other way round; 0 for a symmetrical face
    named: bool = False
    doubted: bool = False
    chosen: Tile | None = None  # where the other tiles overrule the namer
    size: float = field(init=False)

    def __post_init__(self) -> None:
        self.size = 2 * math.sqrt(abs(self.across) * abs(self.down))

    @property
    def width(self) -> float:
        return 2 * abs(self.across)

    @property
    def presence(self) -> float:
        return 1 - float(self.chances[NOTHING])

    @property
    def tile(self) -> Tile:
        return self.chosen or TILES[self.chances[:BACK].argmax()]

    @property
    def clarity(self) -> float:
        return self.chance(self.tile)

    def chance(self, tile: Tile) -> float:
        return float(self.chances[TILES.index(tile)])

    def seen(self) -> SeenTile:
        ranked = (TILES[name] for name in np.argsort(-self.chances[:BACK])[: ALTERNATIVES + 1])
        others = tuple(tile for tile in ranked if tile is not self.tile)[:ALTERNATIVES]
        return SeenTile(self.tile, self.clarity >= SURE and not self.doubted, others)

    def turn(self, quarters: int) -> None:
        for _ in range(quarters):
            self.across, self.down = self.down, -self.across

    def moved(self, step: complex) -> "Spot":
        return Spot(self.centre + step, self.across, self.down)

    def covers(self, point: complex, share: float = 1) -> bool:
        """Whether the point lies within that share of the way from the centre to the edge."""
        offset = (point - self.centre).conjugate()
        reach = share * abs((self.across.conjugate() * self.down).imag)
        return abs((offset * self.across).imag) < reach and abs((offset * self.down).imag) < reach


@dataclass(frozen=True, slots=True)
class Frame:
    """The picture as the player sees it: x runs along their hand, and y towards them."""

    origin: complex
    right: complex

    def x(self, spot: Spot) -> float:
        return ((spot.centre - self.origin) / self.right).real

    def y(self, spot: Spot) -> float:
        return ((spot.centre - self.origin) / self.right).imag

    def sideways(self, spot: Spot) -> bool:
        return abs((spot.across / self.right).real * spot.down) < abs(
            (spot.down / self.right).real * spot.across
        )

    def width(self, spot: Spot) -> float:
        return 2 * abs(((spot.down if self.sideways(spot) else spot.across) / self.right).real)

    def height(self, spot: Spot) -> float:
        return 2 * abs(((spot.across if self.sideways(spot) else spot.down) / self.right).imag)

    def gap(self, left: Spot, right: Spot) -> float:
        """The space between two tiles, in tile widths."""
        space = self.x(right) - self.x(left) - (self.width(left) + self.width(right)) / 2
        return space / min(left.width, right.width)

    def uprightness(self, spots: list[Spot]) -> float:
        """Above 0 if these faces read the right way up, and below if they are upside down."""
        return sum(spot.uprightness * unit(spot.across / self.right).real for spot in spots)

    def runs(self, spots: list[Spot], most_gap: float = 0.45) -> list[list[Spot]]:
        """Rows of tiles that touch, each from left to right."""
        runs: list[list[Spot]] = []
        for spot in sorted(spots, key=self.x):
            for run in runs:
                last = run[-1]
                step = (spot.centre - last.centre) / self.right
                level = abs(step.imag) < 0.33 * last.size and step.real < 2 * last.size
                if level and alike(spot, last) and -0.45 < self.gap(last, spot) < most_gap:
                    run.append(spot)
                    break
            else:
                runs.append([spot])
        return runs


def alike(one: Spot, other: Spot, ratio: float = 1.3) -> bool:
    return 1 / ratio < one.size / other.size < ratio
