"""The two networks. Both take RGB from 0 to 1."""

import torch
from torch import nn
from torch.nn import functional

from wordsearch_gui.importers.pictures.vision.alphabets import CLASSES


def _layer(before, after, stride=1, dilation=1, size=3):
    padding = dilation if size > 1 else 0
    return nn.Sequential(
        nn.Conv2d(before, after, size, stride, padding, dilation, bias=False),
        nn.BatchNorm2d(after),
        nn.ReLU(True),
    )


def _doubled(values):
    return functional.interpolate(values, scale_factor=2.0)


class Finder(nn.Module):
    """At half size: the odds of the centre of a lone letter and of one in text, and a capital's log height.

    At full size: the odds of a letter's own ink.
    """

    def __init__(self):
        super().__init__()
        self.halves = nn.Sequential(_layer(3, 16, 2, size=4), _layer(16, 16))
        self.quarters = nn.Sequential(_layer(16, 32, 2), _layer(32, 32))
        self.eighths = nn.Sequential(
            _layer(32, 64, 2), _layer(64, 64), _layer(64, 64, dilation=2), _layer(64, 32, size=1)
        )
        self.back_to_quarters = nn.Sequential(_layer(32, 32), _layer(32, 16, size=1))
        self.back_to_halves = _layer(16, 16)
        self.head = nn.Conv2d(16, 7, 1)
        self.head.bias.data = torch.tensor([-4.0, -4.0, 2.8, -2.0, -2.0, -2.0, -2.0])

    def forward(self, image):
        ground = functional.avg_pool2d(functional.avg_pool2d(image, 8), 5, 1, 2, count_include_pad=False)
        halves = self.halves(image - functional.interpolate(ground, scale_factor=8.0, mode="bilinear"))
        quarters = self.quarters(halves)
        quarters = self.back_to_quarters(quarters + _doubled(self.eighths(quarters)))
        found = self.head(self.back_to_halves(halves + _doubled(quarters)))
        return found[:, :3], functional.pixel_shuffle(found[:, 3:], 2)


class CellReader(nn.Module):
    """For a cut-out: the scores of the classes, those of its four quarter turns, and what it looks like."""

    def __init__(self):
        super().__init__()
        self.features = nn.Sequential(
            _layer(3, 16),
            _layer(16, 48, 2),
            _layer(48, 48),
            _layer(48, 96, 2),
            _layer(96, 96),
            _layer(96, 128, 2),
            nn.Flatten(),
            nn.Linear(128 * 16, 192, bias=False),
            nn.BatchNorm1d(192),
        )
        self.classes, self.turns = nn.Linear(192, len(CLASSES)), nn.Linear(192, 4)

    def forward(self, cuts):
        cuts = cuts - cuts.mean((2, 3), keepdim=True)
        looks = self.features(cuts / (cuts.square().mean((1, 2, 3), keepdim=True).sqrt() + 0.03))
        return self.classes(looks.relu()), self.turns(looks.relu()), looks
