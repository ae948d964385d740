"""Random textures. The fine ones are made once and cut at a random place, as fresh noise for every pixel is slow."""

from functools import cache

import cv2
import numpy as np

TILE_PX = 1024


@cache
def tile(blur_px: float) -> np.ndarray:
    """Noise of unit spread whose specks are about `blur_px` in radius."""
    noise = np.random.default_rng(round(blur_px * 100)).standard_normal((TILE_PX, TILE_PX), dtype=np.float32)
    noise = cv2.GaussianBlur(noise, (0, 0), blur_px, borderType=cv2.BORDER_REFLECT)
    return noise / noise.std()


def cut(texture: np.ndarray, shape: tuple[int, ...], rng: np.random.Generator) -> np.ndarray:
    """A piece of the texture, repeated if it is too small."""
    height, width = shape[:2]
    if height > texture.shape[0] or width > texture.shape[1]:
        below, right = max(0, height - texture.shape[0]), max(0, width - texture.shape[1])
        texture = cv2.copyMakeBorder(texture, 0, below, 0, right, cv2.BORDER_WRAP)
    top, left = rng.integers(texture.shape[0] - height + 1), rng.integers(texture.shape[1] - width + 1)
    return texture[top : top + height, left : left + width]


def swell(shape: tuple[int, ...], waves: int, rng: np.random.Generator) -> np.ndarray:
    """A smooth field of about unit spread, with some `waves` rises and falls each way."""
    knots = rng.standard_normal((waves, waves), dtype=np.float32)
    return cv2.resize(knots, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC)


def wander(count: int, period: float, rng: np.random.Generator) -> np.ndarray:
    """A smooth signal of about unit spread that forgets itself every `period` samples."""
    places = np.arange(count) / period + rng.random()
    knots = rng.standard_normal(int(count / period) + 3)
    whole = places.astype(int)
    part = places - whole
    return knots[whole] + (knots[whole + 1] - knots[whole]) * part * part * (3 - 2 * part)


def scatter(spread: float, rng: np.random.Generator) -> complex:
    """A miss in any direction, of `spread` on each axis, with the wildest ones pulled in."""
    miss = complex(rng.standard_normal(), rng.standard_normal())
    return spread * miss * min(1.0, 2.5 / abs(miss))


def heading(rng: np.random.Generator) -> complex:
    return complex(np.exp(2j * np.pi * rng.random()))
