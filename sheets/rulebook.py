"""The frame of a game's rulebook and of its reference cards. What goes in them is set by a `Theme`."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from games.errors import InputError
from sheets.booklet import Block, Drawing, figure
from sheets.canvas import Align, Canvas
from sheets.cards.contents import PARCHMENT
from sheets.cards.deck import CardCanvas
from sheets.flowing import NEW_PAGE, Heading, poured, wide
from sheets.geometry import Box
from sheets.kit import PrintOptions
from sheets.lettering import Font, Type
from sheets.palette import SOFT_INK, WHITE
from sheets.paths import line, rectangle, rounded
from sheets.prose import Prose
from sheets.typesetting import Content, Theme

__all__ = ["NEW_PAGE", "Reference", "Rulebook", "Theme", "wide"]

TEXT_WIDTH_MM = 182
"""On either paper, so that a figure is drawn for one width: this, or a column's 87.5."""
MARGIN_MM, FOOTER_MM = 13, 6
SMALLEST_PT = 5.5


@dataclass(frozen=True)
class Rulebook:
    theme: Theme
    title: str
    tagline: str
    """A line under the title, such as how many play and for how long."""
    credit: str
    """Who designed the game. It closes the book."""
    icon: str = ""
    cover: Drawing | None = None
    """A picture under the title, in a box as wide as the text and `cover_mm` tall."""
    cover_mm: float = 55
    columns: int = 2

    def pdf(self, contents: Iterable[Content], options: PrintOptions) -> bytes:
        page, name = options.paper.page, f"{self.title}: how to play"
        area = Box((page.width - TEXT_WIDTH_MM) / 2, MARGIN_MM, TEXT_WIDTH_MM, page.height - 2 * MARGIN_MM - FOOTER_MM)
        blocks = [wide(self._title_block()), *map(self.theme.text, contents), self._colophon()]
        canvas, pages = CardCanvas(page, name, low_ink=options.low_ink), 0
        for number, box, block in poured(blocks, area, self.columns, self.theme.gap):
            if number == pages:
                if pages:
                    canvas.next_page()
                pages += 1
                self._draw_page(canvas, area, name, pages)
            if isinstance(block, Heading) and block.bookmark:
                canvas.pdf.bookmark(block.bookmark, 0)
            block.draw(canvas, box)
        return canvas.finish()

    def _title_block(self) -> Block:
        cover = [figure(self.cover_mm, partial(_draw_cover, self.cover, self.theme))] if self.cover else []
        return self.theme.together(figure(30, self._draw_title), *cover)

    def _draw_title(self, canvas: Canvas, box: Box) -> None:
        ink = self.theme.ink._replace(low_ink=0.6) if canvas.low_ink else WHITE
        canvas.draw(rounded(box, 2.5), self.theme.colour.wash(1))
        canvas.draw(rounded(box.inset(1.5), 1.5), stroke=ink, weight=0.25)
        for across in (0.09, 0.91) if self.icon else ():
            Prose(Type(10), signs=self.theme.signs).draw_sign(
                canvas, self.icon, Box.around(box.at(across, 0.5), 17), ink
            )
        middle = Box.around(box.at(0.5, 0.4), box.width * 0.68, 14)
        canvas.label(self.title, middle, Type(36, Font.TITLE, ink))
        canvas.label(
            self.tagline, middle.part(0, 13, middle.width, 8), Type(11.5, Font.ITALIC, ink._replace(low_ink=1))
        )

    def _colophon(self) -> Block:
        words = f"{self.credit} This edition is unofficial, and made with Rollwright. Icons: game-icons.net, CC BY 3.0."
        return self.theme.sized(7.5).text(words)

    def _draw_page(self, canvas: Canvas, area: Box, name: str, number: int) -> None:
        foot = area.part(0, area.height + 2.5, area.width, FOOTER_MM - 2)
        canvas.draw(rounded(Box.enclosing([area, foot]).inset(-4.5), 3), PARCHMENT)
        used = canvas.label(name, foot, Type(8, Font.FLOURISH, SOFT_INK), Align.LEFT)
        rule = line((foot.x + used + 2, foot.centre[1]), (foot.right - 5, foot.centre[1]))
        canvas.draw(rule, stroke=self.theme.colour.tint(0.5), weight=0.12)
        canvas.label(str(number), foot, Type(9, Font.BOLD, self.theme.ink), Align.RIGHT)


@dataclass(frozen=True, eq=False)
class Reference:
    """One side of a reference card of any size, for a `Deck`. Its contents shrink to fit."""

    theme: Theme
    title: str
    icon: str
    contents: tuple[Content, ...]

    def __call__(self, canvas: Canvas, card: Box, bleed_mm: float) -> None:
        inner, banner_mm = card.inset(4), min(max(min(card.width, card.height) * 0.11, 6), 9)
        canvas.draw(rectangle(card.inset(-bleed_mm)) if bleed_mm else rounded(card.inset(2), 3), PARCHMENT)
        canvas.draw(rounded(card.inset(2), 3), stroke=self.theme.ink, weight=0.3)
        self.theme.draw_banner(self.title, self.icon, canvas, inner._replace(height=banner_mm))
        room = inner.part(0.5, banner_mm + 2, inner.width - 1, inner.height - banner_mm - 2)
        block, scale = self.theme.together(*self.contents), 1.0
        while block.height_mm(room.width / scale) * scale > room.height:
            scale *= 0.97
            if self.theme.size_pt * scale < SMALLEST_PT:
                raise InputError(f"Its text does not fit, even at {SMALLEST_PT} pt.")
        with canvas.moved((0, 0), room.at(0, 0), scale):
            block.draw(canvas, Box(0, 0, room.width / scale, room.height / scale))


def _draw_cover(draw: Drawing, theme: Theme, canvas: Canvas, box: Box) -> None:
    with canvas.clipped(rounded(box, 2.5)):
        draw(canvas, box)
    canvas.draw(rounded(box, 2.5), stroke=theme.ink)
