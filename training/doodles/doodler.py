"""One person's ways of making each mark, far more various than the legend or the simulator's hand."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TypeVar

import numpy as np
from numpy.random import Generator

from scorer.pixels import Floats
from sheets.geometry import Box
from sheets.marks import Glyph, Mark, Shape
from simulator.hand import Hand, Strokes
from training.handwriting import Samples

T = TypeVar("T")
ARROWS = {Glyph.CHEVRONS_N: (0, -1), Glyph.CHEVRONS_E: (1, 0), Glyph.CHEVRONS_S: (0, 1), Glyph.CHEVRONS_W: (-1, 0)}
SIZES = {Glyph.RING: (0.72, 1.25), Glyph.FRAME: (0.9, 1.1), Glyph.CROSS: (0.65, 1.35), Glyph.CHECK: (0.65, 1.35)}
"""The least and the most that people draw a sign, against the legend."""
OTHER_SIZES = (0.7, 1.25)


@dataclass
class Doodler:
    hand: Hand
    shapes: Samples
    strokes: Strokes = field(default_factory=list)
    erased: Strokes = field(default_factory=list)
    """Rubbed out, which leaves a ghost."""
    habits: dict[str, float] = field(default_factory=dict)

    @property
    def rng(self) -> Generator:
        return self.hand.rng

    def sometimes(self, chance: float) -> bool:
        return bool(self.rng.random() < chance)

    def one_of(self, weights: dict[T, float]) -> T:
        reached = np.cumsum(list(weights.values()))
        return list(weights)[int(np.searchsorted(reached, self.rng.random() * reached[-1]))]

    def habit(self, name: str) -> float:
        """From 0 to 1, and the same whenever this person is asked."""
        return self.habits.setdefault(name, self.rng.random())

    def tends_to(self, name: str, people: float, often: float = 0.8) -> bool:
        """That share of people do it that often."""
        return self.habit(name) < people and self.sometimes(often)

    @contextmanager
    def rubbing_out(self) -> Iterator[None]:
        kept = len(self.strokes)
        yield
        self.erased += self.strokes[kept:]
        del self.strokes[kept:]

    def sign(self, glyph: Glyph, cell: Box) -> None:
        if glyph is Glyph.DOT:
            self.dot(Box.around(cell.centre, 1.5 + 2.6 * self.habit("dot") + self.rng.uniform(0, 0.6)))
            return
        if self.habit("size") < 0.55:
            cell = cell.scaled(float(np.interp(self.habit(f"{glyph} size"), (0, 1), SIZES.get(glyph, OTHER_SIZES))))
        strokes = self._form(glyph, cell)
        self.strokes += strokes
        if self.sometimes(0.03) or self.tends_to("press", 0.04, 0.5):
            self.retrace(strokes, int(self.rng.integers(1, 4)))

    def retrace(self, strokes: Strokes, times: int, astray_mm: float = 0.22) -> None:
        self.strokes += [stroke + self.rng.normal(0, astray_mm, 2) for stroke in strokes * times]

    def _form(self, glyph: Glyph, cell: Box) -> Strokes:
        marks = glyph.marks(cell)
        shape, box = marks[0].shape, marks[0].box
        if shape in self.shapes and self.tends_to("real shapes", 0.3):
            forms = self.shapes["square" if glyph is Glyph.RING and self.tends_to("boxes", 0.3) else shape]
            return self.hand.place(forms[self.rng.integers(len(forms))], box)
        if shape is Shape.CIRCLE and self.tends_to("loose loops", 0.3):
            return self.hand.place([self._loop()], box)
        if shape is Shape.SQUARE or (glyph is Glyph.RING and self.tends_to("ruled boxes", 0.12)):
            if self.tends_to("side by side", 0.4):
                return self._sides(box, [(-0.04, 1.04)])
            return self.hand.draw([Mark(Shape.SQUARE, box)])
        if shape is Shape.STAR and self.tends_to("other stars", 0.25):
            return self.hand.place(self._star(), box)
        if glyph is Glyph.DASHED_BOX and self.tends_to("dashes", 0.25):
            return self._sides(
                cell.scaled(0.62), [(0.25, 0.75)] if self.sometimes(0.4) else [(0.05, 0.35), (0.6, 0.92)]
            )
        if glyph in ARROWS and self.tends_to("other arrows", 0.15):
            return self.hand.place(self._arrow(ARROWS[glyph]), cell.scaled(0.6))
        if shape is Shape.LINE:
            return self.hand.draw(glyph.marks(cell.part(*self.rng.normal(0, self.hand.aim_mm * 0.6, 2), *cell[2:])))
        return self._askew(self.hand.draw(marks), box)

    def _askew(self, strokes: Strokes, box: Box) -> Strokes:
        """Turned, with the strokes apart, and now and then joined where the pen was not lifted."""
        if self.habit("askew") > 0.5:
            return strokes
        turn, centre = turning(self.rng.normal(0.5 * self.habit("turn") - 0.25, 0.08)), np.array(box.centre)
        turned = [(stroke - centre) @ turn + centre + self.rng.normal(0, 0.035 * box.height, 2) for stroke in strokes]
        return [np.concatenate(turned)] if self.tends_to("drags", 0.1, 0.5) else turned

    def _loop(self) -> Floats:
        """An egg or an oval that may stop well short, or go round twice."""
        turns = self.rng.uniform(0.8, 1.35) if self.sometimes(0.9) else self.rng.uniform(1.6, 2.2)
        share = np.linspace(0, 1, int(24 * turns))
        angle = 7 * self.habit("loop start") + self.rng.normal(0, 0.4) + share * turns * 2 * np.pi
        radius = 0.5 * (1 + self.rng.normal(0, 0.14) * (share - 0.5) + 0.05 * np.sin(3 * angle + self.rng.random() * 7))
        radius *= 1 + 0.2 * self.habit("oval") * np.sin(2 * angle + 7 * self.habit("oval lean"))
        return 0.5 + np.stack([np.cos(angle), np.sin(angle)], axis=1) * radius[:, None]

    def _star(self) -> Strokes:
        if self.habit("asterisk") < 0.4:
            spokes = np.arange(3) * np.pi / 3 + self.rng.normal(0, 0.1, 3)
            return [0.5 + np.outer([-0.5, 0.5], [np.sin(angle), np.cos(angle)]) for angle in spokes]
        angle = np.arange(11) * np.pi / 5 + self.rng.normal(0, 0.25) + self.rng.normal(0, 0.07, 11)
        radius = np.where(np.arange(11) % 2, 0.16 + 0.12 * self.habit("waist"), 0.52) * self.rng.normal(1, 0.09, 11)
        points = 0.5 + np.stack([np.sin(angle), -np.cos(angle)], axis=1) * radius[:, None]
        return [points if self.habit("outline") < 0.5 else points[[6, 0, 4, 8, 2, 6]]]

    def _arrow(self, way: tuple[int, int]) -> Strokes:
        head, shaft = np.array([(0.05, -0.45), (0.5, 0), (0.05, 0.45)]), np.array([(-0.5, 0), (0.5, 0)])
        lines = [head, shaft] if self.habit("shaft") < 0.6 else [head - (back, 0) for back in (0, 0.3, 0.6)]
        return [line @ np.array([way, (-way[1], way[0])]) + 0.5 for line in lines]

    def _sides(self, box: Box, dashes: Sequence[tuple[float, float]]) -> Strokes:
        corners = np.array([*box.corners, box.corners[0]])
        return [
            self.hand.line(start + np.outer(dash, end - start)) for start, end in pairwise(corners) for dash in dashes
        ]

    def dot(self, box: Box) -> None:
        if self.habit("dot form") < 0.45:
            self.strokes += self.hand.draw([Mark(Shape.DOT, box)])
        else:
            self.strokes += self.hand.place([self._spiral(box.width * self.rng.uniform(1, 3))], box)

    def _spiral(self, turns: float) -> Floats:
        share = np.linspace(0, 1, int(12 * turns) + 2)
        angle = share * turns * 2 * np.pi
        return 0.5 + np.stack([np.cos(angle), np.sin(angle)], axis=1) * share[:, None] / 2

    def scribble(self, box: Box) -> None:
        """From a solid blot to a loose to and fro."""
        side, kind = max(box.width, box.height), self.one_of({"solid": 4, "zigzag": 4, "spiral": 1, "loops": 1})
        if kind == "solid":
            self.strokes += self.hand.scribble(box)
        elif kind == "spiral":
            self.strokes += self.hand.place([self._spiral(side * self.rng.uniform(0.7, 2))], box)
        elif kind == "loops":
            self.strokes += self.hand.place([self._loop() * self.rng.uniform(0.4, 1, 2) for _ in range(8)], box)
        else:
            for layer in range(self.one_of({1: 2, 2: 1})):
                zigzag = self.zigzag(max(7, int(side * self.rng.uniform(1.2, 4.5))))
                turn = turning(self.one_of({0: 2, 1.57: 2, 0.6: 1, -0.6: 1}) + layer)
                self.strokes += self.hand.place([zigzag @ turn + 0.5], box)

    def zigzag(self, passes: int) -> Floats:
        """Filling a unit square about the origin."""
        across = 0.5 * (-1) ** np.arange(passes) * self.rng.uniform(0.75, 1.1, passes)
        along = np.linspace(-0.5, 0.5, passes) + self.rng.normal(0, 0.3 / passes, passes)
        return np.stack([along + across * self.rng.normal(0, 0.15), across], axis=1)

    def strays(self, area: Box, count: int) -> None:
        """Where the pen rested or brushed the page."""
        for place in self.rng.random((count, 2)):
            reach_mm = self.one_of({0.15: 3, 0.7: 2})
            self.strokes.append(area.at(*place) + np.cumsum(self.rng.normal(0, reach_mm, (2, 2)), axis=0))


def turning(radians: float) -> Floats:
    return np.array([[np.cos(radians), np.sin(radians)], [-np.sin(radians), np.cos(radians)]])
