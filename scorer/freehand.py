"""Marks made straight on a sheet's art: lines along printed edges, and numbers in no box.

The networks know only boxes and squares, so here the print is first taken away, and what is left is the pen.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from scorer import models
from scorer.candidates import NEGLIGIBLE
from scorer.doubts import Offer, Offers
from scorer.flatten import FlatPage
from scorer.ink import PX_PER_MM
from scorer.pixels import Floats
from scorer.spots import spot_offers
from sheets.fields import LinesField, SpotsField
from sheets.geometry import Box

STATIONS = np.linspace(0.2, 0.8, 13)
"""Along a stretch. Its ends are shared with its neighbours."""
REACH_MM, FLANK_MM = 1.75, 1.25
"""How far a pen may stray from the printed edge, and how far beside the line bare paper is looked for."""
THROUGHOUT = 30
"""The percentile of the stations that gives a line's strength, so that one which only crosses counts for nothing."""
FAINTEST_LINE = 12
"""In simulated game-night photos a bare edge seldom passed 10, and a pencil line seldom fell below 20."""
SHARE_OF_PEN = 0.42
"""The bar for a line is this share of the page's usual line, but from once to twice the faintest."""
STEEPNESS, SUREST = 9, 9
HIDDEN_LINE = 0.15
HIDDEN_PEN = 0.9


@dataclass(frozen=True)
class _Pen:
    ink: Floats
    """What the photo has and the print has not."""
    seen: Floats
    printed: Floats
    """As this photo would show it."""

    @classmethod
    def on(cls, page: FlatPage) -> "_Pen":
        blur_px = max(page.sharpness.usual_mm * PX_PER_MM, 0.5)
        printed = cv2.GaussianBlur(page.printed.astype(np.float32), (0, 0), blur_px) * page.sharpness.contrast
        seen = page.inked.layers[..., 0].astype(np.float32)
        return cls(cv2.GaussianBlur(seen - printed, (0, 0), 1), seen, printed)


def freehand_offers(page: FlatPage, hidden: frozenset[Box]) -> Offers:
    lines = [field for field in page.layout.fields if isinstance(field, LinesField)]
    spots = [spot for field in page.layout.fields if isinstance(field, SpotsField) for spot in field.spots]
    if not lines and not spots:
        return {}
    pen = _Pen.on(page)
    strengths = [line_strengths(pen.ink, field) for field in lines]
    clear = [strength for each in strengths for strength in each.tolist() if strength > 1.5 * FAINTEST_LINE]
    bar = float(np.clip(SHARE_OF_PEN * np.median(clear) if clear else 0, FAINTEST_LINE, 2 * FAINTEST_LINE))
    offers = dict(spot_offers(pen.seen, pen.printed, spots, bar, hidden))
    for field, each in zip(lines, strengths, strict=True):
        offers.update(_line_offers(field, each / bar, hidden))
    return offers


def _line_offers(field: LinesField, strengths: Floats, hidden: frozenset[Box]) -> Iterator[tuple[str, Offer]]:
    chances = models.sigmoid(np.minimum(STEEPNESS * np.log(np.maximum(strengths, 0.01)), SUREST))
    for stretch, seen in zip(field.stretches, chances.tolist(), strict=True):
        chance = min(max(seen, HIDDEN_LINE), HIDDEN_PEN) if stretch.box in hidden else seen
        if chance > NEGLIGIBLE:
            yield stretch.name, {True: chance, None: 1 - chance}


def line_strengths(pen: Floats, field: LinesField) -> Floats:
    """For each stretch, how much darker than the paper on both sides a line along it is."""
    first, last = (np.array([complex(*stretch.ends[end]) for stretch in field.stretches]) for end in (0, 1))
    flank, reach = round(FLANK_MM * PX_PER_MM), round((REACH_MM + FLANK_MM) * PX_PER_MM)
    along, across = (last - first)[:, None, None], np.arange(-reach, reach + 1)
    points = (first[:, None, None] + along * STATIONS[:, None]) * PX_PER_MM + 1j * along / abs(along) * across
    xs, ys = ((part - 0.5).astype(np.float32).reshape(len(first), -1) for part in (points.real, points.imag))
    strips = cv2.remap(pen, xs, ys, cv2.INTER_LINEAR).reshape(points.shape)
    strips = (strips[:, :-2] + strips[:, 1:-1] + strips[:, 2:]) / 3
    beside = np.maximum(np.maximum(strips[..., : -2 * flank], strips[..., 2 * flank :]), 0)
    strengths: Floats = np.percentile((strips[..., flank:-flank] - beside).max(axis=2), THROUGHOUT, axis=1)
    return strengths
