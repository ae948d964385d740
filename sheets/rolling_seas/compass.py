"""The compass rose, and what each step costs around it."""

import math

from games.grid import DIRECTIONS, Direction
from games.rolling_seas.dice import STEP_COSTS
from sheets.canvas import Canvas
from sheets.geometry import Box, Point
from sheets.lettering import Font, Type
from sheets.palette import RED, SOFT_INK, WHITE
from sheets.paths import circle, polygon, rectangle
from sheets.rolling_seas.colours import GRATICULE, TEAL


def towards(centre: Point, eighths: float, distance: float) -> Point:
    """Clockwise from straight up."""
    angle = eighths * math.tau / 8
    return centre[0] + distance * math.sin(angle), centre[1] - distance * math.cos(angle)


def draw_rose(canvas: Canvas, centre: Point, radius: float) -> None:
    weight = 0.08 + radius * 0.006
    canvas.draw(circle(centre, radius * 0.56), stroke=TEAL, weight=weight)
    for point in (1, 3, 5, 7, 2, 4, 6, 0):
        tip = towards(centre, point, radius * (0.74 if point % 2 else 1))
        colour = TEAL if point else RED
        for side, fill in ((-1, WHITE), (1, colour._replace(low_ink=0.3))):
            canvas.draw(polygon(centre, towards(centre, point + side, radius * 0.22), tip), fill, colour, weight)


def draw_step_costs(canvas: Canvas, wind: Direction, box: Box) -> None:
    """The eight squares around a ship, each with what it costs to step there. The cheaper, the deeper its blue."""
    pitch = box.width / 3
    numerals = Type(pitch * 1.65, Font.BOLD)
    for way, cost in STEP_COSTS[wind].items():
        cell = box.part((1 + way.value[0]) * pitch, (1 + way.value[1]) * pitch, pitch, pitch)
        canvas.draw(rectangle(cell), TEAL.wash(0.5 / cost**1.5), GRATICULE, 0.13)
        canvas.label(str(cost), cell, numerals if cost <= 2 else Type(numerals.size_pt * 0.9, colour=SOFT_INK))
    heading = DIRECTIONS.index(wind)
    reach = pitch * (0.86 if heading % 2 else 0.7)
    shoulders = (towards(box.centre, heading + side, pitch * 0.42) for side in (-1, 1))
    canvas.draw(polygon(towards(box.centre, heading, reach), *shoulders), TEAL)
    canvas.draw(circle(box.centre, pitch * 0.43), WHITE, TEAL, 0.25)
    canvas.label(wind.name, Box.around(box.centre, pitch * 0.7), numerals.scaled(0.8))
    canvas.draw(rectangle(box), stroke=TEAL, weight=0.2)


def draw_compass(canvas: Canvas, box: Box) -> None:
    """The step costs for all eight winds, each at its own point of the rose, so that nothing has to be turned."""
    size = box.width * 0.31
    for wind in DIRECTIONS:
        across, down = (0.5 + part * (0.5 - size / box.width / 2) for part in wind.value)
        draw_step_costs(canvas, wind, Box.around(box.at(across, down), size))
    draw_rose(canvas, box.centre, size * 0.56)
