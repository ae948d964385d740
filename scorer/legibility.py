"""Whether a flat page shows enough to be read, and if not, why. What is hidden must never pass for empty."""

from dataclasses import dataclass
from itertools import compress

import cv2
import numpy as np

from scorer.advice import Advice, PhotoError
from scorer.copies import check_marks, has_blackened_tints, has_lost_light_print, is_hard, lies_on_glass, view_of_copy
from scorer.coverage import PX_PER_MM, Coverage
from scorer.flatten import FlatPage
from scorer.markers import halved
from scorer.obscured import (
    WIDE_MM,
    bare_shapes,
    blank_boxes,
    boxes_adrift,
    boxes_outside,
    boxes_under,
    is_glaring,
    obscured,
)
from scorer.pixels import Pixels
from scorer.quality import DIM_PAPER, check_quality
from scorer.warp import LATTICE_MM
from sheets.fields import NumberField
from sheets.geometry import Box

MOST_HIDDEN_MM2 = 3000
"""A thumb, or a shadow that has taken the faint lines of some open sea. More would take too many questions."""
MOST_HIDDEN_NUMBERS = 4
MOST_OUTSIDE = 0.5
"""Of what may be hidden: a corner may be out of the photo, but not a whole row."""
MOST_ON_A_COPY = 0.25
"""Of what may be hidden. Bold print is too sparse to show how far a larger cover reaches."""
MOST_ADRIFT = 0.73
"""Of what may be hidden, where some of it did not align. Beside a larger slip, boxes are out of place unnoticed."""
MOST_UNKNOWN = 1.5
"""Of what may be hidden, while the page is laid over a blank that may be another map's."""
LEAST_CONTRAST = 0.4
"""Print is looked for at this strength at least, or a page that shows none would seem to lack nothing."""
LEAST_USUAL = 0.6
"""A page whose usual clarity is less than this is mostly hidden."""
SOFT_MM = 0.43
"""From here on, blur alone can lose the print among close marks."""
MOST_LOCAL_BLUR_MM = 0.68
"""The worst place in a rough simulated photo measured 0.55."""
SHOWS_THROUGH = 0.3
MOST_STRETCH = 0.3
"""A bend this steep is a crumple. A 5 mm curl seen at 35° makes half as much."""


def hidden_boxes(page: FlatPage) -> frozenset[Box]:
    """The few marked boxes that cannot be seen. Raises `PhotoError` if they are many, or the whole photo is poor."""
    view = _view(page, page.printed)
    most = MOST_ADRIFT if view.adrift.any() else 1
    if _excess(view.unseen, page) > most or (view.is_copy and _excess(view.covered, page) > MOST_ON_A_COPY):
        raise PhotoError(_cause(page, view))
    if view.is_copy:
        check_marks(page, view.coverage)
    elif page.sharpness.worst_place_mm > MOST_LOCAL_BLUR_MM:
        raise PhotoError(Advice.BLURRED)
    if _stretch(page) > MOST_STRETCH:
        raise PhotoError(Advice.CREASED)
    return frozenset(compress(page.layout.marked_boxes, view.unseen))


def check_unknown(page: FlatPage, sure_print: Pixels) -> None:
    """Raises `PhotoError` if a page is plainly illegible, though only `sure_print` is known to be on it."""
    view = _view(page, sure_print)
    if _excess(view.unseen, page) > MOST_UNKNOWN:
        raise PhotoError(_cause(page, view))


@dataclass(frozen=True)
class _View:
    coverage: Coverage
    is_copy: bool
    """Whether the light print is gone all over, so that only the bold print was looked for."""
    mask: Pixels
    """What is obscured. The rest are for each marked box."""
    covered: Pixels
    outside: Pixels
    adrift: Pixels

    @property
    def unseen(self) -> Pixels:
        unseen: Pixels = self.covered | self.outside | self.adrift
        return unseen


