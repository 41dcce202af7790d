"""Looks for one tile more than was found: half hidden at an end of the hand, or laid on top of it."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

from bot.vision import sight
from bot.vision.lines import Line
from bot.vision.spots import Spot
from rules.core.tiles import Tile

GRAIN = 8  # samples to the side of a tile
PATCH = 0.45  # the share of a place that must have the tiles' colour


class Surroundings:
    """Where the tiles' own colour is seen, from one tile above the hand to one beyond each end."""

    def __init__(self, picture: Image.Image, line: Line, held: tuple[Spot, ...]) -> None:
        self.picture, self.line, self.held = picture, line, sorted(held, key=line.frame.x)
        frame = line.frame
        self.left = frame.x(self.held[0]) - 1.5 * line.width
        columns = round(((frame.x(self.held[-1]) - self.left) / line.width + 1.5) * GRAIN)
        corner = frame.origin + complex(self.left, -1.5 * line.height) * frame.right
        steps = frame.right * line.width / GRAIN, 1j * frame.right * line.height / GRAIN
        pixels = sight.cut(picture, corner, *steps, (columns, 2 * GRAIN)).astype(np.float32)
        face = np.percentile(pixels[GRAIN:, GRAIN:-GRAIN], 75, (0, 1))
        self.like: NDArray[np.bool] = np.abs(pixels - face).max(2) < 0.2 * face.max()
        self.above = sliding_window_view(self.like[: GRAIN - 1], (GRAIN // 2, GRAIN - 1)).mean((2, 3))

    def patch_on_top(self) -> bool:
        return bool((self.above.max(1) - np.median(self.above, 1)).max() > PATCH)

    def patch_at_an_end(self) -> bool:
        if np.median(self.above[0]) > 0.5:
            return False  # the page is as pale as the tiles
        x, row = self.line.frame.x, self.like[GRAIN:]
        ends = (self.held[0], -1, row[:, 2 : GRAIN - 1]), (self.held[-1], 1, row[:, 1 - GRAIN : -1])
        return any(
            patch.mean(0).max() > PATCH
            and not any(0.5 < way * (x(spot) - x(end)) / self.line.width < 2.2 for spot in self.line.spots)
            for end, way, patch in ends
        )

    def tile_on_top(self) -> Spot | None:
        """The clearest of many guesses, upright and sideways."""
        line, right = self.line, self.line.frame.right
        places = []
        for spot in self.held:
            for step in (-1 / 3, 0, 1 / 3):
                places.append(spot.moved(right * complex(step * line.width, -1.05 * line.height)))
                centre = spot.centre + right * complex(step * line.width, -0.88 * line.height)
                places.append(Spot(centre, 0.37j * right * line.height, -0.67 * right * line.width))
        sight.name(self.picture, places)
        blank_counts = self.patch_on_top()
        best = max(
            places, key=lambda place: place.clarity * (0.9 * blank_counts if place.tile is Tile.Z5 else 1)
        )
        best.doubted = True
        return best if best.clarity > 0.8 and (blank_counts or best.tile is not Tile.Z5) else None
