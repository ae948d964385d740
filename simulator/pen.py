"""Ink on paper."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from scorer.pixels import Floats, Pixels
from simulator.hand import Strokes

INKS = ((20, 20, 28), (25, 45, 140), (40, 70, 185), (190, 35, 45), (20, 115, 70), (105, 45, 150))
GRAPHITE = (72, 72, 78)
SUBPIXEL_BITS = 4


@dataclass(frozen=True)
class Pen:
    colour: tuple[int, int, int]
    width_mm: float
    opacity: float
    grain: float
    """How much the paper's tooth breaks up the line, from 0 to 1."""

    @classmethod
    def random(cls, rng: Generator, kind: str) -> "Pen":
        ink = INKS[rng.choice(len(INKS), p=(0.33, 0.25, 0.2, 0.1, 0.06, 0.06))]
        return {
            "ballpoint": cls(ink, rng.uniform(0.28, 0.5), rng.uniform(0.7, 0.95), rng.uniform(0.1, 0.35)),
            "fineliner": cls(ink, rng.uniform(0.3, 0.6), rng.uniform(0.88, 1), rng.uniform(0, 0.08)),
            "felt": cls(ink, rng.uniform(0.6, 0.95), rng.uniform(0.8, 1), rng.uniform(0, 0.12)),
            "pencil": cls(GRAPHITE, rng.uniform(0.35, 0.7), rng.uniform(0.55, 0.9), rng.uniform(0.3, 0.6)),
        }[kind]

    def draw(self, page: Pixels, strokes: Strokes, px_per_mm: float, rng: Generator) -> Pixels:
        """The page, grey or in colour, with the strokes on it. Ink filters light, so print shows through."""
        cover = self._cover(page.shape[:2], strokes, px_per_mm, rng)
        rows, columns = np.nonzero(cover)
        inked = cover[rows, columns] / 255 * (1 - self.grain * rng.random(len(rows)))
        absorbed = 1 - np.array(self.colour) / 255
        passed = 1 - (np.outer(inked, absorbed) if page.ndim == 3 else inked * (absorbed @ (0.3, 0.59, 0.11)))
        result = page.copy()
        result[rows, columns] = page[rows, columns] * passed
        return result

    def _cover(self, size: tuple[int, ...], strokes: Strokes, px_per_mm: float, rng: Generator) -> Pixels:
        cover = np.zeros(size, np.uint8)
        # OpenCV's smooth lines come out about a pixel wider than asked.
        thickness = max(1, round(self.width_mm * px_per_mm - 1))
        for stroke in strokes:
            points: Floats = ((stroke * px_per_mm - 0.5) * (1 << SUBPIXEL_BITS)).astype(np.int32)
            pressure = 255 * self.opacity * (1 - self.grain * 0.6 * rng.random())
            lift = len(points) - len(points) // 8
            cv2.polylines(cover, [points[lift - 1 :]], False, pressure * 0.75, thickness, cv2.LINE_AA, SUBPIXEL_BITS)
            cv2.polylines(cover, [points[:lift]], False, pressure, thickness, cv2.LINE_AA, SUBPIXEL_BITS)
        return cover
