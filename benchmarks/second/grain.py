"""Random textures. The fine ones are made once and cut at a random place, as fresh noise for every pixel is slow."""

from functools import cache

import cv2
import numpy as np

TILE_PX = 1024
WANDER_SAMPLES = 100_000


@cache
def tile(blur_px: float) -> np.ndarray:
    """Noise of unit spread whose specks are about `blur_px` in radius."""
    noise = np.random.default_rng(round(blur_px * 100)).standard_normal((TILE_PX, TILE_PX), dtype=np.float32)
    noise = cv2.GaussianBlur(noise, (0, 0), blur_px, borderType=cv2.BORDER_REFLECT)
    return noise / noise.std()


def cut(texture: np.ndarray, shape: tuple[int, ...], rng: np.random.Generator) -> np.ndarray:
    """A piece of the texture, repeated if it is too small."""
    height, width = shape[:2]
    top, left = int(rng.random() * max(0, TILE_PX - height)), int(rng.random() * max(0, TILE_PX - width))
    piece = texture[top : top + height, left : left + width]
    if height <= TILE_PX and width <= TILE_PX:
        return piece
    return cv2.copyMakeBorder(piece, 0, height - piece.shape[0], 0, width - piece.shape[1], cv2.BORDER_WRAP)


def swell(shape: tuple[int, ...], waves: int, rng: np.random.Generator) -> np.ndarray:
    """A smooth field of about unit spread, with some `waves` rises and falls each way."""
    knots = rng.standard_normal((waves, waves), dtype=np.float32)
    return cv2.resize(knots, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC)


def wander(count: int, period: float, rng: np.random.Generator) -> np.ndarray:
    """A smooth signal of about unit spread that forgets itself every `period` samples."""
    signal = _long_wander(round(period))
    start = int(rng.random() * WANDER_SAMPLES)
    return signal.take(np.arange(start, start + count), mode="wrap")


@cache
def _long_wander(period: int) -> np.ndarray:
    knots = np.random.default_rng(period).standard_normal((1, WANDER_SAMPLES // period), dtype=np.float32)
    return 0.9 * cv2.resize(knots, (WANDER_SAMPLES, 1), interpolation=cv2.INTER_CUBIC)[0]


def scatter(spread: float, rng: np.random.Generator) -> complex:
    """A miss in any direction, of `spread` on each axis, with the wildest ones pulled in."""
    miss = complex(rng.standard_normal(), rng.standard_normal())
    return spread * miss * min(1.0, 2.5 / abs(miss))


def heading(rng: np.random.Generator) -> complex:
    return complex(np.exp(2j * np.pi * rng.random()))
