"""A picture that is decoded only when asked, and the ways of making one upright and smaller."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from scorer.formats.limits import decoding
from scorer.pixels import Pixels

WORKING_SIDE_PX = 2000
"""A page that fills a picture of this size has 7 px/mm."""
KEPT_SIDE_PX = 6000
"""No picture is given at more than this, which holds a 24 MP photo."""
NEAR_ENOUGH = 1.12
"""Reducing by less than this would blur a picture and save little."""

_TURNS: dict[object, Callable[[Pixels], Pixels]] = {
    2: lambda pixels: cv2.flip(pixels, 1),
    3: lambda pixels: cv2.flip(pixels, -1),
    4: lambda pixels: cv2.flip(pixels, 0),
    5: cv2.transpose,
    6: lambda pixels: cv2.rotate(pixels, cv2.ROTATE_90_CLOCKWISE),
    7: lambda pixels: cv2.flip(cv2.transpose(pixels), -1),
    8: lambda pixels: cv2.rotate(pixels, cv2.ROTATE_90_COUNTERCLOCKWISE),
}
"""By EXIF orientation."""


@dataclass(frozen=True)
class Picture:
    """A photo, or one page of a scan: upright, and decoded only when asked, as cheaply as its format allows.

    The pixels have a long side of `side_px` at least, if the picture has that much, and of less than twice that.
    Decoding raises `InputError` if the file turns out to be damaged.
    """

    size: tuple[int, int]
    """Width and height, at the most detail that can be had."""
    decode: Callable[[int, bool], Pixels]
    """(side, in colour) to pixels."""

    def grey(self, side_px: int = WORKING_SIDE_PX) -> Pixels:
        with decoding():
            return self.decode(side_px, False)

    def colour(self, side_px: int = WORKING_SIDE_PX) -> Pixels:
        with decoding():
            return self.decode(side_px, True)


def decoded_once(
    size: tuple[int, int], whole: Callable[[int], Pixels], orientation: int = 1, pixel_shape: float = 1
) -> Picture:
    """For a format that cannot be decoded in part. `whole` gives its grey or RGB pixels, reduced by a whole factor.

    `pixel_shape` is a pixel's height over its width, which is 2 in a fax.
    """
    factor = math.ceil(max(size) / KEPT_SIDE_PX)
    kept = cache(lambda: whole(factor))
    width, height = size[0] / factor, size[1] / factor * pixel_shape

    def decode(side_px: int, colour: bool) -> Pixels:
        pixels = kept()
        if pixels.ndim == 3 and not colour:
            pixels = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
        pixels = upright(_fitted(pixels, side_px, pixel_shape), orientation)
        return cv2.cvtColor(pixels, cv2.COLOR_GRAY2RGB) if colour and pixels.ndim == 2 else pixels

    return Picture(upright_size((max(1, int(width)), max(1, int(height))), orientation), decode)


def upright(pixels: Pixels, orientation: int) -> Pixels:
    return _TURNS[orientation](pixels) if orientation in _TURNS else pixels


def upright_size(size: tuple[int, int], orientation: int) -> tuple[int, int]:
    return (size[1], size[0]) if orientation in (5, 6, 7, 8) else size


def reduced(pixels: Pixels, factor: int) -> Pixels:
    """Each pixel is the mean of a square of them. The few that are left over at the edges are dropped."""
    if factor <= 1:
        return pixels
    height, width = (max(1, side // factor) for side in pixels.shape[:2])
    return cv2.resize(pixels[: height * factor, : width * factor], (width, height), interpolation=cv2.INTER_AREA)


def _fitted(pixels: Pixels, side_px: int, pixel_shape: float) -> Pixels:
    """By area, so that the dots of a dithered scan come out as the grey that they stand for."""
    height, width = pixels.shape[0] * pixel_shape, pixels.shape[1]
    excess = max(1, max(height, width) / side_px)
    if pixel_shape == 1 and excess / int(excess) < NEAR_ENOUGH:
        return reduced(pixels, int(excess))
    size = max(1, round(width / excess)), max(1, round(height / excess))
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)


def on_white(pixels: Pixels) -> Pixels:
    """Grey or RGB with a last channel of opacity, as it would look on paper."""
    *colours, opacity = cv2.split(pixels)
    inks = [cv2.multiply(cv2.bitwise_not(colour), opacity, scale=1 / 255) for colour in colours]
    return np.invert(cv2.merge(inks))
