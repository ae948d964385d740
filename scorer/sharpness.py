"""How blurred a flat page is, from how much less of the print's fine detail than of its coarse detail it keeps."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from scorer.pixels import Floats, Pixels

TILE_MM = 32
BANDS_PER_MM = ((0.12, 0.3), (0.4, 0.6))
"""Coarse and fine, in waves. A blur of half a millimetre keeps 80% of the first and 30% of the second."""
MOST_WAVES = int(TILE_MM * BANDS_PER_MM[1][1])
DIRECTIONS = 4
"""A shaken photo is blurred one way only."""
MOST_BLUR_MM = 1.0
"""The fine band is lost in noise beyond this."""


@dataclass(frozen=True)
class Sharpness:
    """Blurs are deviations of a Gaussian."""

    usual_mm: float
    worst_way_mm: float
    worst_place_mm: float
    contrast: float
    """How dark the print would be without the blur: 1 is as printed."""

    @classmethod
    def of(cls, seen: Pixels, printed: Pixels, px_per_mm: int) -> "Sharpness":
        side = TILE_MM * px_per_mm
        photo, blank = _spectra(seen, side), _spectra(printed, side)
        products = np.stack(
            [(a * b.conj()).real @ _bands()[1] for a, b in ((photo, blank), (blank, blank), (photo, photo))]
        )
        sums = products.reshape(*products.shape[:3], DIRECTIONS, len(BANDS_PER_MM)) + 1e-3
        shared, its_own, with_pen = sums.sum(axis=3)
        # Most marks do not correlate with the print, but boxes drawn in boxes do, so the cleaner tiles count for more.
        say = (its_own / (its_own + with_pen))[..., 0, None, None] ** 2
        by_way = _deviation_mm(np.divide(*(sums[:2] * say).sum(axis=(1, 2))))
        usual_mm, coarse = float(np.median(by_way)), float(np.median((shared / its_own)[..., 0]))
        contrast = coarse * np.exp(2 * (np.pi * usual_mm * np.mean(BANDS_PER_MM[0])) ** 2)
        return cls(usual_mm, float(by_way.max()), _worst_place_mm(sums.sum(axis=3), coarse), float(contrast))


def _worst_place_mm(tiles: Floats, usual_coarse: float) -> float:
    """A place is four tiles. One with sharp ink of any kind is sharp, and one that shows little print is left out."""
    shared, its_own, with_pen = tiles[:, 1:, 1:] + tiles[:, 1:, :-1] + tiles[:, :-1, 1:] + tiles[:, :-1, :-1]
    coarse = np.minimum((shared / its_own)[..., 0], usual_coarse)
    fine = np.maximum(shared / its_own, np.sqrt(with_pen / its_own) / 3)[..., 1]
    return float(_deviation_mm(np.dstack([coarse, fine]))[coarse > usual_coarse / 2].max(initial=0))


def _deviation_mm(kept: Floats) -> Floats:
    coarse, fine = (np.mean(band) for band in BANDS_PER_MM)
    loss = np.log(np.maximum(kept[..., 0], 1e-3) / np.maximum(kept[..., 1], 1e-6))
    deviation: Floats = np.sqrt(np.maximum(loss, 0) / (2 * np.pi**2 * (fine**2 - coarse**2)))
    return np.minimum(deviation, MOST_BLUR_MM)


def _spectra(ink: Pixels, side: int) -> Floats:
    """Of each tile, at the waves that `_bands` uses. So few are needed that two products beat a whole FFT."""
    rows, columns = (length // side for length in ink.shape)
    top, left = (length % side // 2 for length in ink.shape)
    tiles = ink[top : top + rows * side, left : left + columns * side].astype(np.float32)
    down, across = _waves(side)
    # Tile by tile: a larger product would wake the BLAS threads, which then spin while the networks need the cores.
    by_tile = tiles.reshape(rows, side, columns, side).swapaxes(1, 2)
    spectra = down @ (by_tile @ across.view(np.float32)).view(np.complex64)
    used: Floats = spectra[..., _bands()[0]]
    return used


@cache
def _waves(side: int) -> tuple[Floats, Floats]:
    """Under a window that is flat but for its rim, so that nearly all of a tile counts."""
    counts = np.arange(-MOST_WAVES, MOST_WAVES + 1)
    waves = np.exp(-2j * np.pi * np.outer(counts, np.arange(side)) / side) * np.minimum(3 * np.hanning(side), 1)
    return waves.astype(np.complex64), np.ascontiguousarray(waves[MOST_WAVES:].T, np.complex64)


@cache
def _bands() -> tuple[Pixels, Floats]:
    """Which waves of a tile are used, and for each of those its direction and band, as a row with a single one."""
    down, across = np.mgrid[-MOST_WAVES : MOST_WAVES + 1, : MOST_WAVES + 1] / TILE_MM
    waves, direction = np.hypot(down, across), np.round(np.arctan2(down, across) / np.pi * DIRECTIONS) % DIRECTIONS
    members = np.dstack(
        [(direction == way) & (low < waves) & (waves < high) for way in range(DIRECTIONS) for low, high in BANDS_PER_MM]
    )
    used = np.asarray(members.any(axis=-1))
    return used, members[used].astype(np.float32)
