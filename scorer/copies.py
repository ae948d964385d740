"""Photocopies and 1-bit scans that have dropped the light print, by which a page is otherwise known to be in view."""

import cv2
import numpy as np

from scorer.advice import Advice, PhotoError
from scorer.coverage import PX_PER_MM, Coverage
from scorer.flatten import DAZZLING, FlatPage
from scorer.markers import halved
from scorer.obscured import WIDE_MM, boxes_under, is_glaring, obscured, things_on
from scorer.pixels import Floats, Pixels
from scorer.quality import DIM_PAPER
from sheets.geometry import Box

LIGHT_PRINT_LOST = 0.45
"""The clarity that three quarters of the boxes exceed in any simulated photo of a sheet itself."""
FEW_PATCHES = 2
LIGHT_INK = 80
"""The lines of a grid or a track are lighter than this."""
SPARED = 0.62
"""Of the light print, in the best tenth of the page. Pale simulated copies kept less, and glare spared more."""
FEWEST_GREYS = 0.0005
"""The share of a page in even greys. A thresholded scan has none, and a low-ink print ten times this."""
BOLD_INKS = (125, 170, 210)
"""Print darker than the first survives most copiers, and darker than the last any threshold."""
ALL_WHITE = 0.9
FAINTEST_PEN = 50
"""Pencil that a copy has broken up measures less, and pencil that it has kept more."""
BOLD_PEN = 90
"""Ink so dark would outlast the unevenness of any lamp that burns the paper out."""
FAINTEST_STROKE = 12
FEWEST_PEN_POINTS = 100
FEW_PEN_POINTS = 12
AS_DARK = 0.95
FLAT_MM = 0.6
HARD_CONTRAST = 1.4
"""Only a copier or a threshold makes grey print this much darker. Simulated photos of a sheet itself reach 1.1."""
BLEACHED_CONTRAST = 0.5
"""With less, the middling print has gone as well as the light. Simulated photos of a sheet itself keep 0.55."""
TINT_INKS = (20, 100)
BLACK_BELOW_PAPER = 0.3
MOST_BLACKENED = 0.25
"""Of the tints. Marks and bold print on them make up 0.07 at most."""


def has_lost_light_print(page: FlatPage, coverage: Coverage, box_clarity: Floats, mask: Pixels) -> bool:
    """By its tone, that is. Glare or a cover spares some of a page, and takes from the marks in the rest."""
    is_scan = _is_scan(page)
    if is_scan and page.is_dazzling.mean() > ALL_WHITE and _keeps_its_marks(page, coverage, mask & is_glaring(page)):
        return True
    if is_hard(page) and boxes_under(mask, page).any() and _is_no_cover(page, coverage, mask):
        return True
    is_lost = np.percentile(box_clarity, 25) < LIGHT_PRINT_LOST or (
        is_scan and _count_patches(mask & is_glaring(page)) > FEW_PATCHES
    )
    return bool(is_lost) and not (_has_greys(page) and _spares_some(page))


def is_hard(page: FlatPage) -> bool:
    """Whether the grey print has been made black, so that any still lighter may have been made white."""
    return page.sharpness.contrast > HARD_CONTRAST


def has_blackened_tints(page: FlatPage) -> bool:
    """No mark can be seen on them."""
    around = np.ones((5, 5), np.uint8)
    tints = (cv2.erode(page.half_printed, around) > TINT_INKS[0]) & (
        cv2.dilate(page.half_printed, around) < TINT_INKS[1]
    )
    black = halved(page.grey)[tints] < BLACK_BELOW_PAPER * np.percentile(page.box_light, 75)
    return is_hard(page) and bool(black.sum() > MOST_BLACKENED * len(black))


def _is_no_cover(page: FlatPage, coverage: Coverage, mask: Pixels) -> bool:
    """Whether the print is missing only beside the boxes, or here and there, or where the marks still show."""
    is_beside = not page.at_boxes(mask, 1).any()
    return is_beside or _count_patches(mask) > FEW_PATCHES or _keeps_its_marks(page, coverage, mask)


