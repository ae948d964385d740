"""Where a flat page shows its print. The print is fainter than any pen, so where it shows, a mark would too."""

from dataclasses import dataclass

import cv2
import numpy as np

from scorer.pixels import Floats, Pixels

PX_PER_MM = 2
LINE_PX = 5
"""Ink narrower than this is a line, and wider ink is a tint or a blot."""
BLOT_ABOVE_PRINT = 25
FAINT_DETAIL = 6
"""The variance of print that counts for half as much as the boldest."""
DOUBT = 0.01
"""Evidence that the print shows, granted everywhere, so that bare paper does not count as hidden."""


@dataclass(frozen=True)
class Coverage:
    """Maps of the page at `PX_PER_MM`."""

    shown: Floats
    evidence: Floats
    """`shown` equals this where the print is as clear as expected, and is 0 where it is missing."""
    blots: Pixels
    """Solid ink that was not printed. Nothing can be said of the print under it."""
    pen: Pixels
    """How much darker each pixel is than the print near it."""
    grain: float
    """The usual ink on bare paper, which is noise."""
    lines: Pixels
    """All the narrow ink, of print and pen alike."""
    wanted: Pixels
    """The narrow ink that the print alone would give."""

    @classmethod
    def of(cls, ink: Pixels, expected: Pixels, printed: Pixels) -> "Coverage":
        """`expected` is the part of the print that is looked for, as soft and as dark as this photo would show it."""
        lines, wanted = _lines(ink), _lines(expected)
        near = cv2.dilate(printed, np.ones((3, 3), np.uint8))
        grain = float(np.median(lines[::4, ::4][near[::4, ::4] < 5]))
        blots = cv2.dilate(cv2.subtract(ink - lines, near), np.ones((3, 3), np.uint8)) > BLOT_ABOVE_PRINT + grain
        # With no pixel allowed to be much darker than the print, the pen cannot drown the lines beside it.
        capped = np.minimum(lines, cv2.convertScaleAbs(wanted, beta=4 + 2 * grain))
        detail = _detail(wanted)
        say = detail * ~blots / (cv2.blur(detail * detail, (LINE_PX, LINE_PX)) + (FAINT_DETAIL + grain**2))
        return cls(say * _detail(capped), say * detail, blots, cv2.subtract(ink, near), grain, lines, wanted)

    @property
    def overall(self) -> float:
        """How much of the expected print shows, over the whole page."""
        return float(self.shown.sum() / (self.evidence.sum() + 1))

    def clarity(self, window_mm: int, usual: float = 1) -> Floats:
        """Around each point: 1 where the print shows as usual, 0 where it is missing, nearer 1 the less is known."""
        size = (window_mm * PX_PER_MM | 1,) * 2
        clarity: Floats = (cv2.blur(self.shown, size) / usual + DOUBT) / (cv2.blur(self.evidence, size) + DOUBT)
        return clarity


def _lines(ink: Pixels) -> Pixels:
    return cv2.morphologyEx(ink, cv2.MORPH_TOPHAT, np.ones((LINE_PX, LINE_PX), np.uint8))


def _detail(lines: Pixels) -> Floats:
    return cv2.subtract(lines.astype(np.float32), cv2.boxFilter(lines, cv2.CV_32F, (LINE_PX, LINE_PX)))
