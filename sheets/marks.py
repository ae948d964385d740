"""The marks that people make. The legend shows them, the simulated pen draws them and the reader looks for them."""

import math
from dataclasses import dataclass
from enum import StrEnum

from games.grid import Direction
from games.reading import Json
from sheets.geometry import Box, Point


class Shape(StrEnum):
    """What a pen can be asked to draw: the kinds in `pen.json`."""

    CIRCLE = "circle"
    SQUARE = "square"
    TRIANGLE = "triangle"
    STAR = "star"
    CROSS = "cross"
    SLASH = "slash"
    CHECK = "check"
    DOT = "dot"
    TEXT = "text"
    LINE = "line"


@dataclass(frozen=True)
class Mark:
    """A line has `points`; every other shape has a `box`, the size at which a person would draw it."""

    shape: Shape
    box: Box = Box(0, 0, 0, 0)  # noqa: RUF009
    points: tuple[Point, ...] = ()
    instead: Shape | None = None
    """What some people draw in its place."""
    text: str = ""
    field: str = ""

    def to_json(self) -> Json:
        entry: Json = {"kind": self.shape.value}
        if self.instead:
            entry["or"] = self.instead.value
        if self.shape is Shape.TEXT:
            entry |= {"text": self.text, "field": self.field}
        if self.shape is Shape.LINE:
            return entry | {"points": [[round(x, 2), round(y, 2)] for x, y in self.points]}
        return entry | {"box": [round(length, 2) for length in self.box]}

    def strokes(self) -> list[list[Point]]:
        """The mark drawn perfectly. A dot's one stroke is to be filled, and text has none."""
        if self.shape is Shape.LINE:
            return [list(self.points)]
        return [[self.box.at(*point) for point in stroke] for stroke in UNIT_STROKES[self.shape]]


def _on_circle(turn: float) -> Point:
    return 0.5 + math.sin(turn * math.tau) / 2, 0.5 - math.cos(turn * math.tau) / 2


_RING = [_on_circle(step / 32) for step in range(33)]
UNIT_STROKES: dict[Shape, list[list[Point]]] = {
    Shape.CIRCLE: [_RING],
    Shape.DOT: [_RING],
    Shape.SQUARE: [[(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]],
    Shape.TRIANGLE: [[(0.5, 0), (1, 1), (0, 1), (0.5, 0)]],
    Shape.STAR: [[_on_circle(step * 2 / 5) for step in range(6)]],
    Shape.CROSS: [[(0, 0), (1, 1)], [(1, 0), (0, 1)]],
    Shape.SLASH: [[(1, 0), (0, 1)]],
    Shape.CHECK: [[(0, 0.55), (0.35, 1), (1, 0)]],
    Shape.TEXT: [],
}


class Glyph(StrEnum):
    """A sign that a legend asks for, in a box or in a square of a grid."""

    RING = "ring"
    """Around a track's box, where some people draw a square."""
    CROSS = "cross"
    CHECK = "check"
    CIRCLE = "circle"
    STAR = "star"
    TRIANGLE = "triangle"
    CHEVRONS_N = "chevrons-n"
    CHEVRONS_E = "chevrons-e"
    CHEVRONS_S = "chevrons-s"
    CHEVRONS_W = "chevrons-w"
    DASHED_BOX = "dashed-box"
    HASH = "hash"
    DOT = "dot"
    FRAME = "frame"
    """A box just inside a square's own lines, which leaves room for any other sign within it."""

    def marks(self, cell: Box) -> list[Mark]:
        """How a person draws this sign in that box or square."""
        if self in _PLAIN:
            shape, share, instead = _PLAIN[self]
            return [Mark(shape, cell.scaled(share), instead=instead)]
        return [Mark(Shape.LINE, points=tuple(cell.at(*point) for point in line)) for line in _LINES[self]]


def _turned(line: list[Point], towards: Direction) -> list[Point]:
    """A line drawn for east, turned about the middle of the unit square."""
    cos, sin = towards.value
    return [(0.5 + (x - 0.5) * cos - (y - 0.5) * sin, 0.5 + (x - 0.5) * sin + (y - 0.5) * cos) for x, y in line]


def _chevrons(towards: Direction) -> list[list[Point]]:
    return [_turned([(back, 0.22), (back + 0.28, 0.5), (back, 0.78)], towards) for back in (0.22, 0.5)]


_PLAIN: dict[Glyph, tuple[Shape, float, Shape | None]] = {
    Glyph.RING: (Shape.CIRCLE, 0.8, Shape.SQUARE),
    Glyph.CROSS: (Shape.CROSS, 0.7, Shape.SLASH),
    Glyph.CHECK: (Shape.CHECK, 0.7, Shape.CROSS),
    Glyph.CIRCLE: (Shape.CIRCLE, 0.6, None),
    Glyph.STAR: (Shape.STAR, 0.7, None),
    Glyph.TRIANGLE: (Shape.TRIANGLE, 0.6, None),
    Glyph.DOT: (Shape.DOT, 0.27, None),
    Glyph.FRAME: (Shape.SQUARE, 0.86, None),
}
_LINES: dict[Glyph, list[list[Point]]] = {
    Glyph.CHEVRONS_N: _chevrons(Direction.N),
    Glyph.CHEVRONS_E: _chevrons(Direction.E),
    Glyph.CHEVRONS_S: _chevrons(Direction.S),
    Glyph.CHEVRONS_W: _chevrons(Direction.W),
    Glyph.DASHED_BOX: [
        _turned([(0.2, 0.39), (0.2, 0.2), (0.39, 0.2)], side)
        for side in (Direction.E, Direction.S, Direction.W, Direction.N)
    ],
    Glyph.HASH: [
        _turned([(0.17, offset), (0.83, offset)], side)
        for side in (Direction.S, Direction.E)
        for offset in (0.37, 0.63)
    ],
}
