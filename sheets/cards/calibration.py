"""A sheet that measures how far a printer puts the back of a page from its front.

The cross is on the front and the scales are on the back. Seen from the back, the cross then points at the very move
that the backs need, whichever edge the paper was turned on.
"""

from sheets.canvas import Align, Canvas
from sheets.cards.contents import draw_ruler, draw_steps
from sheets.cards.options import MOST_OFFSET_MM, CardOptions
from sheets.geometry import Point
from sheets.lettering import Font, Type
from sheets.palette import BLACK
from sheets.paths import circle, line

ARM_MM = 36
SCALE_AT_MM = 22
"""From the middle of the page."""
_FRONT = (
    "Print these two pages on *both sides* of one sheet of thin paper, at *actual size*.",
    "Use the printer, the tray and the flip that you will use for the cards.",
    "Check that the ruler measures *100 mm*, and turn the sheet over.",
)
_BACK = (
    "Hold the sheet up to a light, with *this side towards you*.",
    "Read where the lines on the other side cross the two scales, *right* first and then *down*.",
    "Type both numbers under *Line up* on the Print page. On the command line, 1.5 right and −0.5 down are "
    "*--back-offset=1.5,-0.5*",
    "To check them, print this sheet again with those numbers. The lines should then cross in the ring.",
)


def calibration_pdf(options: CardOptions) -> bytes:
    canvas = Canvas(options.paper.page, "Back offset calibration")
    column, (x, y) = canvas.page.inset(25), canvas.page.centre
    draw_steps(canvas, "Line up your printer’s backs", _FRONT, column)
    canvas.draw(line((x - ARM_MM, y), (x + ARM_MM, y)) + line((x, y - ARM_MM), (x, y + ARM_MM)), None, BLACK, 0.3)
    draw_ruler(canvas, (x - 50, column.bottom - 20))
    canvas.next_page()
    draw_steps(canvas, "Read the offset", _BACK, column)
    _draw_scales(canvas, (x, y))
    right, down = options.back_offset_mm
    canvas.draw(circle((x + right, y + down), 1), stroke=BLACK)
    return canvas.finish()


def _draw_scales(canvas: Canvas, middle: Point) -> None:
    x, y = middle
    top, left, figures = y - SCALE_AT_MM, x - SCALE_AT_MM, Type(5.5, colour=BLACK)
    for halves in range(-2 * MOST_OFFSET_MM, 2 * MOST_OFFSET_MM + 1):
        mm, length = halves / 2, 1.5 if halves % 2 else 3 if halves % 4 else 4.5
        ticks = line((x + mm, top), (x + mm, top - length)) + line((left, y + mm), (left - length, y + mm))
        canvas.draw(ticks, stroke=BLACK, weight=0.1)
        if halves % 4 == 0:
            number = f"{mm:g}".replace("-", "−")
            canvas.text(number, (x + mm, top + 2.3 if halves % 8 else top - 5.3), figures, Align.CENTRE)
            canvas.text(number, (left - 5.3, y + mm + figures.cap_height_mm / 2), figures, Align.RIGHT)
    canvas.text("right, mm", (x + MOST_OFFSET_MM + 3, top - 1), Type(9, Font.BOLD))
    canvas.text("down, mm", (left - 3, y + MOST_OFFSET_MM + 6), Type(9, Font.BOLD), Align.CENTRE)
