"""Scanned PDFs. A few bytes of PDF can ask for any amount of memory and time, so another process draws them."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

import numpy as np

from games.errors import InputError
from scorer.child import Child, ChildFaultError, ChildLostError
from scorer.formats import pdf_pages
from scorer.formats.limits import damaged
from scorer.formats.picture import Picture
from scorer.pixels import Pixels

T = TypeVar("T")

FULL_SIDE_PX = 4000
"""A page has no size in pixels of its own. This is 340 dpi on A4."""
PAGE_LIMIT_S = 20
ENDING_BYTES = 4096


def pdf_pictures(data: bytes) -> list[Picture]:
    # PDFium would rebuild what it can of a file that is cut short, and say nothing of the pages that are lost.
    if b"%%EOF" not in data.rstrip(b"\0")[-ENDING_BYTES:]:
        raise damaged()
    child = Child(PAGE_LIMIT_S)
    sizes = _asked(child, pdf_pages.sizes_of, data, FULL_SIDE_PX)
    return [Picture(size, partial(_drawn, child, data, page)) for page, size in enumerate(sizes)]


def _drawn(child: Child, data: bytes, page: int, side_px: int, colour: bool) -> Pixels:
    pixels, height, stride, width = _asked(child, pdf_pages.drawn, data, page, min(side_px, FULL_SIDE_PX), colour)
    rows = np.frombuffer(pixels, np.uint8).reshape(height, stride)
    return np.ascontiguousarray(rows[:, : 3 * width].reshape(height, width, 3) if colour else rows[:, :width])


def _asked(child: Child, function: Callable[..., T], *arguments: object) -> T:
    try:
        return child.call(function, *arguments)
    except (ChildLostError, ChildFaultError):
        raise InputError("This PDF is too large or too complex to read. Scan the sheet again, at 300 dpi.") from None
