"""PDF pages as pixels, for previews, the reader's blank page and the simulated camera."""

from threading import Lock

import pypdfium2
from PIL import Image

POINTS_PER_MM = 72 / 25.4
PDFIUM = Lock()
"""PDFium is not safe to share between threads."""


def render_page(pdf: bytes, px_per_mm: float, page: int = 0, *, grey: bool = False) -> Image.Image:
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        picture: Image.Image = document[page].render(scale=px_per_mm / POINTS_PER_MM, grayscale=grey).to_pil().copy()
    return picture
