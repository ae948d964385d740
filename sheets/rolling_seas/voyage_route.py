"""A whole voyage on its chart: the signs, the route with its rounds, and the ship where it ended."""

from collections import defaultdict
from collections.abc import Sequence

from games.grid import Square
from games.rolling_seas.beats import Chapter, path_of
from sheets.canvas import Canvas
from sheets.geometry import Box, Grid, Point
from sheets.handwriting import draw_marks
from sheets.lettering import Font, Type
from sheets.palette import WHITE, Colour
from sheets.paths import circle, line, rounded
from sheets.rolling_seas.voyage_chart import SIGNS, ship_icon, signs_on

NIGHT = Colour(0x0B2233)
BRASS = Colour(0xF0BD55)
ROUTE = Colour(0xC2381F)
ROUND_NUMBER = Type(8.5, Font.BOLD, WHITE)
BADGE_MM = 4.6
ROUNDS_IN_A_BADGE = 2
"""More would spill into the next square."""


def draw_voyage(canvas: Canvas, chapters: Sequence[Chapter], grid: Grid) -> None:
    last = chapters[-1][-1].after
    for square, name in signs_on(last.sea):
        draw_sign(canvas, name, grid.cell(square))
    route = [chapters[0][-1].after.sea.here, *(square for chapter in chapters for square in path_of(chapter))]
    points = [grid.cell(square).centre for square in route]
    canvas.draw(line(*points), stroke=WHITE, weight=1.9)
    canvas.draw(line(*points), stroke=ROUTE, weight=1.05)
    canvas.draw(circle(points[0], 1.6), WHITE, ROUTE, 0.8)
    berth = grid.cell(last.sea.here)
    canvas.draw(circle(berth.centre, berth.width * 0.56), NIGHT, BRASS, 0.6)
    canvas.icon(ship_icon(last.board), berth.scaled(0.8), BRASS)
    for square, rounds in _arrivals(chapters).items():
        has_ship = square == last.sea.here or square in last.sea.waters.chart.pirates
        draw_badge(canvas, _round_words(rounds), grid.cell(square).at(0.5, 0.97 if has_ship else 0.5))


def draw_sign(canvas: Canvas, name: str, cell: Box) -> None:
    sign = SIGNS[name]
    if sign.washed:
        canvas.draw(rounded(cell.scaled(0.94), cell.width * 0.12), sign.colour.tint(0.2))
    if sign.icon:
        canvas.icon(sign.icon, cell.scaled(0.44), sign.colour)
    draw_marks(canvas, sign.glyph.marks(cell), sign.colour, cell.width * 0.045)


def draw_badge(canvas: Canvas, words: str, centre: Point) -> None:
    box = Box.around(centre, max(BADGE_MM, ROUND_NUMBER.width_mm(words) + 1.6), BADGE_MM)
    canvas.draw(rounded(box, BADGE_MM / 2), ROUTE, WHITE, 0.4)
    canvas.label(words, box, ROUND_NUMBER)


def _arrivals(chapters: Sequence[Chapter]) -> dict[Square, list[int]]:
    """The rounds whose sailing ended in each square."""
    arrivals = defaultdict(list)
    for number, chapter in enumerate(chapters):
        if path := path_of(chapter):
            arrivals[path[-1]].append(number)
    return arrivals


def _round_words(rounds: Sequence[int]) -> str:
    return f"{rounds[0]}…{rounds[-1]}" if len(rounds) > ROUNDS_IN_A_BADGE else "·".join(map(str, rounds))
