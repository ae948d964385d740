"""A game's look on paper, and the blocks of a rulebook or a reference card in that look."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeAlias

from sheets.booklet import Block, Drawing, columns, figure, panel, paragraph, stack
from sheets.canvas import Align, Canvas
from sheets.flowing import Heading, run_of
from sheets.geometry import Box
from sheets.lettering import MM_PER_POINT, Font, Type
from sheets.palette import WHITE, Colour
from sheets.paths import circle, line, rectangle, rounded
from sheets.prose import Prose

Content: TypeAlias = Block | str
"""A string is a paragraph, with `*bold*` and `{icon}` in it."""


@dataclass(frozen=True)
class Theme:
    colour: Colour
    """Dark enough to carry white lettering."""
    icon_colours: Mapping[str, Colour] = field(default_factory=dict)
    signs: Mapping[str, Drawing] = field(default_factory=dict)
    """Drawings that may be named wherever an icon may."""
    size_pt: float = 10
    leading: float = 1.25

    @property
    def prose(self) -> Prose:
        return Prose(Type(self.size_pt), self.leading, Align.LEFT, self.icon_colours, self.signs)

    @property
    def gap(self) -> float:
        return self.prose.line_mm * 0.4

    @property
    def ink(self) -> Colour:
        return self.colour._replace(low_ink=0.85)

    def sized(self, size_pt: float) -> "Theme":
        return replace(self, size_pt=size_pt)

    def text(self, words: Content, align: Align = Align.LEFT) -> Block:
        return paragraph(words, replace(self.prose, align=align)) if isinstance(words, str) else words

    def caption(self, words: str, align: Align = Align.CENTRE) -> Block:
        return self.sized(self.size_pt * 0.87).text(words, align)

    def flow(self, *parts: Content) -> Block:
        """One under another. In a rulebook a column may end between any two."""
        return run_of(*map(self.text, parts), gap=self.gap)

    def together(self, *parts: Content) -> Block:
        """One under another, and never parted."""
        return stack(*map(self.text, parts), gap=self.gap)

    def section(self, title: str, icon: str, *parts: Content) -> Block:
        """Under a banner, which gets a bookmark."""
        banner = figure(self.prose.line_mm * 1.65, partial(self.draw_banner, title, icon))
        return self.flow(Heading(banner.height_mm, banner.draw, title), *parts)

    def subheading(self, title: str) -> Block:
        font = Font.BOLD if any(map(str.isdigit, title)) else Font.TITLE
        words = paragraph(title, replace(self.prose, style=Type(self.size_pt * 1.18, font, self.ink), leading=1.15))
        return Heading(words.height_mm, words.draw)

    def example(self, title: str, *parts: Content) -> Block:
        """A panel, for an example or an aside."""
        inside = self.together(self.subheading(title), *parts)
        return panel(inside, WHITE, self.colour.tint(0.7), self.prose.line_mm * 0.65)

    def figure(self, height_mm: float, draw: Drawing, caption: str = "") -> Block:
        picture = figure(height_mm, draw)
        return self.together(picture, self.caption(caption)) if caption else picture

    def bullets(self, *items: Content) -> Block:
        def bullet(canvas: Canvas, box: Box) -> None:
            canvas.draw(circle(box.centre, self.size_pt * 0.055), self.ink)

        return self.flow(*(self._hanging(bullet, self.size_pt * 0.2, item) for item in items))

    def steps(self, *items: Content) -> Block:
        def badge(number: int, canvas: Canvas, box: Box) -> None:
            canvas.draw(circle(box.centre, box.height * 0.46), WHITE, self.ink, box.height * 0.06)
            canvas.label(str(number), box, Type(box.height * 0.66 / MM_PER_POINT, Font.BOLD, self.ink))

        return self.flow(
            *(self._hanging(partial(badge, n), self.prose.line_mm, item) for n, item in enumerate(items, 1))
        )

    def keyed(self, sign: str | Drawing, *parts: Content, size_mm: float = 9) -> Block:
        """Words beside the icon or the drawing that they explain."""

        def draw(canvas: Canvas, box: Box) -> None:
            if isinstance(sign, str):
                self.prose.draw_sign(canvas, sign, box, self.ink._replace(low_ink=0.5))
            else:
                sign(canvas, box)

        return columns(figure(size_mm, draw), self.together(*parts), widths=[size_mm], gap=1.5 * self.gap, down=0.5)

    def table(self, heads: Sequence[str], *rows: Sequence[Content], widths: Sequence[float | None] = ()) -> Block:
        """Columns without a width share what is left. There may be no heads."""
        small = self.sized(self.size_pt * 0.93)
        head = [small._row([f"*{words}*" for words in heads], widths, 0.28)] if heads else []
        return stack(*head, *(small._row(row, widths, 0.1 * (n % 2)) for n, row in enumerate(rows)), gap=0)

    def draw_banner(self, title: str, icon: str, canvas: Canvas, box: Box) -> None:
        """White on the theme's colour, or in that colour where ink is saved."""
        ink = self.ink if canvas.low_ink else WHITE
        canvas.draw(rounded(box, box.height * 0.2), self.colour.wash(1), self.ink, 0.18)
        indent = box.height + 1.8 if icon else 2.5
        if icon:
            place = box.part(1, 0, box.height, box.height).scaled(0.74)
            replace(self.prose, icon_colours={}).draw_sign(canvas, icon, place, ink)
        font = Font.BOLD if any(map(str.isdigit, title)) else Font.TITLE
        words = box.part(indent, 0, box.width - indent - 1.5, box.height)
        canvas.label(title, words, Type(box.height * 0.64 / MM_PER_POINT, font, ink), Align.LEFT)

    def _row(self, cells: Sequence[Content], widths: Sequence[float | None], shade: float) -> Block:
        inside, padding = columns(*map(self.text, cells), widths=widths, gap=2, down=0.5), self.gap * 0.55

        def draw(canvas: Canvas, box: Box) -> None:
            if shade:
                canvas.draw(rectangle(box), self.colour.wash(shade))
            canvas.draw(line(box.at(0, 1), box.at(1, 1)), stroke=self.colour.tint(0.45), weight=0.12)
            inside.draw(canvas, box.inset(padding))

        return Block(lambda width: inside.height_mm(width - 2 * padding) + 2 * padding, draw)

    def _hanging(self, sign: Drawing, width: float, words: Content) -> Block:
        return columns(figure(self.prose.line_mm, sign), self.text(words), widths=[width], gap=self.gap)
