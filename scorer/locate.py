"""Finding the sheets in a picture by their markers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import cv2
import numpy as np

from scorer.markers import Marker, find_markers, seek_marker
from scorer.pixels import Floats, Pixels
from scorer.warp import Warp
from sheets.layout import Layout

FEWEST_MARKERS = 3
"""Two can be chance, or a corner of something else."""
MOST_SEEDS = 48
SLACK_MM = 5
SLACK_PER_MM = 0.2
"""How far a marker may be from where the others put it: so much for a bend, and more the farther they are."""
SAME_SHAPE = 0.3
"""How much a marker's size and angle may differ from what the others lead one to expect."""
FARTHEST_SEEK_MM = 20


@dataclass(frozen=True)
class Sighting:
    """The markers of one sheet."""

    markers: tuple[Marker, ...]
    likeness: Layout
    """A layout whose markers fit. It serves to find the code, which names the real one."""

    def warp(self, layout: Layout) -> Warp:
        """A first fit, good to a few millimetres between the markers."""
        known = [marker for marker in self.markers if marker.number in layout.markers]
        on_page = np.array([layout.markers[marker.number].corners for marker in known], np.float64).reshape(-1, 2)
        return Warp.through(on_page, np.concatenate([marker.corners for marker in known]), layout.frame.box)

    @property
    def outline(self) -> Floats:
        """The corners of the frame, in the picture."""
        return self.warp(self.likeness)(np.array(self.likeness.frame.box.corners)).astype(np.float32)

    def holds(self, marker: Marker) -> bool:
        return any(np.abs(marker.centre - own.centre).max() < own.side_px / 2 for own in self.markers)

    def enlarged(self, factor: float) -> "Sighting":
        """In a copy of the picture that is so many times larger."""
        markers = (Marker(marker.number, (marker.corners + 0.5) * factor - 0.5) for marker in self.markers)
        return replace(self, markers=tuple(markers))


def sightings(grey: Pixels, halvings: int, likenesses: Sequence[Layout]) -> list[Sighting]:
    """Some phones mirror their pictures. A few markers read as themselves in a mirror, but they make up no sheet."""
    best: list[Sighting] = []
    for mirrored in (False, True):
        markers = find_markers(grey, halvings, mirrored)
        best = max(best, *(list(_sheets(grey, markers, layout)) for layout in likenesses), key=markers_in)
        if any(len(sheet.markers) > FEWEST_MARKERS + 1 for sheet in best):
            break
    return best


def markers_in(sheets: Sequence[Sighting]) -> int:
    return sum(len(sheet.markers) for sheet in sheets)


def _sheets(grey: Pixels, markers: Sequence[Marker], layout: Layout) -> Iterator[Sighting]:
    """Each grows from one marker. Those with near neighbours go first, as one marker says little of what is far."""
    left = [marker for marker in markers if marker.number in layout.markers]
    seeds = sorted(left, key=lambda marker: sum(sorted(_distances_mm(marker.number, layout).values())[:3]))
    for seed in seeds[:MOST_SEEDS]:
        if seed in left and len((sheet := _grown(Sighting((seed,), layout), left, grey)).markers) >= FEWEST_MARKERS:
            yield sheet
            left = [marker for marker in left if not sheet.holds(marker)]


def _grown(sheet: Sighting, markers: Sequence[Marker], grey: Pixels) -> Sighting:
    """With every other marker that is where it should be: those that were found, or failing them one sought there."""
    in_vain: dict[int, float] = {}
    while missing := _missing(sheet):
        warp = sheet.warp(sheet.likeness)
        found = (_expected(markers, warp, sheet.likeness, number, away_mm) for number, away_mm in missing)
        sought = (_sought(grey, warp, sheet.likeness, number, away_mm, in_vain) for number, away_mm in missing)
        # What a few markers say of far places is loose, so a sheet no more than trebles at a time.
        more = tuple(islice(filter(None, found), 2 * len(sheet.markers))) or tuple(islice(filter(None, sought), 1))
        if not more:
            break
        sheet = replace(sheet, markers=sheet.markers + more)
    return sheet


def _missing(sheet: Sighting) -> list[tuple[int, float]]:
    """Each number, and how far its place is from the nearest marker that the sheet has. The nearest are first."""
    have = {marker.number for marker in sheet.markers}
    apart = {number: _distances_mm(number, sheet.likeness) for number in sheet.likeness.markers.keys() - have}
    return sorted(((number, min(apart[number][own] for own in have)) for number in apart), key=lambda pair: pair[1])


def _distances_mm(number: int, layout: Layout) -> dict[int, float]:
    start = layout.markers[number]
    return {other: abs(complex(box.x - start.x, box.y - start.y)) for other, box in layout.markers.items()}


def _expected(markers: Sequence[Marker], warp: Warp, layout: Layout, number: int, away_mm: float) -> Marker | None:
    place = layout.markers[number]
    corners = warp(np.array(place.corners))
    centre, side_px = corners.mean(axis=0), np.sqrt(cv2.contourArea(corners.astype(np.float32)))
    slack_px = (SLACK_MM + SLACK_PER_MM * away_mm) * side_px / place.width
    fitting = [
        marker
        for marker in markers
        if marker.number == number
        and np.linalg.norm(marker.centre - centre) < slack_px
        and np.abs(marker.corners - marker.centre - (corners - centre)).max() < SAME_SHAPE * side_px
    ]
    return min(fitting, key=lambda marker: float(np.linalg.norm(marker.centre - centre)), default=None)


def _sought(
    grey: Pixels, warp: Warp, layout: Layout, number: int, away_mm: float, in_vain: dict[int, float]
) -> Marker | None:
    """A marker that was sought in vain is sought again only once a nearer one has been found."""
    if in_vain.get(number) == away_mm:
        return None
    in_vain[number] = away_mm
    reach_mm = min(SLACK_MM + SLACK_PER_MM * away_mm, FARTHEST_SEEK_MM)
    return seek_marker(grey, warp, number, layout.markers[number], reach_mm)
