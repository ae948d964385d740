"""What the reader finds a sheet by: its markers, its QR and its printed code."""

from functools import cache

import cv2
import qrcode

from sheets.canvas import Align, Canvas
from sheets.geometry import Box
from sheets.layout import Layout
from sheets.lettering import Type
from sheets.palette import BLACK
from sheets.paths import dark_cells

MARKER_CELLS = 6
"""Four of pattern, and a black border."""
CODE_TYPE = Type(10, colour=BLACK, tracking=0.09)


def draw_landmarks(canvas: Canvas, layout: Layout) -> None:
    for number, box in layout.markers.items():
        draw_marker(canvas, number, box)
    canvas.draw(dark_cells(qr_cells(str(layout.code)), layout.frame.qr), BLACK)
    canvas.label(str(layout.code), layout.frame.printed_code, CODE_TYPE, Align.RIGHT)


def draw_marker(canvas: Canvas, number: int, box: Box) -> None:
    canvas.draw(dark_cells(_marker(number), box), BLACK)


def qr_cells(text: str, mask: int | None = None) -> list[list[bool]]:
    """True for black. A sheet code always fits the smallest QR, which survives the most blur."""
    code = qrcode.QRCode(version=1, error_correction=qrcode.ERROR_CORRECT_M, border=0, mask_pattern=mask)
    code.add_data(text, optimize=0)
    code.make(fit=False)
    return [[bool(cell) for cell in row] for row in code.get_matrix()]


@cache
def _marker(number: int) -> list[list[bool]]:
    pixels = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50).generateImageMarker(number, MARKER_CELLS)
    return [[not pixel for pixel in row] for row in pixels.tolist()]
