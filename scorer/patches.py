"""How well each patch of a page correlates with the print, at each of many shifts."""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from scorer.blank import printed_ink
from scorer.ink import PX_PER_MM as PAGE_PX_PER_MM
from scorer.markers import halved
from scorer.pixels import Floats, Pixels
from scorer.warp import LATTICE_MM
from sheets.code import SheetCode
from sheets.geometry import Box

PX_PER_MM = 2
NEAR_REACH_PX = 2
FAINT_LINE = 20
"""Ink much darker than this counts no more, so that pencil does not outweigh the print."""
DARKER_THAN_PRINTED = 1.3
PEN_ABOVE_PRINT = 30
"""A heavy printer makes the print so many times darker, and noise so much more. Beyond that, it is the pen."""
LEAST_PRINT = 15
"""The energy of a patch with one short line in it."""
RIDGE = 0.95
"""A fit that falls by less than this either side of its best is a line sliding along itself."""


@dataclass(frozen=True)
class PrintedLines:
    fine: Floats
    coarse: Floats
    has_print: Pixels
    """For each point of the lattice."""
    darkest_near: Pixels
    darkest_far: Pixels
    """Ink darker than these is the pen's: once the page is within a millimetre of its place, and before."""


@lru_cache(maxsize=4)
def printed_lines(code: SheetCode, area: Box) -> PrintedLines:
    left, top, width, height = (round(length * PAGE_PX_PER_MM) for length in area)
    ink = halved(printed_ink(code)[top : top + height, left : left + width])
    around = (cv2.dilate(ink, np.ones((2 * reach + 1,) * 2, np.uint8)) for reach in (NEAR_REACH_PX, 4 * NEAR_REACH_PX))
    darkest = (cv2.convertScaleAbs(near, alpha=DARKER_THAN_PRINTED, beta=PEN_ABOVE_PRINT) for near in around)
    lines = lines_of(ink)
    return PrintedLines(lines, coarser(lines), _energies(lines, PX_PER_MM) > LEAST_PRINT, *darkest)


def lines_of(ink: Pixels, darkest: Pixels | None = None) -> Floats:
    """Fine detail, with dark and faint lines made alike, and no mean. Ink above `darkest` is left out."""
    detail = cv2.morphologyEx(ink, cv2.MORPH_TOPHAT, np.ones((5, 5), np.uint8))
    lines = cv2.LUT(detail, np.tanh(np.arange(256, dtype=np.float32) / FAINT_LINE))
    if darkest is None:
        return cv2.subtract(lines, cv2.blur(lines, (7, 7)))
    clear = cv2.erode((ink <= darkest).view(np.uint8), np.ones((3, 3), np.uint8)).astype(np.float32)
    kept: Floats = (lines - cv2.blur(lines * clear, (7, 7)) / (cv2.blur(clear, (7, 7)) + 1e-3)) * clear
    return kept


def coarser(lines: Floats) -> Floats:
    return cv2.resize(cv2.GaussianBlur(lines, (3, 3), 0), None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def fits_of(wanted: Floats, seen: Floats, px_per_mm: int, reach_px: tuple[int, int]) -> Floats:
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


def peaks_of(fits: Floats, allowed: Floats) -> tuple[Floats, Floats]:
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
