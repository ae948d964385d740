"""A close look at each place where a die may be."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from scorer import models
from scorer.dice.finder import Spot
from scorer.pixels import Floats, Pixels

PATCH_PX = 40
PATCH_SIDES = 1.9
"""A cube is at most 1.73 of its sides across."""
NO_DIE = 0
"""The network chooses between this and the faces, 1 to 6."""
GLANCES = ((0, 1, False), (0, 1, True), (12, 0.9, False), (-12, 1.1, False), (12, 1.1, True), (-12, 0.9, True))
"""Degrees, size and whether mirrored. None is upside down, since from low down the top face is the upper one."""


def face_chances(levels: Sequence[Pixels], spots: Sequence[Spot]) -> Floats:
    """For each spot, the chance of no die and of each face. Glances that disagree come out as doubt."""
    if not spots:
        return np.zeros((0, 7))
    patches = [
        patch_at(levels, spot, PATCH_SIDES * size, PATCH_PX, degrees, mirrored)
        for spot in spots
        for degrees, size, mirrored in GLANCES
    ]
    chances = models.softmax(models.run("dice_faces", np.stack(patches).transpose(0, 3, 1, 2)), axis=1)
    mean: Floats = chances.reshape(len(spots), len(GLANCES), -1).mean(axis=1)
    return mean


def patch_at(
    levels: Sequence[Pixels], spot: Spot, sides: float, patch_px: int, degrees: float = 0, mirrored: bool = False
) -> Pixels:
    """So many of the die's sides across, from the smallest level of a pyramid that has the detail."""
    step = spot.side * sides / patch_px
    level = min(max(0, math.floor(math.log2(step) + 0.3)), len(levels) - 1)
    cos, sin = (step / 2**level * turn(math.radians(degrees)) for turn in (math.cos, math.sin))
    matrix = np.array([[-cos if mirrored else cos, -sin, 0], [-sin if mirrored else sin, cos, 0]])
    matrix[:, 2] = np.array([spot.x, spot.y]) / 2**level - 0.5 - matrix[:, :2].sum(axis=1) * (patch_px - 1) / 2
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(levels[level], matrix, (patch_px, patch_px), flags=flags, borderMode=cv2.BORDER_REPLICATE)
