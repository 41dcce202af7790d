"""The finder, which outlines every tile, and the namer, which says what one crop shows."""

import torch
from torch import Tensor, nn

from bot.vision.shapes import CENTRE, CROP_HEIGHT, CROP_WIDTH, FINDER_CHANNELS, NAMES, TURNS


def _layer(before: int, after: int, stride: int = 1, side: int = 3) -> nn.Sequential:
    convolution = nn.Conv2d(before, after, side, stride, 1, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


class Finder(nn.Module):
    """Takes pictures with values from 0 to 255 whose sides are multiples of 16."""

    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Sequential(_layer(3, 24, 4, 6), _layer(24, 24), _layer(24, 40, 2), _layer(40, 40))
        self.far = nn.Sequential(
            _layer(40, 64, 2),
            _layer(64, 64),
            _layer(64, 64),
            nn.Conv2d(64, 40, 1),
            nn.Upsample(scale_factor=2),
        )
        self.mix = _layer(40, 48)
        self.head = nn.Conv2d(48, FINDER_CHANNELS, 1)
        self.head.get_parameter("bias").data[CENTRE] = -3  # few cells hold a tile

    def forward(self, pictures: Tensor) -> Tensor:
        near = self.near(pictures / 128 - 1)
        cells: Tensor = self.head(self.mix(near + self.far(near)))
        return cells


class Namer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            _layer(3, 24, 2, 4),
            _layer(24, 24),
            _layer(24, 48, 2),
            _layer(48, 48),
            _layer(48, 80, 2),
            _layer(80, 80),
            nn.Flatten(),
            nn.Linear(80 * CROP_HEIGHT * CROP_WIDTH // 64, 160, bias=False),
            nn.BatchNorm1d(160),
            nn.ReLU(inplace=True),
            nn.Linear(160, NAMES + TURNS),
        )

    def forward(self, crops: Tensor) -> Tensor:
        """Each crop's brightness and contrast are evened out first."""
        centred = crops - crops.mean((1, 2, 3), keepdim=True)
        scores: Tensor = self.layers(
            centred / torch.sqrt((centred * centred).mean((1, 2, 3), keepdim=True) + 200)
        )
        return scores
