"""The cards' faces and their one back. A face is laid out as the TV shows it, in the TV's words, under a picture."""

from dataclasses import dataclass

from games.rolling_seas.edition import Adventure, Card, Edition, Kind, SmoothSailing
from games.rolling_seas.shapes import rotations
from games.rolling_seas.table_view import card_view
from sheets.canvas import Align, Canvas
from sheets.cards import deck
from sheets.cards.options import SIZES
from sheets.geometry import Box, Grid
from sheets.handwriting import draw_marks
from sheets.lettering import Font, Type
from sheets.palette import INK, SOFT_INK, WHITE, Colour
from sheets.paths import circle, line, rectangle, rounded
from sheets.prose import Prose
from sheets.rolling_seas.board import ENEMIES
from sheets.rolling_seas.colours import GOODS, GRATICULE, PARCHMENT, SHALLOWS, TONES
from sheets.rolling_seas.compass import draw_rose, towards
from sheets.rolling_seas.decks.painting import crests
from sheets.rolling_seas.decks.paintings import painting_of
from sheets.rolling_seas.layout import SYMBOLS

CALM = Colour(0x1D6079)
NAVY, RHUMB, BRASS = Colour(0x14405A, 0), Colour(0x2A607C, 0), Colour(0xD9A23C, 0.8)
SHAPE_MM, LARGEST_SQUARE_MM = 21.4, 10.5
REMINDERS = {
    Kind.MONSTER: "Turn it any way, but do not flip it.",
    Kind.PERIL: "Leave every port one clear square.",
    Kind.CURRENT: "The dashed landing is part of it.",
}
"""A card that a neighbour draws says which way to pass instead."""
SMALL = Prose(Type(8), 1.15, Align.CENTRE)


def decks_of(edition: Edition) -> list[deck.Deck]:
    """They are shuffled together, so they share a back."""
    adventures = tuple(deck.Card(card.name, Face(card), draw_back) for card in edition.adventures)
    calm = tuple(deck.Card(card.name, Face(card), draw_back, card.count) for card in edition.smooth_sailing)
    return [
        deck.Deck("Adventure cards", SIZES["poker"], adventures),
        deck.Deck("Smooth sailing cards", SIZES["poker"], calm),
    ]


@dataclass(frozen=True)
class Face:
    card: Card

    @property
    def tone(self) -> Colour:
        return (TONES[self.card.kind] if isinstance(self.card, Adventure) else CALM)._replace(low_ink=0.85)

    def __call__(self, canvas: Canvas, card: Box, bleed_mm: float) -> None:
        inner = card.inset(3.2)
        canvas.draw(rectangle(card.inset(-bleed_mm)), PARCHMENT)
        with canvas.clipped(rounded(inner, 2.2)):
            painting_of(self.card).draw(canvas, inner.part(0, 12, inner.width, 26.2))
            self._heading(canvas, inner._replace(height=12))
        canvas.draw(
            rounded(inner, 2.2) + line(*inner.part(0, 38.2, inner.width, 0).corners[:2]), stroke=self.tone, weight=0.35
        )
        body = Box(inner.x, inner.y + 38.2, inner.width, inner.height - 38.2).inset(2)
        if isinstance(self.card, Adventure):
            self._adventure(canvas, self.card, body)
        else:
            self._calm(canvas, self.card, body)

    def _heading(self, canvas: Canvas, box: Box) -> None:
        ink = self.tone if canvas.low_ink else WHITE
        canvas.draw(rectangle(box), self.tone.wash(1), self.tone, 0.2)
        canvas.icon(
            self.card.kind.value if isinstance(self.card, Adventure) else "ship", box.part(2, 1.8, 8.4, 8.4), ink
        )
        words = box.part(12.4, 1.6, box.width - 14, 3)
        canvas.label(card_view(self.card, 1)["kind_name"].upper(), words, Type(6.5, Font.BOLD, ink, 0.1), Align.LEFT)
        font = Font.BOLD if any(map(str.isdigit, self.card.name)) else Font.TITLE
        canvas.label(self.card.name, words.part(0, 3.2, words.width, 6), Type(15, font, ink), Align.LEFT)

    def _adventure(self, canvas: Canvas, card: Adventure, body: Box) -> None:
        _shape(canvas, card, body._replace(height=SHAPE_MM))
        middle = body.part(0, 22.6, body.width, 11.6)
        if card.at:
            self._bearings(canvas, card.at, middle)
        else:
            canvas.label("Out of the ship’s sight", middle, Type(13, Font.TITLE))
        foot = body.part(0, 35.6, body.width, body.height - 35)
        if card.passes:
            canvas.draw(rounded(foot.inset(-0.2), 1.2), self.tone.wash(0.16), self.tone, 0.15)
            words = "← Pass maps left" if card.passes == "left" else "Pass maps right →"
            canvas.label(words, foot, Type(10, Font.BOLD, self.tone))
        else:
            SMALL.fit(canvas, REMINDERS[card.kind], foot)

    def _bearings(self, canvas: Canvas, at: str, box: Box) -> None:
        for across, words, value in ((0.28, "COLUMN", at[0]), (0.72, "ROW", at[1:])):
            canvas.label(words, Box.around(box.at(across, 0.12), 20, 3), Type(6.5, Font.BOLD, SOFT_INK, 0.08))
            canvas.label(value, Box.around(box.at(across, 0.66), 20, 8), Type(29, Font.BOLD, self.tone))
        canvas.label("or", Box.around(box.at(0.5, 0.62), 8), Type(12, Font.FLOURISH))

    def _calm(self, canvas: Canvas, card: SmoothSailing, body: Box) -> None:
        signs = [(f"{count}", good.value, GOODS[good]) for good, count in card.gain.goods.items()]
        signs += [("", ENEMIES[enemy][1], self.tone) for enemy in card.stronger]
        for number, (count, icon, colour) in enumerate(signs):
            centre = body.at((number + 0.5) / len(signs), 0.28)
            size = 14 if count and len(signs) > 1 else 18
            canvas.icon(
                icon, Box.around((centre[0] + 4.5 * bool(count), centre[1]), size), colour._replace(low_ink=0.5)
            )
            canvas.label(count, Box.around((centre[0] - size / 2 - 1, centre[1]), 10), Type(size * 2.4, Font.BOLD))
        if len(card.stronger) > 1:
            canvas.label("or", Box.around(body.at(0.5, 0.28), 8), Type(12, Font.FLOURISH))
        motto = "Strength +1" if card.stronger else card_view(card, 1)["instruction"].rstrip(".")
        canvas.label(motto, body.part(0, 23.5, body.width, 7), Type(14, Font.BOLD, self.tone))
        hint = card_view(card, 1)["instruction"] if card.stronger else "Everyone circles it on their own sheet."
        SMALL.fit(canvas, hint, body.part(0, 31.5, body.width, body.height - 31.5))


