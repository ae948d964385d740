"""A player's marks, drawn neatly, for legends and examples."""

import math
from collections.abc import Iterable

from sheets.canvas import Canvas
from sheets.geometry import Box
from sheets.lettering import MM_PER_POINT, Font, Type
from sheets.marks import Mark, Shape
from sheets.palette import PEN, Colour
from sheets.paths import line

NIB_MM = 0.42
WRITING_SIZE = 0.7
"""Type size, as a share of its box's height."""


def draw_marks(canvas: Canvas, marks: Iterable[Mark], colour: Colour = PEN, nib_mm: float = NIB_MM) -> None:
    for mark in marks:
        if mark.shape is Shape.TEXT:
            canvas.label(mark.text, mark.box, Type(mark.box.height * WRITING_SIZE / MM_PER_POINT, Font.ITALIC, colour))
        else:
            path = "".join(line(*stroke) for stroke in mark.strokes())
            canvas.draw(path, colour if mark.shape is Shape.DOT else None, colour, nib_mm)


def scribble(box: Box, passes: int = 9) -> Mark:
    """The to and fro that cancels a mark."""
    turns = range(2 * passes + 1)
    across = [turn / turns[-1] for turn in turns]
    reach = [(-1) ** turn * (0.2 + 0.3 * math.sin(math.pi * across[turn])) for turn in turns]
    return Mark(Shape.LINE, points=tuple(box.at(x - y / 4, 0.5 + y) for x, y in zip(across, reach, strict=True)))
