"""The page as it left the printer, which a photo is aligned to and compared with."""

from functools import lru_cache

import cv2
import numpy as np

from scorer.ink import PX_PER_MM, ink_of
from scorer.pixels import Pixels
from sheets.code import SheetCode
from sheets.kit import find_kit
from sheets.raster import render_page

OVERSAMPLING = 2
"""PDFium thickens hairlines to a whole pixel, so the page is drawn larger and then reduced."""


@lru_cache(maxsize=8)
def printed_ink(code: SheetCode) -> Pixels:
    page = np.asarray(render_page(find_kit(code.game).sheet_pdf(code, False), PX_PER_MM * OVERSAMPLING, grey=True))
    size = int(code.paper.page.width * PX_PER_MM), int(code.paper.page.height * PX_PER_MM)
    whole = page[: size[1] * OVERSAMPLING, : size[0] * OVERSAMPLING]
    return ink_of(cv2.resize(whole, size, interpolation=cv2.INTER_AREA))
