"""Pens and pencils. The nib leaves a dab at every step of its way, and the dabs add up to a depth of ink."""

from dataclasses import dataclass

import cv2
import numpy as np

from . import grain
from .motor import TICKS_PER_S, Trace
from .printer import Page

BLACK, BLUE, NAVY = (32, 31, 36), (34, 52, 160), (30, 38, 100)
RED, GREEN, PURPLE, TEAL = (200, 36, 48), (18, 112, 72), (96, 44, 142), (12, 112, 160)
GOLDEN_ANGLE = 2.399963
STEP_PX = 0.8


@dataclass(frozen=True)
class Nib:
    widths_mm: tuple[float, float]
    colours: tuple[tuple[int, int, int], ...]
    depths: tuple[float, float]
    """Optical depth of a usual line: at 1 it covers 63% of the way to the full colour."""
    pressure_bite: float
    pooling: float = 0.0
    tooth: float = 0.1
    skips: float = 0.0
    bleed_mm: float = 0.0
    sheen: float = 0.0


NIBS = {
    "ballpoint": Nib((0.3, 0.5), (BLUE, BLUE, BLUE, NAVY, BLACK, BLACK, RED), (1.9, 3.2), 1.2, 0.1, 0.25, skips=1),
    "fineliner": Nib((0.3, 0.55), (BLACK, BLACK, BLACK, BLUE, NAVY, RED, GREEN), (3, 4.5), 0.4, 0.15, bleed_mm=0.01),
    "gel": Nib((0.45, 0.7), (BLACK, BLACK, BLUE, NAVY, RED, GREEN, PURPLE), (3.5, 5.5), 0.4, 0.2, skips=0.3),
    "felt": Nib((0.6, 0.8), (BLACK, BLUE, RED, GREEN, PURPLE, TEAL), (2, 3.5), 0.3, 0.3, 0.15, bleed_mm=0.04),
    "pencil": Nib((0.4, 0.75), ((66, 66, 70), (80, 80, 85)), (1.1, 2.1), 1.3, tooth=0.5, sheen=0.12),
}


@dataclass(frozen=True)
class Pen:
    nib: Nib
    width_mm: float
    colour: np.ndarray
    depth: float
    glint_at: complex

    @classmethod
    def choose(cls, kinds: tuple[str, ...], rng: np.random.Generator) -> "Pen":
        nib = NIBS[kinds[rng.integers(len(kinds))]]
        colour = (np.array(nib.colours[rng.integers(len(nib.colours))]) * rng.uniform(0.9, 1.1) / 255) ** 2.2
        glint_at = complex(rng.uniform(-60, 270), rng.uniform(-60, 360))
        return cls(nib, rng.uniform(*nib.widths_mm), colour, rng.uniform(*nib.depths), glint_at)

    def apply(self, page: Page, traces: list[Trace], rng: np.random.Generator) -> None:
        """Inks one mark, touching only the patch of the page that it covers."""
        if not traces:
            return
        specks, loads = map(np.concatenate, zip(*(self._dabs(page, trace, rng) for trace in traces), strict=True))
        x, y = np.rint(specks.real).astype(np.int32), np.rint(specks.imag).astype(np.int32)
        x, y = np.clip(x, 3, page.pixels.shape[1] - 4), np.clip(y, 3, page.pixels.shape[0] - 4)
        left, top = x.min() - 3, y.min() - 3
        patch = page.pixels[top : y.max() + 4, left : x.max() + 4]
        height, width = patch.shape[:2]
        depth = np.bincount((y - top) * width + x - left, loads, height * width).astype(np.float32)
        depth = cv2.GaussianBlur(depth.reshape(height, width), (5, 5), 0.5 + self.nib.bleed_mm * page.px_per_mm)
        depth *= cv2.exp(grain.cut(grain.tile(0.7), patch.shape, rng) * self.nib.tooth)
        bare = cv2.exp(-depth)
        glint = self.nib.sheen * np.exp(-((abs(traces[0].points[0] - self.glint_at) / 110) ** 2))
        # Dye filters the print beneath it; graphite also mirrors the lamp, which pales it over one part of the page.
        inked = (1 - bare) / (1 + 0.04 * depth)
        passed = cv2.merge([cv2.scaleAdd(inked, float(tint), bare) for tint in self.colour + glint])
        patch[:] = cv2.multiply(patch, passed, dtype=cv2.CV_8U)

    def _dabs(self, page: Page, trace: Trace, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """The specks of every dab, in pixels, and the ink in each."""
        path = page.to_px(trace.points)
        steps = np.abs(np.diff(path, prepend=path[0]))
        travelled = np.cumsum(steps)
        along = np.arange(0, travelled[-1] + STEP_PX, STEP_PX)
        pressure = np.interp(along, travelled, trace.pressure)
        speed_mm_s = np.interp(along, travelled, steps) * TICKS_PER_S / page.px_per_mm
        wetness = (55 / (speed_mm_s + 12)) ** self.nib.pooling
        width = self.width_mm * page.px_per_mm * pressure**0.3 * np.sqrt(wetness)
        depth = self.depth * pressure**self.nib.pressure_bite * wetness
        if self.nib.skips:
            self._falter(width, depth, page.px_per_mm, rng)
        count = int(4 * self.width_mm * page.px_per_mm)
        # A sunflower's pattern, spun from dab to dab, fills the nib's disc evenly with few specks.
        disc = np.sqrt((np.arange(count) + 0.5) / count) * np.exp(1j * GOLDEN_ANGLE * np.arange(count))
        spin = np.exp(1j * GOLDEN_ANGLE * np.arange(len(along)))
        specks = np.interp(along, travelled, path)[:, None] + (0.49 * width * spin)[:, None] * disc
        return specks.ravel(), np.repeat(depth * width * STEP_PX * 0.76 / count, count)

    def _falter(self, width: np.ndarray, depth: np.ndarray, px_per_mm: float, rng: np.random.Generator) -> None:
        """A ball runs dry for a moment, and now and then drops the ink that has gathered on it."""
        dabs_per_mm = px_per_mm / STEP_PX
        depth *= 1 - 0.8 * self.nib.skips * np.clip(grain.wander(len(depth), 0.9 * dabs_per_mm, rng) - 1.1, 0, 1)
        if rng.random() < 0.15 * self.nib.skips:
            blob = np.exp(-(((np.arange(len(depth)) - rng.integers(len(depth))) / (0.25 * dabs_per_mm)) ** 2))
            width *= 1 + 0.6 * blob
            depth *= 1 + 2 * blob
