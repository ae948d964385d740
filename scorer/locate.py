"""Finding sheets in a picture by their markers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import cv2
import numpy as np

from scorer.pixels import Floats, Pixels
from sheets.geometry import Box

SEARCH_SIDES_PX = (1400, 4000)
"""Markers are looked for in a small copy first, which is quick, and at full size if some are missing."""
FEWEST_MARKERS = 4
MOST_MARKERS = 60
SAME_SHEET_MM = 9
"""How far from its place on a flat page a marker may be and still belong to it. A 5 mm curl stays well inside."""


@dataclass(frozen=True, eq=False)
class Marker:
    number: int
    corners: Floats
    """In the picture, clockwise from the marker's own top left."""


@dataclass(frozen=True)
class Sighting:
    """The markers of one sheet."""

    markers: tuple[Marker, ...]

    def pairs(self, places: Mapping[int, Box]) -> tuple[Floats, Floats]:
        """Their corners on the page, and the same corners in the picture."""
        known = [marker for marker in self.markers if marker.number in places]
        on_page = np.array([places[marker.number].corners for marker in known], np.float64).reshape(-1, 2)
        return on_page, np.concatenate([marker.corners for marker in known]).astype(np.float64)


def find_markers(grey: Pixels, expected: int) -> list[Marker]:
    settings = cv2.aruco.DetectorParameters()
    settings.adaptiveThreshWinSizeMin, settings.adaptiveThreshWinSizeMax = 11, 31
    settings.adaptiveThreshWinSizeStep = 20
    settings.minMarkerPerimeterRate, settings.maxMarkerPerimeterRate = 0.02, 0.5
    settings.perspectiveRemovePixelPerCell, settings.perspectiveRemoveIgnoredMarginPerCell = 6, 0.25
    settings.minMarkerDistanceRate, settings.minDistanceToBorder = 0.05, 1
    settings.polygonalApproxAccuracyRate = 0.05
    detector = cv2.aruco.ArucoDetector(cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50), settings)
    found: list[Marker] = []
    for scale in sorted({min(1, side / max(grey.shape)) for side in SEARCH_SIDES_PX}):
        small = cv2.resize(grey, None, fx=scale, fy=scale) if min(grey.shape) * scale > 16 else grey
        outlines, numbers, _ = detector.detectMarkers(small)
        for outline, number in zip(outlines, [] if numbers is None else numbers.ravel(), strict=True):
            marker = Marker(int(number), (outline.reshape(4, 2) + 0.5) / scale - 0.5)
            if not any(np.abs(marker.corners.mean(axis=0) - other.corners.mean(axis=0)).max() < 8 for other in found):
                found.append(marker)
        if len(found) == expected:
            break
    return found[:MOST_MARKERS]


def sightings(markers: Sequence[Marker], places: Mapping[int, Box]) -> Iterator[Sighting]:
    """Groups markers by sheet, so that a neighbour's sheet at the edge of the photo does no harm."""
    left = [marker for marker in markers if marker.number in places]
    while len(left) >= FEWEST_MARKERS:
        best: tuple[Marker, ...] = ()
        for pair in combinations(left, 2):
            if pair[0].number != pair[1].number and len(best) < min(len(places), len(left)):
                best = max(best, _grown(pair, left, places), key=len)
        if len(best) < FEWEST_MARKERS:
            return
        yield Sighting(best)
        left = [marker for marker in left if marker not in best]


def _grown(group: tuple[Marker, ...], markers: Sequence[Marker], places: Mapping[int, Box]) -> tuple[Marker, ...]:
    """Adds the marker that is closest to where the group expects it, for as long as the group stays one flat page."""
    if _misfit_mm(group, group, places).max() > 1.5:
        return ()
    while others := [marker for marker in markers if all(marker.number != member.number for member in group)]:
        nearest = (others[index] for index in np.argsort(_misfit_mm(group, others, places))[:2])
        larger = next((more for more in ((*group, marker) for marker in nearest) if _is_one_page(more, places)), None)
        if not larger:
            break
        group = larger
    return group


def _is_one_page(group: tuple[Marker, ...], places: Mapping[int, Box]) -> bool:
    """Any four points fit some perspective, so each marker's own size and angle must agree with it too."""
    errors = _errors_mm(group, group, places)
    return bool(
        np.abs(errors).max() < SAME_SHEET_MM and np.abs(errors - errors.mean(axis=1, keepdims=True)).max() < 1.5
    )


def _misfit_mm(group: Sequence[Marker], markers: Sequence[Marker], places: Mapping[int, Box]) -> Floats:
    worst: Floats = np.abs(_errors_mm(group, markers, places)).max(axis=(1, 2))
    return worst


def _errors_mm(group: Sequence[Marker], markers: Sequence[Marker], places: Mapping[int, Box]) -> Floats:
    """For each corner of each marker, how far it is from where the group's perspective would put it."""
    to_page = cv2.findHomography(*Sighting(tuple(group)).pairs(places)[::-1])[0]
    on_page, seen = Sighting(tuple(markers)).pairs(places)
    if to_page is None:
        return np.full((len(markers), 4, 2), np.inf)
    errors: Floats = cv2.perspectiveTransform(seen[None], to_page)[0] - on_page
    return errors.reshape(-1, 4, 2)