def _view(page: FlatPage, printed: Pixels) -> _View:
    outside = boxes_outside(page)
    if _excess(outside, page) > MOST_OUTSIDE:
        raise PhotoError(Advice.CROPPED)
    contrast = max(page.sharpness.contrast, LEAST_CONTRAST)
    coverage = Coverage.of(page.half_ink, page.as_seen(printed, contrast), page.half_printed)
    check_quality(page, coverage.grain)
    wide = coverage.clarity(WIDE_MM)
    box_clarity = page.at_boxes(wide, PX_PER_MM)
    usual = max(float(np.median(box_clarity)), LEAST_USUAL)
    mask = obscured(page, coverage, wide, usual, bare_shapes(page, coverage, usual))
    blank = blank_boxes(page, coverage)
    if not has_lost_light_print(page, coverage, box_clarity, mask):
        adrift = np.zeros_like(outside) if lies_on_glass(page) or is_hard(page) else boxes_adrift(page, mask)
        return _View(coverage, False, mask, boxes_under(mask, page) | blank, outside, adrift)
    # A copy has too little print to be matched everywhere, and is held by its markers.
    coverage, mask = view_of_copy(page, printed)
    # Only a hard copy is sure to have kept the print in its boxes.
    covered = boxes_under(mask, page) | (blank & is_hard(page))
    return _View(coverage, True, mask, covered, outside, np.zeros_like(outside))


def _excess(chosen: Pixels, page: FlatPage) -> float:
    """How many times those boxes are what may be hidden."""
    boxes = set(compress(page.layout.marked_boxes, chosen))
    numbers = sum(isinstance(field, NumberField) and field.box in boxes for field in page.layout.fields)
    return max(numbers / MOST_HIDDEN_NUMBERS, sum(box.width * box.height for box in boxes) / MOST_HIDDEN_MM2)


def _cause(page: FlatPage, view: _View) -> Advice:
    """Of so many boxes being hidden."""
    covered = view.covered & ~view.outside
    if view.outside.sum() > covered.sum() / 2:
        return Advice.CROPPED
    if has_blackened_tints(page):
        return Advice.INKY
    is_covered = _excess(covered, page) > MOST_ON_A_COPY
    if is_covered and np.mean(page.at_boxes(is_glaring(page), 1)[covered]) > 0.4:
        return Advice.GLARE
    if np.percentile(page.box_light, 75) < DIM_PAPER:
        return Advice.DARK
    if page.sharpness.worst_way_mm > SOFT_MM:
        return Advice.BLURRED
    if not is_covered:
        return Advice.CREASED
    if _shows_from_afar(page, view.mask):
        return Advice.SHADOWED if np.median(page.box_light[covered]) < DIM_PAPER else Advice.BLURRED
    return Advice.HIDDEN


def _shows_from_afar(page: FlatPage, mask: Pixels) -> bool:
    """The print's larger shapes show through deep shadow or blur, and through nothing that lies on the page."""
    well_inside = cv2.erode(mask.view(np.uint8), np.ones((WIDE_MM, WIDE_MM), np.uint8)).view(bool)
    seen, printed = (
        (cv2.GaussianBlur(ink, (0, 0), 1.2) - cv2.GaussianBlur(ink, (0, 0), 3))[well_inside]
        for ink in (halved(page.half_ink).astype(np.float32), halved(page.half_printed).astype(np.float32))
    )
    return bool(seen @ printed > SHOWS_THROUGH * max(np.linalg.norm(seen) * np.linalg.norm(printed), printed @ printed))


def _stretch(page: FlatPage) -> float:
    """The most that the bend changes between two neighbouring points at which the print was found."""
    bend, found = page.warp.bend, page.matched
    down = np.abs(np.diff(bend, axis=0))[found[1:] & found[:-1]]
    across = np.abs(np.diff(bend, axis=1))[found[:, 1:] & found[:, :-1]]
    return float(max(down.max(initial=0), across.max(initial=0))) / LATTICE_MM
