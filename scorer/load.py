"""From the bytes of a file to its pictures, upright and in colour."""

import math
import warnings
from collections.abc import Iterator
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


def load_pictures(data: bytes) -> Iterator[Pixels]:
    """One picture for a photo; one a page for a PDF or a TIFF."""
    if not data:
        raise InputError("This file is empty. Send the photo again.")
    try:
        yield from _pdf_pages(data) if b"%PDF-" in data[:1024] else _image_frames(data)
    except UnidentifiedImageError:
        raise InputError("This file is not a picture. Send a photo (JPEG, PNG or HEIC) or a scanned PDF.") from None
    except Image.DecompressionBombError:
        raise _too_large() from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise InputError("This file is damaged or cut short. Take the photo again, or send it afresh.") from None


def _pdf_pages(data: bytes) -> Iterator[Pixels]:
    sizes = page_sizes_mm(data)
    _check_pages(len(sizes))
    for page, size in enumerate(sizes):
        yield np.asarray(render_page(data, 1.2 * WORKING_SIDE_PX / max(size), page).convert("RGB"))


def _image_frames(data: bytes) -> Iterator[Pixels]:
    with _opened(data) as image:
        # The further frames of other formats are previews, depth maps or animation.
        pages = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
        _check_pages(pages)
        for page in range(pages):
            if page:
                image.seek(page)
            yield _decoded(image)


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


def _decoded(image: Image.Image) -> Pixels:
    shrink = max(1, max(image.size) / WORKING_SIDE_PX)
    image.draft(None, (math.ceil(image.width / shrink), math.ceil(image.height / shrink)))
    if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
        raise _too_large()
    picture = _on_white(ImageOps.exif_transpose(image))
    return np.asarray(picture.reduce(max(1, max(picture.size) // WORKING_SIDE_PX)))


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I") or image.mode == "F":
        # Pillow clips deep greys at 255 where they should be scaled.
        deep = np.asarray(image, np.float32)
        image = Image.fromarray((deep * (255 / max(float(deep.max()), 1))).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("RGB")


def _check_pages(count: int) -> None:
    if count > MAX_PAGES:
        raise InputError(f"This file has {count} pages. Split it into files of {MAX_PAGES} pages at most.")


def _too_large() -> InputError:
    return InputError(f"This picture is too large to read. Send it as a JPEG, or at under {MAX_MEGAPIXELS} megapixels.")
