"""Which parts of a flat page cannot be seen, for a thumb, a coin, glare, deep shadow or a patch that did not align."""

import cv2
import numpy as np

from scorer.coverage import DOUBT, PX_PER_MM, Coverage
from scorer.flatten import DAZZLING, FlatPage
from scorer.markers import halved
from scorer.pixels import Floats, Pixels
from scorer.warp import LATTICE_MM

WIDE_MM = 13
"""Wider than a square of a grid, so that every such window has printed lines in it."""
NARROW_MM = 8
MISSING = 0.24
"""Of the page's usual clarity. In simulated photos, the faintest window that nothing covers keeps 0.32."""
FADED = 0.55
"""As much is lost at the rim of a cover. Glare that takes as much from the print could take a pencil mark."""
RIM_MM = 14
CLEAR_PEN = 30
CROWDED = 0.15
"""With more of a window in clear ink than this, the pen has dimmed its print, and no glare has."""
ADRIFT = 0.4
"""Of the patches around a point. Among fewer unmatched ones, the bend is known from the rest."""
BRIDGED_POINTS = 5
GLARE_ABOVE_PAPER = 1.1
THING_BELOW_PAPER = 0.7
"""Darker than any printed tint. A shadow can be as dark, but the print shows in it."""
SMALLEST_COIN_MM = 13
COINS_BELOW_PAPER = (0.9, 0.78, 0.6)
"""At one of these, a coin stands apart both from the paper and from any tint that it lies on."""
PROVEN = 0.5
"""Under simulated coins the print seemed to show by 0.46 at most, and on islands nearly always by over 0.6."""
DARKEST_PAPER = 14
"""A pencil line on paper this dark is a step or two of a JPEG."""
LONGEST_SCRIBBLE_MM = 45
"""A longer blot is a pen or a pencil, lying on the sheet."""
HIDDEN_SHARE = 0.12
"""So much of a box could hold the stroke that makes it a different mark."""
BOX_RIM_MM = 0.8
"""A box's outline lies within this, and may show beside a cover."""
LEAST_LABEL = 1.2
"""The mean ink of the lines inside a box. A single digit has a little more."""
BOLD_LABEL = 10
"""Print this bold outlasts any shadow. The faint art on a square of a chart does not."""
ERASED = 0.2
"""Of a box's own print. In simulated photos, a covered box seems to keep up to 0.1 by chance."""
FAINTEST_MARK = 4
MOST_NOISE = 10
"""Like the labels, a mean over a box. Pencil rings in the noisiest simulated photos measure 12."""
SHADOW_EDGE = 0.1
"""The share by which the light changes across a box."""
SOLID_PEN = 100
"""An even patch as dark as this may be a mark that was scribbled out."""
BAR_MM = (5, 23)
"""Solid ink across more than three boxes of a track, and the gaps between them, is no scribble."""


def obscured(page: FlatPage, coverage: Coverage, wide: Floats, usual: float, shapes: Pixels) -> Pixels:
    """At a pixel to the millimetre, with those `shapes`, which are known to be, and their rims.

    `wide` is the clarity in windows of `WIDE_MM`, where `usual` is the page's own.
    """
    wide, blots = _by_mm(wide, page) / usual, _by_mm(coverage.blots, page)
    narrow = _by_mm(coverage.clarity(NARROW_MM, usual), page)
    thing = _darker_than_around(page)
    crowded = cv2.blur(_by_mm(coverage.pen > CLEAR_PEN, page).astype(np.float32), (WIDE_MM, WIDE_MM)) > CROWDED
    # Noise, and the edge of a shadow, never make a patch of any width.
    sure = _opened(wide < MISSING, 3) | _opened(thing & (narrow < MISSING), 4)
    sure |= _opened((wide < FADED) & is_glaring(page) & ~crowded & _within_frame(page), 7)
    sure |= _long(blots) | (page.light < DARKEST_PAPER)
    sure |= shapes
    if not sure.any():
        return sure
    sure &= _well_in_view(page)
    alike = _opened((narrow < FADED) & ~crowded | blots | thing, 3) & _grown(sure, RIM_MM)
    _, labels = cv2.connectedComponents((alike | sure).view(np.uint8))
    cover = _grown(np.isin(labels, np.unique(labels[sure])), 2)
    return _closed(cover.view(np.uint8), NARROW_MM + 1).view(bool)


