"""What a file is, by its first bytes. Its name may say anything."""

import re
from enum import Enum

OPENING_BYTES = 1024
"""A PDF may begin anywhere within these."""


class Kind(Enum):
    """Those that Pillow opens have the name of its plugin."""

    JPEG = "Jpeg"
    PNG = "Png"
    TIFF = "Tiff"
    WEBP = "WebP"
    AVIF = "Avif"
    BMP = "Bmp"
    GIF = "Gif"
    HEIF = "HEIF"
    PDF = "PDF"
    JPEG_XL = "JPEG XL"
    VIDEO = "video"


_SIGNATURES = (
    (rb"\xff\xd8\xff", Kind.JPEG),
    (rb"\x89PNG", Kind.PNG),
    (rb"II[*+]\0|MM\0[*+]", Kind.TIFF),
    (rb"RIFF....WEBP", Kind.WEBP),
    (rb"BM.{12}[\x0c-\x7c]\0\0\0", Kind.BMP),
    (rb"GIF8[79]a", Kind.GIF),
    (rb"....ftyp(avi[fs]|m[is]f1(....){1,6}?avif)", Kind.AVIF),
    (rb"....ftyp(he[iv][cxms]|m[is]f1)", Kind.HEIF),
    (rb"\xff\x0a|....JXL ", Kind.JPEG_XL),
    (rb"....(ftyp|moov)|RIFF....AVI |\x1a\x45\xdf\xa3", Kind.VIDEO),
    (rb".*%PDF-", Kind.PDF),
)


def kind_of(data: bytes) -> Kind | None:
    opening = data[:OPENING_BYTES]
    return next((kind for signature, kind in _SIGNATURES if re.match(signature, opening, re.DOTALL)), None)
