"""Tracks and rows of boxes."""

from itertools import groupby

import numpy as np

from scorer import models
from scorer.pixels import Floats
from sheets.geometry import Box
from sheets.marks import Glyph
from training.doodles import UNKNOWN
from training.doodles.doodler import Doodler

STATES = {(0, 0): 33, (1, 0): 28, (1, 1): 27, (0, 1): 12}
"""Ringed and struck, with how common each is."""


def fill_boxes(doodler: Doodler, boxes: tuple[Box, ...], printed: int) -> Floats:
    """Runs of ringed, struck and empty boxes, with many more ends than a real track has."""
    answers = np.zeros((len(boxes), len(models.BOX_OUTPUTS)), np.int8)
    first = 0
    while first < len(boxes):
        run = slice(first, first + int(doodler.rng.integers(1, 7)))
        ringed, struck = doodler.one_of(STATES)
        answers[run, models.RINGED], answers[run, models.STRUCK] = ringed, struck
        for row in _rows(boxes[max(first, printed) : run.stop] * ringed):
            _ring(doodler, row)
        for row in _rows(boxes[run] * struck):
            _strike(doodler, row)
        first = run.stop
    answers[:printed, models.RINGED] = UNKNOWN
    for index in np.flatnonzero(doodler.rng.random(len(boxes)) < 0.025):
        doodler.scribble(boxes[index].scaled(doodler.rng.uniform(0.7, 1)))
        answers[index] = UNKNOWN, UNKNOWN, 1
    if doodler.habit("rubs out") < 0.15:
        with doodler.rubbing_out():
            for index in np.flatnonzero(doodler.rng.random(len(boxes)) < 0.1):
                doodler.sign(doodler.one_of({Glyph.RING: 1, Glyph.CROSS: 1}), boxes[index])
    doodler.strays(Box.enclosing(boxes), doodler.rng.binomial(len(boxes), 0.03))
    return answers


def _rows(boxes: tuple[Box, ...]) -> list[list[Box]]:
    return [list(row) for _, row in groupby(boxes, lambda box: box.y)]


def _touching(row: list[Box]) -> bool:
    return len(row) > 1 and row[1].x - row[0].right < 1


def _ring(doodler: Doodler, row: list[Box]) -> None:
    if not (_touching(row) and doodler.tends_to("one loop", 0.3, 0.5)):
        for box in row:
            doodler.sign(Glyph.RING, box)
        return
    # From an ellipse to a rectangle with round corners.
    rng, whole = doodler.rng, Box.enclosing(row)
    angle = rng.uniform(0, 7) + np.linspace(0, 2 * np.pi * rng.uniform(0.96, 1.1), 64)
    round_ = np.stack([np.cos(angle), np.sin(angle)], axis=1)
    unit = np.sign(round_) * np.abs(round_) ** doodler.one_of({1: 3, 0.7: 2, 0.45: 2, 0.2: 2})
    half = np.array([whole.width + rng.uniform(-1.8, 1.2), whole.height * rng.uniform(0.72, 1.15)]) / 2
    drift = doodler.hand.wobble_mm * 1.5 * np.sin(angle[:, None] * rng.uniform(2, 5, 2) + rng.uniform(0, 7, 2))
    doodler.strokes.append(unit * half + whole.centre + drift + rng.normal(0, doodler.hand.aim_mm, 2))


def _strike(doodler: Doodler, row: list[Box]) -> None:
    if _touching(row) and doodler.tends_to("one stroke", 0.15, 0.5):
        ends = [row[0].at(doodler.rng.uniform(0, 0.25), 0.5), row[-1].at(doodler.rng.uniform(0.75, 1), 0.5)]
        doodler.strokes.append(doodler.hand.line(np.array(ends)))
        return
    glyph = doodler.one_of({Glyph.CHECK: 1, Glyph.CROSS: 3})
    for box in row:
        doodler.sign(glyph, box)
