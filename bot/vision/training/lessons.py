"""Turns scenes into batches and losses. A scene costs more than a step, so each is used a few times."""

from collections import deque
from collections.abc import Iterator

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from bot.vision import shapes
from bot.vision.shapes import BACK, NAMES, NOTHING, STRIDE, UNIT, Floats, Pixels, crop_to_picture, turned
from bot.vision.training.scenes import Scene, SceneMaker

FINDER_WIDTH, FINDER_HEIGHT = 192, 128
NEAR = 6  # pixels: the cells this near to a tile's centre should find it
WEIGHT, OUTLINED = shapes.FINDER_CHANNELS, shapes.FINDER_CHANNELS + 1  # further channels of a target
CELLS = (
    np.indices((FINDER_HEIGHT // STRIDE, FINDER_WIDTH // STRIDE))[::-1].transpose(1, 2, 0) + 0.5
) * STRIDE


def _recoloured(pictures: list[Pixels]) -> Tensor:
    batch = torch.from_numpy(np.array(pictures)).permute(0, 3, 1, 2).float()
    count = len(batch)
    grey = batch.mean(1, keepdim=True)
    batch = torch.lerp(grey, batch, torch.empty(count, 1, 1, 1).uniform_(0.6, 1.25))
    gain = torch.empty(count, 1, 1, 1).uniform_(0.65, 1.15) * (1 + 0.06 * torch.randn(count, 3, 1, 1))
    return (batch * gain + 10 * torch.randn(count, 1, 1, 1)).clamp_(0, 255)


def _finder_target(scene: Scene) -> Floats:
    target = np.zeros((*CELLS.shape[:2], OUTLINED + 1), np.float32)
    target[..., WEIGHT] = 1
    for tile, seen in zip(scene.tiles, scene.seen, strict=True):
        turns = max(range(4), key=lambda turns: _levelness(turned(tile.outline, turns)))
        outline = turned(tile.outline, turns)
        offsets = outline[0] - CELLS
        out = np.abs(offsets @ np.linalg.inv(outline[1:])).max(2)
        near = (np.abs(offsets).max(2) < NEAR) & (out < 0.8)
        target[out < 0.55, WEIGHT] = 0
        if seen < 0.6:
            continue
        target[near, shapes.CENTRE] = 1
        target[near, WEIGHT] = 1 if tile.name == BACK else 2
        inside = near | (out < 0.55)
        target[inside, shapes.FACE_DOWN : shapes.SIDEWAYS + 1] = tile.name == BACK, turns % 2
        target[inside, 3:5] = offsets[inside] / UNIT
        target[inside, 5:9] = outline[1:].ravel() / UNIT
        target[inside, OUTLINED] = np.where(near[inside], 1, 0.25)
    return target


def _levelness(outline: Floats) -> float:
    _, across, down = outline
    return float(across[0] / np.hypot(*across) + down[1] / np.hypot(*down))


def _mirrored(picture: Pixels, target: Floats) -> tuple[Pixels, Floats]:
    target = target[:, ::-1].copy()
    target[..., [3, 6, 7]] *= -1
    return np.asarray(cv2.flip(picture, 1), np.uint8), target


def finder_losses(network: nn.Module, maker: SceneMaker) -> Iterator[Tensor]:
    random = maker.random
    pool: deque[tuple[Pixels, Floats]] = deque(maxlen=4000)
    while True:
        for _ in range(4 if len(pool) > 300 else 16):
            scene = maker.scene(
                FINDER_WIDTH, FINDER_HEIGHT, (11, 64), random.choice([0, 1, 1, 1, 2, 2, 2, 3, 3])
            )
            pool.append((scene.picture, _finder_target(scene)))
        chosen = [_mirrored(*pair) if random.random() < 0.5 else pair for pair in random.choices(pool, k=16)]
        cells = network(_recoloured([picture for picture, _ in chosen])).permute(0, 2, 3, 1)
        yield _finder_loss(cells, torch.from_numpy(np.array([target for _, target in chosen])))


def _finder_loss(cells: Tensor, target: Tensor) -> Tensor:
    surprise = functional.binary_cross_entropy_with_logits
    centres = surprise(
        cells[..., shapes.CENTRE], target[..., shapes.CENTRE], target[..., WEIGHT], reduction="sum"
    )
    inside = target[..., OUTLINED] > 0
    cells, target = cells[inside], target[inside]
    kinds = surprise(cells[:, 1:3], target[:, 1:3], reduction="none").sum(1)
    size = target[:, 5:9].norm(dim=1)
    outlines = (cells[:, shapes.OUTLINE] - target[:, shapes.OUTLINE]).abs().sum(1) / size
    weight = target[:, OUTLINED]
    return (1.5 * centres + ((0.5 * kinds + 3 * outlines) * weight).sum()) / (weight.sum() + 20)


def _crop(picture: Pixels, outline: Floats) -> Pixels:
    matrix = crop_to_picture(outline)
    matrix[:, 2] += (matrix[:, 0] + matrix[:, 1] - 1) / 2  # OpenCV counts from the middle of a pixel
    size, flags = (shapes.CROP_WIDTH, shapes.CROP_HEIGHT), cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return np.asarray(cv2.warpAffine(picture, matrix, size, flags=flags), np.uint8)


def _crops(scene: Scene, maker: SceneMaker) -> Iterator[tuple[Pixels, int, int]]:
    """Each tile, outlined about as loosely as by the finder, and some places that are no tile."""
    random, noise = maker.random, maker.clutter.noise
    whole = [tile for tile, seen in zip(scene.tiles, scene.seen, strict=True) if seen > 0.85]
    for tile in whole:
        for _ in range(2 if tile.name == BACK else 3):
            turns = random.choices(range(4), (74, 4, 18, 4))[0]
            slip = noise.normal(0, random.choice([0.04, 0.07, 0.1]), (3, 2)) * [[1.2], [0.8], [0.8]]
            outline = tile.outline + (slip @ tile.outline[1:]).astype(np.float32)
            yield _crop(scene.picture, turned(outline, -turns)), tile.name, turns
    for tile in random.choices(whole, k=len(whole) // 4 + 1) if whole else ():
        outline = tile.outline.copy()
        outline[0] += (
            np.array([random.choice([-2, -1, 0, 1, 2]), random.choice([-2, -1, 0, 0, 1, 2])]) @ outline[1:]
        )
        centres = np.array([other.outline[0] for other in scene.tiles])
        if np.abs((centres - outline[0]) @ np.linalg.inv(outline[1:])).max(1).min() > 0.8:
            yield _crop(scene.picture, outline), NOTHING, 0


def _decoys(maker: SceneMaker) -> Iterator[tuple[Pixels, int, int]]:
    """Crops of clutter, most of them centred on something that the finder might take for a tile."""
    random, picture, outlines = maker.random, maker.clutter.background(192, 128), []
    for column, row in np.ndindex(3, 2):
        height = random.randint(14, 54)
        width, x, y = round(height * random.uniform(0.65, 1.1)), 32 + 64 * column, 32 + 64 * row
        if random.random() < 0.7:
            maker.clutter.decoy(picture, x - width // 2, y - height // 2, width, height)
        outline = np.array([(x, y), (width / 2, 0), (0, height / 2)]) + maker.clutter.noise.normal(
            0, 1.5, (3, 2)
        )
        outlines.append(turned(outline.astype(np.float32), random.choice([0, 0, 1, 2])))
    picture = maker.clutter.captured(picture, random.random() < 0.2)
    return ((_crop(picture, outline), NOTHING, 0) for outline in outlines)


def namer_losses(network: nn.Module, maker: SceneMaker) -> Iterator[Tensor]:
    random = maker.random
    pool: list[tuple[Pixels, int, int]] = []
    made = 0
    while True:
        wanted = made + (64 if made > 5000 else 500)
        while made < wanted:
            for crop in (*_crops(maker.scene(256, 160, (15, 50), 3), maker), *_decoys(maker)):
                pool[made % 100_000 : made % 100_000 + 1] = [crop]
                made += 1
        crops, names, turns = zip(*random.choices(pool, k=128), strict=True)
        scores, name = network(_recoloured(list(crops))), torch.tensor(names)
        turn_loss = functional.cross_entropy(scores[:, NAMES:], torch.tensor(turns), reduction="none")
        name_loss = functional.cross_entropy(scores[:, :NAMES], name, label_smoothing=0.01)
        yield name_loss + 0.3 * (turn_loss * (name < BACK)).mean()
