"""From a flat page to its ink, whatever the light, and from there to the patches that the models look at."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from scorer.pixels import Pixels
from sheets.geometry import Box, Grid

PX_PER_MM = 4
"""A 0.3 mm line is still more than a pixel wide."""
PAPER_REACH_MM = 10
"""Bare paper is looked for within this span. It is wider than any blot, or a blot would pass for a shadow."""
CELL_PX = 32
BOX_CONTEXT = 1.5
"""A box is seen with a margin, since marks stray over its edges."""
NUMBER_PX = (72, 40)
NUMBER_CONTEXT = 1.28


def ink_of(grey: Pixels, reach_px: int = PAPER_REACH_MM * PX_PER_MM) -> Pixels:
    """How much darker each pixel is than the paper around it, from 0 to 255."""
    # A closing keeps the edge of a hard shadow where it is. Smoothing it afterwards would leave a line there.
    reach = reach_px | 1
    paper = cv2.morphologyEx(cv2.GaussianBlur(grey, (3, 3), 0), cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
    return cv2.bitwise_not(cv2.divide(grey, np.maximum(paper, 1), scale=255))


@dataclass(frozen=True)
class InkedPage:
    """Two layers at `PX_PER_MM`: the ink in the photo, and the ink of the same page as printed.

    Every patch holds both, so that a model learns what was added and need not learn the art.
    """

    layers: Pixels

    @classmethod
    def of(cls, photo_ink: Pixels, printed_ink: Pixels) -> "InkedPage":
        return cls(np.dstack([photo_ink, printed_ink]))

    def box_patches(self, boxes: Sequence[Box]) -> Pixels:
        return self._patches([box.scaled(BOX_CONTEXT) for box in boxes], CELL_PX, CELL_PX)

    def number_patches(self, boxes: Sequence[Box]) -> Pixels:
        return self._patches([box.scaled(NUMBER_CONTEXT) for box in boxes], *NUMBER_PX)

    def grid_patch(self, grid: Grid) -> Pixels:
        patch: Pixels = self._patches([grid.box], grid.columns * CELL_PX, grid.rows * CELL_PX)[0]
        return patch

    def _patches(self, boxes: Sequence[Box], width_px: int, height_px: int) -> Pixels:
        """By box, layer, row and column, as the models take them."""
        left, top, width, height = np.array(boxes, np.float32).T[..., None, None] * PX_PER_MM
        across = left + width * (np.arange(width_px, dtype=np.float32) + 0.5) / width_px - 0.5
        down = top + height * (np.arange(height_px, dtype=np.float32)[:, None] + 0.5) / height_px - 0.5
        # OpenCV's maps stop at 32,767 pixels a side, so they are laid out a whole patch to a row if that fits.
        row_px = width_px * height_px if width_px * height_px < 1 << 15 else width_px
        xs, ys = (np.ascontiguousarray(part).reshape(-1, row_px) for part in np.broadcast_arrays(across, down))
        layers = [cv2.remap(layer, xs, ys, cv2.INTER_LINEAR) for layer in self._softened]
        return np.stack([layer.reshape(len(boxes), height_px, width_px) for layer in layers], axis=1)

    @cached_property
    def _softened(self) -> list[Pixels]:
        """Patches are a little coarser than the page, and a thin line must not fall between their pixels."""
        return [cv2.GaussianBlur(layer, (3, 3), 0.45) for layer in cv2.split(self.layers)]
