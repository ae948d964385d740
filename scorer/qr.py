"""A sheet's QR: read as it is, or rebuilt module by module when it is blurred or partly covered."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

import cv2
import numpy as np
import zxingcpp

from scorer.ink import ink_of
from scorer.pixels import Floats, Pixels
from scorer.warp import Warp
from sheets.code import PAIRS, SheetCode
from sheets.geometry import Box

MODULES = 21
PX_PER_MODULE = 4
MARGIN = 2
"""In modules. The paper is bare that far around."""
BLURS = (0.3, 0.45, 0.6)
"""In modules."""
MASKS = range(8)
SAMPLE_MAPS = 12
"""So many codes agree on a module by chance once in two thousand times."""


def plain_texts(grey: Pixels, warp: Warp, place: Box) -> Iterator[str]:
    """Ever harder tries. The first nearly always does."""
    for px_per_mm, margin_mm, sharpening in ((5, 4, 0), (7, 12, 2)):
        crop = warp.flatten(grey, place.inset(-margin_mm), px_per_mm)
        if sharpening:
            crop = cv2.addWeighted(
                crop, 1 + sharpening, cv2.GaussianBlur(crop, (0, 0), 0.6 * px_per_mm), -sharpening, 0
            )
        for found in zxingcpp.read_barcodes(crop, formats=_qr_only()):
            yield found.text


def stamp_texts(grey: Pixels, warp: Warp, place: Box) -> Iterator[str]:
    """Of a QR of any size from 21 modules to 33. `warp` must be exact."""
    yield from plain_texts(grey, warp, place)
    for size in (29, 25, 33, 21):
        ink = _module_ink(grey, warp, place, size)
        for blur in BLURS:
            yield from _decoded(_modules(ink, blur) > 0)


def _module_ink(grey: Pixels, warp: Warp, place: Box, size: int) -> Pixels:
    module_mm = place.width / size
    return ink_of(warp.flatten(grey, place.inset(-MARGIN * module_mm), PX_PER_MODULE / module_mm), 8 * PX_PER_MODULE)


def rebuilt_texts(grey: Pixels, warp: Warp, place: Box, families: Sequence[SheetCode]) -> Iterator[str]:
    """`warp` must be exact. Each family stands for all the maps of one game, layout and edition.

    What all the QRs of a family share is painted in, and error correction mends the rest. It would as soon undo
    the paint, if the sheet were of another family, so no wrong code comes of this.
    """
    ink = _module_ink(grey, warp, place, MODULES)
    views = [_modules(ink, blur) for blur in BLURS]
    masks = sorted(MASKS, key=lambda mask: -float((views[1] * _fixed_patterns(mask)).sum()))[:2]
    for mask in masks:
        templates = [_fixed_patterns(mask)]
        templates += [_shared(family, digits, mask) for family in families for digits in range(1, 5)]
        for template in templates:
            for modules in views:
                yield from _decoded(np.where(template, template, modules) > 0)


def _modules(ink: Pixels, blur: float) -> Floats:
    """Positive for black: the modules that, so blurred, would look most like this."""
    size = round(len(ink) / PX_PER_MODULE) - 2 * MARGIN
    pixels, modules = (np.arange(len(ink)) + 0.5) / PX_PER_MODULE - MARGIN, np.arange(size)
    offsets = pixels[:, None] - modules
    spread = (np.tanh(0.85 * offsets / blur) - np.tanh(0.85 * (offsets - 1) / blur)) / 2
    undo = np.linalg.solve(spread.T @ spread + 0.04 * np.eye(size), spread.T)
    darkness = undo @ ink @ undo.T
    # The top left finder pattern is the part least likely to be under a thumb.
    finder, black = darkness[:8, :8], _fixed_patterns(0)[:8, :8] > 0
    centred: Floats = darkness - (np.median(finder[black]) + np.median(finder[~black])) / 2
    return centred


@lru_cache(maxsize=8)
def _fixed_patterns(mask: int) -> Floats:
    """Finders, timing and format: 1 for black, -1 for white and 0 for data."""
    fixed = np.zeros((MODULES, MODULES), bool)
    fixed[:9, :9] = fixed[:9, -8:] = fixed[-8:, :9] = fixed[6] = fixed[:, 6] = True
    patterns: Floats = _matrix("0", mask) * fixed
    return patterns


@lru_cache(maxsize=64)
def _shared(family: SheetCode, digits: int, mask: int) -> Floats:
    """As `_fixed_patterns`, for the modules that are the same on all its maps with a number so long."""
    chance = np.random.default_rng(0)
    maps = chance.integers(10 ** (digits - 1), 10**digits, SAMPLE_MAPS)
    papers = list(type(family.paper))
    codes = (replace(family, map=int(number), paper=papers[n % len(papers)]) for n, number in enumerate(maps))
    if family.page:
        codes = (replace(code, pair=int(chance.choice(PAIRS))) for code in codes)
    shared: Floats = np.trunc(np.mean([_matrix(str(code), mask) for code in codes], axis=0))
    return shared


def _matrix(text: str, mask: int) -> Floats:
    from sheets.landmarks import qr_cells

    return np.where(qr_cells(text, mask), 1.0, -1.0)


def _decoded(black: Pixels) -> Iterator[str]:
    picture = np.pad(np.where(black, 0, 255).astype(np.uint8).repeat(3, 0).repeat(3, 1), 12, constant_values=255)
    for found in zxingcpp.read_barcodes(picture, formats=_qr_only(), is_pure=True):
        yield found.text


def _qr_only() -> zxingcpp.BarcodeFormats:
    """Made afresh, since zxing prints a page of warnings if one of its objects is still alive at exit."""
    return zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