def _shape(canvas: Canvas, card: Adventure, room: Box) -> None:
    squares = dict(rotations(card)[0])
    columns, rows = (1 + max(square[axis] for square in squares) for axis in (0, 1))
    pitch = min(LARGEST_SQUARE_MM, room.height / rows)
    grid = Grid(room.centre[0] - pitch * columns / 2, room.centre[1] - pitch * rows / 2, pitch, columns, rows)
    gaps = [square for square in grid.squares if square not in squares]
    canvas.draw("".join(rectangle(grid.cell(gap)) for gap in gaps), stroke=GRATICULE, weight=0.12, dash=0.7)
    for square, symbol in squares.items():
        canvas.draw(rectangle(grid.cell(square)), SHALLOWS[1], Colour(0x5C8FA1), 0.25)
        draw_marks(canvas, SYMBOLS[symbol.value][1].marks(grid.cell(square)), INK, pitch * 0.055)


def draw_back(canvas: Canvas, card: Box, bleed_mm: float) -> None:
    inner, centre = card.inset(4.5), card.at(0.5, 0.47)
    canvas.draw(rectangle(card.inset(-bleed_mm)), NAVY)
    with canvas.clipped(rounded(inner, 2)):
        canvas.draw("".join(line(centre, towards(centre, n / 4, card.height)) for n in range(32)), stroke=RHUMB)
        for rank, shade in enumerate((0x1D6079, 0x2B7C96, 0x4A9BB1)):
            sea = Box(inner.x - 2 * rank - 1, inner.bottom - 10 + 3.6 * rank, inner.width + 6, 14)
            canvas.draw(crests(sea, 6 + rank, 0.9), Colour(shade, 0), Colour(0xBCD9E2), 0.2)
    canvas.draw(rounded(inner, 2) + rounded(inner.inset(-1), 2.8), stroke=BRASS, weight=0.3)
    canvas.draw(circle(centre, 19.5), NAVY, BRASS, 0.3)
    canvas.draw(circle(centre, 18), PARCHMENT, BRASS, 0.6)
    draw_rose(canvas, centre, 16.5)
    for words, down in (("Rolling", 0.145), ("Seas", 0.765)):
        canvas.label(words, Box.around(card.at(0.5, down), 50, 9), Type(27, Font.TITLE, BRASS._replace(low_ink=0.6)))
