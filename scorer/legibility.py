"""Whether a flattened page shows enough to be read. What is hidden must never pass for empty."""

import cv2
import numpy as np

from games.errors import InputError
from scorer.ink import PX_PER_MM, InkedPage
from scorer.pixels import Floats, Pixels
from scorer.warp import Warp
from sheets.geometry import Box
from sheets.layout import Layout

FEWEST_PX_PER_MM = 2.4
"""Below this, the strokes in a track's box run together."""
TILE_MM = 13
"""Wider than a square of a grid, so that every tile has printed lines in it."""
PEN_ABOVE_PRINT = 50
MOST_PEN = 0.06
"""A tile with more of the pen in it than this is plainly in view, and its print cannot be measured."""
LEAST_PRINT = 4
"""The variance of print below which a tile is too plain to judge by."""
HIDDEN_BELOW = 0.15
"""Of the page's usual contrast. In simulated photos, the faintest tile that nothing covers keeps over twice this."""
BLURRED_BELOW = 0.12
"""Of the printed contrast. A blur of about half a millimetre leaves this much."""


def check_view(warp: Warp, picture: Pixels, layout: Layout) -> None:
    written = Box.enclosing(layout.marked_boxes)
    corners = warp(np.array(written.inset(1).corners))
    if (corners < 0).any() or (corners > picture.shape[1::-1]).any():
        raise InputError("Part of the sheet is outside this photo. Step back and get the whole page in view.")
    if warp.px_per_mm(written) < FEWEST_PX_PER_MM:
        raise InputError("The sheet is too small in this photo. Move closer, and send the photo at its full size.")


def check_print(page: InkedPage, layout: Layout) -> None:
    """Where the print cannot be seen, neither could a mark."""
    contrast = print_contrast(page)
    centres = (np.array([box.centre for box in layout.marked_boxes]) * PX_PER_MM).astype(int)
    at_fields = contrast[centres[:, 1], centres[:, 0]]
    at_fields = at_fields[np.isfinite(at_fields)]
    if not len(at_fields) or np.median(at_fields) < BLURRED_BELOW:
        raise InputError("This photo is too blurred to read. Hold the phone still, in good light, and try again.")
    if at_fields.min() < HIDDEN_BELOW * np.median(at_fields):
        raise InputError(
            "Part of this sheet is hidden, creased or lost in glare. Lay it flat and clear, and try again."
        )


def print_contrast(page: InkedPage) -> Floats:
    """Around each point, how strongly the photo shows the fine print: 1 is as printed. It is NaN where unknown."""
    seen, printed = cv2.split(page.layers)
    square = np.ones((3, 3), np.uint8)
    pen = cv2.dilate(cv2.subtract(seen, cv2.dilate(printed, square)), square) > PEN_ABOVE_PRINT
    wanted = _detail(printed) * ~pen
    tile = (TILE_MM * PX_PER_MM,) * 2
    variance = cv2.blur(wanted * wanted, tile)
    known = (variance > LEAST_PRINT) & (cv2.blur(pen.astype(np.float32), tile) < MOST_PEN)
    contrast: Floats = cv2.blur(wanted * _detail(seen), tile) / np.where(known, variance, np.nan)
    return contrast


def _detail(ink: Pixels) -> Floats:
    level = ink.astype(np.float32)
    detail: Floats = cv2.blur(level, (3, 3)) - cv2.blur(level, (7, 7))
    return detail
