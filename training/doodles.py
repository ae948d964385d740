"""Fields filled at random, with the answers that the models should give.

No game is played. Rare and illegal marks are made common, so that the models read the ink and know no rules.
"""

from dataclasses import dataclass, field
from itertools import pairwise
from string import ascii_uppercase

import numpy as np

from games.grid import CARDINALS, DIRECTIONS, Direction, Square
from scorer import models
from scorer.pixels import Floats
from sheets.geometry import Box, Grid
from sheets.marks import Glyph, Mark, Shape
from simulator.hand import Hand, Strokes
from training.handwriting import Samples

CHEVRONS = dict(zip(CARDINALS, (Glyph.CHEVRONS_N, Glyph.CHEVRONS_E, Glyph.CHEVRONS_S, Glyph.CHEVRONS_W), strict=True))
UNKNOWN = -1
"""An answer that the ink does not settle, such as what lies under a scribble. It is left out of the loss."""


@dataclass
class Doodler:
    hand: Hand
    shapes: Samples
    real_shapes: float
    """How often a circle, square or triangle is a real person's."""
    strokes: Strokes = field(default_factory=list)

    def sometimes(self, chance: float) -> bool:
        return bool(self.hand.rng.random() < chance)

    def sign(self, glyph: Glyph, cell: Box) -> None:
        rng = self.hand.rng
        marks = glyph.marks(cell)
        shape = marks[0].shape
        if shape in self.shapes and self.sometimes(self.real_shapes):
            forms = self.shapes["square" if glyph is Glyph.RING and self.sometimes(0.3) else shape]
            self.strokes += self.hand.place(forms[rng.integers(len(forms))], marks[0].box)
        elif glyph is Glyph.DASHED_BOX and self.sometimes(0.25):
            self._dashes(cell.scaled(rng.uniform(0.55, 0.72)))
        elif glyph is Glyph.DOT:
            self.strokes += self.hand.draw(glyph.marks(cell.scaled(rng.uniform(0.6, 1.25))))
        else:
            astray = cell.part(*rng.normal(0, self.hand.aim_mm * 0.6, 2), *cell[2:]).scaled(rng.uniform(0.85, 1.12))
            marks = glyph.marks(astray if shape is Shape.LINE else cell)
            self.strokes += self.hand.draw(marks * (2 if self.sometimes(0.04) else 1))

    def _dashes(self, box: Box) -> None:
        corners = np.array([*box.corners, box.corners[0]])
        dashes = [(0.25, 0.75)] if self.sometimes(0.4) else [(0.05, 0.35), (0.6, 0.92)]
        for start, end in pairwise(corners):
            self.strokes += [self.hand.line(start + np.outer(dash, end - start)) for dash in dashes]

    def boxes(self, boxes: tuple[Box, ...], printed: int) -> Floats:
        """Runs of ringed, struck and empty boxes, with many more ends than a real track has."""
        answers = np.zeros((len(boxes), len(models.BOX_OUTPUTS)), np.int8)
        first = 0
        while first < len(boxes):
            run = slice(first, first + int(self.hand.rng.integers(1, 7)))
            ringed, struck = [(0, 0), (1, 0), (1, 1), (0, 1)][self.hand.rng.choice(4, p=[0.33, 0.28, 0.27, 0.12])]
            answers[run, models.RINGED], answers[run, models.STRUCK] = ringed, struck
            if ringed:
                self._rings(boxes[max(first, printed) : run.stop])
            strike = Glyph.CHECK if self.sometimes(0.1 if ringed else 0.4) else Glyph.CROSS
            for box in boxes[run] * struck:
                self.sign(strike, box)
            first = run.stop
        answers[:printed, models.RINGED] = UNKNOWN
        for index in np.flatnonzero(self.hand.rng.random(len(boxes)) < 0.015):
            self.strokes += self.hand.scribble(boxes[index].scaled(0.85))
            answers[index] = UNKNOWN, UNKNOWN, 1
        return answers

    def _rings(self, boxes: tuple[Box, ...]) -> None:
        if 1 < len(boxes) <= 4 and boxes[0].y == boxes[-1].y and self.sometimes(0.06):
            left, right = boxes[0].scaled(0.82), boxes[-1].scaled(0.82)
            ends = [left.at(0.3, 0), right.at(0.7, 0), right.at(1, 0.3), right.at(1, 0.7), right.at(0.7, 1)]
            self.strokes.append(
                self.hand.line(np.array([*ends, left.at(0.3, 1), left.at(0, 0.7), left.at(0, 0.3), ends[0]]))
            )
            return
        for box in boxes:
            self.sign(Glyph.RING, box)

    def number(self, box: Box) -> str:
        rng = self.hand.rng
        kind = rng.choice(
            ["number", "empty", "crossed", "blot", "mended", "word"], p=[0.84, 0.03, 0.06, 0.01, 0.04, 0.02]
        )
        if kind == "crossed":
            self.sign(
                Glyph.CROSS,
                Box.around(box.centre, rng.uniform(0.65, 1.3) * box.width, box.height * rng.uniform(0.9, 1.3)),
            )
        elif kind == "blot":
            self.strokes += self.hand.scribble(box.scaled(0.65))
        elif kind == "word":
            self.strokes += self.hand.write("".join(rng.choice(list("AEFHKMNRUVW"), rng.integers(1, 3))), box)
            return "?"
        elif kind == "mended":
            halves = box.part(0, 0, box.width / 2, box.height).repeated(2)[:: rng.choice([1, -1], p=[0.8, 0.2])]
            self.strokes += self.hand.scribble(halves[0].scaled(0.75))
            return self._digits(halves[1], int(rng.integers(1, 3)), "")
        elif kind == "number":
            length = int(rng.choice([1, 2, 3], p=[0.2, 0.52, 0.28]))
            return self._digits(box, length, rng.choice(["", "-", "+"], p=[0.87, 0.1, 0.03]) if length < 3 else "")
        return ""

    def _digits(self, box: Box, length: int, sign: str) -> str:
        text = sign + "".join(map(str, self.hand.rng.integers(10, size=length)))
        self.strokes += self.hand.write(text, box)
        return text.lstrip("+")


