"""Following a page's folds and curls between its markers, by matching the photo with the print patch by patch.

A track's boxes all look alike, so a patch is never matched freely. The match spreads out from the markers, and each
patch must continue its neighbours.
"""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from scorer.bending import smoothest
from scorer.blank import printed_ink
from scorer.ink import PAPER_REACH_MM, PX_PER_MM, ink_of
from scorer.markers import halved
from scorer.pixels import Floats, Pixels
from scorer.warp import LATTICE_MM, Warp
from sheets.code import SheetCode
from sheets.geometry import Box

MATCH_PX_PER_MM = 2
FAR_REACHES_MM = (4, 8, 8, 8, 8)
"""The later ones follow a corner that has curled far, for as long as each finds more of it."""
NEAR_REACH_PX = 2
DARKER_THAN_PRINTED = 1.3
PEN_ABOVE_PRINT = 30
BETTER_ELSEWHERE = 1.05
RIDGE = 0.95
"""A fit that falls by less than this either side of its best is a line sliding along itself."""
STEP_MM = 2
"""How far a patch may be from where its neighbours put it: well under half a box."""
FAINT_LINE = 20
"""Ink much darker than this counts no more, so that the pen does not outweigh the print."""
GOOD_MATCH = 0.15
"""Of simulated patches that show no print, about one in a hundred correlates as well as this by chance."""
LEAST_PRINT = 15
SURE_ABOVE_GOOD = 0.25
SETTLED_MM = 0.5
"""A pass that moves nothing further than this leaves about a quarter as much undone."""
MOST_PASSES = 3
HOLD = 1e-4
STIFFNESS = 0.08
SPARSE_PRINT = 0.15
"""With more patches than this unmatched, a copy has lost its light print, and some patches have matched the pen."""
SPARSE_STIFFNESS = 5
STRAY_MM = 0.6
"""A patch this far from the smooth surface through the others has half its say."""


def align(grey: Pixels, warp: Warp, sure_at: Floats, code: SheetCode) -> tuple[Warp, Pixels]:
    """The warp made exact, and the points of its lattice at which the print was found.

    `sure_at` are the points of the page at which `warp` is already right.
    """
    wanted = _print_of(code, warp.area)
    grey, shrink = _smooth_copy(grey, warp)
    warp = warp.scaled(1 / shrink)
    sure = np.linalg.norm(warp.lattice[..., None, :] - sure_at, axis=-1).min(axis=-1) < LATTICE_MM
    has_print, most_matched = _energies(wanted.lines, MATCH_PX_PER_MM) > LEAST_PRINT, 0
    for reach_mm in FAR_REACHES_MM:
        fits = _fits(
            wanted.coarse_lines, _coarser(_lines(_seen_ink(grey, warp), wanted.darkest_far)), 1, (reach_mm, reach_mm)
        )
        warp = _refitted(warp, *_spread(fits, sure), 4 * STIFFNESS)
        warp, match = _settled(grey, warp, wanted)
        matched = (match > 0) | ~has_print
        if not _shrunk(~matched, 2).any() or matched.sum() <= most_matched + 1:
            break
        # The rim of a gap is where wrong matches lie.
        sure, most_matched = _shrunk(matched, 3), matched.sum()
    if np.mean(~matched) > SPARSE_PRINT:
        warp = _refitted(warp, np.zeros_like(warp.bend), match - GOOD_MATCH, SPARSE_STIFFNESS)
    return warp.scaled(shrink), matched


def _settled(grey: Pixels, warp: Warp, wanted: "_Print") -> tuple[Warp, Floats]:
    """After ever smaller moves. Each patch has its match, or 0 if it is poor or at odds with the others."""
    for _ in range(MOST_PASSES):
        seen = _lines(_seen_ink(grey, warp), wanted.darkest_near)
        fits = _fits(wanted.lines, seen, MATCH_PX_PER_MM, (NEAR_REACH_PX, NEAR_REACH_PX))
        shifts_px, match = _peaks(fits, fits)
        before, warp = warp.bend, _refitted(warp, shifts_px / MATCH_PX_PER_MM, match, STIFFNESS)
        agrees = np.linalg.norm(before + shifts_px / MATCH_PX_PER_MM - warp.bend, axis=-1) < STRAY_MM
        match = match * ((match > GOOD_MATCH) & agrees & _is_pointed(fits, match))
        if np.abs(warp.bend - before)[match > 0].max(initial=0) < SETTLED_MM:
            break
    return warp, match * ~_fits_better_elsewhere(wanted.lines, seen)


