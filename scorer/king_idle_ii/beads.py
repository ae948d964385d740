"""Rows of beads, which run along every edge of every card and so show that a card is there, whichever it is."""

import cv2
import numpy as np

from scorer.pixels import Floats, Pixels
from sheets.king_idle_ii.border import BEAD_MM, BEAD_PITCH_MM

PX_PER_MM = 3.5
_LEAST_DEPTH = 0.13
"""How much darker than all the paper round it a bead is, through any blur that leaves a code readable."""
_PITCHES = (0.6, 1.45)
"""A tilted camera makes the pitch seem so much shorter or longer than it is in the middle of the picture."""
_LEAST_BEADEDNESS = 0.72
"""A real bead comes to about 0.9, and most other dots to under 0.6."""
_MOST_DOTS, _NEIGHBOURS = 3500, 6


def find_rows(grey: Pixels, px_per_mm: float) -> list[Floats]:
    """Each as its beads' places in the picture, in order."""
    scale = PX_PER_MM / px_per_mm
    how = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    small = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=how)
    dots = _dots(small)
    rows = (_trimmed(small, dots[row]) for row in (_rows(dots) if len(dots) > _NEIGHBOURS else []))
    return [(row + 0.5) / scale - 0.5 for row in rows if len(row) > 2]


def _trimmed(grey: Pixels, row: Floats) -> Floats:
    """A row can run on into a code. Lettering and wood grain make rows by chance, of which nothing is kept."""
    matches = _beadedness(grey, row)
    real = np.flatnonzero(matches > _LEAST_BEADEDNESS)
    return row[real[0] : real[-1] + 1] if 2 * len(real) > len(row) else row[:0]


def _beadedness(grey: Pixels, row: Floats) -> Floats:
    """How like a bead on plain paper each is, from -1 to 1."""
    along, across = np.meshgrid(np.linspace(-0.5, 0.5, 9) * BEAD_PITCH_MM, np.linspace(-2, 2, 11))
    steps = np.gradient(row, axis=0) / BEAD_PITCH_MM
    sideways_px = steps.mean(axis=0)[::-1] * (-1, 1)
    places = row[:, None] + along.reshape(-1, 1) * steps[:, None] + across.reshape(-1, 1) * sideways_px
    xs, ys = places.astype(np.float32).transpose(2, 0, 1)
    seen: Floats = cv2.remap(grey, xs, ys, cv2.INTER_LINEAR).astype(np.float32)
    ideal = np.tanh((np.hypot(along, across).ravel() - 0.4 * BEAD_MM) / 0.45)
    seen, ideal = seen - seen.mean(axis=1, keepdims=True), ideal - ideal.mean()
    # The edge of a shadow may run along the row.
    slope = across.ravel() / np.linalg.norm(across)
    seen -= np.outer(seen @ slope, slope)
    matches: Floats = seen @ ideal / (np.linalg.norm(seen, axis=1) * np.linalg.norm(ideal) + 1e-6)
    return matches


def _dots(grey: Pixels) -> Floats:
    """Where the picture curves upward every way, as in a dark spot, and is lighter all round."""
    light = cv2.log(grey.astype(np.float32) + 12)
    soft = cv2.GaussianBlur(light, (0, 0), 0.55 * PX_PER_MM)
    xx, yy, xy = (cv2.Sobel(soft, -1, *order) for order in ((2, 0), (0, 2), (1, 1)))
    bowl = (xx * yy - xy * xy) * (xx > 0)
    ys, xs = np.nonzero((bowl > 4e-4) & (bowl == cv2.dilate(bowl, np.ones((5, 5), np.uint8))))
    margin = round(2 * PX_PER_MM)
    inside = (np.minimum(xs, ys) >= margin) & (xs < grey.shape[1] - margin) & (ys < grey.shape[0] - margin)
    ys, xs = ys[inside], xs[inside]
    sharp, angles = cv2.GaussianBlur(light, (3, 3), 0.7), np.arange(12) * np.pi / 6

    def ring(radius_mm: float) -> Floats:
        dy, dx = (np.rint(radius_mm * PX_PER_MM * way(angles)).astype(int) for way in (np.sin, np.cos))
        return np.array(sharp[ys[:, None] + dy, xs[:, None] + dx])

    depth = np.maximum.reduce([ring(radius) for radius in (1.1, 1.45, 1.85)]).min(axis=1) - sharp[ys, xs]
    keep = np.argsort(-depth)[: min(_MOST_DOTS, int((depth > _LEAST_DEPTH).sum()))]
    ys, xs = ys[keep], xs[keep]
    shift_x, shift_y = (
        _peak(bowl[ys - dy, xs - dx], bowl[ys, xs], bowl[ys + dy, xs + dx]) for dy, dx in np.eye(2, dtype=int)[::-1]
    )
    return np.column_stack([xs + shift_x, ys + shift_y]).astype(np.float32)


def _peak(before: Floats, at: Floats, after: Floats) -> Floats:
    """Where a parabola through the three is highest."""
    shift: Floats = (after - before) / (4 * at - 2 * before - 2 * after + 1e-9)
    return shift


def _rows(dots: Floats) -> list[list[int]]:
    links, rows, used = _links(dots), [], set()
    for start, ends in links.items():
        if start in used:
            continue
        row = [ends[0], start, ends[1]]
        for _ in range(2):
            while row[-2] in (onward := links.get(row[-1], ())) and (following := sum(onward) - row[-2]) not in row:
                row.append(following)
            row.reverse()
        used.update(row[1:-1])
        rows.append(row)
    return rows


def _links(dots: Floats) -> dict[int, tuple[int, int]]:
    """The dots that lie midway between two others. One that does so in two directions is part of a tablecloth."""
    nearest: Floats = cv2.batchDistance(dots, dots, cv2.CV_32F, normType=cv2.NORM_L2, K=_NEIGHBOURS + 1)[1][:, 1:]
    steps = dots[nearest] - dots[:, None]
    lengths = np.linalg.norm(steps, axis=2) / (BEAD_PITCH_MM * PX_PER_MM)
    fits = (lengths > _PITCHES[0]) & (lengths < _PITCHES[1])
    kink = np.linalg.norm(steps[:, :, None] + steps[:, None], axis=3) / (BEAD_PITCH_MM * PX_PER_MM)
    straight = np.triu((kink < 0.17 * lengths[:, None]) & fits[:, None] & fits[:, :, None])
    straight &= straight.sum(axis=(1, 2), keepdims=True) == 1
    return {int(dot): (int(nearest[dot, a]), int(nearest[dot, b])) for dot, a, b in np.argwhere(straight)}
