"""Where dice may be in a picture, at any size. It errs towards too many, since each is then looked at closely."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np

from scorer import models
from scorer.pixels import Pixels

CELL_PX = 8
"""The network answers once for each square of this side: a logit, the way to the die's middle, and its size."""
USUAL_SIDE_PX = 20
"""It measures in these, and knows dice from half as large to twice."""
LEAST_CHANCE = 0.15
SMALLEST_LEVEL_PX = 24
MOST_SPOTS = 400


@dataclass(frozen=True)
class Spot:
    x: float
    y: float
    """The middle of the whole cube, in pixels."""
    side: float
    """One edge, seen square on."""
    chance: float = 1

    def apart_from(self, other: "Spot") -> float:
        """In sides of the larger."""
        return math.hypot(self.x - other.x, self.y - other.y) / max(self.side, other.side)


def pyramid(pixels: Pixels) -> list[Pixels]:
    """The picture, and then each half of the size."""
    levels = [pixels]
    while min(levels[-1].shape[:2]) >= 2 * SMALLEST_LEVEL_PX:
        rows, columns = (side // 2 for side in levels[-1].shape[:2])
        levels.append(cv2.resize(levels[-1][: 2 * rows, : 2 * columns], (columns, rows), interpolation=cv2.INTER_AREA))
    return levels


def spots_in(level: Pixels, scale: float) -> list[Spot]:
    """In an RGB picture that is `scale` times smaller than the one in which they are measured."""
    rows, columns = level.shape[:2]
    padded = cv2.copyMakeBorder(level, 0, -rows % CELL_PX, 0, -columns % CELL_PX, cv2.BORDER_REPLICATE)
    logits, across, down, size = models.run("dice_finder", padded.transpose(2, 0, 1)[None])[0]
    chances = models.sigmoid(logits)
    likeliest = np.argsort(-chances, axis=None)[:MOST_SPOTS]
    return distinct(
        Spot(
            float((cell[1] + 0.5) * CELL_PX + across[cell] * USUAL_SIDE_PX / 2) * scale,
            float((cell[0] + 0.5) * CELL_PX + down[cell] * USUAL_SIDE_PX / 2) * scale,
            USUAL_SIDE_PX * math.exp(np.clip(size[cell], -1, 1)) * scale,
            float(chances[cell]),
        )
        for cell in zip(*np.unravel_index(likeliest, chances.shape), strict=True)
        if chances[cell] > LEAST_CHANCE
    )


def distinct(spots: Iterable[Spot]) -> list[Spot]:
    """Of those that are in one place, the first."""
    kept: list[Spot] = []
    for spot in spots:
        if all(spot.apart_from(other) > 0.5 for other in kept):
            kept.append(spot)
    return kept
