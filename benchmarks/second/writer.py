"""One player: turns each mark into the strokes that this person would make of it."""

import numpy as np

from .grain import scatter
from .marks import Mark, stretch
from .motor import Aim, Hand, Trace
from .rows import Row
from .scripts import Glyph, Script
from .shapes import Habits, shape

MEAN_MISS = 1.25
"""The mean distance of a miss whose spread on each axis is 1."""
SAME_SYMBOL_MM = 8


class Writer:
    def __init__(self, row: Row, script: Script, nib_mm: float, rng: np.random.Generator) -> None:
        self.rng = rng
        self.script = script
        self.hand = Hand.choose(row.marks_off_mm, rng)
        self.habits = Habits.choose(row.marks_off_mm, nib_mm, rng)
        self.miss_mm = row.marks_off_mm * rng.uniform(0.75, 1.1) / MEAN_MISS
        self.size = 1 + rng.uniform(-1.1, 0.6) * row.size_spread
        self.size_spread = row.size_spread * rng.uniform(0.6, 1.1)
        self.lean = rng.normal(-0.06, 0.08)
        self.text_height = rng.uniform(0.48, 0.7)
        self.text_gap = rng.uniform(0.11, 0.3)
        # Most people keep to one way of marking; a few change as they go.
        shares = (0, 0, 0, 1, 1, 0.4) if row.substitutes else (0,)
        self.substitute_share = {kind: rng.choice(shares) for kind in ("circle", "cross")}
        self.resting_at, self.resting_miss = 0j, 0j

    def write(self, mark: Mark) -> list[Trace]:
        if mark.kind == "text":
            aims = self._text(mark)
        elif mark.points:
            aims = self._line(mark)
        else:
            aims = self._shape(mark)
        return [self.hand.draw(aim, self.rng) for aim in aims]

    def _shape(self, mark: Mark) -> list[Aim]:
        rng, kind, size, centre, turn = self.rng, mark.kind, mark.size, mark.centre, mark.turn
        if mark.substitute and rng.random() < self.substitute_share.get(kind, 0):
            kind = mark.substitute
        if kind not in ("scribble", "loop"):
            uneven = complex(*(1 + rng.normal(0, self.size_spread / 3, 2)))
            size = stretch(size, uneven) * self.size * (1 + self.size_spread * np.clip(rng.normal(), -2, 2))
            turn *= np.exp(1j * rng.normal(self.lean / 2, 0.06))
        centre += scatter(self.miss_mm, rng)
        return [Aim(centre + turn * aim.points, aim.flowing, aim.force) for aim in shape(kind, size, self.habits, rng)]

    def _line(self, mark: Mark) -> list[Aim]:
        points = np.array(mark.points)
        # The strokes of one symbol are made without moving the wrist, so they miss together.
        if abs(points[0] - self.resting_at) > SAME_SYMBOL_MM:
            self.resting_at, self.resting_miss = points[0], scatter(self.miss_mm, self.rng)
        own = min(0.85, np.abs(np.diff(points)).mean() / 12)
        points = points + np.sqrt(1 - own**2) * self.resting_miss
        points += [scatter(own * self.miss_mm, self.rng) for _ in points]
        if mark.kind != "arrow":
            return [Aim(points)]
        back = points[-2] - points[-1]
        barb = back / abs(back) * min(2.5, abs(back) / 2)
        return [Aim(points), Aim(points[-1] + barb * np.array([np.exp(0.55j), 0, np.exp(-0.55j)]))]

    def _text(self, mark: Mark) -> list[Aim]:
        rng = self.rng
        glyphs = [self.script.glyph(character, rng) for character in mark.text]
        widths = np.array([np.ptp(np.concatenate(glyph).real) * 0.9 + self.text_gap for glyph in glyphs])
        height = min(mark.size.imag * self.text_height * rng.uniform(0.92, 1.08), 0.92 * mark.size.real / widths.sum())
        slack = mark.size.real - height * widths.sum()
        middle = mark.centre + scatter(self.miss_mm, rng) + slack * rng.uniform(-0.25, 0.1)
        places = middle + height * (np.cumsum(widths) - widths / 2 - widths.sum() / 2)
        aims = []
        for glyph, place, right, first in zip(glyphs, places, mark.text, mark.written_over or mark.text, strict=True):
            if first != right:
                aims += self._glyph(self.script.glyph(first, rng), place, 0.9 * height, force=0.7)
                aims += [aim for _ in range(3) for aim in self._glyph(glyph, place, 1.15 * height, force=1.5)]
            elif right != " ":
                aims += self._glyph(glyph, place, height, force=1.0)
        return aims

    def _glyph(self, glyph: Glyph, place: complex, height: float, force: float) -> list[Aim]:
        size = height * self.rng.uniform(0.95, 1.05)
        place += scatter(0.02 * height, self.rng)
        return [
            Aim(place + size * (stretch(stroke, 0.9 + 1j) + self.lean * stroke.imag), force=force, recorded=True)
            for stroke in glyph
            if len(stroke) > 1
        ]
