"""Finds the lines of tiles that could be the player's hand: large, long, level and near the bottom."""

from dataclasses import dataclass
from statistics import median

import numpy as np

from bot.vision.spots import Frame, Spot, unit

HAND = 13
LEVEL = 0.07  # the sine of the slant below which a short row counts as level


@dataclass(frozen=True)
class Line:
    frame: Frame
    seed: list[Spot]  # the touching tiles that set the line
    spots: list[Spot]  # all that lie along it
    size: float
    width: float
    height: float
    merit: float


def lines(spots: list[Spot], picture_height: int) -> list[Line]:
    """The likeliest first. No two share a tile of their seeds."""
    faces = [spot for spot in spots if not spot.face_down and spot.score > 0.4]
    chains = sorted(_chains(faces), key=lambda chain: -chain[0].size * len(chain) ** 0.3)
    found: list[Line] = []
    for line in sorted(
        (_line(chain, spots, picture_height) for chain in chains[:10]), key=lambda line: -line.merit
    ):
        if not any(line.seed[0] in better.spots for better in found):
            found.append(line)
    return found


def _chains(spots: list[Spot]) -> list[list[Spot]]:
    """Groups of tiles that stand side by side, whichever way they face."""
    if not spots:
        return []
    centre, across, down = np.array([(spot.centre, spot.across, spot.down) for spot in spots]).T
    area = np.abs((across.conj() * down).imag)[:, None] + 1e-6
    offset = (centre - centre[:, None]).conj()
    along, off = np.abs((offset * down[:, None]).imag) / area, np.abs((offset * across[:, None]).imag) / area
    beside = (along < 3.2) & (off < 0.6) & (area < 1.5 * area.T)
    beside &= beside.T
    groups = np.arange(len(spots))
    for one, other in np.argwhere(np.triu(beside, 1)).tolist():
        groups[groups == groups[other]] = groups[one]
    return [[spots[at] for at in np.flatnonzero(groups == group)] for group in np.unique(groups)]


def _direction(seed: list[Spot], middle: complex) -> complex:
    """Squaring makes opposite directions the same, so that they can be averaged."""
    if len(seed) >= 3:
        right = unit(sum((spot.centre - middle) ** 2 for spot in seed)) ** 0.5
    else:
        right = unit(sum(spot.across**2 for spot in seed)) ** 0.5
    return 1 if len(seed) < 6 and abs(right.imag) < LEVEL else right


def _line(seed: list[Spot], spots: list[Spot], picture_height: int) -> Line:
    middle = sum(spot.centre for spot in seed) / len(seed)
    frame = Frame(middle, _direction(seed, middle))
    size, width = median(spot.size for spot in seed), median(spot.width for spot in seed)
    height = median(frame.height(spot) for spot in seed)
    along = [
        spot
        for spot in spots
        if abs(frame.y(spot)) < 0.7 * height
        and abs(frame.x(spot)) < 22 * width
        and 0.45 < spot.size / size < 1.45
    ]
    faces = sum(spot.score for spot in along if not spot.face_down)
    level = 1 if abs(frame.right.real) > 0.7 else 0.75
    merit = size * min(1, faces / (HAND - 2)) ** 0.6 * level * (1 + 0.2 * middle.imag / picture_height)
    return Line(frame, seed, sorted(along, key=frame.x), size, width, height, merit)
