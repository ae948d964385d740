"""Corners of a chart with a player's marks on them, to show a rule at work."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from games.grid import Direction, Square
from games.rolling_seas.chart import Chart
from games.rolling_seas.dice import STEP_COSTS
from games.rolling_seas.symbols import Symbol
from sheets.booklet import Block, scaled
from sheets.canvas import Canvas
from sheets.geometry import Box, Grid
from sheets.handwriting import draw_marks
from sheets.lettering import Font, Type
from sheets.marks import Glyph, Mark, Shape
from sheets.palette import RED, WHITE
from sheets.paths import circle, rectangle
from sheets.rolling_seas.colours import AMBER, TEAL, YELLOW_BOX
from sheets.rolling_seas.layout import SQUARE_MM, SYMBOLS
from sheets.rolling_seas.legend import initialled
from sheets.rolling_seas.sea_chart import draw_coordinates, draw_waters

SIGNS = {
    "o": Symbol.MONSTER,
    "*": Symbol.PERIL,
    "^": Symbol.ROCKS,
    ">": Symbol.CURRENT_E,
    "]": Symbol.LANDING,
    "A": Symbol.AMBUSH,
    "-": Symbol.SHOT,
}
NIB_MM = 0.55


@dataclass(frozen=True)
class Scene:
    picture: str
    """Rows parted by spaces: `.` sea, `#` land, `P` port, `M` monolith, `K` pirates, or one of `SIGNS`."""
    route: str = ""
    """Squares parted by spaces. The coin is on the last."""
    crossed: str = ""
    home: str = ""
    """With a home port, the route is the game's first and starts from a dot."""
    wind: Direction | None = None
    """Shows what each step costs."""
    at: str = ""
    """A card's column and row, to point out."""
    has_coin: bool = True
    is_over: bool = False

    @property
    def chart(self) -> Chart:
        rows = self.picture.split()
        ports, monoliths, pirates = (self.squares_with(sign) for sign in "PMK")
        land = frozenset(self.squares_with("#PM"))
        return Chart(len(self.picture), len(rows[0]), len(rows), land, ports, monoliths, pirates)

    @property
    def path(self) -> tuple[Square, ...]:
        return _named(self.route)

    @property
    def costs(self) -> list[int]:
        ways = (Direction((to.column - at.column, to.row - at.row)) for at, to in pairwise(self.path))
        return [STEP_COSTS[self.wind][way] for way in ways] if self.wind else []

    def squares_with(self, signs: str) -> tuple[Square, ...]:
        rows = enumerate(self.picture.split())
        return tuple(sorted(Square(x, y) for y, row in rows for x, sign in enumerate(row) if sign in signs))


def shown(scene: Scene, largest: float = 1) -> Block:
    chart = scene.chart
    grid = Grid(0, 0, SQUARE_MM, chart.columns, chart.rows)
    extent = Box.enclosing((grid.box, Box(-5, -5, 0, 0))) if scene.at else grid.box
    return scaled(extent, partial(_draw, scene, grid), largest)


def _draw(scene: Scene, grid: Grid, canvas: Canvas) -> None:
    draw_waters(canvas, scene.chart, grid)
    if scene.at:
        _point_out(canvas, grid, Square.parse(scene.at))
    canvas.draw(rectangle(grid.box), stroke=TEAL, weight=0.3)
    draw_marks(canvas, _marks(scene, grid), nib_mm=NIB_MM)
    if scene.path and scene.has_coin and not scene.is_over:
        _coin(canvas, grid.cell(scene.path[-1]))
    for cost, step in zip(scene.costs, pairwise(scene.path), strict=False):
        middle = Box.enclosing(map(grid.cell, step)).centre
        canvas.draw(circle(middle, 2.3), WHITE, RED, 0.3)
        canvas.label(str(cost), Box.around(middle, 4), Type(10.5, Font.BOLD, RED))


def _marks(scene: Scene, grid: Grid) -> Iterator[Mark]:
    for sign, symbol in SIGNS.items():
        for cell in map(grid.cell, scene.squares_with(sign)):
            yield from SYMBOLS[symbol.value][1].marks(cell)
            yield from initialled(cell, "B" if symbol is Symbol.AMBUSH else "")
    start, end = scene.path[:1] if scene.home else (), scene.path[-1:] if scene.is_over else ()
    others = {Glyph.CROSS: _named(scene.crossed), Glyph.CIRCLE: _named(scene.home), Glyph.DOT: start, Glyph.FRAME: end}
    yield from (
        mark for glyph, squares in others.items() for square in squares for mark in glyph.marks(grid.cell(square))
    )
    if len(scene.path) > 1:
        yield Mark(Shape.LINE, points=tuple(grid.cell(square).centre for square in scene.path))


def _point_out(canvas: Canvas, grid: Grid, at: Square) -> None:
    cell = grid.cell(at)
    for band in (grid.box._replace(x=cell.x, width=cell.width), grid.box._replace(y=cell.y, height=cell.height)):
        canvas.draw(rectangle(band.inset(0.5)), stroke=AMBER, weight=0.45, dash=1.2)
    draw_coordinates(canvas, grid, 1.6)


def _coin(canvas: Canvas, cell: Box) -> None:
    canvas.draw(circle(cell.centre, cell.width * 0.29), YELLOW_BOX, AMBER, 0.35)
    canvas.icon("sloop", Box.around(cell.at(0.5, 0.48), cell.width * 0.38), AMBER)


def _named(squares: str) -> tuple[Square, ...]:
    return tuple(map(Square.parse, squares.split()))
