import numpy as np
import pytest
from PIL import Image

from games.grid import Square
from games.rolling_seas.chart import Chart
from games.rolling_seas.maps import chart_for
from sheets.canvas import Canvas
from sheets.geometry import Grid
from sheets.palette import BLACK
from sheets.raster import render_page
from sheets.rolling_seas.coastline import coastline

PX_A_SQUARE = 22
RING = frozenset(Square(column, row) for column in (1, 2, 3) for row in (1, 2, 3)) - {Square(2, 2)}
LAGOON = Chart(1, 5, 5, RING, (), (), ())
CORNER_TO_CORNER = Chart(1, 4, 4, frozenset({Square(1, 1), Square(2, 2), Square(3, 3)}), (), (), ())


@pytest.mark.parametrize("chart", [LAGOON, CORNER_TO_CORNER, *(chart_for(number, 15, 13) for number in range(1, 13))])
def test_every_square_is_plainly_land_or_plainly_sea(chart):
    grid = Grid(0, 0, 11, chart.columns, chart.rows)
    canvas = Canvas(grid.box, "Coast")
    canvas.draw(coastline(chart, grid), BLACK)
    picture = render_page(canvas.finish(), PX_A_SQUARE / grid.pitch, grey=True)
    land = 1 - np.asarray(picture.resize((chart.columns, chart.rows), Image.Resampling.BOX)) / 255
    for square in chart.squares:
        assert land[square.row, square.column] == pytest.approx(float(square in chart.land), abs=0.2), square
