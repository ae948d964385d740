"""Whether a flat page shows enough to be read, and if not, why. What is hidden must never pass for empty."""

from dataclasses import dataclass
from itertools import compress

import cv2
import numpy as np

from scorer.advice import Advice, PhotoError
from scorer.coverage import PX_PER_MM, Coverage
from scorer.flatten import FlatPage
from scorer.markers import halved
from scorer.obscured import DAZZLING, WIDE_MM, boxes_adrift, boxes_outside, boxes_under, is_glaring, obscured
from scorer.pixels import Pixels
from scorer.warp import LATTICE_MM
from sheets.fields import NumberField
from sheets.geometry import Box

FEWEST_PX_PER_MM = 2.4
"""Below this, the strokes in a track's box run together."""
COARSE_PX_PER_MM = 2.9
"""Below this, the pixels themselves make up much of any blur."""
SMALL_PHOTO_PX = 1300
"""No phone takes a photo this small, so it was shrunk on its way."""
MOST_BLUR_MM = 0.55
"""The roughest simulated photos measure 0.47."""
SOFT_MM = 0.43
"""From here on, blur alone can lose the print among close marks."""
MOST_LOCAL_BLUR_MM = 0.68
DARK_PAPER = 20
DIM_PAPER = 60
MOST_GRAIN = 13
"""In dim light. A faint pencil line is then about three times the noise."""
PALEST_BLACK = 125
"""The ink of a marker, which was printed at 255."""
LEAST_CONTRAST = 0.4
LIGHT_PRINT_LOST = 0.45
"""The clarity that three quarters of the boxes exceed, except on a copy or a scan that has dropped its light print."""
LIGHT_INK = 80
FEWEST_GREYS = 0.0005
AS_PRINTED = 0.7
BOLD_INKS = (125, 170, 210)
"""Print darker than the first survives most copiers, and darker than the last any threshold."""
SPARED = 0.85
FEW_PATCHES = 2
FAINTEST_COPIED_PEN = 50
FEWEST_PEN_POINTS = 100
MOST_HIDDEN_MM2 = 2200
"""A thumb or a large coin. More would take more questions than a new photo takes time."""
MOST_HIDDEN_NUMBERS = 4
MOST_OUTSIDE = 0.6
"""Of what may be hidden: a corner may be out of the photo, but not a whole row."""
SHOWS_THROUGH = 0.3
MOST_STRETCH = 0.3
"""A bend this steep is a crumple, or a row of boxes that was matched one box off."""


def hidden_boxes(page: FlatPage) -> frozenset[Box]:
    """The few marked boxes that cannot be seen. Raises `PhotoError` if they are many, or the whole photo is poor."""
    view = _view(page, page.printed)
    hidden = _unseen(page, view)
    if _excess(hidden, page) > 1:
        raise PhotoError(_cause(page, view))
    if view.is_copy:
        _check_copy(page, view)
    elif page.sharpness.worst_place_mm > MOST_LOCAL_BLUR_MM:
        raise PhotoError(Advice.BLURRED)
    if _stretch(page) > MOST_STRETCH:
        raise PhotoError(Advice.CREASED)
    return frozenset(compress(page.layout.marked_boxes, hidden))


def check_unknown(page: FlatPage, sure_print: Pixels) -> None:
    """Raises `PhotoError` if a page is plainly illegible, though only `sure_print` is known to be on it."""
    view = _view(page, sure_print)
    if _excess(_unseen(page, view), page) > 2:
        raise PhotoError(_cause(page, view))


@dataclass(frozen=True)
class _View:
    coverage: Coverage
    is_copy: bool
    """Whether the light print is gone all over, so that only the bold print was looked for."""
    mask: Pixels
    covered: Pixels
    """This and the next are for each marked box."""
    outside: Pixels


def _view(page: FlatPage, printed: Pixels) -> _View:
    outside = boxes_outside(page)
    if _excess(outside, page) > MOST_OUTSIDE:
        raise PhotoError(Advice.CROPPED)
    contrast = max(page.sharpness.contrast, LEAST_CONTRAST)
    coverage = Coverage.of(page.half_ink, page.as_seen(printed, contrast), page.half_printed)
    _check_whole(page, coverage.grain)
    wide = coverage.clarity(WIDE_MM)
    lowest, usual, best = np.percentile(page.at_boxes(wide, PX_PER_MM), (25, 50, 80)).tolist()
    if lowest > LIGHT_PRINT_LOST:
        mask = obscured(page, coverage, wide, usual)
        if not (_is_scan(page) and _is_patchy(mask & is_glaring(page))):
            return _View(coverage, False, mask, boxes_under(mask, page), outside)
    # Glare spares some part of a page, and a scanner's threshold spares none.
    for faintest in BOLD_INKS if _is_scan(page) and best < SPARED else BOLD_INKS[:1]:
        view = _view_of_copy(page, printed * (printed > faintest), outside)
        if not view.covered.any():
            break
    return view


def _view_of_copy(page: FlatPage, bold: Pixels, outside: Pixels) -> _View:
    coverage = Coverage.of(page.half_ink, page.as_seen(bold, _black(page) / 255), page.half_printed)
    wide = coverage.clarity(WIDE_MM)
    mask = obscured(page, coverage, wide, 1)
    return _View(coverage, True, mask, boxes_under(mask, page), outside)


def _unseen(page: FlatPage, view: _View) -> Pixels:
    """A copy has too little print to be matched everywhere, and is held by its markers."""
    unseen: Pixels = view.outside | view.covered | (not view.is_copy and boxes_adrift(page, view.mask))
    return unseen


