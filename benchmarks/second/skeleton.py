"""Recovers pen strokes from a picture of a character."""

from functools import cache

import cv2
import numpy as np

AROUND = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
SPUR_PX = 5


def strokes_of(picture: np.ndarray) -> list[np.ndarray]:
    """The centre lines of light ink on black, one unit high and centred on zero."""
    return _traced(picture.tobytes(), picture.shape)


@cache
def _traced(pixels: bytes, shape: tuple[int, ...]) -> list[np.ndarray]:
    picture = np.frombuffer(pixels, np.uint8).reshape(shape)
    soft = cv2.GaussianBlur(cv2.resize(np.pad(picture, 2), (72, 72)), (0, 0), 1.1)
    strokes = [_smoothed(path) for path in _walk(_thin(soft > 110))]
    every = np.concatenate(strokes)
    centre = complex(every.real.min() + every.real.max(), every.imag.min() + every.imag.max()) / 2
    return [(stroke - centre) / np.ptp(every.imag) for stroke in strokes]


def _thin(ink: np.ndarray) -> np.ndarray:
    """Guo and Hall's thinning, which keeps diagonal strokes whole."""
    while True:
        before = ink.sum()
        for second in (False, True):
            n, ne, e, se, s, sw, w, nw = (np.roll(ink, (-dy, -dx), (0, 1)) for dy, dx in AROUND)
            runs = np.sum([~n & (ne | e), ~e & (se | s), ~s & (sw | w), ~w & (nw | n)], axis=0)
            pairs = np.minimum(
                np.sum([nw | n, ne | e, se | s, sw | w], axis=0), np.sum([n | ne, e | se, s | sw, w | nw], axis=0)
            )
            kept = (n | ne | ~se) & e if second else (s | sw | ~nw) & w
            ink = ink & ~((runs == 1) & (pairs >= 2) & (pairs <= 3) & ~kept)
        if ink.sum() == before:
            return ink


def _walk(skeleton: np.ndarray) -> list[np.ndarray]:
    """Follows the skeleton from its loose ends, going as straight as it can at each fork."""
    pixels = [complex(x, y) for y, x in np.argwhere(skeleton)]
    left, paths = set(pixels), []
    while left:
        path = [min((pixel for pixel in pixels if pixel in left), key=lambda pixel: len(_beside(pixel, left)))]
        left.remove(path[0])
        while onward := _beside(path[-1], left):
            ahead = path[-1] + (path[-1] - path[max(0, len(path) - 5)]) / 4
            path.append(onward[int(np.argmin(np.abs(np.array(onward) - ahead)))])
            left.remove(path[-1])
        if len(path) >= SPUR_PX:
            others = set(pixels) - set(path[:3]) - set(path[-3:])
            paths.append(np.array(_beside(path[0], others)[:1] + path + _beside(path[-1], others)[:1]))
    return paths


def _beside(pixel: complex, among: set[complex]) -> list[complex]:
    return [near for dy, dx in AROUND if (near := pixel + complex(dx, dy)) in among]


def _smoothed(path: np.ndarray) -> np.ndarray:
    return np.convolve(np.pad(path, 2, mode="edge"), np.array([1, 2, 3, 2, 1]) / 9, mode="valid")
