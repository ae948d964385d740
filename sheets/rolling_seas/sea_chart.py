"""The chart: sea, coasts, landmarks, and the lettered border."""

from string import ascii_uppercase

from games.chance import Chance
from games.grid import Square
from games.rolling_seas.chart import Chart
from sheets.canvas import Canvas
from sheets.geometry import Box, Grid
from sheets.lettering import Font, Type
from sheets.palette import INK, Colour
from sheets.paths import Path, line, rectangle
from sheets.rolling_seas import scenery
from sheets.rolling_seas.coastline import coastline
from sheets.rolling_seas.colours import COAST, GRATICULE, LAND, RIPPLE, SAND, SEA, SHALLOWS, SKETCH, TEAL

BORDER_MM = 0.9
COORDINATE = Type(7.5, Font.BOLD, INK)
PORT_NAME = Type(4.8, Font.FLOURISH, Colour(0x7D6440))
PORT_NAMES = (
    "Gullhaven", "Saltmarsh", "Tarwick", "Port Amber", "Kelp Quay", "Fairwater", "Mistral", "Old Lantern",
    "Brinemouth", "Coral Gate", "Windfall", "Tern Point", "Longshore", "Pearl Bay", "Cape Cinder", "Stillwater",
)  # fmt: skip


def draw_chart(canvas: Canvas, chart: Chart, grid: Grid) -> None:
    draw_waters(canvas, chart, grid)
    draw_border(canvas, grid)
    draw_coordinates(canvas, grid)


def draw_waters(canvas: Canvas, chart: Chart, grid: Grid) -> None:
    """Everything inside the border."""
    coast = coastline(chart, grid)
    with canvas.clipped(rectangle(grid.box)):
        canvas.draw(rectangle(grid.box), SEA)
        _shallows(canvas, coast)
        canvas.draw(_graticule(grid), stroke=GRATICULE, weight=0.13)
        if chart.land:
            _land(canvas, coast, grid)
        canvas.draw(coast, stroke=COAST, weight=0.25)
    _scenery(canvas, chart, grid)
    _landmarks(canvas, chart, grid)


def draw_coordinates(canvas: Canvas, grid: Grid, size: float = 1) -> None:
    """Letters above the border and numbers to its left."""
    style, depth = COORDINATE.scaled(size), 3 * size
    for column in range(grid.columns):
        above = grid.cell(Square(column, 0)).part(0, -BORDER_MM - 0.1 - depth, grid.pitch, depth)
        canvas.label(ascii_uppercase[column], above, style)
    for row in range(grid.rows):
        beside = grid.cell(Square(0, row)).part(-BORDER_MM - 0.4 - depth, 0, depth, grid.pitch)
        canvas.label(str(row + 1), beside, style)


def port_names(chart: Chart) -> dict[Square, str]:
    return dict(zip(chart.ports, Chance("port names", chart.number).shuffled(PORT_NAMES), strict=False))


def _shallows(canvas: Canvas, coast: Path) -> None:
    outer, inner = SHALLOWS
    canvas.draw(coast, stroke=outer, weight=5.6)
    canvas.draw(coast, stroke=RIPPLE.tint(0.7), weight=2.7)
    canvas.draw(coast, stroke=inner, weight=2.4)


def _land(canvas: Canvas, coast: Path, grid: Grid) -> None:
    canvas.draw(coast, LAND)
    with canvas.clipped(coast):
        canvas.draw(coast, stroke=SAND, weight=1.3)
        canvas.draw(_graticule(grid), stroke=SKETCH.tint(0.75), weight=0.13)


def _graticule(grid: Grid) -> Path:
    box = grid.box
    meridians = (line(box.at(n / grid.columns, 0), box.at(n / grid.columns, 1)) for n in range(1, grid.columns))
    parallels = (line(box.at(0, n / grid.rows), box.at(1, n / grid.rows)) for n in range(1, grid.rows))
    return "".join((*meridians, *parallels))


def _scenery(canvas: Canvas, chart: Chart, grid: Grid) -> None:
    chance = Chance("scenery", chart.number)
    for square in chart.squares:
        cell, shores = grid.cell(square), len(chart.sea_beside(square))
        if square in chart.ports + chart.monoliths + chart.pirates:
            continue
        if square in chart.land:
            on_island = shores > 1 and 1 < square.column < chart.columns - 2
            middle = cell.at(chance.between(45, 55) / 100, chance.between(44, 54) / 100)
            size = cell.width * chance.between(80, 96) / 100
            canvas.picture(chance.choice(scenery.ISLAND if on_island else scenery.INLAND), Box.around(middle, size))
        elif shores == 4 and chance.below(3) == 0:
            canvas.picture(
                scenery.WAVES, Box.around(cell.at(chance.choice((0.33, 0.67)), chance.choice((0.25, 0.75))), 5)
            )


def _landmarks(canvas: Canvas, chart: Chart, grid: Grid) -> None:
    for port, name in port_names(chart).items():
        cell = grid.cell(port)
        canvas.picture(scenery.LIGHTHOUSE, Box.around(cell.at(0.5, 0.46), cell.width * 0.88))
        canvas.label(name, Box.around(cell.at(0.5, 0.83), cell.width * 0.76, 0), PORT_NAME)
    for monolith in chart.monoliths:
        canvas.picture(scenery.MONOLITH, grid.cell(monolith).scaled(0.92))
    for pirate in chart.pirates:
        canvas.picture(scenery.PIRATE_SHIP, grid.cell(pirate).scaled(0.96))


def draw_border(canvas: Canvas, grid: Grid) -> None:
    """Barred square by square, like the degrees around an old chart."""
    inner, outer = grid.box, grid.box.inset(-BORDER_MM)
    across = [
        Box(inner.x + n * grid.pitch, y, grid.pitch, BORDER_MM)
        for n in range(1, grid.columns, 2)
        for y in (outer.y, inner.bottom)
    ]
    down = [
        Box(x, inner.y + n * grid.pitch, BORDER_MM, grid.pitch)
        for n in range(1, grid.rows, 2)
        for x in (outer.x, inner.right)
    ]
    corners = [Box.around(corner, BORDER_MM) for corner in inner.inset(-BORDER_MM / 2).corners]
    canvas.draw("".join(map(rectangle, across + down + corners)), TEAL.wash(0.4))
    canvas.draw(rectangle(inner), stroke=TEAL.tint(0.7), weight=0.13)
    canvas.draw(rectangle(outer), stroke=TEAL, weight=0.25)
