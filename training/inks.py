"""Pens and pencils for training, from a hard pencil to a felt tip, with their skips, blobs and smears."""

from dataclasses import dataclass, replace
from functools import cache

import cv2
import numpy as np
from numpy.random import Generator

from scorer.ink import PX_PER_MM
from scorer.pixels import Pixels
from simulator.hand import Strokes

DRAWN_PX_PER_MM = 2 * PX_PER_MM
SUBPIXEL_BITS = 4
TEXTURE_PX = 2800
KINDS = {
    "ballpoint": (0.3, (0.2, 0.5), (0.45, 0.92), (0.1, 0.7), (0, 0.3)),
    "fineliner": (0.2, (0.25, 0.65), (0.6, 0.97), (0, 0.15), (0, 0.1)),
    "felt": (0.17, (0.6, 1.1), (0.4, 0.97), (0, 0.3), (0, 0.15)),
    "pencil": (0.33, (0.3, 0.8), (0.37, 0.75), (0.1, 0.6), (0.2, 0.7)),
}
"""How common each is, and the ranges of a `Nib`'s four measures."""


@dataclass(frozen=True)
class Nib:
    width_mm: float
    darkness: float
    fading: float
    """How much the line comes and goes along its length."""
    grain: float

    @classmethod
    def random(cls, rng: Generator) -> "Nib":
        kinds = list(KINDS.values())
        _, *ranges = kinds[rng.choice(len(kinds), p=[kind[0] for kind in kinds])]
        return cls(*(rng.uniform(*between) for between in ranges))

    def firm(self) -> "Nib":
        """Dark enough to outlast a black-and-white scan. Ink that leaves no trace teaches nothing."""
        return Nib(max(self.width_mm, 0.3), max(self.darkness, 0.7), self.fading * 0.6, self.grain * 0.6)

    def rubbed_out(self, rng: Generator) -> "Nib":
        return replace(self, width_mm=self.width_mm * 1.3, darkness=self.darkness * rng.uniform(0.05, 0.18))

    def draw(self, page: Pixels, strokes: Strokes, rng: Generator) -> Pixels:
        """Ink filters light, so the print shows through."""
        if not strokes:
            return page
        cover = self._cover(page.shape, strokes, rng)
        for depth, span_px in ((self.fading, 16), (self.grain, 1.6)):
            top, left = (rng.integers(TEXTURE_PX - side) for side in page.shape)
            texture = _texture(span_px)[top : top + page.shape[0], left : left + page.shape[1]]
            cover = cv2.multiply(cover, cv2.convertScaleAbs(texture, alpha=-depth, beta=255), scale=1 / 255)
        return cv2.multiply(page, cv2.bitwise_not(cover), scale=1 / 255)

    def _cover(self, size: tuple[int, ...], strokes: Strokes, rng: Generator) -> Pixels:
        cover = np.zeros(size, np.uint8)
        pressures = np.sort(1 - self.fading * 0.5 * rng.random(len(strokes)))
        blobs = float(rng.choice([0, 0.25]))
        # The lightest first, since a later line paints over an earlier one.
        for index, pressure in zip(rng.permutation(len(strokes)), pressures.tolist(), strict=True):
            points = ((strokes[index] * DRAWN_PX_PER_MM - 0.5) * (1 << SUBPIXEL_BITS)).astype(np.int32)
            # OpenCV's smooth lines come out about a pixel wider than asked.
            thickness = max(1, round(self.width_mm * DRAWN_PX_PER_MM - 1.4 + 0.8 * rng.random()))
            level, lift = 255 * self.darkness * pressure, len(points) - len(points) // 6
            parts = [
                (points[lift - 1 :], level * (1 - self.fading * 0.7), thickness),
                (points[:lift], level, thickness),
            ]
            parts += [(points[[0, 0]], 255 * self.darkness, thickness + 2)] * (rng.random() < blobs)
            for part, shade, width in parts:
                cv2.polylines(cover, [part], False, shade, width, cv2.LINE_AA, SUBPIXEL_BITS)
        return cover


@cache
def _texture(span_px: float) -> Pixels:
    """Mostly near 0, with patches of about that size near 255."""
    coarse = np.random.default_rng(0).random((int(TEXTURE_PX / span_px),) * 2, np.float32) ** 2
    return cv2.resize((coarse * 255).astype(np.uint8), (TEXTURE_PX, TEXTURE_PX))