def bare_shapes(page: FlatPage, coverage: Coverage, usual: float) -> Pixels:
    """Dark shapes wider than a scribble must prove that they are islands or shadows, by the print in them."""
    level = cv2.medianBlur(_closed(halved(halved(page.grey)), 3), 3)
    paper = _closed(level, 3 * WIDE_MM)
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (SMALLEST_COIN_MM,) * 2)
    sums = np.dstack([halved(coverage.shown) / usual, halved(coverage.evidence)])
    bare, reach = np.zeros(level.shape, bool), SMALLEST_COIN_MM // 2
    for share in COINS_BELOW_PAPER:
        cores = cv2.erode(((level < share * paper) & _within_frame(page)).view(np.uint8), disc)
        for left, top, width, height, _ in cv2.connectedComponentsWithStats(cores)[2][1:]:
            # A long shape is a coast or a shadow, in which the windows will find any gap.
            if max(width, height) < SMALLEST_COIN_MM:
                part = np.s_[max(top - reach, 0) : top + height + reach, max(left - reach, 0) : left + width + reach]
                shape = cv2.dilate(cores[part], disc).view(bool)
                shown, evidence = sums[part][shape].mean(axis=0)
                bare[part] |= shape & (shown < PROVEN * (evidence + DOUBT))
    return bare


def blank_boxes(page: FlatPage, coverage: Coverage) -> Pixels:
    """Which marked boxes show neither a pen nor their own print, as under a strip too narrow for a window."""
    lines, wanted = coverage.lines, coverage.wanted
    products = (cv2.multiply(other, wanted, dtype=cv2.CV_16U) for other in (lines, wanted))
    seen, label, ink, shared, its_own = _box_means(page, lines, wanted, page.half_ink, *products)
    kept = (shared - seen * label) / (its_own - label**2 + 1e-3)
    is_small = (page.boxes_mm[:, 2:] - page.boxes_mm[:, :2]).min(axis=1) < NARROW_MM
    has_no_pen = seen < min(FAINTEST_MARK + 2 * coverage.grain, MOST_NOISE)
    blank: Pixels = (label > LEAST_LABEL) & (kept < ERASED) & has_no_pen
    if blank.any():
        blank &= (label > BOLD_LABEL) | (is_small & _is_evenly_lit(page))
    is_dark = blank & (ink > SOLID_PEN)
    if is_dark.any():
        solid = (halved(page.half_ink) > SOLID_PEN).view(np.uint8)
        bars = cv2.morphologyEx(solid, cv2.MORPH_OPEN, np.ones(BAR_MM, np.uint8))
        blank &= ~is_dark | boxes_under(bars, page)
    return blank


def _is_evenly_lit(page: FlatPage) -> Pixels:
    """For each marked box. Faint print is lost on the slope of a shadow's edge, where a pen is not."""
    change = cv2.morphologyEx(page.light, cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8))
    even: Pixels = page.at_boxes(change, 1) < SHADOW_EDGE * page.box_light
    return even


def _box_means(page: FlatPage, *pictures: Pixels) -> list[Floats]:
    """Of each picture, inside each marked box."""
    inner = page.boxes_mm + BOX_RIM_MM * np.array([1, 1, -1, -1])
    left, top, right, bottom = np.round(inner * PX_PER_MM).astype(int).T
    totals = (cv2.integral(picture, sdepth=cv2.CV_32S if picture.itemsize == 1 else cv2.CV_64F) for picture in pictures)
    area = (right - left) * (bottom - top)
    return [
        (up_to[bottom, right] - up_to[top, right] - up_to[bottom, left] + up_to[top, left]) / area for up_to in totals
    ]


def things_on(page: FlatPage, has_shadows: bool) -> Pixels:
    """Dark shapes wider than a blot. Where there may be shadows, only those with paper all round them."""
    dark = _darker_than_around(page) if has_shadows else page.light < THING_BELOW_PAPER * page.box_light.max()
    return _opened(dark & _within_frame(page), NARROW_MM + 1)


def _darker_than_around(page: FlatPage) -> Pixels:
    darker: Pixels = page.light < THING_BELOW_PAPER * _closed(page.light, 3 * WIDE_MM)
    return darker


def is_glaring(page: FlatPage) -> Pixels:
    """Where the paper is brighter than paper, or than the camera can tell."""
    paper = float(np.percentile(page.box_light, 70))
    glaring: Pixels = page.light > min(GLARE_ABOVE_PAPER * paper, DAZZLING)
    return glaring


