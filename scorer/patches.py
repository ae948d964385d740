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
CELL_PX = LATTICE_MM * PX_PER_MM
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
    return PrintedLines(lines, coarser(lines), _energies(lines, (CELL_PX, CELL_PX)) > LEAST_PRINT, *darkest)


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


def fits_of(wanted: Floats, seen: Floats, cell_px: tuple[int, int], reach_px: tuple[int, int]) -> Floats:
    """By row, column, shift down and shift across: how well the four cells around each lattice point correlate."""
    (high, wide), (down, across) = cell_px, reach_px
    banded = len(wanted) // high, high, wanted.shape[1]
    shifted = sliding_window_view(
        cv2.copyMakeBorder(seen, down, down, across, across, cv2.BORDER_CONSTANT), wanted.shape
    )
    spans = shifted.shape[:2]
    bands = np.einsum("rcx,ijrcx->ijrx", wanted.reshape(banded), shifted.reshape(*spans, *banded))
    cells = bands.reshape(-1, wide) @ np.ones(wide, np.float32)
    scale = np.sqrt(_energies(wanted, cell_px) * _energies(seen, cell_px)) + 1e-3 * high * wide
    fits: Floats = _patches(cells.reshape(*spans, banded[0], -1).transpose(2, 3, 0, 1)) / scale[..., None, None]
    return fits


def _energies(lines: Floats, cell_px: tuple[int, int]) -> Floats:
    """Of the patch around each lattice point."""
    bands = lines.reshape(len(lines) // cell_px[0], cell_px[0], -1)
    return _patches(np.einsum("rcx,rcx->rx", bands, bands).reshape(len(bands), -1, cell_px[1]).sum(axis=2))


def _patches(cells: Floats) -> Floats:
    padded = np.zeros((len(cells) + 2, cells.shape[1] + 2, *cells.shape[2:]), np.float32)
    padded[1:-1, 1:-1] = cells
    pairs = padded[1:] + padded[:-1]
    sums: Floats = pairs[:, 1:] + pairs[:, :-1]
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
