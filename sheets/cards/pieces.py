"""Tokens, standees and dice. Each is drawn inside a card, so it is laid out, backed and exported as cards are."""

import cmath
import math
from dataclasses import dataclass, replace
from pathlib import Path

from games.errors import InputError
from sheets.cards.deck import Card, CardCanvas, Deck, Face
from sheets.cards.design import SMALLEST_PT, Back, Front, deep, draw_picture
from sheets.cards.nets import Net, Polygon, net_of
from sheets.cards.options import Shape, Size
from sheets.cards.wording import TITLE_FONTS, set_text
from sheets.geometry import Box, Point
from sheets.lettering import MM_PER_POINT
from sheets.palette import BLACK, RULE, SOFT_INK, WHITE
from sheets.paths import circle, line, polygon, rectangle, rounded

FOOT_SHARE = 0.3
"""Each of a standee's two feet, as a share of its height."""
NET_MARGIN_MM = 3


def shaped(deck: Deck, shape: Shape) -> Deck:
    """A deck from a spreadsheet, as pieces of that shape. Its size is that of a token, a figure or a die's edge."""
    if shape is Shape.CARD:
        return deck
    rows = [(card, card.front) for card in deck.cards if isinstance(card.front, Front)]
    if len(rows) < len(deck.cards):
        raise InputError(f"A {shape} is made from a spreadsheet. List the pictures in its 'image' column.")
    has_text = any(front.text for _, front in rows)
    deck = replace(deck, noun=shape.value, notes=deck.notes + (f"A {shape} has no room for 'text'.",) * has_text)
    if shape is Shape.TOKEN:
        tokens = (replace(card, front=Token(front), back=_token_back(card.back)) for card, front in rows)
        return replace(deck, cards=tuple(tokens))
    if shape is Shape.STANDEE:
        size = Size(deck.size.width, deck.size.height * 2 * (1 + FOOT_SHARE))
        standees = (replace(card, front=Standee(front), back=None) for card, front in rows)
        return replace(deck, size=size, cards=tuple(standees))
    faces = tuple(front for card, front in rows for _ in range(card.count))
    die = Die(net_of(len(faces), deck.size.width), faces)
    return replace(deck, size=Size(die.box.width, die.box.height), cards=(Card(deck.title, die),))


@dataclass(frozen=True)
class Token:
    """Its colour fills the whole card, so that it can be cut square or punched round."""

    front: Front

    def __call__(self, canvas: CardCanvas, card: Box, bleed_mm: float) -> None:
        side = min(card.width, card.height)
        canvas.draw(rectangle(card.inset(-bleed_mm)), self.front.colour._replace(low_ink=0))
        canvas.draw(circle(card.centre, side * 0.43), WHITE, deep(self.front.colour))
        _draw_emblem(canvas, self.front, Box.around(card.centre, side * 0.6))
        # Neighbours of one colour would hide the cut between them.
        canvas.draw(rectangle(card), stroke=RULE, weight=0.1)


@dataclass(frozen=True)
class Standee:
    """The figure twice, head to head about a fold, with a foot at each end."""

    front: Front

    def __call__(self, canvas: CardCanvas, card: Box, bleed_mm: float) -> None:
        height = card.height / 2 / (1 + FOOT_SHARE)
        figure = Box(card.x, card.centre[1], card.width, height)
        panel = figure.inset(min(card.width, height) * 0.07)
        canvas.draw(rectangle(card.inset(-bleed_mm)), self.front.colour._replace(low_ink=0))
        for degrees in (0, 180):
            with canvas.moved(card.centre, card.centre, degrees=degrees):
                canvas.draw(rounded(panel, 1.5), WHITE, deep(self.front.colour))
                self._draw_figure(canvas, panel.inset(1))
                canvas.draw(line(figure.at(0, 1), figure.at(1, 1)), stroke=RULE, dash=1)
        canvas.draw(line(figure.at(0, 0), figure.at(1, 0)), stroke=RULE, dash=1)
        canvas.draw(rectangle(card), stroke=RULE, weight=0.1)

    def _draw_figure(self, canvas: CardCanvas, panel: Box) -> None:
        if self.front.image or self.front.icon:
            art = panel._replace(height=panel.height * 0.74)
            _draw_emblem(canvas, self.front, art)
            below = Box(panel.x, art.bottom, panel.width, panel.height - art.height)
            _draw_name(canvas, self.front, below, panel.width * 0.16)
        else:
            _draw_name(canvas, self.front, panel, panel.width * 0.6)


@dataclass(frozen=True)
class Die:
    net: Net
    faces: tuple[Front, ...]

    @property
    def box(self) -> Box:
        corners = (Box(point.real, point.imag, 0, 0) for cut in self.net.cuts for point in cut)
        return Box.enclosing(corners).inset(-NET_MARGIN_MM)

    def __call__(self, canvas: CardCanvas, card: Box, bleed_mm: float) -> None:
        with canvas.moved(self.box.centre, card.centre):
            for tab in self.net.tabs:
                canvas.draw(polygon(*_points(tab)), RULE.wash(0.3))
            for face, front in zip(self.net.faces, self.faces, strict=True):
                self._draw_face(canvas, face, front)
            canvas.draw("".join(line(*_points(fold)) for fold in self.net.folds), stroke=SOFT_INK, dash=1)
            canvas.draw("".join(line(*_points(cut)) for cut in self.net.cuts), stroke=BLACK)

    @staticmethod
    def _draw_face(canvas: CardCanvas, face: Polygon, front: Front) -> None:
        middle = sum(face) / len(face)
        centre, across = (middle.real, middle.imag), abs(face[0] + face[1] - 2 * middle)
        canvas.draw(polygon(*_points(face)), front.colour.wash(0.2))
        with canvas.moved(centre, centre, degrees=math.degrees(cmath.phase(face[0] - face[1]))):
            if front.name in ("6", "9"):
                front = replace(front, name=f"{front.name}.")  # Or each would be the other upside down.
            _draw_emblem(canvas, front, Box.around(centre, across * (0.8 if len(face) == 3 else 0.7)))


def _token_back(back: Face | None) -> Face | None:
    return Token(Front(back.words, "", back.icon, None, back.colour, back.fonts)) if isinstance(back, Back) else back


def _draw_emblem(canvas: CardCanvas, front: Front, box: Box) -> None:
    """The picture, or else the icon, or else the name."""
    art = front.image or front.icon
    if isinstance(art, Path):
        draw_picture(canvas, art, box, whole=True)
    elif art:
        canvas.icon(art, box, deep(front.colour)._replace(low_ink=0.6))
    else:
        _draw_name(canvas, front, box, box.height * 0.8)


def _draw_name(canvas: CardCanvas, front: Front, box: Box, largest_mm: float) -> None:
    if not (words := set_text(front.name, front.fonts + TITLE_FONTS, box, largest_mm / MM_PER_POINT, SMALLEST_PT)):
        raise InputError(f"{front.name[:80]!r} does not fit, even at {SMALLEST_PT} pt. Choose a larger --size.")
    words.draw(canvas, box, deep(front.colour))


def _points(points: tuple[complex, ...]) -> list[Point]:
    return [(point.real, point.imag) for point in points]
