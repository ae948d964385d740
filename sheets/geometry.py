"""Places on a page, in millimetres from its top left."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from games.grid import Square

Point: TypeAlias = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float | None = None) -> "Box":
        height = width if height is None else height
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @classmethod
    def enclosing(cls, boxes: Iterable["Box"]) -> "Box":
        xs, ys = zip(*(corner for box in boxes for corner in box.corners), strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        """Clockwise from the top left."""
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def at(self, across: float, down: float) -> Point:
        """The point at those fractions of the width and the height."""
        return self.x + across * self.width, self.y + down * self.height

    def part(self, x: float, y: float, width: float, height: float) -> "Box":
        """A box placed from this one's top left."""
        return Box(self.x + x, self.y + y, width, height)

    def scaled(self, factor: float) -> "Box":
        return Box.around(self.centre, self.width * factor, self.height * factor)

    def inset(self, margin: float) -> "Box":
        return Box.around(self.centre, self.width - 2 * margin, self.height - 2 * margin)

    def repeated(self, count: int, pitch: float | None = None) -> tuple["Box", ...]:
        """This box and more like it, to its right."""
        return tuple(self.part(n * (pitch or self.width), 0, self.width, self.height) for n in range(count))


@dataclass(frozen=True)
class Grid:
    x: float
    y: float
    pitch: float
    columns: int
    rows: int

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.columns * self.pitch, self.rows * self.pitch)

    @property
    def squares(self) -> tuple[Square, ...]:
        return tuple(Square(column, row) for column in range(self.columns) for row in range(self.rows))

    def __contains__(self, square: Square) -> bool:
        return 0 <= square.column < self.columns and 0 <= square.row < self.rows

    def cell(self, square: Square) -> Box:
        return Box(self.x + square.column * self.pitch, self.y + square.row * self.pitch, self.pitch, self.pitch)
