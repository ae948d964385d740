"""Paragraphs of Rollwright's own words, with `*bold*` and `{icon}` in them. Users' text goes through `Canvas.label`."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby

from sheets.canvas import Align, Canvas
from sheets.geometry import Box
from sheets.lettering import Font, Type
from sheets.palette import Colour

ICON_EMS = 1.15
_TOKEN = re.compile(r"\*|\{[\w/-]+\}|[ \n]|[^*{ \n]+")


@dataclass(frozen=True)
class _Run:
    text: str
    style: Type

    @property
    def icon(self) -> str:
        return self.text[1:-1] if self.text.startswith("{") else ""

    @property
    def width_mm(self) -> float:
        return self.style.size_mm * ICON_EMS if self.icon else self.style.width_mm(self.text)


@dataclass(frozen=True)
class Prose:
    style: Type
    leading: float = 1.28
    align: Align = Align.LEFT
    icon_colours: Mapping[str, Colour] = field(default_factory=dict)
    signs: Mapping[str, Callable[[Canvas, Box], object]] = field(default_factory=dict)
    """Drawings that stand in the text as icons do, by their names."""

    @property
    def line_mm(self) -> float:
        return self.style.size_mm * self.leading

    def width_mm(self, text: str) -> float:
        """Of its longest line, if it is never wrapped."""
        return max(_width(runs) for runs in self._lines(text, math.inf))

    def height_mm(self, text: str, width_mm: float) -> float:
        return len(self._lines(text, width_mm)) * self.line_mm

    def draw(self, canvas: Canvas, text: str, box: Box) -> float:
        """From the top of the box down, as far as it takes. Returns the height used."""
        lines = self._lines(text, box.width)
        for number, runs in enumerate(lines):
            x = box.x + (box.width - _width(runs)) * self.align.value
            middle = box.y + (number + 0.5) * self.line_mm
            for run in _merged(runs):
                if run.icon:
                    place = Box.around((x + run.width_mm / 2, middle), run.width_mm * 0.95)
                    self.draw_sign(canvas, run.icon, place, run.style.colour)
                else:
                    canvas.text(run.text, (x, middle + run.style.cap_height_mm / 2), run.style)
                x += run.width_mm
        return len(lines) * self.line_mm

    def draw_sign(self, canvas: Canvas, name: str, box: Box, colour: Colour) -> None:
        """The colour is for an icon that has none of its own."""
        if name in self.signs:
            self.signs[name](canvas, box)
        else:
            canvas.icon(name, box, self.icon_colours.get(name, colour))

    def fit(self, canvas: Canvas, text: str, box: Box) -> None:
        """Midway up the box, made smaller if it would not fit."""
        lines = self._lines(text, box.width)
        spare = box.height - len(lines) * self.line_mm
        if spare < 0 or max(map(_width, lines), default=0) > box.width:
            replace(self, style=self.style.scaled(0.96)).fit(canvas, text, box)
        else:
            self.draw(canvas, text, box.part(0, spare / 2, box.width, 0))

    def _lines(self, text: str, width_mm: float) -> list[list[_Run]]:
        lines: list[list[_Run]] = [[]]
        used = 0.0
        for gap, word in self._words(text):
            if gap.text == " " and lines[-1] and (longer := used + gap.width_mm + _width(word)) <= width_mm:
                lines[-1] += [gap, *word]
                used = longer
            else:
                lines.append(word)
                used = _width(word)
        return lines[1:]

    def _words(self, text: str) -> Iterator[tuple[_Run, list[_Run]]]:
        """Each word, with the space or the line break before it."""
        style, other = self.style, replace(self.style, font=Font.BOLD)
        gap, word = _Run("\n", style), list[_Run]()
        for token in _TOKEN.findall(f"{text} "):
            if token == "*":
                style, other = other, style
            elif token in " \n":
                if word:
                    yield gap, word
                gap, word = _Run(token, style), []
            else:
                word.append(_Run(token, style))


def _width(runs: list[_Run]) -> float:
    return sum(run.width_mm for run in runs)


def _merged(runs: list[_Run]) -> Iterator[_Run]:
    """Words in one style are set as one string, so that they can be searched for and copied."""
    for (is_icon, style), group in groupby(runs, lambda run: (bool(run.icon), run.style)):
        if is_icon:
            yield from group
        else:
            yield _Run("".join(run.text for run in group), style)
