"""Squares, directions and steps on a grid whose columns are lettered and whose rows are numbered."""

import re
from enum import Enum
from string import ascii_uppercase
from typing import NamedTuple

_SQUARE_NAME = re.compile(r"([A-Z])([1-9][0-9]?)")


class Direction(Enum):
    """The compass points, clockwise, as (columns, rows). North is up the page."""

    N = (0, -1)
    NE = (1, -1)
    E = (1, 0)
    SE = (1, 1)
    S = (0, 1)
    SW = (-1, 1)
    W = (-1, 0)
    NW = (-1, -1)

    # An enum's own hash is written in Python, and searches look up millions of directions.
    __hash__ = object.__hash__

    def eighths_from(self, other: "Direction") -> int:
        """The smaller angle between two points, in steps of 45°."""
        apart = abs(DIRECTIONS.index(self) - DIRECTIONS.index(other))
        return min(apart, 8 - apart)


DIRECTIONS = tuple(Direction)
CARDINALS = DIRECTIONS[::2]


class Square(NamedTuple):
    """Counted from 0 at the top left, so `Square(5, 6)` is F7. Squares sort by column, then row."""

    column: int
    row: int

    @classmethod
    def parse(cls, name: str) -> "Square":
        match = _SQUARE_NAME.fullmatch(name)
        if not match:
            raise ValueError(f"{name!r} is not a square such as 'F7'")
        return cls(ascii_uppercase.index(match[1]), int(match[2]) - 1)

    def __str__(self) -> str:
        return f"{ascii_uppercase[self.column]}{self.row + 1}"

    def step(self, direction: Direction) -> "Square":
        columns, rows = direction.value
        return Square(self.column + columns, self.row + rows)

    def is_beside(self, other: "Square") -> bool:
        """Whether the two share a side."""
        return abs(self.column - other.column) + abs(self.row - other.row) == 1

    def touches(self, other: "Square") -> bool:
        """Whether the two share a side or a corner."""
        return max(abs(self.column - other.column), abs(self.row - other.row)) == 1


class Leg(NamedTuple):
    """One drawn step of a route. It has no direction: the lower square comes first."""

    first: Square
    second: Square

    @classmethod
    def between(cls, one: Square, other: Square) -> "Leg":
        return cls(one, other) if one < other else cls(other, one)

    @classmethod
    def parse(cls, name: str) -> "Leg":
        one, _, other = name.partition("-")
        leg = cls.between(Square.parse(one), Square.parse(other))
        if not leg.first.touches(leg.second):
            raise ValueError(f"{name!r} is not a step between neighbouring squares")
        return leg

    def __str__(self) -> str:
        return f"{self.first}-{self.second}"
