"""Reads three or four spots as the likeliest set that they can be."""

import math
from dataclasses import dataclass
from itertools import pairwise, permutations

import numpy as np

from bot.vision.seen import SeenMeld, SeenTile
from bot.vision.shapes import BACK, TILES
from bot.vision.spots import Frame, Spot
from rules.core.tiles import KINDS, Tile

_KIND_OF_NAME = np.eye(len(KINDS))[[tile.index for tile in TILES]]
_RUNS = [range(kind.index, kind.index + 3) for kind in KINDS if kind.shifted(2)]
_SAME = {count: np.array([[kind.index] * count for kind in KINDS]) for count in range(1, 5)}
_THREES = np.array([*_SAME[3], *(order for run in _RUNS for order in permutations(run))])


@dataclass(frozen=True)
class Call:
    spots: list[Spot]
    tiles: list[Tile]  # of the face-up spots
    misfit: float  # 0 if each tile is what the namer likes best; otherwise the log odds against

    @property
    def faces(self) -> list[Spot]:
        return [spot for spot in self.spots if not spot.face_down]

    def seen(self) -> SeenMeld:
        faces = tuple(spot.seen() for spot in self.faces)
        # A red five may lie face down, unless one is already in view.
        kind = self.tiles[0].plain
        may_be_red = kind.number == 5 and not kind.is_honour and not any(tile.red for tile in self.tiles)
        red = Tile.of(0, kind.suit) if may_be_red else None
        hidden = [SeenTile(kind, True)] * (len(self.spots) - len(faces))
        if hidden and red:
            hidden[0] = SeenTile(red, False, (kind,))
        return SeenMeld((*faces, *hidden), closed=bool(hidden))


def as_call(spots: list[Spot]) -> Call | None:
    faces = [spot for spot in spots if not spot.face_down]
    if not faces or (len(spots) == 3 and len(faces) < 3):
        return None
    odds = np.log(np.array([spot.chances[:BACK] for spot in faces]) @ _KIND_OF_NAME + 1e-6)
    choices = _THREES if len(spots) == 3 else _SAME[len(faces)]
    totals = odds[range(len(faces)), choices].sum(1)
    kinds = [KINDS[index] for index in choices[totals.argmax()]]
    tiles = [
        max((tile for tile in TILES if tile.plain is kind), key=spot.chance)
        for spot, kind in zip(faces, kinds, strict=True)
    ]
    return Call(spots, tiles, float(odds.max(1).sum() - totals.max()))


def could_be_a_call(spots: list[Spot], frame: Frame) -> bool:
    """A quick test: upright tiles must plainly make a set, while a turned one is a sign by itself."""
    if any(spot.face_down or frame.sideways(spot) for spot in spots):
        return True
    kinds = sorted(spot.tile.index for spot in spots)
    return kinds[0] == kinds[-1] or kinds == [kinds[0], kinds[0] + 1, kinds[0] + 2]


def oddness(spots: list[Spot], frame: Frame) -> float:
    """0 if they lie as a call or a kan does, and more the less they do."""
    backs = [spot.face_down for spot in spots]
    sideways = [spot for spot in spots if frame.sideways(spot) and not spot.face_down]
    if any(frame.gap(left, right) > 0.6 for left, right in pairwise(spots)):
        return math.inf
    if any(backs):
        return 0 if sum(backs) == 2 and backs == backs[::-1] and not sideways else 1.5
    if len(sideways) == 2 and len(spots) == 4:
        return 0 if frame.gap(*sideways) < -0.5 else 1
    return {0: 1 if len(spots) == 4 else 2, 1: 0}.get(len(sideways), 2.5)