def _is_patchy(mask: Pixels) -> bool:
    """Lines near a scanner's threshold come and go all over the page, which no glare or cover makes them do."""
    return bool(cv2.connectedComponents(mask.view(np.uint8))[0] > FEW_PATCHES + 1)


def _excess(chosen: Pixels, page: FlatPage) -> float:
    """How many times those boxes are what may be hidden."""
    boxes = set(compress(page.layout.marked_boxes, chosen))
    numbers = sum(isinstance(field, NumberField) and field.box in boxes for field in page.layout.fields)
    return max(numbers / MOST_HIDDEN_NUMBERS, sum(box.width * box.height for box in boxes) / MOST_HIDDEN_MM2)


def _check_whole(page: FlatPage, grain: float) -> None:
    """In this order, since each of these faults also looks like the ones after it."""
    px_per_mm = page.warp.px_per_mm(page.layout.frame.box)
    small = Advice.SHRUNK if max(page.photo.shape) < SMALL_PHOTO_PX else Advice.DISTANT
    if px_per_mm < FEWEST_PX_PER_MM:
        raise PhotoError(small)
    paper = np.median(page.at_boxes(page.light, 1))
    if paper < DARK_PAPER or (paper < DIM_PAPER and grain > MOST_GRAIN):
        raise PhotoError(Advice.DARK)
    if _is_dazzled(page):
        raise PhotoError(Advice.GLARE)
    if page.sharpness.worst_way_mm > MOST_BLUR_MM:
        raise PhotoError(small if px_per_mm < COARSE_PX_PER_MM and page.sharpness.usual_mm < 0.7 else Advice.BLURRED)
    if _black(page) < PALEST_BLACK:
        raise PhotoError(Advice.GLARE)


def _is_dazzled(page: FlatPage) -> bool:
    """Whether much of the page is pure white, where even a blur would have left the print as a grey."""
    dazzled = np.mean(page.at_boxes(page.light, 1) > DAZZLING) > 0.3
    return bool(
        dazzled and np.mean(page.at_boxes(cv2.blur(page.half_ink, (41, 41)), 2) < 1) > 0.3 and not _is_scan(page)
    )


def _black(page: FlatPage) -> float:
    solid = cv2.erode(page.half_printed, np.ones((2, 2), np.uint8)) > 230
    return float(np.percentile(page.half_ink[solid], 75))


def _check_copy(page: FlatPage, view: _View) -> None:
    """With the light print gone, only the marks themselves can show that none of them went with it."""
    light, coverage = page.at_boxes(page.light, 1), view.coverage
    if np.mean(light > DAZZLING) > 0.1 and (not _is_scan(page) or _keeps_light_print_somewhere(page)):
        raise PhotoError(Advice.GLARE)
    # Bold print is too sparse to show how far a cover reaches.
    if _excess(view.covered, page) > MOST_OUTSIDE / 2:
        raise PhotoError(_cause(page, view))
    written = Box.enclosing(page.layout.marked_boxes)
    left, top, right, bottom = (round(PX_PER_MM * side) for side in (*written[:2], written.right, written.bottom))
    pen = coverage.pen[top:bottom, left:right]
    strokes = pen[(pen > 12 + 2 * coverage.grain) & (pen == cv2.dilate(pen, np.ones((3, 3), np.uint8)))]
    faintest = FAINTEST_COPIED_PEN / np.hypot(1, page.sharpness.usual_mm / 0.25)
    if len(strokes) < FEWEST_PEN_POINTS or np.median(strokes) < faintest:
        raise PhotoError(Advice.DARK if np.median(light) < DIM_PAPER else Advice.FAINT)


def _keeps_light_print_somewhere(page: FlatPage) -> bool:
    """Glare spares some of a page, greys and all. A threshold leaves only black and white."""
    level = cv2.morphologyEx(page.grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) < 12
    if np.mean(level & (page.grey > 60) & (page.grey < DAZZLING)) < FEWEST_GREYS:
        return False
    light = page.printed * (cv2.dilate(page.printed, np.ones((9, 9), np.uint8)) < LIGHT_INK)
    coverage = Coverage.of(page.half_ink, page.as_seen(light, 2), page.half_printed)
    size = (3 * WIDE_MM * PX_PER_MM,) * 2
    shown, evidence = (page.at_boxes(cv2.blur(part, size), PX_PER_MM) for part in (coverage.shown, coverage.evidence))
    kept = 2 * shown / (evidence + 1e-3)
    return bool(np.percentile(kept, 90) > AS_PRINTED)


def _is_scan(page: FlatPage) -> bool:
    """No hand holds a camera so square to a page that its diagonals halve each other to a millimetre."""
    corners = page.warp(np.array(page.layout.frame.box.corners))
    apart_px = np.linalg.norm(corners[0] + corners[2] - corners[1] - corners[3]) / 2
    return bool(apart_px < page.warp.px_per_mm(page.layout.frame.box))


def _cause(page: FlatPage, view: _View) -> Advice:
    """Of so many boxes being hidden."""
    covered = view.covered & ~view.outside
    if view.outside.sum() > covered.sum() / 2:
        return Advice.CROPPED
    is_covered = _excess(covered, page) >= MOST_OUTSIDE / 2
    if is_covered and np.mean(page.at_boxes(is_glaring(page), 1)[covered]) > 0.4:
        return Advice.GLARE
    light = page.at_boxes(page.light, 1)
    if np.percentile(light, 75) < DIM_PAPER:
        return Advice.DARK
    if page.sharpness.worst_way_mm > SOFT_MM:
        return Advice.BLURRED
    if not is_covered:
        return Advice.CREASED
    if _shows_from_afar(page, view.mask):
        return Advice.SHADOWED if np.median(light[covered]) < DIM_PAPER else Advice.BLURRED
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