def _fits_better_elsewhere(wanted: Floats, seen: Floats) -> Pixels:
    """A row of boxes also fits a whole box along, and half a box too, where its numbers lie on the boxes' sides."""
    reach = FAR_REACHES_MM[-1] * MATCH_PX_PER_MM
    near = np.abs(np.arange(-reach, reach + 1)) <= NEAR_REACH_PX
    better = []
    for way in ((0, reach), (reach, 0)):
        fits = _fits(wanted, seen, MATCH_PX_PER_MM, way).squeeze()
        # One patch can be fooled by the marks in it, but not with all its neighbours.
        fits = cv2.blur(fits, (3, 3))
        better.append(fits[..., ~near].max(axis=-1) > BETTER_ELSEWHERE * fits[..., near].max(axis=-1))
    return np.asarray(np.any(better, axis=0))


def _shrunk(points: Pixels, side: int) -> Pixels:
    return cv2.erode(
        points.view(np.uint8), np.ones((side, side), np.uint8), borderValue=(0,) if side % 2 == 0 else (1,)
    ).view(bool)


def _is_pointed(fits: Floats, match: Floats) -> Pixels:
    """A patch that has slipped sideways still matches its level lines, but does so as well at any shift along them."""
    rims = (fits[..., [0, -1], :].max(axis=-1), fits[..., [0, -1]].max(axis=-2))
    pointed: Pixels = np.maximum(*(rim.min(axis=-1) for rim in rims)) < 0.85 * match
    return pointed


def _smooth_copy(grey: Pixels, warp: Warp) -> tuple[Pixels, int]:
    shrink, excess = 1, warp.px_per_mm(warp.area) / MATCH_PX_PER_MM
    while excess / shrink > 2.4:
        grey, shrink = halved(grey), 2 * shrink
    return cv2.GaussianBlur(grey, (3, 3), 0.35 * excess / shrink), shrink


@dataclass(frozen=True)
class _Print:
    lines: Floats
    coarse_lines: Floats
    darkest_near: Pixels
    darkest_far: Pixels
    """Ink darker than these is the pen's: once the page is within a millimetre of its place, and before."""


@lru_cache(maxsize=4)
def _print_of(code: SheetCode, area: Box) -> _Print:
    left, top, width, height = (round(length * PX_PER_MM) for length in area)
    ink = halved(printed_ink(code)[top : top + height, left : left + width])
    near, far = (
        cv2.dilate(ink, np.ones((2 * reach + 1,) * 2, np.uint8)) for reach in (NEAR_REACH_PX, 4 * NEAR_REACH_PX)
    )
    darkest = (cv2.convertScaleAbs(around, alpha=DARKER_THAN_PRINTED, beta=PEN_ABOVE_PRINT) for around in (near, far))
    return _Print(lines := _lines(ink), _coarser(lines), *darkest)


def _seen_ink(grey: Pixels, warp: Warp) -> Pixels:
    return ink_of(warp.sample(grey, warp.area, MATCH_PX_PER_MM), PAPER_REACH_MM * MATCH_PX_PER_MM)


def _lines(ink: Pixels, darkest: Pixels | None = None) -> Floats:
    """Fine detail, with dark and faint lines made alike, and no mean. Ink above `darkest` is left out."""
    detail = cv2.morphologyEx(ink, cv2.MORPH_TOPHAT, np.ones((5, 5), np.uint8))
    lines = cv2.LUT(detail, np.tanh(np.arange(256, dtype=np.float32) / FAINT_LINE))
    if darkest is None:
        return cv2.subtract(lines, cv2.blur(lines, (7, 7)))
    clear = cv2.erode((ink <= darkest).view(np.uint8), np.ones((3, 3), np.uint8)).astype(np.float32)
    kept: Floats = (lines - cv2.blur(lines * clear, (7, 7)) / (cv2.blur(clear, (7, 7)) + 1e-3)) * clear
    return kept


