"""From the scene to a phone's finished picture, one tile at a time so that each has its own focus.

Blur acts on linear light. After it the picture is kept as its square root, where shot noise has one size everywhere.
"""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from . import grain
from .printer import Page
from .rows import Row
from .thumb import Thumb
from .view import BORDER_CELLS, CELL_PX, View

FULL_FRAME_PX = (4032, 3024)
TILE_CELLS = 42
LEVELS = np.arange(256)
SQUARE_ROOT = np.rint(255 * np.sqrt(LEVELS / 255)).astype(np.uint8)


@dataclass(frozen=True)
class Scene:
    page: Page
    view: View
    table: np.ndarray
    light: np.ndarray
    thumb: Thumb | None


@dataclass(frozen=True)
class Settings:
    blur_px: np.ndarray
    shake: np.ndarray | None
    noise: float
    detail_curve: np.ndarray
    tone_curve: np.ndarray


def expose(scene: Scene, row: Row, rng: np.random.Generator) -> np.ndarray:
    """The picture as the sensor holds it, in BGR."""
    settings = _settings(scene, row, rng)
    gain = cv2.convertScaleAbs(cv2.sqrt(scene.light * _exposure(scene, row, rng)), alpha=255)
    table = cv2.convertScaleAbs(scene.table)
    paper = cv2.cvtColor(scene.page.pixels, cv2.COLOR_RGB2RGBA)
    width, height = scene.view.size_px
    picture = np.empty((height, width, 3), np.uint8)
    span, border = TILE_CELLS + 2 * BORDER_CELLS, BORDER_CELLS * CELL_PX
    for top in range(0, height // CELL_PX, TILE_CELLS):
        for left in range(0, width // CELL_PX, TILE_CELLS):
            cells = np.s_[top : top + span, left : left + span]
            tile = _reflectance(scene, paper, scene.view.page_mm[cells], table[cells], rng)
            tile = cv2.GaussianBlur(tile, (0, 0), float(settings.blur_px[cells].mean()))
            if settings.shake is not None:
                tile = cv2.filter2D(tile, -1, settings.shake)
            tile = cv2.multiply(cv2.LUT(tile, SQUARE_ROOT), _enlarged(gain[cells]), scale=1 / 255)
            tile = _develop(tile, settings, rng)[border:-border, border:-border]
            picture[top * CELL_PX :, left * CELL_PX :][: tile.shape[0], : tile.shape[1]] = tile
    return picture


def _exposure(scene: Scene, row: Row, rng: np.random.Generator) -> float:
    """The phone meters on the page's mean brightness, but will not let its brightest part burn out."""
    wanted = rng.uniform(0.2, 0.5) if row.night else rng.uniform(0.58, 0.8)
    red, green, blue, _ = cv2.mean(scene.light, scene.view.on_page(scene.page.size_mm).view(np.uint8))
    return min(0.95, wanted / (0.3 * red + 0.6 * green + 0.1 * blue))


def _settings(scene: Scene, row: Row, rng: np.random.Generator) -> Settings:
    view = scene.view
    shrunk = view.size_px[0] / FULL_FRAME_PX[0]
    focus_mm = float(np.quantile(view.depth_mm[view.on_page(scene.page.size_mm)][::16], rng.uniform(0.3, 0.7)))
    # A disc of confusion spreads light about as a Gaussian of a quarter of its width does.
    defocus_px = rng.uniform(1.9, 3) * view.focal_px * np.abs(1 / view.depth_mm - 1 / focus_mm) / 4
    lens_px = shrunk * rng.uniform(0.55, 0.95) * (1 + 0.6 * view.off_axis)
    shake_px = row.shake_mm * rng.random() * view.focal_px / focus_mm
    noise = shrunk * (rng.uniform(3, 7) if row.night else rng.uniform(1.2, 2.5))
    return Settings(
        blur_px=np.minimum(np.hypot(defocus_px, lens_px), 3.5 * shrunk),
        shake=_shake(shake_px, rng) if shake_px > 1 else None,
        noise=noise,
        detail_curve=_detail_curve(noise, rng),
        tone_curve=_tone_curve(rng),
    )


def _shake(length_px: float, rng: np.random.Generator) -> np.ndarray:
    """The time that the picture spent at each point of a bent path."""
    time = np.linspace(0, 1, 64) ** rng.uniform(0.7, 1.5) - 0.5
    path = length_px * grain.heading(rng) * (time + 1j * rng.uniform(-0.8, 0.8) * time**2)
    path -= path.mean()
    reach = int(np.abs(path).max() + 1)
    offsets = np.arange(-reach, reach + 1)[:, None]
    kernel = np.maximum(0, 1 - np.abs(offsets - path.imag)) @ np.maximum(0, 1 - np.abs(offsets - path.real)).T
    return (kernel / kernel.sum()).astype(np.float32)


def _detail_curve(noise: float, rng: np.random.Generator) -> np.ndarray:
    """Detail as faint as the noise is smoothed away, and stronger detail is sharpened."""
    detail = LEVELS - 128
    sure = 1 - np.exp(-((detail / (2 * noise)) ** 2))
    kept, sharpened = rng.uniform(0.3, 0.7), rng.uniform(1.3, 2.2)
    return np.clip(np.rint(128 + detail * (kept + (sharpened - kept) * sure)), 0, 255).astype(np.uint8)


def _tone_curve(rng: np.random.Generator) -> np.ndarray:
    flare = rng.uniform(0, 0.008)
    level = (flare + (1 - flare) * (LEVELS / 255) ** 2) ** (1 / 2.2)
    contrasty = level * level * (3 - 2 * level)
    return np.rint(255 * (level + rng.uniform(0.1, 0.5) * (contrasty - level))).astype(np.uint8)


def _reflectance(
    scene: Scene, paper: np.ndarray, at_mm: np.ndarray, table: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    at_px = at_mm * scene.page.px_per_mm - 0.5
    seen = cv2.remap(paper, _enlarged(at_px), None, cv2.INTER_LINEAR)
    if at_px.min() > 1 and at_px[..., 0].max() < paper.shape[1] - 2 and at_px[..., 1].max() < paper.shape[0] - 2:
        tile = cv2.cvtColor(seen, cv2.COLOR_RGBA2RGB)
    else:
        table = _enlarged(table)
        tile = _over(seen, cv2.multiply(table, grain.cut(_table_grain(), table.shape, rng), scale=1 / 128))
    if scene.thumb:
        tile = _over(cv2.remap(scene.thumb.sprite, _enlarged(scene.thumb.to_px(at_mm)), None, cv2.INTER_LINEAR), tile)
    return tile


def _over(front: np.ndarray, back: np.ndarray) -> np.ndarray:
    clear = cv2.cvtColor(255 - cv2.extractChannel(front, 3), cv2.COLOR_GRAY2RGB)
    return cv2.add(cv2.cvtColor(front, cv2.COLOR_RGBA2RGB), cv2.multiply(back, clear, scale=1 / 255))


def _develop(tile: np.ndarray, settings: Settings, rng: np.random.Generator) -> np.ndarray:
    strength = settings.noise / 32
    tile = cv2.addWeighted(tile, 1, grain.cut(_sensor_noise(), tile.shape, rng), strength, -128 * strength)
    base = cv2.GaussianBlur(tile, (7, 7), 1.5)
    detail = cv2.LUT(cv2.addWeighted(tile, 1, base, -1, 128), settings.detail_curve)
    return cv2.cvtColor(cv2.LUT(cv2.addWeighted(base, 1, detail, 1, -128), settings.tone_curve), cv2.COLOR_RGB2BGR)


def _enlarged(cells: np.ndarray) -> np.ndarray:
    return cv2.resize(cells, None, fx=CELL_PX, fy=CELL_PX)


@cache
def _sensor_noise() -> np.ndarray:
    """Fine in brightness and blotchy in colour, as demosaicing leaves it; its spread is 32 about 128."""
    fine, blotches = grain.tile(0.6), grain.tile(4.0)
    planes = [fine + 0.22 * blotches, fine - 0.08 * blotches, fine + 0.3 * blotches.T]
    return np.clip(128.5 + 32 * np.dstack(planes), 0, 255).astype(np.uint8)


@cache
def _table_grain() -> np.ndarray:
    """The table photos are small, so this stands in for their finest detail."""
    streaks = cv2.blur(grain.tile(0.7), (15, 1))
    return cv2.cvtColor(np.clip(128 + 14 * streaks / streaks.std(), 0, 255).astype(np.uint8), cv2.COLOR_GRAY2RGB)
