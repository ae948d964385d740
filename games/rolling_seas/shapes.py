"""An adventure's shape in each of its quarter turns, with the symbol for each square."""

from functools import cache
from itertools import pairwise
from typing import TypeAlias

from games.grid import Direction, Square
from games.rolling_seas.edition import Adventure, Kind
from games.rolling_seas.symbols import Symbol

Figure: TypeAlias = tuple[tuple[Square, Symbol], ...]
"""Squares with what is drawn in each: a current's in the order ridden, any other's sorted."""

ARROWS = {
    Direction.N: Symbol.CURRENT_N,
    Direction.E: Symbol.CURRENT_E,
    Direction.S: Symbol.CURRENT_S,
    Direction.W: Symbol.CURRENT_W,
}
POINTS = {symbol: direction for direction, symbol in ARROWS.items()}


def figure(kind: Kind, squares: tuple[Square, ...]) -> Figure:
    """What to draw for an adventure of that kind on these squares."""
    if kind is not Kind.CURRENT:
        return tuple((square, Symbol(kind.value)) for square in sorted(squares))
    ways = [Direction((to.column - at.column, to.row - at.row)) for at, to in pairwise(squares)]
    return tuple(zip(squares, [*(ARROWS[way] for way in ways), Symbol.LANDING], strict=True))


@cache
def rotations(card: Adventure) -> tuple[Figure, ...]:
    """The shape as printed, then each clockwise turn that looks different. All start at column 0 and row 0."""
    turns, squares = [], card.squares
    for _ in range(4):
        left, top = min(square.column for square in squares), min(square.row for square in squares)
        turns.append(figure(card.kind, tuple(Square(column - left, row - top) for column, row in squares)))
        squares = tuple(Square(-row, column) for column, row in squares)
    return tuple(dict.fromkeys(turns))


def is_turn_of(card: Adventure, current: tuple[Square, ...]) -> bool:
    """For a current, whose squares are in the order ridden."""
    left, top = min(square.column for square in current), min(square.row for square in current)
    moved = [(column - left, row - top) for column, row in current]
    return any([square for square, _ in turn] == moved for turn in rotations(card))
