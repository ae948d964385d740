"""From a flat page to its ink, whatever the light, and from there to the patches that the models look at."""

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

    def box_patch(self, box: Box) -> Pixels:
        return self._patch(box.scaled(BOX_CONTEXT), (CELL_PX, CELL_PX))

    def number_patch(self, box: Box) -> Pixels:
        return self._patch(box.scaled(NUMBER_CONTEXT), NUMBER_PX)

    def grid_patch(self, grid: Grid) -> Pixels:
        return self._patch(grid.box, (grid.columns * CELL_PX, grid.rows * CELL_PX))

    def _patch(self, box: Box, size: tuple[int, int]) -> Pixels:
        """Layers first, as the models take it."""
        across, down = box.width * PX_PER_MM / size[0], box.height * PX_PER_MM / size[1]
        to_page = np.array(
            [[across, 0, box.x * PX_PER_MM + across / 2 - 0.5], [0, down, box.y * PX_PER_MM + down / 2 - 0.5]]
        )
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return np.stack([cv2.warpAffine(layer, to_page, size, flags=flags) for layer in self._softened])

    @cached_property
    def _softened(self) -> list[Pixels]:
        """Patches are a little coarser than the page, and a thin line must not fall between their pixels."""
        return [cv2.GaussianBlur(layer, (3, 3), 0.45) for layer in cv2.split(self.layers)]
