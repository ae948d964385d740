"""The part of the sheet that differs from map to map. The reader draws it afresh, so it imports little."""

from games.rolling_seas.edition import find_edition
from games.rolling_seas.maps import chart_of
from sheets.canvas import Canvas
from sheets.fields import RouteField
from sheets.geometry import Box, Grid
from sheets.layout import Layout
from sheets.lettering import Font, Type
from sheets.palette import SOFT_INK
from sheets.rolling_seas.compass import draw_rose
from sheets.rolling_seas.sea_chart import draw_chart


def draw_map(canvas: Canvas, layout: Layout) -> None:
    edition = find_edition(layout.code.edition)
    _map_number(canvas, layout.code.map, layout.regions["map"])
    draw_chart(canvas, chart_of(edition, layout.code.map), grid_of(layout))


def grid_of(layout: Layout) -> Grid:
    route = layout.field("leg")
    assert isinstance(route, RouteField)
    return route.grid


def _map_number(canvas: Canvas, number: int, box: Box) -> None:
    rose = box.part(0, 2, box.height - 2, box.height - 2)
    draw_rose(canvas, rose.centre, rose.width / 2)
    canvas.label("N", box.part(0, 0.2, rose.width, 1.6), Type(5.5, Font.BOLD))
    words = Box(rose.right + 1, box.y, box.right - rose.right - 1, box.height)
    canvas.label("Map", words.part(0, 0.8, words.width, 3), Type(8, Font.FLOURISH, SOFT_INK))
    canvas.label(str(number), words.part(0, 4.3, words.width, 4), Type(12, Font.BOLD))
