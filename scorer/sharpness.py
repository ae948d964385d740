"""How blurred a flat page is, from how much less of the print's fine detail than of its coarse detail it keeps."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from scorer.pixels import Floats, Pixels

TILE_MM = 32
BANDS_PER_MM = ((0.12, 0.3), (0.4, 0.6))
"""Coarse and fine, in waves. A blur of half a millimetre keeps 80% of the first and 30% of the second."""
DIRECTIONS = 4
"""A shaken photo is blurred one way only."""
MOST_BLUR_MM = 1.0
"""The fine band is lost in noise beyond this."""


@dataclass(frozen=True)
class Sharpness:
    """Blurs are deviations of a Gaussian. The pen does not correlate with the print, so it drops out of them."""

    usual_mm: float
    worst_way_mm: float
    worst_place_mm: float
    contrast: float
    """How dark the print would be without the blur: 1 is as printed."""

    @classmethod
    def of(cls, seen: Pixels, printed: Pixels, px_per_mm: int) -> "Sharpness":
        side = TILE_MM * px_per_mm
        photo, blank = _spectra(seen, side), _spectra(printed, side)
        products = np.stack([(part * blank.conj()).real @ _bands(side)[1] for part in (photo, blank)])
        sums = products.reshape(*products.shape[:3], DIRECTIONS, len(BANDS_PER_MM))
        by_way, tiles = _deviation_mm(np.divide(*sums.sum(axis=(1, 2)))), sums.sum(axis=3) + 1e-9
        # The pen does not quite drop out of one tile, so a place is four.
        places = np.divide(*(tiles[:, 1:, 1:] + tiles[:, 1:, :-1] + tiles[:, :-1, 1:] + tiles[:, :-1, :-1]))
        usual_mm, coarse = float(np.median(by_way)), float(np.median(np.divide(*tiles)[..., 0]))
        in_view = places[places[..., 0] >= min(coarse / 2, places[..., 0].max())]
        # Boxes drawn around boxes add to the coarse band, and would make their place seem blurred.
        in_view[:, 0] = np.minimum(in_view[:, 0], coarse)
        contrast = coarse * np.exp(2 * (np.pi * usual_mm * np.mean(BANDS_PER_MM[0])) ** 2)
        return cls(usual_mm, float(by_way.max()), float(_deviation_mm(in_view).max()), float(contrast))


def _deviation_mm(kept: Floats) -> Floats:
    coarse, fine = (np.mean(band) for band in BANDS_PER_MM)
    loss = np.log(np.maximum(kept[..., 0], 1e-3) / np.maximum(kept[..., 1], 1e-6))
    deviation: Floats = np.sqrt(np.maximum(loss, 0) / (2 * np.pi**2 * (fine**2 - coarse**2)))
    return np.minimum(deviation, MOST_BLUR_MM)


def _spectra(ink: Pixels, side: int) -> Floats:
    rows, columns = (length // side for length in ink.shape)
    top, left = (length % side // 2 for length in ink.shape)
    tiles = ink[top : top + rows * side, left : left + columns * side].reshape(rows, side, columns, side).swapaxes(1, 2)
    used, _ = _bands(side)
    return np.fft.rfft2(tiles * _window(side))[..., used]


@cache
def _window(side: int) -> Floats:
    """Flat but for its rim, so that nearly all of a tile counts."""
    edge = np.minimum(3 * np.hanning(side), 1)
    return np.outer(edge, edge).astype(np.float32)


@cache
def _bands(side: int) -> tuple[Pixels, Floats]:
    """Which waves of a tile's spectrum are used, and for each of those its direction and band, as a row of ones."""
    down, across = np.meshgrid(*(f(side, TILE_MM / side) for f in (np.fft.fftfreq, np.fft.rfftfreq)), indexing="ij")
    waves, direction = np.hypot(down, across), np.round(np.arctan2(down, across) / np.pi * DIRECTIONS) % DIRECTIONS
    members = np.dstack(
        [(direction == way) & (low < waves) & (waves < high) for way in range(DIRECTIONS) for low, high in BANDS_PER_MM]
    )
    used = np.asarray(members.any(axis=-1))
    return used, members[used].astype(np.float32)
