"""A chart's squares as the bits of a number, since bots and searches ask about sets of them millions of times."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from games.grid import CARDINALS, DIRECTIONS, Square
from games.rolling_seas.chart import Chart

Area: TypeAlias = int
"""A set of squares: `|` joins two, and `&` gives what they share."""


@lru_cache(maxsize=8)
def bits_of(columns: int, rows: int) -> dict[Square, Area]:
    """Each column ends in a spare bit, so that a shift never carries a square into the next column."""
    return {Square(column, row): 1 << column * (rows + 1) + row for column in range(columns) for row in range(rows)}


class Waters:
    """What the rules ask about a printed chart, worked out once."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.bit = bits_of(chart.columns, chart.rows)
        self.sea = self.area(chart.sea)
        self.pirates = self.area(chart.pirates)
        self.wild_land = self.area(chart.land) & ~self.area(chart.ports)
        self.approaches = {port: self.area(chart.sea_beside(port)) for port in chart.ports}
        sea = sorted(chart.sea)
        self.ways = {at: {way: to for way in DIRECTIONS if (to := at.step(way)) in chart.sea} for at in sea}
        self.land_beside = {at: tuple(to for way in CARDINALS if (to := at.step(way)) in chart.land) for at in sea}

    def area(self, squares: Iterable[Square]) -> Area:
        area = 0
        for square in squares:
            area |= self.bit[square]
        return area

    def squares(self, area: Area) -> list[Square]:
        """In sorted order."""
        found = []
        while area:
            lowest = area & -area
            found.append(Square(*divmod(lowest.bit_length() - 1, self.chart.rows + 1)))
            area ^= lowest
        return found

    def around(self, area: Area) -> Area:
        """The area and all that touches it, as far as that is sea."""
        column = self.chart.rows + 1
        tall = area | area << 1 | area >> 1
        return (tall | tall << column | tall >> column) & self.sea

    def beside(self, area: Area) -> Area:
        """The sea that shares a side with the area."""
        column = self.chart.rows + 1
        return (area << 1 | area >> 1 | area << column | area >> column) & self.sea

    def within(self, centre: Square, steps: int) -> Area:
        """The squares that are no more `steps_apart` from it than that, land included."""
        top, bottom = max(0, centre.row - steps), min(self.chart.rows, centre.row + steps + 1)
        columns = range(max(0, centre.column - steps), min(self.chart.columns, centre.column + steps + 1))
        return sum((1 << bottom) - (1 << top) << column * (self.chart.rows + 1) for column in columns)

    def reach(self, start: Area, rocks: Area) -> Area:
        """All the sea that a ship could sail to from there."""
        reached = start & ~rocks
        while (further := self.around(reached) & ~rocks) != reached:
            reached = further
        return reached

    def in_sight(self, one: Square, other: Square) -> bool:
        """Whether the line between two centres misses the inside of every land square. A corner does not block it."""
        across, down = other.column - one.column, other.row - one.row
        return not any(
            2 * abs(across * (row - one.row) - down * (column - one.column)) < abs(across) + abs(down)
            for column, row in self.chart.land
            if (column - one.column) * (column - other.column) <= 0 and (row - one.row) * (row - other.row) <= 0
        )


@lru_cache(maxsize=64)
def waters_of(chart: Chart) -> Waters:
    return Waters(chart)


def steps_apart(one: Square, other: Square) -> int:
    """Over open sea, where a diagonal is one step."""
    return max(abs(one.column - other.column), abs(one.row - other.row))