def _coarser(lines: Floats) -> Floats:
    return cv2.resize(cv2.GaussianBlur(lines, (3, 3), 0), None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def _fits(wanted: Floats, seen: Floats, px_per_mm: int, reach_px: tuple[int, int]) -> Floats:
    """By row, column, shift down and shift across: how well the four cells around each lattice point correlate."""
    cell, (down, across) = LATTICE_MM * px_per_mm, reach_px
    rows, width = len(wanted) // cell, wanted.shape[1]
    shifted = sliding_window_view(np.pad(seen, ((down, down), (across, across))), wanted.shape)
    spans = shifted.shape[:2]
    bands = np.einsum("rcx,ijrcx->ijrx", wanted.reshape(rows, cell, width), shifted.reshape(*spans, rows, cell, width))
    cells = (bands.reshape(-1, cell) @ np.ones(cell, np.float32)).reshape(*spans, rows, -1)
    scale = np.sqrt(_energies(wanted, px_per_mm) * _energies(seen, px_per_mm)) + 1e-3 * cell**2
    fits: Floats = (_patches(cells) / scale).transpose(2, 3, 0, 1)
    return np.ascontiguousarray(fits)


def _energies(lines: Floats, px_per_mm: int) -> Floats:
    """Of the patch around each lattice point."""
    cell = LATTICE_MM * px_per_mm
    bands = np.square(lines).reshape(len(lines) // cell, cell, -1).sum(axis=1)
    return _patches(bands.reshape(len(bands), -1, cell).sum(axis=2))


def _patches(cells: Floats) -> Floats:
    padded = np.pad(cells, [(0, 0)] * (cells.ndim - 2) + [(1, 1), (1, 1)])
    sums: Floats = padded[..., 1:, 1:] + padded[..., 1:, :-1] + padded[..., :-1, 1:] + padded[..., :-1, :-1]
    return sums


def _spread(fits: Floats, sure: Pixels) -> tuple[Floats, Floats]:
    """Shifts and their matches, settled ring by ring outwards from the sure points."""
    steps = np.arange(fits.shape[-1]) - fits.shape[-1] // 2
    shifts, match, done = np.zeros((*sure.shape, 2)), np.zeros(sure.shape), np.zeros_like(sure)
    ring = sure
    while ring.any():
        say = np.where(match > GOOD_MATCH, match, 1e-3) * done
        around = cv2.GaussianBlur(np.dstack([shifts * say[..., None], say]), (5, 5), 1)[ring]
        expected = around[:, :2] / (around[:, 2:] + 1e-9)
        across, down = (np.abs(steps - expected[:, [axis]]) <= STEP_MM for axis in (0, 1))
        here = fits[ring]
        found, match[ring] = _peaks(here, np.where(down[:, :, None] & across[:, None], here, -1))
        shifts[ring] = np.where(match[ring, None] > GOOD_MATCH, found, expected)
        done |= ring
        ring = cv2.dilate(done.view(np.uint8), np.ones((3, 3), np.uint8)).view(bool) & ~done
    return shifts, match


def _peaks(fits: Floats, allowed: Floats) -> tuple[Floats, Floats]:
    """Where `allowed` is highest, to a fraction of a pixel, and the fit there. It is 0 if that is no peak of `fits`."""
    span, shape = fits.shape[-1], fits.shape[:-2]
    fits, each = fits.reshape(-1, span, span), np.arange(int(np.prod(shape)))
    row, column = np.clip(np.divmod(allowed.reshape(len(each), -1).argmax(axis=1), span), 1, span - 2)
    best = fits[each, row, column]
    before = np.stack([fits[each, row, column - 1], fits[each, row - 1, column]], axis=1)
    after = np.stack([fits[each, row, column + 1], fits[each, row + 1, column]], axis=1)
    between = (before - after) / np.minimum(2 * (before - 2 * best[:, None] + after), -1e-6)
    is_peak = (best >= np.maximum(before, after).max(axis=1)) & ((before + after).max(axis=1) < 2 * RIDGE * best)
    shifts = np.stack([column, row], axis=1) - span // 2 + np.clip(between, -0.5, 0.5)
    return shifts.reshape(*shape, 2), (best * is_peak).reshape(shape)


def _refitted(warp: Warp, shifts_mm: Floats, match: Floats, stiffness: float) -> Warp:
    """The smoothest bend through the patches. Those that stray from their neighbours have matched the wrong line."""
    say = np.clip((match - GOOD_MATCH) / SURE_ABOVE_GOOD, 0, 1)
    stray_mm = np.linalg.norm(shifts_mm - _usual(shifts_mm * (say > 0)[..., None]), axis=-1)
    say = say / (1 + (stray_mm / STRAY_MM) ** 4)
    # The small say that every point has keeps the bend as it was where nothing matches for a long way.
    moves_mm = shifts_mm * (say / (say + HOLD))[..., None]
    return warp.bent(smoothest(warp.bend + moves_mm, say + HOLD, stiffness))


def _usual(shifts: Floats) -> Floats:
    return np.dstack([cv2.medianBlur(shifts[..., axis].astype(np.float32), 3) for axis in (0, 1)])
