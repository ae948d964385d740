"""HEIC, as iPhones and many others save it. The decoder turns it upright itself."""

import cv2
import numpy as np
import pillow_heif

from scorer.formats.limits import check_size
from scorer.formats.picture import Picture, decoded_once, on_white, reduced
from scorer.pixels import Pixels

BYTES_PER_PIXEL = 4.6
"""Measured: the coded planes and the RGB made from them. Going through Pillow would take 4 more."""


def heif_picture(data: bytes) -> Picture:
    """The primary picture. Any others are previews, depth maps or the rest of a burst."""
    file = pillow_heif.open_heif(data)
    check_size(file.size, len(data) + file.size[0] * file.size[1] * BYTES_PER_PIXEL)
    return decoded_once(file.size, lambda factor: _whole(data, factor))


def _whole(data: bytes, factor: int) -> Pixels:
    file = pillow_heif.open_heif(data)
    pixels = reduced(np.asarray(file), factor)
    if pixels.dtype == np.uint16:
        # The decoder brings deep colour down to bytes, but not deep grey.
        pixels = cv2.convertScaleAbs(pixels, alpha=1 / 257)
    if file.premultiplied_alpha:
        pixels = cv2.cvtColor(pixels, cv2.COLOR_mRGBA2RGBA)
    return on_white(pixels) if file.has_alpha else pixels
