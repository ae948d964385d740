"""What each card does, as a picture of followers on the move."""

from typing import NamedTuple

from games.the_king_is_dead.britain import Faction
from games.the_king_is_dead.cards import Card
from sheets.canvas import Canvas
from sheets.geometry import Box, Point
from sheets.lettering import MM_PER_POINT, Font, Type
from sheets.palette import WHITE, Colour
from sheets.paths import circle, line, polygon, rounded
from sheets.the_king_is_dead.heraldry import NEGOTIATION, ROYAL, SEPIA, draw_disc, draw_follower

_FACTIONS = {faction[0].upper(): faction for faction in Faction}
_ANYBODY = Colour(0xD9D2C5, 0)


class Diagram(NamedTuple):
    """Two places, each with its name and what leaves it.

    A capital is a follower, and a small letter any but that one. `?` is any at all, `#` a card and `@` a pinned one.
    """

    here: str
    going: str
    there: str
    coming: str = ""


DIAGRAMS = {
    Card.SCOTTISH_SUPPORT: Diagram("supply", "SS", "in reach"),
    Card.WELSH_SUPPORT: Diagram("supply", "WW", "in reach"),
    Card.ENGLISH_SUPPORT: Diagram("supply", "EE", "in reach"),
    Card.ASSEMBLE: Diagram("supply", "SWE", "any regions"),
    Card.MANOEUVRE: Diagram("any region", "?", "any other", "?"),
    Card.OUTMANOEUVRE: Diagram("any region", "?", "its neighbour", "??"),
    Card.NEGOTIATE: Diagram("region card", "@", "region card", "#"),
    Card.SPY: Diagram("their top discard", "#", "your action"),
    Card.AMBUSH: Diagram("supply", "SS", "any region", "?"),
    Card.MARCH: Diagram("any region", "??", "its neighbour"),
    Card.PLOT: Diagram("at the end", "?", "your court"),
    Card.AID: Diagram("most in supply", "??", "any region"),
    Card.INFLUENCE: Diagram("any region", "E", "any other", "ee"),
    Card.DISPUTE: Diagram("any region", "W", "any other", "w"),
    Card.EDICT: Diagram("any region", "SS", "its neighbour", "ss"),
    Card.RESIST: Diagram("supply", "ss", "Scottish reach"),
    Card.QUELL: Diagram("Welsh reach", "W", "supply", "??"),
    Card.SUPPRESS: Diagram("English reach", "E?", "supply", "?"),
    Card.MUSTER: Diagram("Scottish reach", "S", "supply", "??"),
}


def draw_diagram(diagram: Diagram, canvas: Canvas, box: Box) -> None:
    """It looks best about four times as wide as it is tall."""
    unit = box.height * 0.72
    for across, name, pieces in ((0, diagram.here, diagram.going), (0.59, diagram.there, diagram.coming)):
        place = box.part(box.width * across, 0, box.width * 0.41, unit)
        canvas.draw(rounded(place, unit * 0.3), WHITE, SEPIA.tint(0.5), unit * 0.02)
        caption = Box(place.x, place.bottom, place.width, box.height - unit)
        canvas.label(name, caption, Type(caption.height * 0.75 / MM_PER_POINT, Font.ITALIC, SEPIA))
        side = min(unit * 0.8, place.width / 3.3)
        for number, piece in enumerate(pieces):
            x = place.centre[0] + (number - (len(pieces) - 1) / 2) * side * 1.06
            _draw_piece(canvas, piece, Box.around((x, place.centre[1]), side))
    left, right, middle = box.at(0.435, 0)[0], box.at(0.565, 0)[0], box.y + unit / 2
    apart = unit * 0.2 * bool(diagram.coming)
    draw_arrow(canvas, (left, middle - apart), (right, middle - apart), unit * 0.15)
    if diagram.coming:
        draw_arrow(canvas, (right, middle + apart), (left, middle + apart), unit * 0.15)


def draw_arrow(canvas: Canvas, start: Point, end: Point, size: float) -> None:
    """Level, to the left or the right."""
    neck = end[0] - size * 1.6 * (1 if end[0] > start[0] else -1)
    canvas.draw(line(start, (neck, end[1])), stroke=ROYAL, weight=size * 0.55)
    canvas.draw(polygon(end, (neck, end[1] - size), (neck, end[1] + size)), ROYAL)


def _draw_piece(canvas: Canvas, piece: str, box: Box) -> None:
    if piece in "#@":
        canvas.draw(
            rounded(Box.around(box.centre, box.width * 0.75, box.height), box.width * 0.1), ROYAL.wash(0.5), ROYAL
        )
        if piece == "@":
            draw_disc(NEGOTIATION, canvas, box.scaled(0.62))
    elif piece in _FACTIONS:
        draw_follower(_FACTIONS[piece], canvas, box)
    else:
        canvas.draw(circle(box.centre, box.width * 0.46), _ANYBODY, SEPIA, box.width * 0.03)
        if piece == "?":
            canvas.label("?", box, Type(box.height * 0.7 / MM_PER_POINT, Font.BOLD, SEPIA))
        else:
            draw_follower(_FACTIONS[piece.upper()], canvas, box.scaled(0.58))
            canvas.draw(line(box.at(0.06, 0.62), box.at(0.94, 0.38)), stroke=SEPIA, weight=box.width * 0.11)
