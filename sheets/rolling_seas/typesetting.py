"""The headings, lists and panels that the rulebook and the reference card share."""

from dataclasses import dataclass
from functools import partial

from games.rolling_seas.edition import Edition
from sheets.booklet import Block, Drawing, columns, figure, panel, paragraph, stack
from sheets.canvas import Align, Canvas
from sheets.geometry import Box
from sheets.lettering import MM_PER_POINT, Font, Type
from sheets.palette import GREEN, INK, RED, WHITE
from sheets.paths import circle, line, rounded
from sheets.prose import Prose
from sheets.rolling_seas.colours import BANNER, ICONS, PARCHMENT, SKETCH, TEAL
from sheets.rolling_seas.legend import Key, draw_samples
from sheets.rolling_seas.rewards import in_icons

PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Places in a three by three grid, counted along its rows."""


@dataclass(frozen=True)
class Setting:
    """Blocks in one size of type."""

    size_pt: float
    leading: float

    @property
    def prose(self) -> Prose:
        return Prose(Type(self.size_pt), self.leading, icon_colours=ICONS)

    @property
    def gap(self) -> float:
        return self.prose.line_mm * 0.36

    def text(self, words: str) -> Block:
        return paragraph(words, self.prose)

    def caption(self, words: str, align: Align = Align.CENTRE) -> Block:
        return paragraph(words, Prose(Type(self.size_pt * 0.87), 1.2, align, ICONS))

    def flow(self, *parts: Block | str) -> Block:
        return stack(*(self.text(part) if isinstance(part, str) else part for part in parts), gap=self.gap)

    def section(self, title: str, icon: str, *parts: Block | str) -> Block:
        banner = figure(self.prose.line_mm * 1.6, partial(_heading, title, icon))
        return stack(banner, self.flow(*parts), gap=self.gap * 1.4)

    def subheading(self, title: str) -> Block:
        return paragraph(title, Prose(Type(self.size_pt * 1.2, Font.TITLE, TEAL), 1.15))

    def aside(self, title: str, *parts: Block | str) -> Block:
        return panel(self.flow(self.subheading(title), *parts), PARCHMENT, SKETCH, self.prose.line_mm * 0.7)

    def bullets(self, *items: str) -> Block:
        def bullet(canvas: Canvas, box: Box) -> None:
            canvas.draw(circle(box.centre, 0.55), TEAL)

        return self.flow(*(self._hanging(bullet, 2, item) for item in items))

    def steps(self, *items: str) -> Block:
        def badge(number: int, canvas: Canvas, box: Box) -> None:
            draw_badge(canvas, str(number), box)

        return self.flow(
            *(self._hanging(partial(badge, n), self.prose.line_mm, item) for n, item in enumerate(items, 1))
        )

    def keyed(self, key: Key, words: str, square: float, width: float) -> Block:
        """Words beside the sign that they explain."""

        def draw(canvas: Canvas, box: Box) -> None:
            draw_samples(canvas, key, Box(box.centre[0] - len(key.samples) * square / 2, box.y, square, square))

        return columns(figure(square, draw), self.text(words), widths=[width], gap=2 * self.gap, down=0.5)

    def verdict(self, picture: Block, allowed: bool, words: str) -> Block:
        """A picture, ticked or crossed."""

        def sign(canvas: Canvas, box: Box) -> None:
            inner = Box.around(box.centre, box.width * 0.7)
            tick = line(inner.at(0, 0.55), inner.at(0.35, 1), inner.at(1, 0))
            cross = line(*inner.corners[::2]) + line(*inner.corners[1::2])
            canvas.draw(tick if allowed else cross, stroke=GREEN if allowed else RED, weight=0.6)

        return self.flow(picture, columns(figure(3.6, sign), self.caption(words, Align.LEFT), widths=[3.4], gap=1))

    def exploration(self, edition: Edition, across: int) -> Block:
        """Each face of the exploration die, with its reward."""
        size = self.prose.line_mm * 1.35
        faces = [
            columns(
                figure(size, partial(_die, pips)), self.text(f"*{in_icons(reward)}*"), widths=[size], gap=1.3, down=0.5
            )
            for pips, reward in enumerate(edition.exploration, 1)
        ]
        rows = len(faces) // across
        return self.flow(*(columns(*faces[row::rows], gap=1) for row in range(rows)))

    def _hanging(self, sign: Drawing, width: float, words: str) -> Block:
        return columns(figure(self.prose.line_mm, sign), self.text(words), widths=[width], gap=self.gap)


BOOK = Setting(10.2, 1.25)
CARD = Setting(8.5, 1.19)


def draw_badge(canvas: Canvas, number: str, box: Box) -> None:
    canvas.draw(circle(box.centre, box.height * 0.46), WHITE, RED, box.height * 0.06)
    canvas.label(number, box, Type(box.height * 0.68 / MM_PER_POINT, Font.BOLD, RED))


def _heading(title: str, icon: str, canvas: Canvas, box: Box) -> None:
    """White on a banner, or in plain ink where the banner is left out."""
    ink = TEAL if canvas.low_ink else WHITE
    canvas.draw(rounded(box, box.height * 0.2), BANNER, TEAL, 0.18)
    canvas.icon(icon, box.part(1, 0, box.height, box.height).scaled(0.74), ink)
    words = box.part(box.height + 1.8, 0, box.width - box.height - 3, box.height)
    canvas.label(title, words, Type(box.height * 0.66 / MM_PER_POINT, Font.TITLE, ink), Align.LEFT)


def _die(pips: int, canvas: Canvas, box: Box) -> None:
    canvas.draw(rounded(box, box.width * 0.18), WHITE, INK, 0.2)
    places = (divmod(int(place), 3) for place in PIPS[pips])
    canvas.draw("".join(circle(box.at(0.26 + x * 0.24, 0.26 + y * 0.24), box.width * 0.085) for y, x in places), INK)
