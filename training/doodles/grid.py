"""A chart: symbols, routes, crosses and what people do to them."""

from dataclasses import dataclass, field
from itertools import pairwise
from string import ascii_uppercase

import numpy as np

from games.grid import CARDINALS, DIRECTIONS, Direction, Square
from scorer import models
from scorer.pixels import Floats
from sheets.geometry import Box, Grid
from sheets.marks import Glyph, Mark, Shape
from training.doodles import DOUBTED, UNKNOWN
from training.doodles.doodler import ARROWS, Doodler

CHEVRONS = {Direction(way): glyph for glyph, way in ARROWS.items()}
TURNS = {0: 44, 1: 17, -1: 17, 2: 7, -2: 7, 3: 4, -3: 4}
BLOT = 1 + models.GRID_BLOT - models.FIRST_OVERLAY


@dataclass
class GridDoodle:
    """`answers[0]` is each square's symbol, by its place in `models.SYMBOLS`; the rest follow the model's outputs."""

    doodler: Doodler
    grid: Grid
    open_squares: tuple[Square, ...]
    landmarks: tuple[Square, ...]
    """Squares with something printed on them that players circle or cross."""
    answers: Floats = field(init=False)
    is_open: frozenset[Square] = field(init=False)

    def fill(self) -> Floats:
        rng, outputs = self.doodler.rng, 1 + models.GRID_OUTPUTS - models.FIRST_OVERLAY
        self.answers = np.zeros((outputs, self.grid.rows, self.grid.columns), np.int8)
        self.is_open = frozenset(self.open_squares)
        for _ in range(rng.integers(2, 6)):
            self._current()
        for _ in range(rng.integers(10, 24)):
            self._shape()
        for _ in range(rng.integers(4, 9)):
            self._route(self._walk(self._anywhere(), int(rng.integers(4, 22))))
        self._landmarks()
        self._overlays()
        self._second_thoughts()
        self.doodler.strays(self.grid.box, int(rng.integers(12)))
        return self.answers

    def _at(self, square: Square) -> Floats:
        return self.answers[:, square.row, square.column]

    def _anywhere(self) -> Square:
        return self.open_squares[self.doodler.rng.integers(len(self.open_squares))]

    def _symbol(self, glyph: Glyph, square: Square) -> None:
        if square in self.grid and not self._at(square)[0]:
            self._at(square)[0] = models.SYMBOLS.index(glyph)
            self.doodler.sign(glyph, self.grid.cell(square))

    def _overlay(self, glyph: Glyph, square: Square) -> None:
        index = 1 + models.OVERLAYS.index(glyph)
        if not self._at(square)[index]:
            self._at(square)[index] = 1
            self.doodler.sign(glyph, self.grid.cell(square))

    def _shape(self) -> None:
        rng = self.doodler.rng
        square = self._anywhere()
        if self.doodler.sometimes(0.15) and not self._at(square)[0]:
            self._symbol(Glyph.HASH, square)
            corner = self.grid.cell(square).part(*rng.choice([0.3, 7], 2), 3.7, 3.7)
            initial = Mark(Shape.TEXT, corner.scaled(rng.uniform(1, 1.8)), text=rng.choice(list(ascii_uppercase)))
            self.doodler.strokes += self.doodler.hand.draw([initial] * self.doodler.sometimes(0.7))
            return
        glyph = (Glyph.CIRCLE, Glyph.STAR, Glyph.TRIANGLE)[rng.integers(3)]
        for _ in range(rng.integers(1, 5)):
            if square in self.is_open:
                self._symbol(glyph, square)
            square = square.step(CARDINALS[rng.integers(4)])

    def _current(self) -> None:
        rng = self.doodler.rng
        way = int(rng.integers(4))
        ways = CARDINALS[way], CARDINALS[(way + self.doodler.one_of({0: 2, 1: 1, -1: 1})) % 4]
        squares = [first := self._anywhere(), second := first.step(ways[0]), second.step(ways[1])]
        if all(square in self.is_open and not self._at(square)[0] for square in squares):
            for square, glyph in zip(squares, (*map(CHEVRONS.get, ways), Glyph.DASHED_BOX), strict=True):
                self._symbol(glyph, square)
            if self.doodler.sometimes(0.55):
                self._route([*self._walk(first, 2)[::-1], second, *self._walk(squares[2], int(rng.integers(3)))])

    def _walk(self, start: Square, steps: int) -> list[Square]:
        walk, heading = [start], int(self.doodler.rng.integers(8))
        for _ in range(steps * 3):
            heading = (heading + self.doodler.one_of(TURNS)) % 8
            onward = walk[-1].step(DIRECTIONS[heading])
            if onward in self.is_open or (onward in self.grid and self.doodler.sometimes(0.12)):
                walk.append(onward)
            if len(walk) > steps:
                break
        return walk

    def _leg(self, one: Square, other: Square, answer: int) -> None:
        for start, end in ((one, other), (other, one)):
            way = Direction((end.column - start.column, end.row - start.row))
            self._at(start)[BLOT + 1 + DIRECTIONS.index(way)] = answer

    def _route(self, walk: list[Square]) -> None:
        """Drawn a few steps at a time, as it is turn by turn, so it has joins, gaps and parts gone over again."""
        doodler, rng = self.doodler, self.doodler.rng
        for leg in pairwise(walk):
            self._leg(*leg, 1)
        astray_mm = 1.1 * doodler.habit("astray") ** 2
        centres = np.array([self.grid.cell(square).centre for square in walk]) + rng.normal(
            0, astray_mm, (len(walk), 2)
        )
        first = 0
        while first < len(walk) - 1:
            last = first + int(rng.integers(1, 6))
            points = centres[first : last + 1].copy()
            if doodler.sometimes(0.2):
                points[0] += (points[1] - points[0]) * rng.uniform(-0.1, 0.25)
            for _ in range(1 + doodler.one_of({0: 85, 1: 10, 2: 3, 3: 2})):
                self._line(points)
            if doodler.tends_to("arrowheads", 0.06):
                self._arrowhead(*points[-2:])
            first = last

    def _line(self, points: Floats) -> None:
        doodler = self.doodler
        if doodler.habit("sweeps") < 0.2 and len(points) > 2:
            cut = [(a + (b - a) * 0.3, a + (b - a) * 0.7) for a, b in pairwise(points)]
            points = np.array([points[0], *[point for pair in cut for point in pair][1:-1], points[-1]])
        line = doodler.hand.line(points)
        if doodler.sometimes(0.15) and len(line) > 9:
            gap = int(doodler.rng.integers(2, len(line) - 6))
            doodler.strokes += [line[:gap], line[gap + int(doodler.rng.integers(4)) :]]
        else:
            doodler.strokes.append(line)

    def _arrowhead(self, start: Floats, end: Floats) -> None:
        back = (start - end) / np.linalg.norm(start - end) * self.doodler.rng.uniform(1, 2)
        aside = back[::-1] * (0.7, -0.7)
        self.doodler.strokes.append(np.array([end + back + aside, end, end + back - aside]))

    def _landmarks(self) -> None:
        for square in self.landmarks:
            if self.doodler.sometimes(0.3) and not self._at(square)[0] and square not in self.is_open:
                self._at(square)[0] = models.SYMBOLS.index(Glyph.CIRCLE)
                # A ring may be drawn as a square, and a circle never is.
                glyph = self.doodler.one_of({Glyph.CIRCLE: 3, Glyph.RING: 1})
                self.doodler.sign(glyph, self.grid.cell(square).scaled(self.doodler.rng.uniform(0.95, 1.2)))
            if self.doodler.sometimes(0.5):
                self._overlay(Glyph.CROSS, square)

    def _overlays(self) -> None:
        for square in self.grid.squares:
            symbol, sailed = self._at(square)[0], self._at(square)[-len(DIRECTIONS) :].any()
            if square not in self.is_open:
                if square not in self.landmarks and self.doodler.sometimes(0.25):
                    self._overlay(Glyph.CROSS, square)
                continue
            if (symbol and sailed and self.doodler.tends_to("crosses off", 0.3)) or self.doodler.sometimes(0.003):
                self._overlay(Glyph.CROSS, square)
            if self.doodler.sometimes(0.015 if symbol else 0.1 if sailed else 0.03):
                self._overlay(Glyph.DOT, square)
            if self.doodler.sometimes(0.09 if sailed else 0.01):
                self._overlay(Glyph.FRAME, square)

    def _second_thoughts(self) -> None:
        doodler = self.doodler
        for _ in range(doodler.one_of({0: 4, 3: 6})):
            self._blot(self.grid.squares[doodler.rng.integers(len(self.grid.squares))])
            self._cancelled_step(self._walk(self._anywhere(), 1))
        if doodler.habit("rubs out") < 0.15:
            with doodler.rubbing_out():
                for glyph in (Glyph.CIRCLE, Glyph.STAR, Glyph.TRIANGLE, Glyph.FRAME) * 2:
                    doodler.sign(glyph, self.grid.cell(self._anywhere()))
                    if len(walk := self._walk(self._anywhere(), 2)) > 1:
                        self._line(np.array([self.grid.cell(square).centre for square in walk]))

    def _blot(self, square: Square) -> None:
        size = self.doodler.rng.uniform(0.55, 0.85)
        if self.doodler.sometimes(0.7):
            under = self.doodler.one_of(dict.fromkeys((Glyph.CIRCLE, Glyph.STAR, Glyph.TRIANGLE, Glyph.CROSS), 1))
            self.doodler.sign(under, self.grid.cell(square).scaled(min(1, size / 0.65)))
        self.doodler.scribble(self.grid.cell(square).scaled(size))
        self._at(square)[:3] = UNKNOWN
        self._at(square)[BLOT] = 1

    def _cancelled_step(self, walk: list[Square]) -> None:
        """Scribbled along, or blotted in its middle."""
        if len(walk) < 2:
            return
        doodler, rng = self.doodler, self.doodler.rng
        start, end = (np.array(self.grid.cell(square).centre) for square in walk)
        self._line(np.array([start, end]))
        self._leg(*walk, DOUBTED)
        along, length_mm = end - start, float(np.linalg.norm(end - start))
        if doodler.sometimes(0.3):
            doodler.scribble(Box.around((start + end) / 2, rng.uniform(4, 6.5)))
            return
        frame = np.array([along * rng.uniform(0.6, 0.95), along[::-1] * (1, -1) / length_mm * rng.uniform(1.8, 4.5)])
        zigzag = doodler.zigzag(int(length_mm * rng.uniform(0.6, 3)))
        doodler.strokes.append((zigzag[:, ::-1] if doodler.sometimes(0.2) else zigzag) @ frame + (start + end) / 2)
