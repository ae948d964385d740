"""Laying a photographed page exactly over the printed one."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from scorer.align import align
from scorer.blank import printed_ink
from scorer.creases import uncreased
from scorer.ink import PAPER_REACH_MM, PX_PER_MM, InkedPage, ink_of
from scorer.locate import Sighting
from scorer.markers import halved
from scorer.pixels import Floats, Pixels
from scorer.sharpness import Sharpness
from scorer.warp import Warp
from sheets.layout import Layout

DAZZLING = 246
"""Paper brighter than this may be brighter than the camera could tell."""


@dataclass(frozen=True)
class FlatPage:
    """Its pictures are at `PX_PER_MM`, unless they say otherwise."""

    layout: Layout
    photo: Pixels
    """The whole of it, as it was taken."""
    warp: Warp
    matched: Pixels
    """By row and column of the warp's lattice, whether the print was found there."""
    grey: Pixels
    ink: Pixels
    printed: Pixels

    @property
    def inked(self) -> InkedPage:
        return InkedPage.of(uncreased(self.ink), self.printed)

    @cached_property
    def half_ink(self) -> Pixels:
        """Half as fine, which is enough to judge the photo by."""
        return halved(self.ink)

    @cached_property
    def half_printed(self) -> Pixels:
        return halved(self.printed)

    @cached_property
    def sharpness(self) -> Sharpness:
        return Sharpness.of(self.half_ink, self.half_printed, PX_PER_MM // 2)

    @cached_property
    def light(self) -> Pixels:
        """How bright the bare paper is, or whatever lies on it, at a pixel to the millimetre."""
        reach = np.ones((PAPER_REACH_MM + 1,) * 2, np.uint8)
        return cv2.morphologyEx(halved(halved(self.grey)), cv2.MORPH_CLOSE, reach)

    @cached_property
    def box_light(self) -> Pixels:
        return self.at_boxes(self.light, 1)

    @property
    def is_dazzling(self) -> Pixels:
        """For each marked box."""
        return self.box_light > DAZZLING

    @cached_property
    def black(self) -> float:
        """The ink of the markers, which were printed at 255."""
        solid = cv2.erode(self.half_printed, np.ones((2, 2), np.uint8)) > 230
        return float(np.percentile(self.half_ink[solid], 75))

    @cached_property
    def boxes_mm(self) -> Floats:
        """The left, top, right and bottom of each of the layout's marked boxes."""
        boxes = np.array(self.layout.marked_boxes)
        return np.hstack([boxes[:, :2], boxes[:, :2] + boxes[:, 2:]])

    def is_in_view(self, on_page: Floats) -> Pixels:
        """For each of those points, whether it is in the photo."""
        points = self.warp(on_page.reshape(-1, 2)).reshape(on_page.shape)
        return np.asarray(((points >= 0) & (points <= self.photo.shape[::-1])).all(axis=-1))

    def at_boxes(self, picture: Floats, px_per_mm: int) -> Floats:
        """The values of a picture of the page at the centre of each marked box."""
        columns, rows = ((self.boxes_mm[:, :2] + self.boxes_mm[:, 2:]) * px_per_mm / 2).astype(int).T
        values: Floats = picture[rows, columns]
        return values

    def as_seen(self, printed: Pixels, contrast: float) -> Pixels:
        """That print as soft as this photo would show it, and half as fine."""
        deviation_px = max(self.sharpness.usual_mm * PX_PER_MM, 0.3)
        soft = cv2.GaussianBlur(printed, (2 * round(2 * deviation_px) + 1,) * 2, deviation_px)
        return cv2.convertScaleAbs(halved(soft), alpha=contrast)


def flatten(grey: Pixels, sighting: Sighting, layout: Layout) -> FlatPage:
    """The markers give a first fit, and the print the rest."""
    numbers = [marker.number for marker in sighting.markers if marker.number in layout.markers]
    sure_at = np.array([layout.markers[number].centre for number in numbers])
    warp, matched = align(grey, sighting.warp(layout), sure_at, layout.code)
    flat = warp.flatten(grey, layout.page, PX_PER_MM)
    return FlatPage(layout, grey, warp, matched, flat, ink_of(flat), printed_ink(layout.code))
