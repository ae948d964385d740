"""PNG, TIFF, WebP, AVIF, BMP and GIF, which Pillow can only decode whole."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from io import BytesIO
from itertools import count
from typing import Any

import cv2
import numpy as np
from PIL import Image

from scorer.formats.exif import ORIENTATION, orientation_in
from scorer.formats.limits import MAX_PAGES, check_pages, check_size, damaged
from scorer.formats.picture import Picture, decoded_once, on_white, reduced, upright_size
from scorer.pixels import Pixels

BAND_ROWS = 256
"""A picture is converted a band at a time, so that it is never held twice."""
MOST_OBLONG = 4.2
"""A fax's pixels are up to four times as tall as they are wide. Anything beyond is a wrong label."""
PILLOW_WEBP_PIXELS = 18_000_000
"""Pillow needs 16 bytes a pixel for WebP. OpenCV needs 4, but loses transparency."""
SUBFILE_TYPE, IS_PREVIEW = 254, 1
BITS_PER_SAMPLE, ROWS_PER_STRIP, TILE_WIDTH, TILE_HEIGHT = 258, 278, 322, 323
PLACES_AND_LENGTHS = ((273, 279), (324, 325))
"""The TIFF tags that say where a page's strips or tiles are."""


def bitmap_picture(data: bytes, plugin: str) -> Picture:
    """The first frame. Any others are animation."""
    with _opened(data, plugin) as image:
        check_size(image.size, len(data) + 4 * image.width * image.height)
        orientation = orientation_in(image.info.get("exif", b""))
        picture = decoded_once(image.size, partial(_whole, data, plugin), orientation, _pixel_shape(image))
        # A PNG has checksums, which decoding alone would not look at.
        image.verify()
    return picture


def tiff_pictures(data: bytes) -> list[Picture]:
    pages: list[Picture] = []
    with _opened(data, "Tiff") as image:
        for frame in _frames(image):
            if not _is_whole(data, image.tag_v2.offset):
                raise damaged()
            if not frame or not image.tag_v2.get(SUBFILE_TYPE, 0) & IS_PREVIEW:
                pages.append(_tiff_page(data, image, frame))
                check_pages(len(pages))
    return pages


@contextmanager
def _opened(data: bytes, plugin: str) -> Iterator[Any]:
    """Not by `Image.open`, whose limit on size is one setting for the whole process and only warns."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        with getattr(import_module(f"PIL.{plugin}ImagePlugin"), f"{plugin}ImageFile")(BytesIO(data)) as image:
            yield image


def _frames(image: Any) -> Iterator[int]:
    """Goes to each in turn. Counting them first would take as long as the file liked."""
    for frame in count():
        if frame > 2 * MAX_PAGES:
            check_pages(frame)
        try:
            image.seek(frame)
        except EOFError:
            return
        yield frame


def _is_whole(data: bytes, directory: int) -> bool:
    """Pillow takes a page whose directory is cut short for the last one. BigTIFF has a plus in its signature."""
    counter, entry, link = (8, 20, 8) if b"+" in data[:4] else (2, 12, 4)
    entries = int.from_bytes(data[directory : directory + counter], "little" if data.startswith(b"II") else "big")
    return directory + counter + entry * entries + link <= len(data)


def _tiff_page(data: bytes, image: Any, frame: int) -> Picture:
    tags = image.tag_v2
    spans = [zip(tags.get(places, ()), tags.get(lengths, ()), strict=False) for places, lengths in PLACES_AND_LENGTHS]
    if any(place + length > len(data) for span in spans for place, length in span):
        raise damaged()
    # Pillow turns a TIFF upright itself, in a second copy. It also holds one strip or tile as the file has it.
    orientation = tags.get(ORIENTATION, 1)
    width, height = upright_size(image.size, orientation)
    held = width * height * (1 if image.mode in ("1", "L", "P") else 4) * (1 if orientation == 1 else 2)
    piece = tags.get(TILE_WIDTH, width) * tags.get(TILE_HEIGHT, min(height, tags.get(ROWS_PER_STRIP, height)))
    check_size(image.size, len(data) + held + piece * sum(tags.get(BITS_PER_SAMPLE, (1,))) / 8)
    shape = _pixel_shape(image) ** (-1 if orientation in (5, 6, 7, 8) else 1)
    return decoded_once(image.size, partial(_whole, data, "Tiff", frame=frame), pixel_shape=shape)


def _pixel_shape(image: Image.Image) -> float:
    across, down = map(float, image.info.get("dpi") or image.info.get("resolution") or (1, 1))
    shape = across / down if across > 0 and down > 0 else 1
    return shape if 1.02 < max(shape, 1 / shape) < MOST_OBLONG else 1


def _whole(data: bytes, plugin: str, factor: int, frame: int = 0) -> Pixels:
    with _opened(data, plugin) as image:
        if plugin == "WebP" and image.width * image.height > PILLOW_WEBP_PIXELS:
            return _large_webp(data, factor)
        image.seek(frame)
        image.load()
        # Deep greys seldom fill their range, and Pillow would clip them at 255 where they should be scaled.
        is_deep = image.mode[0] in "IF"
        white = max(float(np.asarray(band).max()) for band in _bands(image, 1)) if is_deep else None
        return np.concatenate([reduced(_plain(band, white), factor) for band in _bands(image, factor)])


def _bands(image: Image.Image, factor: int) -> Iterator[Image.Image]:
    step, bottom = BAND_ROWS * factor, max(1, image.height // factor * factor)
    return (image.crop((0, top, image.width, min(top + step, bottom))) for top in range(0, bottom, step))


def _plain(band: Image.Image, white: float | None) -> Pixels:
    """As bytes of grey or of RGB."""
    if white:
        return cv2.convertScaleAbs(np.asarray(band, np.float32), alpha=255 / white)
    if band.has_transparency_data:
        pixels = np.asarray(band.convert("RGBA"))
        return cv2.cvtColor(pixels, cv2.COLOR_RGBA2RGB) if pixels[..., 3].min() == 255 else on_white(pixels)
    return np.asarray(band.convert("L" if band.mode in ("1", "L") else "RGB"))


def _large_webp(data: bytes, factor: int) -> Pixels:
    # OpenCV copies its result, so it is left to do the halving.
    halved = factor % 2 == 0
    flags = cv2.IMREAD_IGNORE_ORIENTATION | (cv2.IMREAD_REDUCED_COLOR_2 if halved else cv2.IMREAD_COLOR)
    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), flags)
    if pixels is None:
        raise damaged()
    return cv2.cvtColor(reduced(pixels, factor // 2 if halved else factor), cv2.COLOR_BGR2RGB)
