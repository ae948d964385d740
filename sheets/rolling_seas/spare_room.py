"""Waves wherever an edition leaves the sheet bare, since the reader follows a bent page by its print.

The house edition fills its sheet, and so has none.
"""

from collections.abc import Iterable, Iterator
from itertools import product

from games.chance import Chance
from games.rolling_seas.edition import LONGEST_TRACKS, MOST_CANNONS, MOST_SHIPS
from games.rolling_seas.logbook import GAINED
from sheets.canvas import Canvas, Layer
from sheets.geometry import Box
from sheets.layout import Layout
from sheets.palette import RULE
from sheets.rolling_seas.board import boxes_of
from sheets.rolling_seas.layout import BERTH_MM, CHART, TRACK_BOX_MM, TRACK_COLUMNS
from sheets.rolling_seas.map_art import grid_of

AROUND_THE_CHART_MM = 4.5
"""Its border and its letters."""
RIPPLES = (Layer("M8 44Q26 56 36 22Q50 58 64 22Q72 50 90 44M20 80Q38 88 50 58Q60 88 80 80", None, RULE, 3),)


def draw_spare_room(canvas: Canvas, layout: Layout) -> None:
    ships, cannons = boxes_of(layout, "ship"), boxes_of(layout, "cannons")
    berths = ships[0].repeated(MOST_SHIPS - 1, BERTH_MM)[len(ships) :]
    draw_ripples(canvas, (box for berth in berths for box in berth.repeated(2)))
    draw_ripples(canvas, cannons[0].repeated(MOST_CANNONS, cannons[1].x - cannons[0].x)[len(cannons) :])
    draw_ripples(canvas, beyond_the_tracks(layout, TRACK_COLUMNS))
    draw_ripples(canvas, around_the_chart(layout, layout.frame.box.part(*CHART), AROUND_THE_CHART_MM))


def draw_ripples(canvas: Canvas, places: Iterable[Box]) -> None:
    """No two are placed alike, or the print would match just as well a wave further on."""
    chance = Chance("ripples")
    for place in places:
        middle = place.at(chance.between(36, 64) / 100, chance.between(36, 64) / 100)
        canvas.picture(RIPPLES, Box.around(middle, place.width * chance.between(55, 80) / 100))


def beyond_the_tracks(layout: Layout, columns: int) -> Iterator[Box]:
    for good, longest in LONGEST_TRACKS.items():
        first, *others = boxes_of(layout, GAINED[good])
        for row, column in (divmod(number, columns) for number in range(1 + len(others), longest)):
            yield first.part(column * first.width, row * first.height, first.width, first.height)


def around_the_chart(layout: Layout, room: Box, margin_mm: float) -> Iterator[Box]:
    chart = grid_of(layout).box.inset(-margin_mm)
    across, down = (int(side // TRACK_BOX_MM) for side in (room.width, room.height))
    for column, row in product(range(across), range(down)):
        place = Box.around(room.at((column + 0.5) / across, (row + 0.5) / down), TRACK_BOX_MM)
        if place.right < chart.x or place.x > chart.right or place.bottom < chart.y or place.y > chart.bottom:
            yield place
