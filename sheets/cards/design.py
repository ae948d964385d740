"""The look of a card that is made from words: a coloured frame, a name, a picture or an icon, and its text.

Without bleed the frame has a white border, which hides a cut that strays. With bleed it runs off the edge.
"""

import cmath
import math
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias

from games.errors import InputError
from sheets.cards.deck import CardCanvas
from sheets.cards.wording import TEXT_FONTS, TITLE_FONTS, Fonts, Words, set_text
from sheets.geometry import Box, Point
from sheets.palette import INK, WHITE, Colour
from sheets.paths import circle, line, polygon, rectangle, rounded

Art: TypeAlias = str | Path | None
"""A built-in icon's name, or a picture's file."""

DEFAULT_COLOUR = Colour(0x24566E)
PARCHMENT = Colour(0xFFFCF4, 0)
SMALLEST_PT = 6
_ART_SHARES = ((0.58, 9), (0.45, 8), (0.3, SMALLEST_PT))
"""Art gives way to long text: its share of the panel, and the smallest type that is put up with for its sake."""


@dataclass(frozen=True)
class Front:
    name: str
    text: str = ""
    icon: Art = None
    image: Path | None = None
    colour: Colour = DEFAULT_COLOUR
    fonts: Fonts = ()

    def __call__(self, canvas: CardCanvas, card: Box, bleed_mm: float) -> None:
        unit = _unit(card)
        _draw_frame(canvas, card, bleed_mm, self.colour)
        inner = card.inset(4.6 * unit)
        if not (self.text or self.icon or self.image):
            self._draw_name_alone(canvas, inner, unit)
            return
        band = inner.part(0, -1.4 * unit, inner.width, 11.4 * unit)
        self._draw_band(canvas, band, unit)
        panel = Box(inner.x, band.bottom, inner.width, inner.bottom - band.bottom)
        outline = rounded(panel, 2 * unit)
        canvas.draw(outline, PARCHMENT)
        art, words, place = self._shared_out(panel, unit)
        if art.height:
            with canvas.clipped(outline), canvas.clipped(rectangle(art)):
                self._draw_art(canvas, art)
        if words:
            words.draw(canvas, place)
            if art.height:
                _draw_divider(canvas, art.at(0.5, 1), art.width, unit, deep(self.colour))
        if canvas.low_ink:
            canvas.draw(outline, stroke=deep(self.colour).tint(0.6))

    def _name(self, box: Box, largest_pt: float) -> Words:
        if words := set_text(self.name, self.fonts + TITLE_FONTS, box, largest_pt, SMALLEST_PT):
            return words
        raise InputError(f"Its name does not fit, even at {SMALLEST_PT} pt. Shorten it, or choose a larger --size.")

    def _draw_name_alone(self, canvas: CardCanvas, panel: Box, unit: float) -> None:
        canvas.draw(rounded(panel, 2 * unit), PARCHMENT)
        place = Box.around(panel.centre, panel.width - 6 * unit, panel.height - 16 * unit)
        words = self._name(place, (60 if len(self.name) <= 3 else 22) * unit)
        words.draw(canvas, place, deep(self.colour))
        for side in (-1, 1):
            middle = place.centre[0], place.centre[1] + side * (words.height_mm / 2 + 4 * unit)
            _draw_divider(canvas, middle, panel.width * 0.5, unit, deep(self.colour))

    def _draw_band(self, canvas: CardCanvas, band: Box, unit: float) -> None:
        if self.icon and self.image:
            badge = Box.around((band.x + 4.2 * unit, band.centre[1]), 8.4 * unit)
            _draw_medallion(canvas, self.icon, badge, self.colour, ring=False)
            band = band.part(9.4 * unit, 0, band.width - 9.4 * unit, band.height)
        place = band.inset(0.6 * unit)
        self._name(place, 14.5 * unit).draw(canvas, place, _lettering_on(self.colour, canvas.low_ink))

    def _shared_out(self, panel: Box, unit: float) -> tuple[Box, Words | None, Box]:
        """The art's box, the text, and the text's box."""
        if not self.text:
            return panel, None, panel
        has_art = self.icon or self.image
        for share, smallest_pt in _ART_SHARES if has_art else ((0, SMALLEST_PT),):
            art = panel._replace(height=panel.height * share)
            place = Box(panel.x, art.bottom, panel.width, panel.height - art.height).inset(2.6 * unit)
            sizes = (10.5 if has_art else 13) * unit, max(smallest_pt * min(unit, 1), SMALLEST_PT)
            if words := set_text(self.text, self.fonts + TEXT_FONTS, place, *sizes):
                return art, words, place
        raise InputError(f"Its text does not fit, even at {SMALLEST_PT} pt. Shorten it, or choose a larger --size.")

    def _draw_art(self, canvas: CardCanvas, art: Box) -> None:
        if self.image:
            draw_picture(canvas, self.image, art)
        elif self.icon:
            canvas.draw(rectangle(art), self.colour.wash(0.17))
            canvas.draw(_rays(art), self.colour.wash(0.27))
            side = min(art.height * 0.76, art.width * 0.72)
            _draw_medallion(canvas, self.icon, Box.around(art.centre, side), self.colour)


