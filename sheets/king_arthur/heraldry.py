"""The four knights: their arms, their portraits, and the pillars that they stand as."""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from games.king_arthur.pieces import Livery
from sheets.canvas import Align, Canvas
from sheets.geometry import Box
from sheets.king_arthur import colours as c
from sheets.king_arthur.brush import Picture, arch, block, oval, patch, shape, strokes
from sheets.king_arthur.camera_marks import KNIGHT_MM, KNIGHT_TALL_MM, draw_knight_mark
from sheets.lettering import Font, Type
from sheets.palette import BLACK, SOFT_INK, WHITE, Colour
from sheets.paths import line, polygon, rectangle, rounded
from sheets.prose import Prose

Face: TypeAlias = Callable[[Canvas, Box, float], None]
"""As a deck's, but for any canvas, so that the rulebook can show the real pieces."""
NET_MM = KNIGHT_MM + 2 * KNIGHT_TALL_MM
TAB_MM = 7


def icon_of(name: str) -> str:
    return f"king_arthur/{name}"


def draw_arms(canvas: Canvas, box: Box, livery: Livery) -> None:
    square = Box.around(box.centre, box.height)
    canvas.picture(
        shape("M8 3Q50 -2 92 3V46Q92 80 50 98Q8 80 8 46Z", c.LIVERIES[livery]._replace(low_ink=0.12)), square
    )
    canvas.icon(icon_of(c.CHARGES[livery]), Box.around(square.at(0.5, 0.42), square.width * 0.62), _on(livery, canvas))


def draw_knight(canvas: Canvas, box: Box, livery: Livery) -> None:
    square = Box.around(box.centre, box.height)
    canvas.picture(_figure(livery), square)
    draw_arms(canvas, Box.around(square.at(0.66, 0.62), square.width * 0.38), livery)


def knight_side(livery: Livery) -> Face:
    def draw(canvas: Canvas, wall: Box, bleed_mm: float) -> None:
        canvas.draw(rectangle(wall.inset(-bleed_mm)), c.LIVERIES[livery].wash(1))
        niche = wall.part(2, 2, wall.width - 4, wall.height - 7)
        canvas.draw(rounded(niche, 3), c.VELLUM, c.LIVERIES[livery], 0.3)
        draw_knight(canvas, niche.inset(0.8), livery)
        name = wall.part(0, wall.height - 5, wall.width, 5)
        canvas.label(livery.upper(), name, Type(7.5, Font.BOLD, _on(livery, canvas), 0.15))

    return draw


def knight_net(livery: Livery) -> Face:
    """A cross, with the roof in the middle and a tab on each arm."""

    def draw(canvas: Canvas, card: Box, _bleed_mm: float) -> None:
        roof = Box.around(card.centre, KNIGHT_MM)
        wall = roof.part(0, KNIGHT_MM, KNIGHT_MM, KNIGHT_TALL_MM)
        for degrees in (0, 90, 180, 270):
            with canvas.moved(card.centre, card.centre, degrees=degrees):
                draw_wall_with_tab(canvas, wall, knight_side(livery), TAB_MM)
        draw_knight_mark(canvas, roof, livery)
        steps = "Cut out, fold the sides down and glue the tabs inside."
        Prose(Type(7, colour=SOFT_INK), 1.1, Align.CENTRE).draw(canvas, steps, card.part(2, 4, 22, 0))

    return draw


def draw_wall_with_tab(canvas: Canvas, wall: Box, face: Face, tab_mm: float) -> None:
    """Of a net. It folds along its top, and its tab is on its right."""
    top_left, top_right, bottom_right, bottom_left = wall.corners
    slant = min(tab_mm, wall.height / 3)
    tab = (
        top_right,
        (wall.right + tab_mm, wall.y + tab_mm + 1),
        (wall.right + tab_mm, wall.bottom - slant / 2),
        bottom_right,
    )
    face(canvas, wall, 0)
    canvas.draw(polygon(*tab), c.STONE.wash(0.5))
    canvas.draw(line(top_left, top_right, bottom_right), stroke=SOFT_INK, dash=1)
    canvas.draw(line(*tab, bottom_left, top_left), stroke=BLACK)


def _on(livery: Livery, canvas: Canvas) -> Colour:
    """What shows against a knight's colour, or against bare paper where that is left out."""
    return c.SEPIA if canvas.low_ink or livery is Livery.YELLOW else WHITE


@cache
def _figure(livery: Livery) -> Picture:
    cloth = c.LIVERIES[livery]._replace(low_ink=0.2)
    legs = shape(block(43, 94, 9, 22) + block(55, 94, 9, 22), c.STEEL) + shape(
        "M32 98q2 -7 15 -6v6ZM66 98q-2 -7 -15 -6v6Z", c.SLATE
    )
    coat = shape("M36 42h26l5 38h-36Z", cloth) + shape(block(49, 66, 31, 4), c.GOLD)
    sword = shape("M19 54V14l3 -6l3 6V54Z", c.STEEL) + shape(block(22, 57, 16, 3.5) + block(22, 69, 3.5, 12), c.GOLD)
    arm = shape("M37 43q-8 2 -8 14l-6 1v7h10q5 -4 6 -12Z", c.STEEL) + shape(oval(22, 62, 4, 4), c.SLATE)
    plume = shape("M49 17C46 2 66 -2 74 12C66 8 60 10 54 18Z", cloth)
    helm = (
        shape(arch(49, 43, 24, 29), c.STEEL)
        + patch(block(49, 30, 19, 3.6), c.SHADOW)
        + strokes("M49 15v11M44 34v5M49 34v5M54 34v5")
    )
    return legs + coat + sword + arm + plume + helm
