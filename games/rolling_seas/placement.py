"""Where an adventure may be drawn, and where a ship may start."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from games.errors import IllegalActionError
from games.grid import Square
from games.rolling_seas.edition import Adventure, Kind
from games.rolling_seas.seascape import Seascape
from games.rolling_seas.shapes import rotations
from games.rolling_seas.waters import Area, bits_of, steps_apart

Placement: TypeAlias = tuple[Square, ...]
"""A current's squares in the order ridden, and any other shape's sorted."""


def legal_placements(sea: Seascape, card: Adventure, solo: bool = False) -> list[Placement]:
    """With no room on the card's column or row, the shape goes anywhere. With no room at all, the list is empty."""
    if card.kind is Kind.AMBUSH:
        return [(square,) for square in _hiding_places(sea)]
    on_line, elsewhere = _positions(card, sea.waters.chart.columns, sea.waters.chart.rows)
    fitting = list(_fitting(sea, card, on_line)) or list(_fitting(sea, card, elsewhere))
    if solo and card.kind is Kind.ROCKS and sea.ship and fitting:
        gaps = [_gap(squares, sea.ship) for squares in fitting]
        nearest = min(gaps)
        return [squares for squares, gap in zip(fitting, gaps, strict=True) if gap == nearest]
    return fitting


def has_placement(sea: Seascape, card: Adventure) -> bool:
    lots = _positions(card, sea.waters.chart.columns, sea.waters.chart.rows)
    return any(any(_fitting(sea, card, positions)) for positions in lots)


def check_placement(sea: Seascape, card: Adventure, squares: Placement, solo: bool = False) -> None:
    """Raises `IllegalActionError` unless the squares are among `legal_placements`."""
    on_line, elsewhere = _positions(card, sea.waters.chart.columns, sea.waters.chart.rows)
    area = on_line.get(squares) or elsewhere.get(squares)
    if area is None:
        message = f"That is not the shape of {card.name}. It may be turned, but not flipped, and must be on the map."
        raise IllegalActionError("shape-wrong", message)
    if taken := sea.waters.squares(area & ~sea.empty):
        raise IllegalActionError("shape-not-on-empty-sea", f"{card.name} needs empty sea, and {taken[0]} is not.")
    if port := _blocked_port(sea, card, area):
        raise IllegalActionError("port-blocked", f"{card.name} would block the way to the port at {port}.")
    if card.kind is Kind.AMBUSH:
        if sea.waters.in_sight(sea.here, squares[0]) and (any(_hidden(sea)) or squares[0] not in _hiding_places(sea)):
            raise IllegalActionError(
                "ambush-in-sight", f"The ship at {sea.ship} can see {squares[0]}. Hide behind land."
            )
    elif card.at and squares not in on_line and any(_fitting(sea, card, on_line)):
        message = f"{card.name} needs a square in column {card.at[0]} or row {card.at[1:]}."
        raise IllegalActionError("shape-off-line", message)
    elif solo and card.kind is Kind.ROCKS and sea.ship:
        near = sea.waters.within(sea.ship, _gap(squares, sea.ship) - 1)
        rivals = on_line if squares in on_line else elsewhere
        if any(_fitting(sea, card, {rival: area for rival, area in rivals.items() if area & near})):
            message = f"Playing solo, draw {card.name} as near your ship as you can."
            raise IllegalActionError("rocks-not-nearest", message)


def shot_squares(sea: Seascape) -> list[Square]:
    """Where the latest ambush could have another dot."""
    return sea.waters.squares(sea.waters.around(sea.waters.bit[sea.ambushes[-1].square]) & sea.empty)


def start_squares(sea: Seascape, port: Square) -> list[Square]:
    """Empty sea beside the port, or if set-up left none, anything there but rocks and perils."""
    beside = sea.waters.approaches[port]
    return sea.waters.squares(beside & sea.empty or beside & ~(sea.rocks | sea.perils))


@lru_cache(maxsize=256)
def _positions(card: Adventure, columns: int, rows: int) -> tuple[dict[Placement, Area], dict[Placement, Area]]:
    """Every way that the shape lies on the grid: those that meet its column or row, and the others."""
    bit = bits_of(columns, rows)
    at = Square.parse(card.at) if card.at else None
    on_line: dict[Placement, Area] = {}
    elsewhere: dict[Placement, Area] = {}
    for left, top in bit:
        for turn in rotations(card):
            squares = tuple(Square(left + column, top + row) for (column, row), _ in turn)
            if all(square in bit for square in squares):
                meets = at is None or any(column == at.column or row == at.row for column, row in squares)
                (on_line if meets else elsewhere)[squares] = sum(bit[square] for square in squares)
    return on_line, elsewhere


def _fitting(sea: Seascape, card: Adventure, positions: dict[Placement, Area]) -> Iterator[Placement]:
    taken = ~sea.empty
    return (squares for squares, area in positions.items() if not area & taken and not _blocked_port(sea, card, area))


def _gap(squares: Placement, ship: Square) -> int:
    return min(steps_apart(square, ship) for square in squares)


def _blocked_port(sea: Seascape, card: Adventure, area: Area) -> Square | None:
    if card.kind not in (Kind.PERIL, Kind.ROCKS):
        return None
    clear = ~(sea.rocks | sea.perils | area)
    for port, approaches in sea.waters.approaches.items():
        if not approaches & clear:
            return port
    return _port_cut_off(sea, sea.rocks | area) if card.kind is Kind.ROCKS else None


def _port_cut_off(sea: Seascape, rocks: Area) -> Square | None:
    """A port that these rocks put out of reach. At set-up, with no ship, one stretch of sea must reach them all."""
    waters = sea.waters

    def beyond(start: Square, barrier: Area) -> list[Square]:
        reached = waters.reach(waters.bit[start], barrier)
        return [port for port, approaches in waters.approaches.items() if not approaches & reached]

    if sea.ship is None:
        starts = [start for port in waters.chart.ports[:1] for start in waters.chart.sea_beside(port)]
        lost = min((beyond(start, rocks) for start in starts), key=len, default=[])
    elif lost := beyond(sea.ship, rocks):
        lost = [port for port in lost if port not in beyond(sea.ship, sea.rocks)]
    return lost[0] if lost else None


def _hiding_places(sea: Seascape) -> list[Square]:
    """Empty sea out of the ship's sight, or if there is none, the empty squares farthest from it."""
    if hidden := list(_hidden(sea)):
        return hidden
    empty = sea.waters.squares(sea.empty)
    farthest = max((steps_apart(sea.here, square) for square in empty), default=0)
    return [square for square in empty if steps_apart(sea.here, square) == farthest]


def _hidden(sea: Seascape) -> Iterator[Square]:
    return (square for square in sea.waters.squares(sea.empty) if not sea.waters.in_sight(sea.here, square))
