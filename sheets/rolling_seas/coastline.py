"""Coasts that look surveyed, yet never stray far enough from the grid to leave a doubt about which squares are land."""

from collections.abc import Iterator

from games.chance import Chance
from games.grid import CARDINALS, Square
from games.rolling_seas.chart import Chart
from sheets.geometry import Grid, Point
from sheets.paths import Path, smooth_loop

WANDER = 0.1
"""How far a coast strays from a square's side, at most, as a share of that side."""
STATIONS = (0.19, 0.345, 0.5, 0.655, 0.81)
"""Where along each side it is surveyed. Leaving out the ends rounds the corners."""
_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))
Side = tuple[tuple[int, int], tuple[int, int]]


def coastline(chart: Chart, grid: Grid) -> Path:
    """Every coast, as closed curves with the land inside. Land at the chart's edge runs on past it."""
    chance = Chance("coastline", chart.number)
    loops = ([point for side in loop for point in _surveyed(side, chance)] for loop in _loops(_sides(chart)))
    return "".join(smooth_loop([(grid.x + x * grid.pitch, grid.y + y * grid.pitch) for x, y in loop]) for loop in loops)


def _sides(chart: Chart) -> Iterator[Side]:
    """Each side that parts land from sea, running clockwise around the land."""
    land = {
        Square(column, row)
        for column in range(-1, chart.columns + 1)
        for row in range(-1, chart.rows + 1)
        if Square(min(max(column, 0), chart.columns - 1), min(max(row, 0), chart.rows - 1)) in chart.land
    }
    for square in sorted(land):
        corners = [(square.column + x, square.row + y) for x, y in _CORNERS]
        for number, direction in enumerate(CARDINALS):
            if square.step(direction) not in land:
                yield corners[number], corners[number + 1]


def _loops(sides: Iterator[Side]) -> Iterator[list[Side]]:
    left = dict.fromkeys(sides)
    while left:
        loop, side = list[Side](), next(iter(left), None)
        while side:
            del left[side]
            loop.append(side)
            side = next((onward for onward in _ways_on(side) if onward in left), None)
        yield loop


def _ways_on(side: Side) -> Iterator[Side]:
    """Right first, so that a channel stays open where two lands meet at a corner."""
    (x0, y0), (x, y) = side
    dx, dy = x - x0, y - y0
    return (((x, y), (x + across, y + down)) for across, down in ((-dy, dx), (dx, dy), (dy, -dx)))


def _surveyed(side: Side, chance: Chance) -> Iterator[Point]:
    (x, y), (x1, y1) = side
    dx, dy = x1 - x, y1 - y
    for along in STATIONS:
        inland = WANDER * chance.between(-80, 90) / 100
        yield x + dx * along - dy * inland, y + dy * along + dx * inland