def boxes_under(mask: Pixels, page: FlatPage) -> Pixels:
    """For each marked box, whether enough of it lies under that mask to hide a mark."""
    totals = cv2.integral(mask.view(np.uint8))
    left, top, right, bottom = np.round(page.boxes_mm).astype(int).T
    area = totals[bottom, right] - totals[top, right] - totals[bottom, left] + totals[top, left]
    under: Pixels = area > HIDDEN_SHARE * (right - left) * (bottom - top)
    return under


def boxes_outside(page: FlatPage) -> Pixels:
    """For each marked box, whether more than its very edge is out of the photo."""
    inner = page.boxes_mm + np.array([1, 1, -1, -1])
    return ~np.asarray(page.is_in_view(inner[:, [0, 1, 2, 1, 2, 3, 0, 3]].reshape(-1, 4, 2)).all(axis=1))


def boxes_adrift(page: FlatPage, mask: Pixels) -> Pixels:
    """For each marked box, whether the alignment has too little to go by. `mask` is what is obscured."""
    lost = _gaps(page.matched | ~page.is_in_view(page.warp.lattice))
    across, down = np.minimum(page.warp.lattice, np.array(mask.shape[::-1]) - 1).astype(int).transpose(2, 0, 1)
    # Where no cover accounts for a gap, the matches at its rim may be wrong ones.
    lost |= _grown(lost & ~mask[down, across], 1)
    centres = (page.boxes_mm[:, :2] + page.boxes_mm[:, 2:]) / 2
    column, row = np.round((centres - page.warp.area[:2]) / LATTICE_MM).astype(int).T
    adrift: Pixels = lost[row, column]
    return adrift


def _gaps(matched: Pixels) -> Pixels:
    """A small gap with matches all round it is bridged exactly enough, and is left out."""
    sparse = cv2.blur((~matched).astype(np.float32), (3, 3), borderType=cv2.BORDER_CONSTANT) > ADRIFT
    _, labels, stats, _ = cv2.connectedComponentsWithStats(sparse.view(np.uint8))
    left, top, width, height, points = stats.T
    at_rim = (np.minimum(left, top) <= 2) | (left + width >= matched.shape[1] - 2) | (top + height >= len(matched) - 2)
    gaps: Pixels = sparse & np.isin(labels, np.flatnonzero(at_rim | (points > BRIDGED_POINTS)))
    return gaps


def _within_frame(page: FlatPage) -> Pixels:
    frame, inside = page.layout.frame.box, np.zeros(page.light.shape, bool)
    inside[round(frame.y) : round(frame.bottom), round(frame.x) : round(frame.right)] = True
    return inside


def _well_in_view(page: FlatPage) -> Pixels:
    """Print that is missing beyond the photo's edge says nothing about the boxes just inside it."""
    size = page.light.shape[::-1]
    points = np.stack(np.meshgrid(*(np.arange(1.5, side, 3) for side in size)), axis=-1)
    in_view = cv2.resize(page.is_in_view(points).view(np.uint8), size, interpolation=cv2.INTER_NEAREST)
    return cv2.erode(in_view, np.ones((7, 7), np.uint8)).view(bool)


def _long(blots: Pixels) -> Pixels:
    _, labels, stats, _ = cv2.connectedComponentsWithStats(_opened(blots, 5).view(np.uint8))
    long = np.hypot(stats[:, cv2.CC_STAT_WIDTH], stats[:, cv2.CC_STAT_HEIGHT]) > LONGEST_SCRIBBLE_MM
    long[0] = False
    return np.isin(labels, np.flatnonzero(long))


def _by_mm(picture: Floats, page: FlatPage) -> Floats:
    rows, columns = page.light.shape
    return np.ascontiguousarray(picture[::PX_PER_MM, ::PX_PER_MM][:rows, :columns])


def _opened(mask: Pixels, side_mm: int) -> Pixels:
    return cv2.morphologyEx(mask.view(np.uint8), cv2.MORPH_OPEN, np.ones((side_mm, side_mm), np.uint8)).view(bool)


def _closed(picture: Pixels, side_mm: int) -> Pixels:
    return cv2.morphologyEx(picture, cv2.MORPH_CLOSE, np.ones((side_mm, side_mm), np.uint8))


def _grown(mask: Pixels, reach_mm: int) -> Pixels:
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * reach_mm + 1,) * 2)
    return cv2.dilate(mask.view(np.uint8), disc).view(bool)