@dataclass
class GridDoodle:
    """`answers[0]` is each square's symbol, by its place in `models.SYMBOLS`; the rest follow the model's outputs."""

    doodler: Doodler
    grid: Grid
    open_squares: tuple[Square, ...]
    landmarks: tuple[Square, ...]
    """Squares with something printed on them that players circle or cross."""
    answers: Floats = field(init=False)

    def fill(self) -> Floats:
        rng = self.doodler.hand.rng
        self.answers = np.zeros(
            (1 + models.GRID_OUTPUTS - models.FIRST_OVERLAY, self.grid.rows, self.grid.columns), np.int8
        )
        for _ in range(rng.integers(2, 6)):
            self._current()
        for _ in range(rng.integers(10, 24)):
            self._shape()
        for _ in range(rng.integers(4, 9)):
            self._route(self._walk(self._anywhere(), int(rng.integers(4, 22))))
        self._landmarks()
        self._overlays()
        for _ in range(rng.choice([0, 3], p=[0.6, 0.4])):
            self._blot(self._anywhere())
        return self.answers

    def _at(self, square: Square) -> Floats:
        return self.answers[:, square.row, square.column]

    def _anywhere(self) -> Square:
        return self.open_squares[self.doodler.hand.rng.integers(len(self.open_squares))]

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
        rng = self.doodler.hand.rng
        square = self._anywhere()
        if self.doodler.sometimes(0.12) and not self._at(square)[0]:
            self._symbol(Glyph.HASH, square)
            corner = self.grid.cell(square).part(*rng.choice([0.3, 7], 2), 3.7, 3.7)
            initial = Mark(Shape.TEXT, corner.scaled(1.3), text=rng.choice(list(ascii_uppercase)))
            self.doodler.strokes += self.doodler.hand.draw([initial] * self.doodler.sometimes(0.7))
            return
        glyph = (Glyph.CIRCLE, Glyph.STAR, Glyph.TRIANGLE)[rng.integers(3)]
        for _ in range(rng.integers(1, 5)):
            if square in self.open_squares:
                self._symbol(glyph, square)
            square = square.step(CARDINALS[rng.integers(4)])

    def _current(self) -> None:
        rng = self.doodler.hand.rng
        way = int(rng.integers(4))
        ways = CARDINALS[way], CARDINALS[(way + rng.choice([0, 0, 1, -1])) % 4]
        squares = [first := self._anywhere(), second := first.step(ways[0]), second.step(ways[1])]
        if all(square in self.open_squares and not self._at(square)[0] for square in squares):
            for square, glyph in zip(squares, (*map(CHEVRONS.get, ways), Glyph.DASHED_BOX), strict=True):
                self._symbol(glyph, square)
            if self.doodler.sometimes(0.55):
                self._route([*self._walk(first, 2)[::-1], second, *self._walk(squares[2], int(rng.integers(3)))])

    def _walk(self, start: Square, steps: int) -> list[Square]:
        rng = self.doodler.hand.rng
        walk, heading = [start], int(rng.integers(8))
        for _ in range(steps * 3):
            heading = (heading + rng.choice([0, 1, -1, 2, -2, 3, -3], p=[0.44, 0.17, 0.17, 0.07, 0.07, 0.04, 0.04])) % 8
            onward = walk[-1].step(DIRECTIONS[heading])
            allowed = onward in self.open_squares or (onward in self.grid and self.doodler.sometimes(0.12))
            if allowed and len(walk) <= steps:
                walk.append(onward)
        return walk

    def _route(self, walk: list[Square]) -> None:
        """Drawn a few steps at a time, as it is turn by turn, so it has joins and gaps."""
        rng = self.doodler.hand.rng
        for one, other in pairwise(walk):
            for start, end in ((one, other), (other, one)):
                way = Direction((end.column - start.column, end.row - start.row))
                self._at(start)[1 + models.FIRST_LEG - models.FIRST_OVERLAY + DIRECTIONS.index(way)] = 1
        first = 0
        while first < len(walk) - 1:
            last = first + int(rng.integers(1, 6))
            points = np.array([self.grid.cell(square).centre for square in walk[first : last + 1]])
            if self.doodler.sometimes(0.15):
                points[0] += (points[1] - points[0]) * rng.uniform(-0.08, 0.2)
            self.doodler.strokes.append(self.doodler.hand.line(points))
            first = last

    def _landmarks(self) -> None:
        for square in self.landmarks:
            if self.doodler.sometimes(0.3):
                cell = self.grid.cell(square).scaled(self.doodler.hand.rng.uniform(1, 1.5))
                if not self._at(square)[0] and square not in self.open_squares:
                    self._at(square)[0] = models.SYMBOLS.index(Glyph.CIRCLE)
                    self.doodler.sign(Glyph.CIRCLE, cell)
            if self.doodler.sometimes(0.5):
                self._overlay(Glyph.CROSS, square)

    def _overlays(self) -> None:
        crosses_adventures = self.doodler.sometimes(0.2)
        for square in self.grid.squares:
            symbol, sailed = self._at(square)[0], self._at(square)[-len(DIRECTIONS) :].any()
            if square not in self.open_squares:
                if square not in self.landmarks and self.doodler.sometimes(0.25):
                    self._overlay(Glyph.CROSS, square)
                continue
            if self.doodler.sometimes(0.7 if crosses_adventures and symbol and sailed else 0.003):
                self._overlay(Glyph.CROSS, square)
            if self.doodler.sometimes(0.01 if symbol else 0.1 if sailed else 0.03):
                self._overlay(Glyph.DOT, square)
            if self.doodler.sometimes(0.09 if sailed else 0.01):
                self._overlay(Glyph.FRAME, square)

    def _blot(self, square: Square) -> None:
        self.doodler.strokes += self.doodler.hand.scribble(self.grid.cell(square).scaled(0.68))
        self._at(square)[:3] = UNKNOWN
        self._at(square)[1 + models.GRID_BLOT - models.FIRST_OVERLAY] = 1
