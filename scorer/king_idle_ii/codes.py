"""The codes in cards' corners: dark squares, anywhere and at any angle, matched against every card's patterns."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from scorer.pixels import Floats, Pixels
from sheets.king_idle_ii.border import CODE_CELLS, code_cells, coded_cards

SMALLEST_PX = 14
LEAST_MATCH, LEAST_LEAD = 0.78, 0.12
"""A sharp code matches its own pattern by over 0.9, and any other by under 0.7."""
_CUTS = (105, 160)
"""Of 255. The darker parts a blurred code from its neighbours, and the lighter keeps its thin border whole."""
_PX = 3
_SIDE = (CODE_CELLS + 2) * _PX
_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32) * CODE_CELLS * _PX + _PX - 0.5
_MOST_SQUARES = 1500


@dataclass(frozen=True, eq=False)
class Code:
    number: int
    corner: int
    """0 for a card's top left or bottom right, and 1 for either of the others."""
    quad: Floats
    """In the picture, clockwise from the pattern's own top left."""
    match: float
    is_mirrored: bool

    @property
    def side_px(self) -> float:
        return float(np.sqrt(cv2.contourArea(self.quad)))


def find_codes(grey: Pixels) -> list[Code]:
    if min(grey.shape) < 2 * SMALLEST_PX:
        return []
    level = _levelled(grey)
    read = (_read(level, quad) for cut in _CUTS for quad in _squares(level, cut))
    codes: list[Code] = []
    for code in sorted(filter(None, read), key=lambda code: -code.match):
        if all(np.linalg.norm(code.quad.mean(0) - other.quad.mean(0)) > other.side_px / 2 for other in codes):
            codes.append(code)
    return codes


def _levelled(grey: Pixels) -> Pixels:
    """From the ink nearby, at 0, to the paper nearby, at 255."""
    shrink = max(1, min(grey.shape) // 100, max(grey.shape) // 500)
    small, size = cv2.dilate(grey, np.ones((shrink, shrink), np.uint8))[::shrink, ::shrink], grey.shape[::-1]
    reach = np.ones((max(3, round(0.045 * max(small.shape))) | 1,) * 2, np.uint8)
    paper = cv2.resize(cv2.morphologyEx(small, cv2.MORPH_CLOSE, reach), size)
    even = cv2.divide(grey, np.maximum(paper, 8), scale=255)
    ink = cv2.erode(cv2.erode(cv2.blur(even, (3, 3)), np.ones((shrink, shrink), np.uint8))[::shrink, ::shrink], reach)
    ink = cv2.resize(np.minimum(cv2.blur(ink, reach.shape), 150), size)
    return cv2.divide(cv2.subtract(even, ink), 255 - ink, scale=255)


def _squares(level: Pixels, cut: int) -> Iterator[Floats]:
    outlines, _ = cv2.findContours((level < cut).view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    largest, found = (max(level.shape) / 5) ** 2, 0
    for outline in outlines:
        # A hole's outline runs the other way round.
        if len(outline) < 4 or not 0.4 * SMALLEST_PX**2 < -cv2.contourArea(outline, True) < largest:
            continue
        hull, (_, sides, _) = cv2.convexHull(outline), cv2.minAreaRect(outline)
        area = cv2.contourArea(hull)
        if len(hull) < 4 or min(sides) < max(0.45 * max(sides), 0.8 * SMALLEST_PX) or area < 0.68 * sides[0] * sides[1]:
            continue
        quad = cv2.approxPolyN(hull.astype(np.float32), 4).reshape(-1, 2).astype(np.float32)
        if len(quad) == 4 and area > 0.86 * cv2.contourArea(quad):
            quad = quad if cv2.contourArea(quad, True) > 0 else quad[::-1]
            # An outline runs through the middles of the outermost dark pixels.
            yield quad + (quad - quad.mean(0)) / np.float32(np.sqrt(area))
            if (found := found + 1) == _MOST_SQUARES:
                return


def _read(level: Pixels, quad: Floats) -> Code | None:
    flat = cv2.warpPerspective(level, cv2.getPerspectiveTransform(quad, _SQUARE), (_SIDE, _SIDE)).astype(np.float32)
    cells = flat[1::_PX, 1::_PX]
    dark, light = np.sort(cells[2:-2, 2:-2], axis=None)[[3, -4]]
    # A code that is partly covered has light cells along the cut, and could otherwise pass for another.
    if light - dark < 60 or _rim(cells[1:-1, 1:-1]).max() > (dark + light) / 2 + 0.12 * (light - dark):
        return None
    if np.median(_rim(cells)) < (dark + light) / 2:
        return None
    matches = _patterns() @ _unit(flat)
    second, best = np.argsort(matches)[-2:]
    if matches[best] < LEAST_MATCH or matches[best] - matches[second] < LEAST_LEAD:
        return None
    number, corner, is_mirrored, turns = map(int, np.unravel_index(best, (len(coded_cards()), 2, 2, 4)))
    return Code(number, corner, np.roll(quad, -turns, axis=0), float(matches[best]), bool(is_mirrored))


def _rim(cells: Floats) -> Floats:
    return np.concatenate([cells[0], cells[-1], cells[1:-1, 0], cells[1:-1, -1]])


def _unit(flat: Floats) -> Floats:
    inner = flat[2 * _PX : -2 * _PX, 2 * _PX : -2 * _PX].ravel()
    unit: Floats = (inner - inner.mean()) / (inner.std() * np.sqrt(inner.size) + 1e-6)
    return unit


@cache
def _patterns() -> Floats:
    """By card, corner, mirroring and clockwise quarter turns."""
    rows = []
    for number in range(len(coded_cards())):
        for corner in range(2):
            upright = np.rot90(~np.array(code_cells(number, corner)), corner)
            cells = np.pad(upright, 1, constant_values=True).astype(np.float32)
            soft = cv2.GaussianBlur(cells.repeat(_PX, 0).repeat(_PX, 1), (0, 0), 0.9)
            rows += [_unit(np.rot90(way, -turns)) for way in (soft, soft[:, ::-1]) for turns in range(4)]
    return np.array(rows)
