"""Following a page's folds and curls between its markers, by matching the photo with the print patch by patch.

A track's boxes all look alike, so a patch is never matched freely. The match spreads out from the markers, and each
patch must continue its neighbours.
"""

from functools import cache, lru_cache

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from scorer.blank import printed_ink
from scorer.ink import PAPER_REACH_MM, PX_PER_MM, ink_of
from scorer.markers import halved
from scorer.pixels import Floats, Pixels
from scorer.warp import LATTICE_MM, Warp
from sheets.code import SheetCode
from sheets.geometry import Box

MATCH_PX_PER_MM = 2
FAR_REACH_MM = 7
NEAR_REACH_PX = 3
STEP_MM = 2
"""How far a patch may be from where its neighbours put it: well under half a box."""
FAINT_LINE = 20
"""Ink much darker than this counts no more, so that the pen does not outweigh the print."""
GOOD_MATCH = 0.15
"""Of simulated patches that show no print, about one in a hundred correlates as well as this by chance."""
SETTLED_MM = 0.7
"""A pass that moves nothing further than this leaves about a quarter as much undone."""
FEW_PATCHES = 6
MOST_PASSES = 4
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
    wanted, wanted_coarsely = _printed_lines(code, warp.area)
    grey, shrink = _smooth_copy(grey, warp)
    warp = warp.scaled(1 / shrink)
    matched = np.linalg.norm(warp.lattice[..., None, :] - sure_at, axis=-1).min(axis=-1) < LATTICE_MM
    for number in range(MOST_PASSES):
        # A second wide search reaches a corner that has curled far, now that its neighbours are in place.
        if number == 0 or (number == 1 and (~matched).sum() > FEW_PATCHES):
            fits = _fits(wanted_coarsely, _coarser(_seen_lines(grey, warp)), 1, FAR_REACH_MM)
            warp = _refitted(warp, *_spread(fits, matched), 4 * STIFFNESS)
        fits = _fits(wanted, _seen_lines(grey, warp), MATCH_PX_PER_MM, NEAR_REACH_PX)
        shifts_px, match = _peaks(fits, fits)
        before, warp = warp.bend, _refitted(warp, shifts_px / MATCH_PX_PER_MM, match, STIFFNESS)
        agrees = np.linalg.norm(before + shifts_px / MATCH_PX_PER_MM - warp.bend, axis=-1) < STRAY_MM
        matched = (match > GOOD_MATCH) & agrees & _is_pointed(fits, match)
        moved_mm = np.abs(warp.bend - before)[matched].max(initial=0)
        if moved_mm < SETTLED_MM and (number or (~matched).sum() <= FEW_PATCHES):
            break
    if np.mean(~matched) > SPARSE_PRINT:
        warp = _refitted(warp, np.zeros_like(warp.bend), matched * (match - GOOD_MATCH), SPARSE_STIFFNESS)
    return warp.scaled(shrink), matched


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


@lru_cache(maxsize=4)
def _printed_lines(code: SheetCode, area: Box) -> tuple[Floats, Floats]:
    left, top, width, height = (round(length * PX_PER_MM) for length in area)
    lines = _lines(halved(printed_ink(code)[top : top + height, left : left + width]))
    return lines, _coarser(lines)


def _seen_lines(grey: Pixels, warp: Warp) -> Floats:
    return _lines(ink_of(warp.sample(grey, warp.area, MATCH_PX_PER_MM), PAPER_REACH_MM * MATCH_PX_PER_MM))


def _lines(ink: Pixels) -> Floats:
    """Fine detail, with dark and faint lines made alike, and no mean."""
    detail = cv2.morphologyEx(ink, cv2.MORPH_TOPHAT, np.ones((5, 5), np.uint8))
    lines = cv2.LUT(detail, np.tanh(np.arange(256, dtype=np.float32) / FAINT_LINE))
    return cv2.subtract(lines, cv2.blur(lines, (7, 7)))


def _coarser(lines: Floats) -> Floats:
    return cv2.resize(cv2.GaussianBlur(lines, (3, 3), 0), None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def _fits(wanted: Floats, seen: Floats, px_per_mm: int, reach_px: int) -> Floats:
    """By row, column, shift down and shift across: how well the four cells around each lattice point correlate."""
    cell, span = LATTICE_MM * px_per_mm, 2 * reach_px + 1
    rows, width = len(wanted) // cell, wanted.shape[1]
    shifted = sliding_window_view(np.pad(seen, reach_px), wanted.shape).reshape(span, span, rows, cell, width)
    bands = np.einsum("rcx,ijrcx->ijrx", wanted.reshape(rows, cell, width), shifted)
    cells = bands.reshape(span, span, rows, -1, cell) @ np.ones(cell, np.float32)
    energies = [
        np.square(lines).reshape(rows, cell, -1).sum(1).reshape(rows, -1, cell).sum(2) for lines in (wanted, seen)
    ]
    scale = np.sqrt(_patches(energies[0]) * _patches(energies[1])) + 1e-3 * cell**2
    fits: Floats = (_patches(cells) / scale).transpose(2, 3, 0, 1)
    return np.ascontiguousarray(fits)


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
    shifts = np.stack([column, row], axis=1) - span // 2 + np.clip(between, -0.5, 0.5)
    return shifts.reshape(*shape, 2), (best * (best >= np.maximum(before, after).max(axis=1))).reshape(shape)


def _refitted(warp: Warp, shifts_mm: Floats, match: Floats, stiffness: float) -> Warp:
    """The smoothest bend through the patches. Those that stray from their neighbours have matched the wrong line."""
    say = np.clip((match - GOOD_MATCH) / 0.25, 0, 1).astype(np.float32)
    stray_mm = np.linalg.norm(shifts_mm - _usual(shifts_mm * (say > 0)[..., None]), axis=-1)
    say = (say / (1 + (stray_mm / STRAY_MM) ** 4)).reshape(-1, 1)
    # Where nothing matches for a long way, the bend stays as it was.
    hold = 1e-4
    system = stiffness * _roughness(*match.shape)
    system[np.diag_indices(len(system))] += say[:, 0] + hold
    bend = warp.bend.reshape(-1, 2)
    return warp.bent(
        np.linalg.solve(system, say * (bend + shifts_mm.reshape(-1, 2)) + hold * bend).reshape(warp.bend.shape)
    )


def _usual(shifts: Floats) -> Floats:
    return np.dstack([cv2.medianBlur(shifts[..., axis].astype(np.float32), 3) for axis in (0, 1)])


@cache
def _roughness(rows: int, columns: int) -> Floats:
    """The bending energy of a thin plate, as a matrix over the lattice's points."""

    def differences(count: int, order: int) -> Floats:
        steps = np.diff(np.eye(count), order, axis=0)
        squared: Floats = steps.T @ steps
        return squared

    orders = ((2, 0, 1), (1, 1, 2), (0, 2, 1))
    energy: Floats = np.sum(
        [times * np.kron(differences(rows, down), differences(columns, across)) for down, across, times in orders],
        axis=0,
    )
    return energy
