"""The sheet as a surface above the table: cockled, and perhaps curled or folded."""

from dataclasses import dataclass

import cv2
import numpy as np

from . import grain
from .printer import Page

WORST_LIFT_MM = 5
GRID_MM = 1.5


@dataclass(frozen=True)
class Surface:
    """Fields on a grid over the page: its height, its slopes, and how far bending has drawn it in."""

    height_mm: np.ndarray
    slope: np.ndarray
    drawn_in_mm: np.ndarray

    @staticmethod
    def sample(field: np.ndarray, at_mm: np.ndarray) -> np.ndarray:
        return cv2.remap(field, at_mm / np.float32(GRID_MM), None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def lay_down(page: Page, fold_or_curl: bool, rng: np.random.Generator) -> Surface:
    """Chooses how the page lies. A fold also leaves its crease on the page."""
    size = page.size_mm
    y, x = np.mgrid[0 : size.imag + GRID_MM : GRID_MM, 0 : size.real + GRID_MM : GRID_MM]
    place = x + 1j * y - size / 2
    if not fold_or_curl:
        bends = [_curl(place, rng.uniform(0, 1), rng)]
    elif rng.random() < 0.5:
        bends = [_curl(place, WORST_LIFT_MM * rng.uniform(0.5, 1), rng)]
    else:
        ways = ([1j], [1j], [1j], [1], [1j, 1])[rng.integers(5)]
        bends = [_fold(page, place, way, WORST_LIFT_MM * rng.uniform(0.5, 1) / len(ways), rng) for way in ways]
    height = sum(bends) + grain.swell(place.shape, 7, rng) * (0.2 if fold_or_curl else 0.1)
    height = (height - height.min()).astype(np.float32)
    down, across = np.gradient(height, GRID_MM)
    # Paper does not stretch, so a sloping stretch of it covers less of the table.
    drawn_in = np.dstack([np.cumsum(across**2, axis=1), np.cumsum(down**2, axis=0)]) * (GRID_MM / 2)
    return Surface(height, np.dstack([across, down]), drawn_in.astype(np.float32))


def _curl(place: np.ndarray, lift_mm: float, rng: np.random.Generator) -> np.ndarray:
    way = 1j ** rng.integers(4) * np.exp(1j * rng.normal(0, 0.4))
    along = (place / way).real
    along /= along.max()
    one_edge = np.clip((along - 1) / rng.uniform(0.35, 0.9) + 1, 0, 1) ** 2
    return lift_mm * (one_edge, np.abs(along) ** 3, 1 - along**2)[rng.integers(3)]


def _fold(page: Page, place: np.ndarray, way: complex, lift_mm: float, rng: np.random.Generator) -> np.ndarray:
    way, off_centre = way * np.exp(1j * rng.normal(0, 0.008)), rng.normal(0, 2)
    _crease(page, page.size_mm / 2 + way * off_centre, way, rng)
    away = np.abs((place / way).real - off_centre)
    ridge = np.clip(1 - away / rng.uniform(45, 110), 0, 1) ** 2
    return lift_mm * (ridge if rng.random() < 0.6 else 1 - ridge)


def _crease(page: Page, through_mm: complex, way: complex, rng: np.random.Generator) -> None:
    """A shaded line beside a pale one, where the fibres broke and shed some of their toner."""
    pixels = page.pixels if abs(way.imag) > 0.5 else page.pixels.swapaxes(0, 1)
    middle = (through_mm.imag if abs(way.imag) > 0.5 else through_mm.real) * page.px_per_mm
    skew = -way.real if abs(way.imag) > 0.5 else -way.imag
    length = pixels.shape[1]
    line = middle + skew * (np.arange(length) - length / 2) + 0.5 * grain.wander(length, 50, rng)
    top, bottom = int(line.min() - 2 * page.px_per_mm), int(line.max() + 2 * page.px_per_mm)
    away_mm = (np.arange(top, bottom)[:, None] - line) / page.px_per_mm
    shade = 1 - rng.uniform(0.1, 0.3) * np.exp(-((away_mm / 0.3) ** 2)) * (1 + 0.25 * grain.wander(length, 70, rng))
    cracked = np.exp(-(((away_mm - 0.25) / 0.14) ** 2)) * np.clip(0.2 + 0.2 * grain.wander(length, 5, rng), 0, 1)
    strip = pixels[top:bottom] * shade[..., None]
    pixels[top:bottom] = np.clip(strip + (250 - strip) * cracked[..., None], 0, 255)
