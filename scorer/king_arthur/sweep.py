"""Looks all over a plane for one seal of a known size, which finds it through more blur and shadow than outlines do."""

from dataclasses import dataclass
from functools import cache, cached_property

import cv2
import numpy as np

from scorer.king_arthur.planes import Plane
from scorer.markers import CELLS, evenly_lit, find_markers
from scorer.pixels import Pixels
from sheets.geometry import Box, Point

COARSE_PX, FINE_PX = 12, 24
"""A seal's side, in the sweep and in the closer look at its best few places."""
COARSE_DEGREES, FINE_DEGREES = 15, 5
CLOSER_LOOKS = 3
OUTLINED_PX = 36
CEILINGS = (0.27, 0.36, 0.48)
"""Shares of lit paper's brightness. Cut off at one of these, paper is as white in a hard shadow as out of it."""


@dataclass(frozen=True, eq=False)
class Sweep:
    grey: Pixels
    plane: Plane
    area: Box
    seal_mm: float

    def best(self, number: int) -> tuple[int, Point]:
        """How many of the seal's cells are the wrong shade where it fits best, and where that is."""
        if number in self._outlined:
            return 0, self._outlined[number]
        peaks = sorted(
            (*self._peak(self._coarse, self.area, number, COARSE_PX, degrees), degrees)
            for degrees in range(0, 360, COARSE_DEGREES)
        )
        return min(self._closer(number, at, degrees) for _, at, degrees in peaks[-CLOSER_LOOKS:])

    def _closer(self, number: int, at: Point, degrees: int) -> tuple[int, Point]:
        """A castle's walls can match a seal well on the whole, but never cell for cell."""
        around = Box.around(at, self.seal_mm * 2)
        flat = self._flat(around, FINE_PX)
        turns = range(degrees - 2 * FINE_DEGREES, degrees + 3 * FINE_DEGREES, FINE_DEGREES)
        _, at, turn = max((*self._peak(flat, around, number, FINE_PX, turn % 360), turn) for turn in turns)
        middle = (np.array(at) - around[:2]) * FINE_PX / self.seal_mm - 0.5
        matrix = cv2.getRotationMatrix2D(tuple(middle), -turn, CELLS / FINE_PX)
        matrix[:, 2] += (CELLS + 1) / 2 - middle
        cells, is_white = (
            cv2.warpAffine(flat, matrix, (CELLS + 2,) * 2),
            np.pad(_cells(number), 1, constant_values=1) > 0,
        )
        between = (np.median(cells[is_white]) + np.median(cells[~is_white])) / 2
        return int(((cells > between) != is_white).sum()), at

    @cached_property
    def _outlined(self) -> dict[int, Point]:
        """A shadow's edge across a seal hides it both from the marker finder and from its pattern."""
        px_per_mm = OUTLINED_PX / self.seal_mm
        flat = self.plane.flatten(self.grey, self.area, px_per_mm)
        lit = np.percentile(flat[::4, ::4], 95)
        return {
            seal.number: (self.area.x + seal.centre[0] / px_per_mm, self.area.y + seal.centre[1] / px_per_mm)
            for ceiling in CEILINGS
            for seal in find_markers(np.minimum(flat, int(lit * ceiling)), 0, mirrored=False)
            if 0.85 < seal.side_px / OUTLINED_PX < 1.12
        }

    @cached_property
    def _coarse(self) -> Pixels:
        return self._flat(self.area, COARSE_PX)

    def _flat(self, box: Box, seal_px: int) -> Pixels:
        return evenly_lit(self.plane.flatten(self.grey, box, seal_px / self.seal_mm), seal_px)

    def _peak(self, flat: Pixels, box: Box, number: int, seal_px: int, degrees: int) -> tuple[float, Point]:
        pattern = _pattern(number, seal_px, degrees)
        _, match, _, corner = cv2.minMaxLoc(cv2.matchTemplate(flat, pattern, cv2.TM_CCOEFF_NORMED))
        x, y = (np.array(corner) + len(pattern) / 2) * self.seal_mm / seal_px
        return match, (box.x + float(x), box.y + float(y))


@cache
def _pattern(number: int, seal_px: int, degrees: int) -> Pixels:
    """Turned, with a little of its ground. Beyond that it is the mean grey, so that what lies there hardly counts."""
    grounded = np.pad(_cells(number).repeat(8, 0).repeat(8, 1), 5, constant_values=255)
    large = np.pad(grounded, 3, constant_values=grounded.mean())
    turn = cv2.getRotationMatrix2D(((len(large) - 1) / 2,) * 2, degrees, 1)
    turned = cv2.warpAffine(large, turn, large.shape, borderValue=(grounded.mean(),))
    return cv2.resize(cv2.GaussianBlur(turned, (0, 0), 1.6), (seal_px * 4 // 3,) * 2, interpolation=cv2.INTER_AREA)


def _cells(number: int) -> Pixels:
    return cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50).generateImageMarker(number, CELLS)
