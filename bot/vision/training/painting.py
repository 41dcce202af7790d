"""Paints tiles into a scene: their bodies, their faces, and the marks that games put on them."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from bot.vision.shapes import BACK, Floats, Pixels
from bot.vision.training.carving import WHITE, Colour, lettering
from bot.vision.training.clutter import ICONS, Clutter

SUBPIXEL = 4  # bits
BACKS = (
    (235, 160, 45),
    (225, 180, 85),
    (200, 35, 50),
    (220, 50, 60),
    (40, 90, 190),
    (50, 140, 70),
    (100, 180, 175),
    (25, 25, 30),
    (175, 160, 215),
    (120, 120, 120),
    (60, 25, 110),
)
TINTS = ((1, 0.7, 0.7), (1, 0.6, 0.6), (0.75, 0.75, 0.75), (0.55, 0.55, 0.55), (1, 0.95, 0.6), (0.7, 0.85, 1))


@dataclass(frozen=True)
class Placed:
    name: int
    outline: Floats  # its axes are the face's own: right and down as it is read


def _scaled(colour: Colour, shares: tuple[float, ...]) -> Colour:
    red, green, blue = (
        min(255, round(channel * share)) for channel, share in zip(colour, shares, strict=True)
    )
    return red, green, blue


def fill(picture: Pixels, points: Floats, colour: Colour, line: int = cv2.LINE_AA) -> None:
    cv2.fillConvexPoly(picture, ((points - 0.5) * 2**SUBPIXEL).astype(np.int32), colour, line, SUBPIXEL)


class Painter:
    """One make of tile, seen from one side."""

    def __init__(self, inks: Pixels, clutter: Clutter, random: Random, photo: bool) -> None:
        self.inks, self.clutter, self.random = inks, clutter, random
        uniform = random.uniform
        light = random.choice([255, uniform(200, 255), uniform(200, 255)])
        self.face = _scaled(
            WHITE, (light / 255, light / 255 * uniform(0.96, 1), light / 255 * uniform(0.87, 1.02))
        )
        self.inverted = not photo and random.random() < 0.01
        self.rim = _scaled(self.face, (uniform(0.65, 1) if photo else uniform(0, 0.95),) * 3)
        self.side = _scaled(self.face, (uniform(0.55, 1.15 if photo else 1),) * 3)
        self.back = random.choice(BACKS) if random.random() < 0.6 else _scaled(clutter.colour(), (0.8,) * 3)
        self.patterned = random.random() < 0.25
        self.emblem = cv2.resize(
            lettering(clutter.symbols, random.choice(ICONS)), (24, 24), interpolation=cv2.INTER_AREA
        )
        self.emblem_colour = random.choice([self.side, clutter.colour(), (200, 170, 80)])
        self.rim_width = uniform(0.3, 1.3)
        self.carved = np.array([[1], [uniform(0.68, 0.92)], [uniform(0.72, 0.93)]], np.float32)
        self.lowered = random.choice([0, uniform(-0.04, 0.08)])
        self.back_share = random.choice([0, uniform(0.2, 0.5), uniform(0.2, 0.5), uniform(0.5, 1)])
        self.tinted = 0 if photo else random.choice([0, 0, 0.15, 0.4])
        self.shaded = random.random() < 0.4
        near = 1 - uniform(0.02, 0.3)
        middle = 1 - (1 - near) * 0.3
        corner = np.array([(1, near), (middle, middle), (near, 1)], np.float32)
        self.shape = np.vstack([corner, corner[::-1] * (-1, 1), -corner, corner[::-1] * (1, -1)]).astype(
            np.float32
        )

    def paint(self, picture: Pixels, tiles: list[Placed], depth: Floats) -> None:
        """`depth` leads from a face to its back, in pixels."""
        edges = [tile.outline[0] + self.shape @ tile.outline[1:] for tile in tiles]
        if depth.any():
            order = sorted(range(len(tiles)), key=lambda at: -float(tiles[at].outline[0] @ depth))
            for at in order[::-1]:
                self._body(picture, edges[at], depth, tiles[at].name == BACK)
        for tile, edge in zip(tiles, edges, strict=True):
            self._face(picture, tile, edge)

    def _body(self, picture: Pixels, edge: Floats, depth: Floats, face_down: bool) -> None:
        layers = [(self.back, 1), (self.side, 1 - self.back_share)]
        if face_down:
            layers = [(self.side, 1), (_scaled(self.back, (0.8,) * 3), self.back_share)]
        for colour, reach in layers:
            fill(
                picture,
                np.asarray(cv2.convexHull(np.vstack([edge, edge + depth * reach])), np.float32),
                colour,
            )

    def _face(self, picture: Pixels, tile: Placed, edge: Floats) -> None:
        centre, across, down = tile.outline
        half = float(np.hypot(*across))
        colour, rim = (
            (self.back, _scaled(self.back, (0.65,) * 3)) if tile.name == BACK else (self.face, self.rim)
        )
        if self.random.random() < self.tinted:
            colour = _scaled(colour, self.random.choice(TINTS))
        if self.inverted and tile.name != BACK:
            colour, rim = (30, 30, 30), (90, 90, 90)
        fill(picture, edge, rim)
        fill(picture, centre + (edge - centre) * (1 - (self.rim_width + 0.4) / half), colour)
        left, top = np.maximum(edge.min(0), 0).astype(int)
        right, bottom = np.maximum(edge.max(0) + 1, 0).astype(int)
        part = picture[top:bottom, left:right]
        if not part.size:
            return
        inside = tile.outline * self.carved
        inside[0] += down * self.lowered - (left, top)
        if tile.name != BACK:
            self._carve(part, self.inks[tile.name, self.random.randrange(self.inks.shape[1])], inside, half)
        elif self.patterned:
            self._decorate(part, inside)
        if self.shaded:
            part[:] = part * np.linspace(1, 0.88, len(part), dtype=np.float32)[:, None, None]
        if self.random.random() < 0.07:
            self._mark(part, inside)

    def _decorate(self, part: Pixels, inside: Floats) -> None:
        """Every back of one make has the same emblem."""
        height, width = self.emblem.shape
        centre, across, down = inside
        matrix = np.array([across * 1.6 / width, down * 1.4 / height, centre - 0.8 * across - 0.7 * down]).T
        cover = cv2.warpAffine(self.emblem, matrix, (part.shape[1], part.shape[0]))[..., None] / np.float32(
            255
        )
        part[:] = part + cover * (np.array(self.emblem_colour, np.float32) - part)

    def _carve(self, part: Pixels, ink: Pixels, inside: Floats, half: float) -> None:
        if half < 17:
            ink = cv2.resize(ink, (24, 32) if half < 11 else (36, 48), interpolation=cv2.INTER_AREA)
        if half < 7:
            ink = cv2.resize(ink, (12, 16), interpolation=cv2.INTER_AREA)
        centre, across, down = inside
        step_x, step_y = across * 2 / ink.shape[1], down * 2 / ink.shape[0]
        matrix = np.array([step_x, step_y, centre - across - down + (step_x + step_y - 1) / 2]).T
        laid = cv2.warpAffine(ink, matrix, (part.shape[1], part.shape[0]), borderValue=WHITE)
        if self.inverted:
            paler = cv2.add(laid, np.repeat(255 - laid.max(2, keepdims=True), 3, 2))
            part[:] = np.maximum(part, paler * (1 - laid.min(2, keepdims=True) / 255))
        else:
            part[:] = cv2.multiply(part, laid, scale=1 / 255)

    def _mark(self, part: Pixels, inside: Floats) -> None:
        """The gleam that crosses a dora, a glare, a label or a pointer."""
        uniform, marked = self.random.uniform, part.copy()
        if self.random.random() < 0.65:
            y, slope, width = uniform(-1, 1), uniform(0.3, 1.2), uniform(0.1, 0.55)
            points = [
                (-1.1, y + slope),
                (1.1, y - slope),
                (1.1, y - slope + width),
                (-1.1, y + slope + width),
            ]
            colour, strength = WHITE, uniform(0.35, 0.9)
        else:
            x, y = uniform(-1.3, 0.6), self.random.choice([-1.3, 0.85])
            right = x + uniform(0.5, 2)
            points = [(x, y), (right, y), (right, y + 0.45), (x, y + 0.45)]
            colour, strength = self.clutter.colour(), uniform(0.6, 1)
        fill(marked, inside[0] + np.array(points, np.float32) @ inside[1:], colour)
        part[:] = cv2.addWeighted(marked, strength, part, 1 - strength, 0)
