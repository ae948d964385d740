"""What the workers do. Each job imports what it needs, so that the server itself never loads OpenCV or PDFium."""

from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from games.errors import OptionError
from games.reading import Json
from scorer.joining import joined
from scorer.report import Failure, SheetReport
from sheets.code import SheetCode
from sheets.kit import PrintOptions, find_kit

PREVIEW_PX_PER_MM = 6
"""Sharp on a dense laptop screen at the size of the Print page's preview."""
BLANK_PX_PER_MM = 10
"""Sharp on a phone while a track's boxes are as large as a finger."""


class Read(NamedTuple):
    """The reader's own class would bring OpenCV into the server when it was unpickled."""

    report: SheetReport
    code: SheetCode
    picture: bytes


def read(photo: bytes, source: str, draws: Json | None, code: str | None) -> list[Read | Failure]:
    """One outcome at least."""
    from scorer.photo import read_each

    outcomes = read_each(photo, source, draws, code=code)
    return [each if isinstance(each, Failure) else Read(each.report, each.code, each.picture) for each in outcomes]


def join(pages: list[Failure], draws: Json | None) -> list[Read | Failure]:
    return list(joined(pages, draws, Read))


def read_sample(game: str, seed: int) -> tuple[list[Read], Json | None]:
    from scorer.photo import read_photo
    from simulator.sample import sample_photo

    photo, draws = sample_photo(game, seed)
    sheets = read_photo(photo, "simulated-sample.jpg", draws)
    return [Read(each.report, each.code, each.picture) for each in sheets], draws


@lru_cache(maxsize=4)
def blank_page(code: SheetCode) -> bytes:
    return _jpeg_of(find_kit(code.game).sheet_pdf(code, False), BLANK_PX_PER_MM, 0)


@lru_cache(maxsize=4)
def kit_pdf(game: str, options: PrintOptions) -> bytes:
    from sheets.printing import print_kit

    return print_kit(game, options)


def preview(game: str, options: PrintOptions, page: int) -> tuple[bytes, int]:
    """That page, counted from 1, as a JPEG; and how many pages the kit has."""
    from pypdf import PdfReader

    pdf = kit_pdf(game, options)
    pages = len(PdfReader(BytesIO(pdf)).pages)
    if not 1 <= page <= pages:
        raise OptionError(f"This kit has no page {page}. Choose one from 1 to {pages}.")
    return _jpeg_of(pdf, PREVIEW_PX_PER_MM, page - 1), pages


def _jpeg_of(pdf: bytes, px_per_mm: float, index: int) -> bytes:
    from sheets.raster import render_page

    jpeg = BytesIO()
    render_page(pdf, px_per_mm, index).convert("RGB").save(jpeg, "JPEG", quality=88)
    return jpeg.getvalue()
