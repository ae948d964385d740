"""The look of the rulebook and the reference card."""

from functools import partial

from games.rolling_seas.edition import Edition
from sheets.booklet import Block, columns, figure
from sheets.canvas import Align, Canvas
from sheets.geometry import Box
from sheets.lettering import MM_PER_POINT, Font, Type
from sheets.palette import GREEN, INK, RED, WHITE
from sheets.paths import circle, line, rounded
from sheets.rolling_seas.colours import ICONS, TEAL
from sheets.rolling_seas.legend import Key, draw_samples
from sheets.rolling_seas.rewards import in_icons
from sheets.typesetting import Theme

PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Places in a three by three grid, counted along its rows."""


class Setting(Theme):
    """With the blocks that only this game has."""

    def signed(self, key: Key, words: str, square: float, width: float) -> Block:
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

        return self.together(picture, columns(figure(3.6, sign), self.caption(words, Align.LEFT), widths=[3.4], gap=1))

    def exploration(self, edition: Edition, across: int) -> Block:
        """Each face of the exploration die, with its reward."""
        size = self.prose.line_mm * 1.35
        faces = [
            columns(
                figure(size, partial(draw_die, pips)),
                self.text(f"*{in_icons(reward)}*"),
                widths=[size],
                gap=1.3,
                down=0.5,
            )
            for pips, reward in enumerate(edition.exploration, 1)
        ]
        rows = len(faces) // across
        return self.together(*(columns(*faces[row::rows], gap=1) for row in range(rows)))


BOOK = Setting(TEAL, ICONS)
CARD = Setting(TEAL, ICONS, size_pt=8.4, leading=1.18)


def draw_badge(canvas: Canvas, number: str, box: Box) -> None:
    canvas.draw(circle(box.centre, box.height * 0.46), WHITE, RED, box.height * 0.06)
    canvas.label(number, box, Type(box.height * 0.68 / MM_PER_POINT, Font.BOLD, RED))


def draw_die(pips: int, canvas: Canvas, box: Box) -> None:
    canvas.draw(rounded(box, box.width * 0.18), WHITE, INK, 0.2)
    places = (divmod(int(place), 3) for place in PIPS[pips])
    canvas.draw("".join(circle(box.at(0.26 + x * 0.24, 0.26 + y * 0.24), box.width * 0.085) for y, x in places), INK)
