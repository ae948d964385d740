"""What a formula works on: whole numbers, words, true and false, lists (as tuples), grids, and `EMPTY`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from games.grid import Direction, Square

LARGEST_NUMBER = 10**9
MOST_ITEMS = 5000
"""In a list and all the lists within it."""


class FormulaError(Exception):
    """Whoever catches it knows the line."""


class _Empty(int):
    """A box with nothing in it. It adds up as 0, but is equal only to itself."""

    def __eq__(self, other: object) -> bool:
        return self is other

    def __ne__(self, other: object) -> bool:
        return self is not other

    def __hash__(self) -> int:
        return -7

    def __repr__(self) -> str:
        return "empty"


EMPTY = _Empty()


@dataclass(frozen=True, eq=False)
class Board:
    """A grid, whose squares are known by their names, such as "F7"."""

    columns: int
    rows: int
    written: Mapping[str, Any]
    printed: Mapping[str, str]
    shaded: tuple[str, ...]

    def __getitem__(self, square: str) -> Any:
        return self.written.get(square, self.printed.get(square, EMPTY))

    @property
    def squares(self) -> tuple[str, ...]:
        return squares_of(self.columns, self.rows)


@cache
def squares_of(columns: int, rows: int) -> tuple[str, ...]:
    """In reading order."""
    return tuple(str(Square(column, row)) for row in range(rows) for column in range(columns))


@cache
def neighbours_in(columns: int, rows: int, ways: tuple[Direction, ...]) -> Mapping[str, tuple[str, ...]]:
    names = {Square.parse(name): name for name in squares_of(columns, rows)}
    return {name: tuple(names[at.step(way)] for way in ways if at.step(way) in names) for at, name in names.items()}


def as_number(value: Any) -> int:
    if not isinstance(value, int):
        advice = " Add it up with sum(), or count it with count()." * isinstance(value, tuple | Board)
        raise FormulaError(f"it needs a number, but gets {described(value)}.{advice}")
    if abs(value) > LARGEST_NUMBER:
        raise FormulaError(f"it makes a number over {LARGEST_NUMBER:,}. Keep its numbers smaller.")
    return int(value)


def as_truth(value: Any) -> bool:
    """A list is refused, since `[false]` would otherwise pass for true."""
    if isinstance(value, tuple | Board):
        raise FormulaError(f"it needs true or false, but gets {described(value)}. Use any(), all() or count() on it.")
    return bool(value)


def as_list(value: Any) -> tuple[Any, ...]:
    """A grid lists what is in each square that can be written in."""
    if isinstance(value, Board):
        return tuple(value[square] for square in value.squares if square not in value.printed)
    if not isinstance(value, tuple):
        raise FormulaError(f"it needs a list, but gets {described(value)}. Put [square brackets] round it.")
    return value


def as_board(value: Any) -> Board:
    if not isinstance(value, Board):
        raise FormulaError(f"it needs a grid, but gets {described(value)}. Name a grid, or a route's NAME_map.")
    return value


def size_of(value: Any) -> int:
    """Lists can share their items, so that a short formula could make one that takes years to compare."""
    size, left = 0, [value]
    while left:
        if isinstance(item := left.pop(), Board):
            size += item.columns * item.rows
        elif isinstance(item, tuple):
            size += len(item)
            left += [each for each in item if not isinstance(each, int | str)]
        if size > MOST_ITEMS:
            raise FormulaError(f"it makes a list of over {MOST_ITEMS:,} items. Keep its lists shorter.")
    return size


def flattened(value: Any) -> Iterator[Any]:
    left = [value]
    while left:
        if isinstance(item := left.pop(), tuple):
            left += reversed(item)
        else:
            yield item


def described(value: Any) -> str:
    if isinstance(value, tuple | Board):
        return "a list" if isinstance(value, tuple) else "a grid"
    return f'the word "{value}"' if isinstance(value, str) else in_words(value)


def in_words(value: Any) -> str:
    """For a message to a player."""
    if isinstance(value, tuple | Board):
        words = [in_words(item) for item in flattened(as_list(value)) if item is not EMPTY][:30]
        return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:]))) or "nothing"
    return str(value).lower() if isinstance(value, bool) else str(value)
