"""From the bytes of a file to its pictures, upright and in colour."""

import math
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from games.errors import InputError
from scorer.pixels import Pixels
from sheets.raster import page_sizes_mm, render_page

MAX_MEGAPIXELS = 52
"""After any reduction while decoding: a JPEG may hold 200 MP and more."""
MAX_PAGES = 50
WORKING_SIDE_PX = 2000
"""A picture is reduced, by a whole factor, to no less than this. A page that fills it has 7 px/mm."""
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "TIFF", "BMP", "GIF")
"""Pillow's other decoders are for files that no camera or scanner makes."""


@dataclass(frozen=True)
class Picture:
    """A photo, or one page of a scan: upright, and decoded only when asked, as cheaply as its format allows.

    The pixels have a long side of `side_px` at least, if the file holds that much, and of less than twice that.
    Decoding raises `InputError` if the file turns out to be damaged.
    """

    size: tuple[int, int]
    """Width and height, at the most detail that the file holds."""
    _decode: Callable[[str, int], Image.Image]

    def grey(self, side_px: int = WORKING_SIDE_PX) -> Pixels:
        with _explained():
            return np.asarray(self._decode("L", side_px))

    def colour(self, side_px: int = WORKING_SIDE_PX) -> Pixels:
        with _explained():
            return np.asarray(self._decode("RGB", side_px))


def load_pictures(data: bytes) -> Iterator[Picture]:
    """One picture for a photo; one a page for a PDF or a TIFF."""
    if not data:
        raise InputError("This file is empty. Send the photo again.")
    with _explained():
        pictures = list(_pdf_pages(data) if b"%PDF-" in data[:1024] else _image_frames(data))
    yield from pictures


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except UnidentifiedImageError:
        raise InputError("This file is not a picture. Send a photo (JPEG, PNG or HEIC) or a scanned PDF.") from None
    except Image.DecompressionBombError:
        raise _too_large() from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise InputError("This file is damaged or cut short. Take the photo again, or send it afresh.") from None


def _pdf_pages(data: bytes) -> Iterator[Picture]:
    sizes = page_sizes_mm(data)
    _check_pages(len(sizes))
    for page, size in enumerate(sizes):
        scale = 2 * WORKING_SIDE_PX / max(size)
        yield Picture((round(size[0] * scale), round(size[1] * scale)), partial(_rendered, data, page, max(size)))


def _rendered(data: bytes, page: int, side_mm: float, mode: str, side_px: int) -> Image.Image:
    return render_page(data, min(side_px, 2 * WORKING_SIDE_PX) / side_mm, page).convert(mode)


def _image_frames(data: bytes) -> Iterator[Picture]:
    with _opened(data) as image:
        # The further frames of other formats are previews, depth maps or animation.
        pages = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
        _check_pages(pages)
        for page in range(pages):
            if page:
                image.seek(page)
            on_its_side = image.format != "TIFF" and image.getexif().get(0x0112, 1) in (5, 6, 7, 8)
            yield Picture(image.size[::-1] if on_its_side else image.size, partial(_decoded, data, page))


def _opened(data: bytes) -> Image.Image:
    # Pillow's own limit counts pixels before `draft` has reduced them, so `_decoded` applies ours after it.
    Image.MAX_IMAGE_PIXELS = 400_000_000
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return Image.open(BytesIO(data), formats=FORMATS)
        except UnidentifiedImageError:
            from pillow_heif import register_heif_opener

            register_heif_opener()
            return Image.open(BytesIO(data), formats=["HEIF"])


def _decoded(data: bytes, page: int, mode: str, side_px: int) -> Image.Image:
    image = _opened(data)
    if page:
        image.seek(page)
    shrink = max(1, max(image.size) / side_px)
    image.draft(mode, (math.ceil(image.width / shrink), math.ceil(image.height / shrink)))
    if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
        raise _too_large()
    picture = _on_white(ImageOps.exif_transpose(image)).convert(mode)
    return picture.reduce(max(1, max(picture.size) // side_px))


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I") or image.mode == "F":
        # Pillow clips deep greys at 255 where they should be scaled.
        deep = np.asarray(image, np.float32)
        image = Image.fromarray((deep * (255 / max(float(deep.max()), 1))).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image


def _check_pages(count: int) -> None:
    if count > MAX_PAGES:
        raise InputError(f"This file has {count} pages. Split it into files of {MAX_PAGES} pages at most.")


def _too_large() -> InputError:
    return InputError(f"This picture is too large to read. Send it as a JPEG, or at under {MAX_MEGAPIXELS} megapixels.")
