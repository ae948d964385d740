"""Laying a photographed page exactly over the printed one, and refusing it if that cannot be done."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from scorer.blank import printed_ink
from scorer.ink import PAPER_REACH_MM, PX_PER_MM, InkedPage, ink_of
from scorer.legibility import check_print, check_view
from scorer.locate import Sighting
from scorer.pixels import Floats, Pixels
from scorer.warp import SMOOTHING, Warp
from sheets.geometry import Box
from sheets.layout import Layout

MATCH_PX_PER_MM = 2
PATCH_MM = 24
PATCH_STEP_MM = 17
REACH_MM = (3.5, 1.5)
"""How far a patch is searched for, pass by pass. Under half a box, or a track would match its own next box."""
GOOD_MATCH = 0.2
MARKER_STIFFNESS = 0.02
PATCH_STIFFNESS = 0.02


@dataclass(frozen=True)
class FlatPage:
    warp: Warp
    ink: InkedPage


def rough_warp(sighting: Sighting, layout: Layout) -> Warp:
    return Warp.through(*sighting.pairs(layout.markers), MARKER_STIFFNESS)


def flatten(grey: Pixels, sighting: Sighting, layout: Layout) -> FlatPage:
    """The markers give a first fit. Patches of the print are then found, which follows folds and curls between them."""
    warp = rough_warp(sighting, layout)
    check_view(warp, grey, layout)
    printed = printed_ink(layout.code)
    wanted = _lines(cv2.resize(printed, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    small = cv2.GaussianBlur(grey, (0, 0), SMOOTHING * warp.px_per_mm(layout.page) / MATCH_PX_PER_MM)
    for reach_mm in REACH_MM:
        seen = ink_of(warp.sample(small, layout.page, MATCH_PX_PER_MM), PAPER_REACH_MM * MATCH_PX_PER_MM)
        matches = np.array(list(_matches(wanted, _lines(seen), layout.frame.box, reach_mm)))
        warp = _refitted(warp, matches, sighting, layout)
    page = InkedPage.of(ink_of(warp.flatten(grey, layout.page, PX_PER_MM)), printed)
    check_print(page, layout)
    return FlatPage(warp, page)


def _lines(ink: Pixels) -> Floats:
    """Fine detail, with dark and faint lines made alike so that the pen does not outweigh the print."""
    detail = cv2.morphologyEx(ink, cv2.MORPH_TOPHAT, np.ones((5, 5), np.uint8))
    lines: Floats = np.tanh(detail.astype(np.float32) / 30)
    return lines


def _matches(wanted: Floats, seen: Floats, area: Box, reach_mm: float) -> Iterator[tuple[float, ...]]:
    """For each patch of the print: its centre, how far it has moved, and how well it matches there."""
    half, reach = PATCH_MM * MATCH_PX_PER_MM // 2, round(reach_mm * MATCH_PX_PER_MM)
    centres = area.inset(PATCH_MM / 2 - 1)
    for y_mm in np.linspace(centres.y, centres.bottom, round(centres.height / PATCH_STEP_MM) + 1):
        for x_mm in np.linspace(centres.x, centres.right, round(centres.width / PATCH_STEP_MM) + 1):
            x, y = round(x_mm * MATCH_PX_PER_MM), round(y_mm * MATCH_PX_PER_MM)
            around = seen[y - half - reach : y + half + reach, x - half - reach : x + half + reach]
            fits = cv2.matchTemplate(around, wanted[y - half : y + half, x - half : x + half], cv2.TM_CCOEFF_NORMED)
            _, best, _, (column, row) = cv2.minMaxLoc(fits)
            shift = 0.0, 0.0
            if 0 < row < 2 * reach and 0 < column < 2 * reach:
                shift = _peak(fits[row], column) - reach, _peak(fits[:, column], row) - reach
            else:
                best = 0
            yield *(length / MATCH_PX_PER_MM for length in (x, y, *shift)), best


def _peak(fits: Floats, index: int) -> float:
    """Between pixels, by the parabola through the best and its neighbours."""
    before, best, after = map(float, fits[index - 1 : index + 2])
    return index + (before - after) / min(2 * (before - 2 * best + after), -1e-6)


def _refitted(warp: Warp, matches: Floats, sighting: Sighting, layout: Layout) -> Warp:
    """Patches that disagree with their neighbours have matched the wrong line, and are given less and less say."""
    good = matches[matches[:, 4] > GOOD_MATCH]
    marker_places, markers_seen = (points.reshape(-1, 4, 2).mean(axis=1) for points in sighting.pairs(layout.markers))
    if len(good) < len(matches) / 4:
        return warp
    on_page = np.vstack([good[:, :2], marker_places])
    in_picture = np.vstack([warp(good[:, :2] + good[:, 2:4]), markers_seen])
    scale = warp.px_per_mm(layout.page)
    doubt = np.full(len(on_page), 10.0)
    for _ in range(3):
        warp = Warp.through(on_page, in_picture, PATCH_STIFFNESS * doubt)
        doubt = 1 + (np.linalg.norm(warp(on_page) - in_picture, axis=1) / scale / 0.5) ** 4
    return warp
