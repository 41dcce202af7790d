"""Finds the lines of tiles that could be the player's hand: large, long, level and near the bottom."""

import math
from dataclasses import dataclass, replace
from statistics import median

import numpy as np
from PIL import Image

from bot.vision import sight
from bot.vision.spots import Frame, Spot, unit

HAND = 13
BRIGHT = 180  # the level below which a row counts as dimmed
RIVAL = 0.8  # the share of the best line's merit from which another is read too
MOST_SEEDS, MOST_RIVALS = 12, 4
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


def lines(picture: Image.Image, spots: list[Spot]) -> list[Line]:
    """The likeliest line, and then its near rivals."""
    faces = [spot for spot in spots if not spot.face_down and spot.score > 0.4]
    chains = sorted(_chains(faces), key=lambda chain: -chain[0].size * len(chain) ** 0.5)
    candidates = [_line(chain, spots, picture.height) for chain in chains[:MOST_SEEDS]]
    found: list[Line] = []
    least = 0.0
    for line in sorted(candidates, key=lambda line: -line.merit):
        if line.merit < least or len(found) > MOST_RIVALS:
            break
        if not any(line.seed[0] in better.spots for better in found) and _is_of_tiles(picture, line.seed):
            # A game dims the table behind its result screen.
            light = min(1, sight.brightness(picture, line.seed[:3]) / BRIGHT)
            found.append(replace(line, merit=line.merit * light))
            least = max(least, RIVAL * found[-1].merit)
    return sorted((line for line in found if line.merit >= least), key=lambda line: -line.merit)


def _is_of_tiles(picture: Image.Image, seed: list[Spot]) -> bool:
    """The finder also outlines keys, icons and portraits, which the namer knows better."""
    sample = seed[:: math.ceil(len(seed) / 3)]
    sight.name(picture, sample)
    return sum(spot.clarity * spot.score > 0.6 for spot in sample) >= len(sample) / 2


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


def _in_a_column(spot: Spot, spots: list[Spot], frame: Frame) -> bool:
    """A neighbour's hand or calls may cross the line: sideways tiles, stacked higher than a kan's two."""
    if not frame.sideways(spot):
        return False
    near = [other for other in spots if abs(other.centre - spot.centre) < 2.2 * spot.size]
    return (
        sum(frame.sideways(other) and abs(frame.x(other) - frame.x(spot)) < 0.3 * spot.size for other in near)
        > 2
    )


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
    along = [spot for spot in along if not _in_a_column(spot, spots, frame)]
    faces = sum(spot.score for spot in along if not spot.face_down)
    level = 1 if abs(frame.right.real) > 0.7 else 0.75
    merit = size * min(1, faces / (HAND - 2)) ** 0.6 * level * (1 + 0.2 * middle.imag / picture_height)
    return Line(frame, seed, sorted(along, key=frame.x), size, width, height, merit)
