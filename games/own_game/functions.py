"""All that a formula can call. None fails on an odd sheet, and none takes much longer than its lists are long."""

from collections import Counter
from collections.abc import Callable, Mapping
from itertools import combinations, groupby, islice, pairwise
from typing import Any, TypeAlias, TypeVar

from games.grid import CARDINALS, DIRECTIONS, Direction, Square
from games.own_game.values import (
    EMPTY,
    MOST_ITEMS,
    FormulaError,
    as_board,
    as_list,
    as_number,
    as_truth,
    described,
    flattened,
    neighbours_in,
)

F = TypeVar("F", bound=Callable[..., Any])
Items: TypeAlias = tuple[Any, ...]
FUNCTIONS: dict[str, Callable[..., Any]] = {}
_ANY = object()


def _function(function: F) -> F:
    FUNCTIONS[function.__name__.strip("_")] = function
    return function


@_function
def filled(items: Any) -> Items:
    return tuple(item for item in as_list(items) if item is not EMPTY)


def _numbers(items: Any, *more: Any) -> list[int]:
    """Those of one list, or those given one by one."""
    return [as_number(item) for item in filled((items, *more) if more else items)]


@_function
def count(items: Any, value: Any = _ANY) -> int:
    if value is not _ANY:
        return as_list(items).count(value)
    return sum(item is not False for item in filled(items))


@_function
def sum_(items: Any, *more: Any) -> int:
    return as_number(sum(_numbers(items, *more)))


@_function
def min_(items: Any, *more: Any) -> int:
    return min(_numbers(items, *more), default=EMPTY)


@_function
def max_(items: Any, *more: Any) -> int:
    return max(_numbers(items, *more), default=EMPTY)


@_function
def abs_(number: Any) -> int:
    return abs(as_number(number))


@_function
def any_(items: Any) -> bool:
    return any(map(as_truth, as_list(items)))


@_function
def all_(items: Any) -> bool:
    return all(map(as_truth, as_list(items)))


@_function
def sorted_(items: Any) -> Items:
    return tuple(sorted(_numbers(items)))


@_function
def reversed_(items: Any) -> Items:
    return as_list(items)[::-1]


@_function
def distinct(items: Any) -> Items:
    return tuple(dict.fromkeys(filled(items)))


@_function
def different(items: Any) -> bool:
    return len(distinct(items)) == len(filled(items))


@_function
def rising(items: Any) -> bool:
    return all(earlier < later for earlier, later in pairwise(_numbers(items)))


@_function
def sets(items: Any) -> Items:
    return tuple(sorted(Counter(filled(items)).values(), reverse=True))


@_function
def run(items: Any) -> int:
    ranked = enumerate(sorted(set(_numbers(items))))
    return max(Counter(number - rank for rank, number in ranked).values(), default=0)


@_function
def streaks(items: Any) -> Items:
    stretches = groupby(item is not EMPTY and item is not False for item in as_list(items))
    return tuple(sorted((len(list(stretch)) for is_filled, stretch in stretches if is_filled), reverse=True))


@_function
def points(number: Any, table: Any) -> int:
    reached = _numbers(table)[: max(as_number(number), 0)]
    return reached[-1] if reached else 0


@_function
def numbers(first: Any, last: Any) -> Items:
    return tuple(range(as_number(first), as_number(last) + 1)[: MOST_ITEMS + 1])


@_function
def pairs(items: Any) -> Items:
    return tuple(islice(combinations(as_list(items), 2), MOST_ITEMS))


@_function
def changed(items: Any, place: Any, value: Any) -> Items:
    return tuple(value if number == place else item for number, item in enumerate(as_list(items), 1))


@_function
def squares(grid: Any, value: Any = _ANY) -> Items:
    board = as_board(grid)
    if value is _ANY:
        return tuple(square for square in board.squares if square in board.written)
    return tuple(square for square in board.squares if board[square] == value)


@_function
def shaded(grid: Any) -> Items:
    return as_board(grid).shaded


@_function
def rows(grid: Any) -> Items:
    board = as_board(grid)
    held = tuple(board[square] for square in board.squares)
    return tuple(held[first : first + board.columns] for first in range(0, len(held), board.columns))


@_function
def columns(grid: Any) -> Items:
    return tuple(zip(*rows(grid), strict=True))


@_function
def regions(grid: Any, value: Any = _ANY) -> Items:
    board = as_board(grid)
    sides, left, found = neighbours_in(board.columns, board.rows, CARDINALS), dict.fromkeys(squares(grid, value)), []
    while left:
        del left[(region := [next(iter(left))])[0]]
        for square in region:
            joined = [other for other in sides[square] if other in left and board[other] == board[square]]
            region += [other for other in joined if left.pop(other) is None]
        found.append(tuple(region))
    return tuple(sorted(found, key=len, reverse=True))


@_function
def beside(grid: Any, places: Any) -> Items:
    return _near(grid, places, CARDINALS)


@_function
def around(grid: Any, places: Any) -> Items:
    return _near(grid, places, DIRECTIONS)


def _near(grid: Any, places: Any, ways: tuple[Direction, ...]) -> Items:
    board, within = as_board(grid), visited(places)
    near: Mapping[str, Items] = neighbours_in(board.columns, board.rows, ways)
    outside = dict.fromkeys(other for square in within for other in near.get(square, ()))
    return tuple(board[square] for square in outside if square not in within)


@_function
def row(square: Any) -> int:
    return EMPTY if square is EMPTY else _square(square).row + 1


@_function
def column(square: Any) -> int:
    return EMPTY if square is EMPTY else _square(square).column + 1


def _square(name: Any) -> Square:
    try:
        return Square.parse(name)
    except (TypeError, ValueError):
        raise FormulaError(f'it needs a square, such as "C3", but gets {described(name)}.') from None


@_function
def visited(route: Any) -> Items:
    names = distinct(tuple(flattened(route)))
    for name in names:
        _square(name)
    return names


@_function
def ends(route: Any) -> Items:
    steps = Counter(flattened(route))
    return tuple(square for square in visited(route) if steps[square] % 2)
