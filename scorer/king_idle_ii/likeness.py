"""Which card something looks like, when none of its codes can be read and most of it may be covered."""

from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from scorer.king_idle_ii.lying import Lying
from scorer.pixels import Floats, Pixels
from sheets.king_idle_ii.border import CARD

PX_PER_MM, PATCH_PX = 2.2, 10
_SIZE = 140, 190
_MIDDLES_MM = (np.mgrid[: _SIZE[1] : PATCH_PX, : _SIZE[0] : PATCH_PX].reshape(2, -1)[::-1].T + PATCH_PX / 2) / PX_PER_MM
_STRIP_MM = 11
_SHIFTS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]


def likenesses(grey: Pixels, ways: Sequence[Lying], *, closely: bool = False) -> Floats:
    """For each way that a card might lie, a score for every card by number, and last for a back.

    It counts the small patches that agree, so whatever covers the card costs only the patches that it covers.
    """
    scale = np.sqrt(cv2.contourArea(ways[0].outline.astype(np.float32)) / CARD.width / CARD.height) / PX_PER_MM
    soft = cv2.blur(grey, (round(scale) | 1,) * 2) if scale > 2 else grey
    scores = []
    for way in ways:
        flats = [_flattened(soft, way.matrix, shift) for shift in (_SHIFTS if closely else [(0, 0)])]
        # A print that saves ink has dark lettering where another has light.
        agreement = np.abs(_faces() @ np.stack([_patches(flat) for flat in flats], axis=2)).max(axis=2)
        scores.append(_weights(way) @ np.clip((agreement - 0.6) / 0.3, 0, None) ** 2)
    return np.array(scores)


def _weights(way: Lying) -> Floats:
    """If only one edge is known to show, what lies far from it is probably another card."""
    if np.ptp(way.on_card, axis=0).min() > _STRIP_MM:
        return np.ones(len(_MIDDLES_MM))
    return np.where(np.linalg.norm(_MIDDLES_MM[:, None] - way.on_card, axis=2).min(axis=1) < _STRIP_MM, 1, 0.1)


def _flattened(grey: Pixels, matrix: Floats, shift: tuple[int, int]) -> Pixels:
    to_mm = np.array([[1, 0, 0.5 + shift[0]], [0, 1, 0.5 + shift[1]], [0, 0, PX_PER_MM]])
    how = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(grey, matrix @ to_mm, _SIZE, flags=how, borderMode=cv2.BORDER_REPLICATE)


def _patches(flat: Pixels) -> Floats:
    """Each of unit length, or much shorter if it is plain."""
    soft = cv2.GaussianBlur(flat.astype(np.float32) / max(float(flat.max()), 1), (0, 0), 0.7)
    detail = soft - cv2.GaussianBlur(soft, (0, 0), 2.5)
    patches = detail.reshape(-1, PATCH_PX, _SIZE[0] // PATCH_PX, PATCH_PX).swapaxes(1, 2).reshape(-1, PATCH_PX**2)
    patches = patches - patches.mean(axis=1, keepdims=True)
    units: Floats = patches / np.hypot(np.linalg.norm(patches, axis=1, keepdims=True), 0.06)
    return units


@cache
def _faces() -> Floats:
    """By patch, card and pixel."""
    from sheets.king_idle_ii.proofs import card_pictures

    pictures = card_pictures(2 * PX_PER_MM, grey=True)
    size = round(CARD.width * PX_PER_MM), round(CARD.height * PX_PER_MM)
    flats = (cv2.resize(np.asarray(picture), size, interpolation=cv2.INTER_AREA) for picture in pictures)
    return np.stack([_patches(flat[: _SIZE[1], : _SIZE[0]]) for flat in flats], axis=1)