def _keeps_its_marks(page: FlatPage, coverage: Coverage, faded: Pixels) -> bool:
    """Whether there are marks well inside those parts, as dark as elsewhere."""
    inner = cv2.erode(faded.view(np.uint8), np.ones((WIDE_MM, WIDE_MM), np.uint8))
    inside = cv2.resize(inner, coverage.pen.shape[::-1], interpolation=cv2.INTER_NEAREST).view(bool)
    strokes = _strokes(coverage)
    there, elsewhere = coverage.pen[strokes & inside], coverage.pen[strokes & ~inside]
    if min(len(there), len(elsewhere)) < FEW_PEN_POINTS:
        return False
    return bool((np.percentile(there, (50, 75)) > AS_DARK * np.percentile(elsewhere, (50, 75))).all())


def _strokes(coverage: Coverage) -> Pixels:
    """The points at which the pen is darkest."""
    pen = coverage.pen
    points: Pixels = (pen > FAINTEST_STROKE + 2 * coverage.grain) & (pen == cv2.dilate(pen, np.ones((3, 3), np.uint8)))
    return points


def view_of_copy(page: FlatPage, printed: Pixels) -> tuple[Coverage, Pixels]:
    """How its bold print shows, and what is obscured. Any large dark shape is, having no print to vouch for it."""
    things = things_on(page, has_shadows=not _is_scan(page))
    is_bleached = page.is_dazzling.mean() > ALL_WHITE or page.sharpness.contrast < BLEACHED_CONTRAST
    for faintest in BOLD_INKS if is_bleached else BOLD_INKS[:1]:
        bold = page.as_seen(printed * (printed > faintest), page.black / 255)
        coverage = Coverage.of(page.half_ink, bold, page.half_printed)
        mask = obscured(page, coverage, coverage.clarity(WIDE_MM), 1, things)
        if not boxes_under(mask, page).any():
            break
    return coverage, mask


def check_marks(page: FlatPage, coverage: Coverage) -> None:
    """Only the marks themselves can show that none of them went with the light print."""
    strength = _pen_strength(page, coverage)
    is_burnt = page.is_dazzling.mean() > 1 - ALL_WHITE and not _is_scan(page)
    if is_burnt and (strength < BOLD_PEN or page.is_dazzling.mean() < ALL_WHITE):
        raise PhotoError(Advice.GLARE)
    if strength < FAINTEST_PEN:
        raise PhotoError(Advice.DARK if np.median(page.box_light) < DIM_PAPER else Advice.FAINT)


def _pen_strength(page: FlatPage, coverage: Coverage) -> float:
    """The usual darkness of a stroke, had it not been blurred. It is 0 if there are next to none."""
    written = Box.enclosing(page.layout.marked_boxes)
    left, top, right, bottom = (round(PX_PER_MM * side) for side in (*written[:2], written.right, written.bottom))
    strokes = coverage.pen[top:bottom, left:right][_strokes(coverage)[top:bottom, left:right]]
    if len(strokes) < FEWEST_PEN_POINTS:
        return 0
    return float(np.median(strokes) * np.hypot(1, 2 * PX_PER_MM * page.sharpness.usual_mm))


def lies_on_glass(page: FlatPage) -> bool:
    """Then it is in place even where a threshold has left too little print to match."""
    return _is_scan(page) and float(np.abs(page.warp.bend).max()) < FLAT_MM


def _is_scan(page: FlatPage) -> bool:
    """A hand seldom holds a camera so square to a page that its diagonals halve each other to a millimetre."""
    corners = page.warp(np.array(page.layout.frame.box.corners))
    apart_px = np.linalg.norm(corners[0] + corners[2] - corners[1] - corners[3]) / 2
    return bool(apart_px < page.warp.px_per_mm(page.layout.frame.box))


def _count_patches(mask: Pixels) -> int:
    """Lines near a scanner's threshold come and go all over the page."""
    return int(cv2.connectedComponents(mask.view(np.uint8))[0]) - 1


def _has_greys(page: FlatPage) -> bool:
    even = cv2.morphologyEx(page.grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) < 12
    return bool(np.mean(even & (page.grey > DIM_PAPER) & (page.grey < DAZZLING)) > FEWEST_GREYS)


def _spares_some(page: FlatPage) -> bool:
    light = page.printed * (cv2.dilate(page.printed, np.ones((9, 9), np.uint8)) < LIGHT_INK)
    coverage = Coverage.of(page.half_ink, page.as_seen(light, page.black / 255), page.half_printed)
    size = (3 * WIDE_MM * PX_PER_MM,) * 2
    shown, evidence = (page.at_boxes(cv2.blur(part, size), PX_PER_MM) for part in (coverage.shown, coverage.evidence))
    return bool(np.percentile(shown / (evidence + 1e-3), 90) > SPARED)
