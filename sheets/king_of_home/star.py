"""The Star, on which conflicts are settled, and the orders of play."""

import cmath

from games.king_of_home.edition import TITLE
from games.king_of_home.houses import ADJUDICATORS, FRAMERS, HOUSES, LETTERS, NAMES, YEAR_ORDERS, House, prey
from sheets.canvas import Align, Canvas
from sheets.geometry import Box, Point
from sheets.king_of_home.heraldry import GOLD, HOUSE_COLOURS, PARCHMENT, ROYAL, draw_shield, sign
from sheets.kit import PrintOptions
from sheets.layout import Frame
from sheets.lettering import Font, Type
from sheets.palette import SOFT_INK, WHITE
from sheets.paths import circle, line, polygon, rounded

SIDE_RADIUS, REACH = 27, 68
"""Of a Star that is 190 wide."""


def star_pdf(options: PrintOptions) -> bytes:
    frame = Frame(options.paper).box
    canvas = Canvas(options.paper.page, f"{TITLE}: the Star", low_ink=options.low_ink)
    canvas.draw(rounded(frame.inset(0.5), 4), PARCHMENT, ROYAL, 0.5)
    canvas.text("The Star", frame.part(7, 17, 0, 0).centre, Type(32, Font.TITLE, ROYAL))
    for row, words in enumerate(("Each Side beats", "the two that it points at.")):
        canvas.text(words, (frame.right - 7, frame.y + 12 + 5 * row), Type(12, Font.FLOURISH, ROYAL), Align.RIGHT)
    draw_star(canvas, frame.part(5, 8, 186, 178))
    draw_orders(canvas, frame.part(8, 190, 180, 69))
    return canvas.finish()


def draw_star(canvas: Canvas, box: Box) -> None:
    scale = min(box.width / 188, box.height / 180)
    with canvas.moved((0, -6.5), box.centre, scale):
        canvas.draw(polygon(*(_point(_place(2 * house)) for house in HOUSES)), GOLD.wash(0.25))
        canvas.icon(sign("crown"), Box.around((0, 0), 24), GOLD)
        for house in HOUSES:
            for beaten in prey(house):
                _draw_arrow(canvas, house, beaten)
        for house in HOUSES:
            _draw_side(canvas, house, is_small=scale < 0.6)


def _place(house: House) -> complex:
    return -1j * REACH * cmath.exp(1j * cmath.tau * house / 5)


def _point(place: complex) -> Point:
    return place.real, place.imag


def _draw_arrow(canvas: Canvas, house: House, beaten: House) -> None:
    start, end = _place(house), _place(beaten)
    way, colour = (end - start) / abs(end - start), HOUSE_COLOURS[house]
    tip = end - way * (SIDE_RADIUS + 1.5)
    canvas.draw(line(_point(start + way * SIDE_RADIUS), _point(tip - way * 6)), stroke=colour, weight=1.5)
    canvas.draw(polygon(*(_point(tip + way * barb) for barb in (0, -8 + 3.4j, -6.4, -8 - 3.4j))), colour)


def _draw_side(canvas: Canvas, house: House, is_small: bool) -> None:
    """At full size it has room for tokens."""
    (x, y), colour = _point(_place(house)), HOUSE_COLOURS[house]
    canvas.draw(circle((x, y), SIDE_RADIUS), WHITE)
    canvas.draw(circle((x, y), SIDE_RADIUS), colour.wash(0.14), colour, 0.9)
    canvas.draw(circle((x, y), SIDE_RADIUS - 1.8), stroke=colour.tint(0.5), weight=0.25)
    draw_shield(house, canvas, Box.around((x, y - 8), 26) if is_small else Box.around((x, y - 15), 15))
    name = Box.around((x, y + (12 if is_small else -3)), 42, 8)
    canvas.label(NAMES[house], name, Type(24 if is_small else 16, Font.TITLE, colour))


def draw_orders(canvas: Canvas, box: Box) -> None:
    column, row = box.width / 3.6, box.height / 7
    heads = ("Winter: who frames", "Winter: who adjudicates", "Year: who moves")
    for index, head in enumerate(heads):
        canvas.label(head, box.part(column * (0.5 + 1.05 * index), 0, column, row), Type(row * 1.2, Font.TITLE, ROYAL))
    for number, year in enumerate(YEAR_ORDERS):
        band = box.part(0, row * (number + 1), box.width, row)
        canvas.draw(rounded(band.inset(0.3), 1.5), ROYAL.wash(0.08))
        canvas.label(str(number), band._replace(width=column * 0.45), Type(row * 1.6, Font.BOLD, ROYAL))
        for index, order in enumerate((FRAMERS.get(number), ADJUDICATORS.get(number), year)):
            cell = band.part(column * (0.5 + 1.05 * index), 0, column, row)
            if order:
                _draw_order(canvas, cell, order)
            elif index:
                words = "The game opens with Year 0."
                canvas.label(words, cell.part(-column / 2, 0, column, row), Type(row, Font.ITALIC, SOFT_INK))


def _draw_order(canvas: Canvas, cell: Box, order: tuple[House, ...]) -> None:
    for house, place in zip(order, cell.part(cell.width / 12, 0, cell.width / 6, cell.height).repeated(5), strict=True):
        colour = HOUSE_COLOURS[house]
        canvas.draw(circle(place.centre, place.height * 0.36), colour.wash(1), colour)
        canvas.label(LETTERS[house], place, Type(place.height * 1.2, Font.BOLD, colour if canvas.low_ink else WHITE))
