"""A sheet's ArUco markers: found anywhere in a picture, or sought where one should be."""

from dataclasses import dataclass
from functools import cache, cached_property

import cv2
import numpy as np

from scorer.pixels import Floats, Pixels
from scorer.warp import Warp
from sheets.geometry import Box

MOST_MARKERS = 100
PAPER_REACH = 0.045
"""Of the picture's long side: more than a marker's width when its sheet fills the picture."""
CELLS = 6
SEEK_PX_PER_CELL = 3
SURE_MATCH = 0.72
"""High enough that a blot or a piece of the QR does not pass for a marker that is hidden."""


@dataclass(frozen=True, eq=False)
class Marker:
    number: int
    corners: Floats
    """In the picture, from the marker's own top left towards its top right."""

    @cached_property
    def centre(self) -> Floats:
        centre: Floats = self.corners.mean(axis=0)
        return centre

    @cached_property
    def side_px(self) -> float:
        return float(np.sqrt(cv2.contourArea(self.corners.astype(np.float32))))


def find_markers(grey: Pixels, halvings: int, mirrored: bool) -> list[Marker]:
    """In a copy that is halved so many times, which is quicker, and less troubled by blur and speckle."""
    for _ in range(halvings):
        grey = halved(grey)
    if min(grey.shape) < 4 * CELLS:
        return []
    even = evenly_lit(cv2.flip(grey, 1) if mirrored else grey, min(round(PAPER_REACH * max(grey.shape)), 60))
    outlines, numbers, _ = _detector().detectMarkers(even)
    found = []
    for outline, number in zip(outlines, [] if numbers is None else numbers.ravel(), strict=True):
        corners = outline.reshape(4, 2).astype(np.float64)
        if mirrored:
            corners[:, 0] = grey.shape[1] - 1 - corners[:, 0]
        found.append(Marker(int(number), (corners + 0.5) * 2**halvings - 0.5))
    return found[:MOST_MARKERS]


def halved(grey: Pixels) -> Pixels:
    """An odd row or column is dropped, which keeps the scale exact and OpenCV on its quick path."""
    rows, columns = (side // 2 for side in grey.shape)
    if not rows or not columns:
        return grey
    return cv2.resize(grey[: 2 * rows, : 2 * columns], (columns, rows), interpolation=cv2.INTER_AREA)


def evenly_lit(grey: Pixels, reach_px: int) -> Pixels:
    """So that a marker in a dim corner, or half in shadow, is as black and white as any."""
    paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((reach_px | 1,) * 2, np.uint8))
    return cv2.divide(grey, np.maximum(paper, 8), scale=255)


@cache
def _detector() -> cv2.aruco.ArucoDetector:
    settings = cv2.aruco.DetectorParameters()
    settings.adaptiveThreshWinSizeMin = settings.adaptiveThreshWinSizeMax = 31
    # Well above the light print, whose outlines would take most of the time.
    settings.adaptiveThreshConstant = 35
    settings.minMarkerPerimeterRate, settings.maxMarkerPerimeterRate = 0.018, 0.6
    settings.perspectiveRemovePixelPerCell, settings.perspectiveRemoveIgnoredMarginPerCell = 4, 0.25
    settings.minMarkerDistanceRate, settings.minDistanceToBorder = 0.05, 1
    settings.polygonalApproxAccuracyRate = 0.06
    return cv2.aruco.ArucoDetector(_dictionary(), settings)


def _dictionary() -> cv2.aruco.Dictionary:
    return cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50)


def seek_marker(grey: Pixels, warp: Warp, number: int, place: Box, reach_mm: float) -> Marker | None:
    """Knowing its pattern, size and angle, a marker can be made out through far more blur than `find_markers` takes."""
    px_per_mm = CELLS * SEEK_PX_PER_CELL / place.width
    around = place.inset(-reach_mm)
    outline = warp(np.array(around.corners))
    if not cv2.isContourConvex(outline.astype(np.float32)) or np.abs(outline).max() > 3 * max(grey.shape):
        return None
    pattern = _pattern(number)
    fits = cv2.matchTemplate(
        evenly_lit(warp.flatten(grey, around, px_per_mm), len(pattern)), pattern, cv2.TM_CCOEFF_NORMED
    )
    _, best, _, at = cv2.minMaxLoc(fits)
    if best < SURE_MATCH:
        return None
    centre = np.array(around[:2]) + (np.array(at) + len(pattern) / 2) / px_per_mm
    return Marker(number, warp(np.array(Box.around(tuple(centre), place.width).corners)))


@cache
def _pattern(number: int) -> Pixels:
    """With a little of the paper around it."""
    marker = _dictionary().generateImageMarker(number, CELLS * SEEK_PX_PER_CELL)
    return cv2.GaussianBlur(np.pad(marker, 2, constant_values=255), (0, 0), 1)
