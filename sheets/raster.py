"""PDF pages as pixels, for previews, the reader's blank page and the simulated camera."""

from collections.abc import Iterator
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


def render_pages(pdf: bytes, size: tuple[int, int]) -> Iterator[Image.Image]:
    """Each page in turn, at exactly that many pixels. PDFium is free for others between pages."""
    with PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        pages = len(document)
    try:
        for number in range(pages):
            with PDFIUM:
                page = document[number]
                # PDFium rounds a size up, so ask for a shade less.
                scale = min((side - 0.01) / points for side, points in zip(size, page.get_size(), strict=True))
                picture: Image.Image = page.render(scale=scale).to_pil().convert("RGB")
                page.close()
            yield picture if picture.size == size else picture.resize(size, Image.Resampling.LANCZOS)
    finally:
        with PDFIUM:
            document.close()
