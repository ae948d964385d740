"""A home printer: puts the PDF on paper, with the printer's own colours, screen and streaks."""

from dataclasses import dataclass
from functools import cache, lru_cache

import cv2
import numpy as np
import pypdfium2

from . import grain

PT_PER_MM = 72 / 25.4
PAPER_WHITE = 244
BAND_PX = 128
# At this resolution a screen with a 4 px cell, turned by 45 degrees, is an office laser's 100 lines an inch.
SCREEN_SEEN_PX_PER_MM = 10


@dataclass(frozen=True)
class Page:
    """The paper's reflectance, as linear RGB, and where the PDF's millimetres landed on it."""

    pixels: np.ndarray
    px_per_mm: float
    print_scale: float
    origin_px: complex

    @property
    def size_mm(self) -> complex:
        return complex(self.pixels.shape[1], self.pixels.shape[0]) / self.px_per_mm

    def to_px(self, points_mm: np.ndarray) -> np.ndarray:
        return self.origin_px + points_mm * self.print_scale * self.px_per_mm - (0.5 + 0.5j)


def print_page(pdf: bytes, px_per_mm: float, grey: bool, rng: np.random.Generator) -> Page:
    scale = float(rng.choice((1, 1, 0.95)))
    art = _render(pdf, px_per_mm * scale)
    if grey:
        art = cv2.cvtColor(art, cv2.COLOR_RGB2GRAY)
    spare_y, spare_x = (round(side / scale) - side for side in art.shape[:2])
    top, left = (round(spare * rng.uniform(0.3, 0.7)) for spare in (spare_y, spare_x))
    art = cv2.copyMakeBorder(art, top, spare_y - top, left, spare_x - left, cv2.BORDER_CONSTANT, value=(255,) * 3)
    laser = rng.random() < (0.75 if grey else 0.3)
    return Page(_on_paper(art, laser, px_per_mm, rng), px_per_mm, scale, complex(left, top))


def margins_mm(pdf: bytes) -> list[tuple[complex, complex]]:
    """The bare strips above and below the print, each as its centre and size."""
    px_per_mm = 2
    art = _render(pdf, px_per_mm)
    height, width = art.shape[0] / px_per_mm, art.shape[1] / px_per_mm
    printed = np.flatnonzero(art.min(axis=(1, 2)) < 240) / px_per_mm
    strips = [(0, printed[0]), (printed[-1], height)] if len(printed) else [(0, height)]
    return [(complex(width, top + bottom) / 2, complex(width, bottom - top)) for top, bottom in strips]


@lru_cache(maxsize=8)
def _render(pdf: bytes, px_per_mm: float) -> np.ndarray:
    document = pypdfium2.PdfDocument(pdf)
    try:
        return document[0].render(scale=px_per_mm / PT_PER_MM, rev_byteorder=True).to_numpy()[..., :3].copy()
    finally:
        document.close()


def _on_paper(art: np.ndarray, laser: bool, px_per_mm: float, rng: np.random.Generator) -> np.ndarray:
    grey = art.ndim == 2
    tones = _tones(1 if grey else 3, laser, rng)
    screened = laser and px_per_mm >= SCREEN_SEEN_PX_PER_MM
    dots = _screen(art.shape[1]) * rng.uniform(0.25, 0.5) if screened else None
    streaks = _streaks(art.shape[0], laser, px_per_mm, rng)
    spread_px = px_per_mm * (rng.uniform(0.025, 0.04) if laser else rng.uniform(0.04, 0.06))
    art = cv2.GaussianBlur(art, (3, 3), spread_px)
    page = np.empty((*art.shape[:2], 3), np.uint8)
    for top in range(0, len(art), BAND_PX):
        band = cv2.LUT(art[top : top + BAND_PX], tones)
        level = (band if grey else cv2.cvtColor(band, cv2.COLOR_RGB2GRAY)).astype(np.float32) / PAPER_WHITE
        # Only tints are made of dots: bare paper and solid black stay even.
        texture = grain.cut(grain.tile(0.6), band.shape, rng) * 0.05 + streaks[top : top + BAND_PX, None]
        if dots is not None:
            texture += dots[: len(band)]
        factor = 1 + (1 - level) * texture + grain.cut(grain.tile(4.0), band.shape, rng) * 0.007
        band = cv2.multiply(band, factor if grey else cv2.merge([factor] * 3), dtype=cv2.CV_8U)
        page[top : top + BAND_PX] = cv2.cvtColor(band, cv2.COLOR_GRAY2RGB) if grey else band
    return page


def _tones(channels: int, laser: bool, rng: np.random.Generator) -> np.ndarray:
    """From the PDF's sRGB to reflectance: dot gain darkens the tints, and no black is quite black."""
    gain = rng.uniform(0.9, 1.35) * rng.uniform(0.93, 1.07, channels)
    black = rng.uniform(0.025, 0.06) if laser else rng.uniform(0.04, 0.08)
    linear = (np.arange(256)[:, None] / 255) ** (2.2 * gain)
    return np.rint(PAPER_WHITE * (black + (1 - black) * linear)).astype(np.uint8).reshape(256, 1, channels)


@cache
def _screen(width: int) -> np.ndarray:
    y, x = np.mgrid[:BAND_PX, :width]
    return (np.cos(np.pi * (x + y) / 2) + np.cos(np.pi * (x - y) / 2)).astype(np.float32)


def _streaks(height: int, laser: bool, px_per_mm: float, rng: np.random.Generator) -> np.ndarray:
    """A laser's drum wavers slowly; an inkjet leaves a pale line between passes of its head."""
    streaks = grain.wander(height, 6 * px_per_mm, rng) * rng.uniform(0.01, 0.05)
    if not laser:
        into_pass_mm = (np.arange(height) / px_per_mm) % rng.uniform(7, 14)
        streaks += (into_pass_mm < 0.25) * rng.uniform(0, 0.45)
    return streaks.astype(np.float32)
