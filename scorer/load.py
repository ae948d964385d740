"""From the bytes of a file to its pictures."""

from collections import deque
from collections.abc import Iterator

from games.errors import InputError
from scorer.formats.kinds import Kind, kind_of
from scorer.formats.limits import check_finished, decoding
from scorer.formats.picture import WORKING_SIDE_PX, Picture

__all__ = ["WORKING_SIDE_PX", "Picture", "load_pictures"]

_ADVICE = "Send a photo (JPEG, PNG or HEIC) or a scanned PDF."


def load_pictures(data: bytes) -> Iterator[Picture]:
    """One picture for a photo; one a page for a PDF or a TIFF. Raises `InputError` for a file that has none."""
    if not data:
        raise InputError("This file is empty. Send the photo again.")
    with decoding():
        pictures = deque(_pictures(data))
    # A picture keeps its pixels, so none is held here once it has been handed over.
    while pictures:
        yield pictures.popleft()


def _pictures(data: bytes) -> list[Picture]:
    """Each decoder is imported only for a file that needs it."""
    kind = kind_of(data)
    if kind in (Kind.HEIF, Kind.AVIF, Kind.WEBP):
        check_finished(data)
    match kind:
        case None:
            raise InputError(f"This file is not a picture. {_ADVICE}")
        case Kind.VIDEO:
            raise InputError(f"This file is a video. {_ADVICE}")
        case Kind.JPEG_XL:
            raise InputError(f"This picture is in JPEG XL, which Rollwright cannot open. {_ADVICE}")
        case Kind.JPEG:
            from scorer.formats.jpeg import jpeg_picture

            return [jpeg_picture(data)]
        case Kind.HEIF:
            from scorer.formats.heif import heif_picture

            return [heif_picture(data)]
        case Kind.PDF:
            from scorer.formats.pdf import pdf_pictures

            return pdf_pictures(data)
        case _:
            from scorer.formats.bitmap import bitmap_picture, tiff_pictures

            return tiff_pictures(data) if kind is Kind.TIFF else [bitmap_picture(data, kind.value)]
