"""The three networks and their losses. Each is a few million multiplications a patch, which a laptop does at once."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from scorer import models
from training.doodles import DOUBTED, UNKNOWN

DOUBTED_CHANCE = 0.1


def layer(
    inputs: int, outputs: int, size: int | tuple[int, int] = 3, stride: int = 1, padding: int | tuple[int, int] = 1
) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, size, stride, padding, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)
    )


class Residual(nn.Module):
    def __init__(self, inner: nn.Module) -> None:
        super().__init__()
        self.inner = inner

    def forward(self, features: Tensor) -> Tensor:
        return features + self.inner(features)


def _cell_features(first: int, second: int, third: int, last: int) -> list[nn.Module]:
    """From 32 by 32 pixels to one column of features. Even kernels keep each column centred on its cell."""
    return [
        layer(2, 16, 4, 2),
        layer(16, first),
        layer(first, second, 2, 2, 0),
        Residual(layer(second, second)),
        layer(second, third, 2, 2, 0),
        Residual(layer(third, third)),
        layer(third, last, 4, 4, 0),
    ]


def boxes_network() -> nn.Module:
    return nn.Sequential(*_cell_features(16, 32, 64, 96), nn.Conv2d(96, len(models.BOX_OUTPUTS), 1), nn.Flatten())


def grid_network() -> nn.Module:
    neighbours = Residual(nn.Sequential(layer(160, 64, 1, 1, 0), layer(64, 160)))
    return nn.Sequential(*_cell_features(32, 48, 96, 160), neighbours, nn.Conv2d(160, models.GRID_OUTPUTS, 1))


def numbers_network() -> nn.Module:
    return nn.Sequential(
        layer(2, 16, 4, 2),
        layer(16, 32),
        nn.MaxPool2d(2),
        layer(32, 64),
        Residual(layer(64, 64)),
        nn.MaxPool2d((2, 1)),
        layer(64, 96),
        layer(96, 128, (5, 1), 1, 0),
        Residual(layer(128, 128, (1, 3), 1, (0, 1))),
        Residual(layer(128, 128, (1, 5), 1, (0, 2))),
        nn.Conv2d(128, len(models.CHARACTERS), 1),
        nn.Flatten(2),
    )


def boxes_loss(logits: Tensor, answers: Tensor) -> Tensor:
    known = answers != UNKNOWN
    wanted = torch.where(answers == DOUBTED, DOUBTED_CHANCE, answers.float())
    return functional.binary_cross_entropy_with_logits(logits, wanted, weight=known.float())


def grid_loss(logits: Tensor, answers: Tensor) -> Tensor:
    symbols = functional.cross_entropy(logits[:, : models.FIRST_OVERLAY], answers[:, 0].long(), ignore_index=UNKNOWN)
    return symbols + boxes_loss(logits[:, models.FIRST_OVERLAY :], answers[:, 1:]) * (answers.shape[1] - 1)


def numbers_loss(logits: Tensor, answers: Tensor) -> Tensor:
    columns = logits.permute(2, 0, 1).log_softmax(2)
    widths = torch.full((len(answers),), len(columns))
    return functional.ctc_loss(columns, answers.long(), widths, (answers > 0).sum(1), reduction="sum") / len(answers)
