"""The dice tray, as a net: a floor, and four low walls of rock that fold up."""

from sheets.canvas import Align, Canvas
from sheets.geometry import Box
from sheets.king_arthur import colours as c
from sheets.king_arthur.camera_marks import TRAY, TRAY_WALL_MM, draw_tray_floor
from sheets.king_arthur.heraldry import draw_wall_with_tab
from sheets.lettering import Type
from sheets.palette import SOFT_INK
from sheets.paths import rectangle, rounded
from sheets.prose import Prose

NET = TRAY.inset(-TRAY_WALL_MM - 8)
TAB_MM = 8


def draw_tray(canvas: Canvas, card: Box, _bleed_mm: float = 0) -> None:
    draw_tray_floor(canvas, Box.around(card.centre, TRAY.width, TRAY.height))
    for degrees in (0, 90, 180, 270):
        length, depth = (TRAY.height, TRAY.width) if degrees % 180 else (TRAY.width, TRAY.height)
        wall = Box.around(card.centre, length, depth).part(0, depth, length, TRAY_WALL_MM)
        with canvas.moved(card.centre, card.centre, degrees=degrees):
            draw_wall_with_tab(canvas, wall, _draw_masonry, TAB_MM)
    steps = "Cut out, fold the walls up, and glue the tabs outside. A six is the lance."
    Prose(Type(9, colour=SOFT_INK), align=Align.CENTRE).draw(canvas, steps, card.part(0, 2, card.width, 0))


def _draw_masonry(canvas: Canvas, wall: Box, _bleed_mm: float) -> None:
    course = wall.height / 2
    canvas.draw(rectangle(wall), c.SLATE.wash(1))
    with canvas.clipped(rectangle(wall)):
        for row in range(2):
            for number, stone in enumerate(
                wall.part(-6 * row, row * course, 12, course).repeated(int(wall.width / 12) + 2)
            ):
                canvas.draw(rounded(stone.inset(0.4), 1.4), c.STONE.wash(0.7 + 0.1 * ((number * 3 + row) % 4)), c.SLATE)
