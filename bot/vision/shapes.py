"""What the networks take and give, shared by the reader and the training."""

import numpy as np
from numpy.typing import NDArray

from rules.core.tiles import Tile

Floats = NDArray[np.float32]
Pixels = NDArray[np.uint8]

# The finder gives these for each cell. A tile's outline is three vectors: its centre, and the
# way from there to the middle of its right edge and of its bottom edge.
STRIDE = 8
UNIT = 16  # pixels to one unit of an outline
CENTRE, FACE_DOWN, SIDEWAYS, OUTLINE = 0, 1, 2, slice(3, 9)
FINDER_CHANNELS = 9

# The namer gives a score for each name, then one for each number of clockwise quarter turns.
CROP_WIDTH, CROP_HEIGHT = 32, 48
CROP_MARGIN = 1.1
TILES = tuple(Tile)
BACK, NOTHING = len(TILES), len(TILES) + 1
NAMES = len(TILES) + 2
TURNS = 4


def turned(outline: Floats, turns: int) -> Floats:
    """The same outline, with its axes turned clockwise by so many quarters."""
    centre, across, down = outline
    for _ in range(turns % TURNS):
        across, down = down, -across
    return np.array([centre, across, down])


def crop_to_picture(outline: Floats) -> Floats:
    """The 2 x 3 matrix from a point of a tile's crop to the same point of the picture."""
    centre, across, down = outline
    across, down = across * CROP_MARGIN, down * CROP_MARGIN
    return np.array([across * 2 / CROP_WIDTH, down * 2 / CROP_HEIGHT, centre - across - down]).T
