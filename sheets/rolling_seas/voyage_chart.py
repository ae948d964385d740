"""The printed chart on a page of its own, and the signs of a voyage in colour, for a replay and its picture."""

from typing import NamedTuple

from games.grid import Square
from games.rolling_seas.chart import Chart
from games.rolling_seas.edition import Kind, find_edition
from games.rolling_seas.logbook import KIND_OF
from games.rolling_seas.maps import chart_of
from games.rolling_seas.seascape import Seascape
from games.rolling_seas.shipboard import Shipboard
from games.rolling_seas.symbols import Symbol
from sheets.canvas import Canvas
from sheets.code import SheetCode
from sheets.geometry import Box, Grid
from sheets.marks import Glyph
from sheets.palette import PEN, RED, Colour
from sheets.paths import rectangle
from sheets.rolling_seas.board import SHIP_ICONS
from sheets.rolling_seas.colours import PARCHMENT, TONES
from sheets.rolling_seas.layout import SQUARE_MM, SYMBOLS
from sheets.rolling_seas.sea_chart import draw_chart

MARGIN_MM = 5.5
"""Around the grid. It holds the border and the coordinates."""


class Sign(NamedTuple):
    glyph: Glyph
    colour: Colour
    washed: bool = False
    """Its whole square is tinted, so that a shape reads as one from across a room."""
    icon: str | None = None


_TONES = {symbol: TONES[KIND_OF.get(symbol, Kind.AMBUSH)] for symbol in Symbol}
_ICONS = {Symbol.MONSTER: "monster"}

SIGNS = {symbol.value: Sign(SYMBOLS[symbol][1], _TONES[symbol], True, _ICONS.get(symbol)) for symbol in Symbol} | {
    "home": Sign(Glyph.CIRCLE, RED),
    "start": Sign(Glyph.DOT, PEN),
    "crossed": Sign(Glyph.CROSS, PEN),
}


def ship_icon(board: Shipboard) -> str:
    return SHIP_ICONS[min(board.upgrades, len(SHIP_ICONS) - 1)]


def signs_on(sea: Seascape) -> list[tuple[Square, str]]:
    """Each by its name in `SIGNS`. The route is not among them."""
    crossed = sea.waters.squares(sea.crossed | sea.waters.pirates & sea.visited)
    signs = [(square, symbol.value) for square, symbol in sea.symbols] + [(square, "crossed") for square in crossed]
    return signs + [(square, name) for square, name in ((sea.home, "home"), (sea.start, "start")) if square]


def framed(chart: Chart) -> tuple[Box, Grid]:
    """A page that the chart fills, and its grid there."""
    grid = Grid(MARGIN_MM, MARGIN_MM, SQUARE_MM, chart.columns, chart.rows)
    return grid.box.inset(-MARGIN_MM), grid


def chart_pdf(code: SheetCode) -> bytes:
    edition = find_edition(code.edition)
    chart = chart_of(edition, code.map)
    page, grid = framed(chart)
    canvas = Canvas(page)
    canvas.draw(rectangle(page.inset(-1)), PARCHMENT)
    draw_chart(canvas, chart, grid)
    return canvas.finish()