@dataclass(frozen=True)
class Back:
    """It takes nothing from the card's front, so that no back gives its card away."""

    words: str = ""
    icon: str | None = None
    colour: Colour = DEFAULT_COLOUR
    fonts: Fonts = ()

    def __call__(self, canvas: CardCanvas, card: Box, bleed_mm: float) -> None:
        unit = _unit(card)
        _draw_frame(canvas, card, bleed_mm, self.colour)
        inner, lettering = card.inset(5.5 * unit), _lettering_on(self.colour, canvas.low_ink)
        if not canvas.low_ink:
            with canvas.clipped(rounded(inner, 2 * unit)):
                canvas.draw(_rays(inner), self.colour.tint(0.9))
            canvas.draw(rounded(inner, 2 * unit), stroke=lettering, weight=0.35 * unit)
        emblem = Box.around(card.centre, 40 * unit)
        _draw_medallion(canvas, self.icon, emblem, self.colour, ring_colour=lettering)
        if self.words:
            place = Box.around(card.centre, 32 * unit, 21 * unit)
            if not (words := set_text(self.words, self.fonts + TITLE_FONTS, place, 18 * unit, SMALLEST_PT)):
                raise InputError(f"The words on its back do not fit, even at {SMALLEST_PT} pt. Shorten them.")
            words.draw(canvas, place, deep(self.colour))


def _unit(card: Box) -> float:
    """A millimetre on a poker card, and in proportion on any other."""
    return min(card.width, card.height) / 63.5


def _draw_frame(canvas: CardCanvas, card: Box, bleed_mm: float, colour: Colour) -> None:
    unit = _unit(card)
    bordered = rounded(card.inset(2.2 * unit), 3.6 * unit)
    if canvas.low_ink:
        canvas.draw(bordered, stroke=deep(colour), weight=0.4 * unit)
    else:
        canvas.draw(rectangle(card.inset(-bleed_mm)) if bleed_mm else bordered, colour)


def _draw_medallion(
    canvas: CardCanvas, icon: Art, box: Box, colour: Colour, *, ring: bool = True, ring_colour: Colour | None = None
) -> None:
    disc = circle(box.centre, box.width / 2)
    canvas.draw(disc, WHITE)
    if isinstance(icon, Path):
        draw_picture(canvas, icon, box.scaled(0.7), whole=True)
    elif icon:
        canvas.icon(icon, box.scaled(0.68), deep(colour)._replace(low_ink=0.6))
    if ring:
        halo = circle(box.centre, box.width * 0.54)
        canvas.draw(halo, stroke=(ring_colour or deep(colour))._replace(low_ink=0.6), weight=box.width / 70)


def draw_picture(canvas: CardCanvas, path: Path, box: Box, *, whole: bool = False) -> None:
    """Pillow is loaded only for a deck that has pictures."""
    from sheets.cards import artwork

    artwork.draw_picture(canvas, path, box, whole=whole)


def _draw_divider(canvas: CardCanvas, middle: Point, width: float, unit: float, colour: Colour) -> None:
    x, y = middle
    canvas.draw(line((x - width / 2, y), (x + width / 2, y)), stroke=colour, weight=0.3 * unit)
    canvas.draw(polygon((x - 2 * unit, y), (x, y - 1.2 * unit), (x + 2 * unit, y), (x, y + 1.2 * unit)), colour)


@lru_cache(maxsize=16)
def _rays(box: Box, count: int = 14) -> str:
    middle, reach = complex(*box.centre), math.hypot(box.width, box.height)
    tips = [middle + cmath.rect(reach, math.pi * (step + 0.5) / count) for step in range(2 * count)]
    points = [(tip.real, tip.imag) for tip in tips]
    return "".join(polygon(box.centre, *pair) for pair in zip(points[::2], points[1::2], strict=True))


def _lightness(colour: Colour) -> float:
    red, green, blue = colour.printed(low_ink=False)
    return 0.299 * red + 0.587 * green + 0.114 * blue


def deep(colour: Colour) -> Colour:
    """Dark enough to be read on white."""
    share = min(1, 0.42 / max(_lightness(colour), 0.01))
    return Colour(int.from_bytes(bytes(round(part * share) for part in colour.rgb.to_bytes(3))))


def _lettering_on(colour: Colour, low_ink: bool) -> Colour:
    if low_ink:
        return deep(colour)
    return WHITE if _lightness(colour) < 0.58 else INK
