"""Taking the line of a fold out of the ink. A sheet folded lengthwise is creased just where a route might run."""

from collections.abc import Iterator

import cv2
import numpy as np

from scorer.pixels import Pixels

MARGIN_PX = slice(8, 26)
"""Of the 7 mm that every sheet leaves bare. A fold shows in both margins, which no route or row of marks does."""
WIDEST_PX = 13
FAINTEST = 6
MOST_SKEW_PX = 24
MOST_PEAKS = 6
BAND_PX = 12
BROKEN_SHARE = 30
"""The percentage of its length for which a fold may be lost in print or in shadow."""


def uncreased(ink: Pixels) -> Pixels:
    """Without the thin, straight lines that run from one edge of the page to the other."""
    ink = ink.copy()
    for page in (ink, ink.T):
        for top, bottom in _ends(page):
            _rub_out(page, top, bottom)
    return ink


def _ends(page: Pixels) -> Iterator[tuple[int, int]]:
    tops, bottoms = _peaks(page[MARGIN_PX]), _peaks(page[::-1][MARGIN_PX])
    return ((top, bottom) for top in tops for bottom in bottoms if abs(top - bottom) <= MOST_SKEW_PX)


def _peaks(margin: Pixels) -> list[int]:
    ridges = _ridges(margin.mean(axis=0, keepdims=True).astype(np.uint8))
    is_peak = (ridges == cv2.dilate(ridges, np.ones((1, WIDEST_PX), np.uint8))) & (ridges >= FAINTEST)
    places = np.flatnonzero(is_peak[0, 2 * WIDEST_PX : -2 * WIDEST_PX]) + 2 * WIDEST_PX
    return sorted(places.tolist(), key=lambda place: -int(ridges[0, place]))[:MOST_PEAKS]


def _rub_out(page: Pixels, top: int, bottom: int) -> None:
    """Only as much as is there all along, so that a pen line drawn on the fold remains."""
    rows = np.arange(len(page))[:, None]
    columns = np.round(np.linspace(top, bottom, len(page))).astype(int)[:, None] + np.arange(-WIDEST_PX, WIDEST_PX + 1)
    strip = page[rows, columns]
    ridges = _ridges(cv2.resize(strip, (strip.shape[1], len(strip) // BAND_PX), interpolation=cv2.INTER_AREA))
    lasting, usual = np.percentile(ridges, (BROKEN_SHARE, 50), axis=0)
    is_middle = np.abs(np.arange(-WIDEST_PX, WIDEST_PX + 1)) <= WIDEST_PX // 2
    if lasting[is_middle].max() >= FAINTEST:
        page[rows, columns] = strip - np.minimum(strip, (usual * is_middle).astype(np.uint8))


def _ridges(bands: Pixels) -> Pixels:
    """How much darker each place is than to either side."""
    return cv2.morphologyEx(bands, cv2.MORPH_TOPHAT, np.ones((1, WIDEST_PX), np.uint8))
