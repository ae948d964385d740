"""The work of the process that draws PDFs. It imports little, so that it starts quickly."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pypdfium2

from games.errors import InputError
from scorer.formats.limits import MAX_DECODING_MB, MAX_MEGAPIXELS, check_pages, check_size, damaged, decoding

MAX_TWO_TONE_MEGAPIXELS = 150
"""An A4 page at 1200 dpi. PDFium keeps such a picture at one bit a pixel."""
TWO_TONE_FILTERS = {"CCITTFaxDecode", "JBIG2Decode"}
LOCKED = (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)


def sizes_of(data: bytes, side_px: int) -> list[tuple[int, int]]:
    """Each page's width and height, when its long side has that many pixels."""
    with _opened(data) as document:
        check_pages(len(document))
        if not (sizes := [document.get_page_size(page) for page in range(len(document))]):
            raise damaged()
        return [(max(1, round(side_px * w / max(w, h))), max(1, round(side_px * h / max(w, h)))) for w, h in sizes]


def drawn(data: bytes, number: int, side_px: int, colour: bool) -> tuple[bytes, int, int, int]:
    """Bytes of grey or of RGB, and their height, bytes a row and width."""
    with _opened(data) as document:
        page = document[number]
        for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            is_two_tone = TWO_TONE_FILTERS.intersection(image.get_filters())
            check_size(image.get_px_size(), megapixels=MAX_TWO_TONE_MEGAPIXELS if is_two_tone else MAX_MEGAPIXELS)
        # PDFium rounds sizes up.
        bitmap = page.render((side_px - 0.01) / max(page.get_size()), grayscale=not colour, rev_byteorder=colour)
        return bytes(bitmap.buffer), bitmap.height, bitmap.stride, bitmap.width


@contextmanager
def _opened(data: bytes) -> Iterator[pypdfium2.PdfDocument]:
    _cap_memory()
    with decoding():
        try:
            document = pypdfium2.PdfDocument(data)
        except pypdfium2.PdfiumError as error:
            if error.err_code not in LOCKED:
                raise
            raise InputError("This PDF is locked with a password. Save a copy without one, and send that.") from None
        with document:
            yield document


def _cap_memory() -> None:
    """Only Linux enforces it. Elsewhere the sizes of the pictures, and the limit on time, have to do."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_DECODING_MB * 1_000_000,) * 2)
