"""Pages to draw on, in millimetres from the top left. The same drawing always gives the same bytes."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from functools import cache
from hashlib import blake2b
from typing import Protocol

from sheets.geometry import Box, Point
from sheets.lettering import MM_PER_POINT, Font, OwnFont, Type
from sheets.palette import INK, Colour
from sheets.paths import ICON_UNITS, Path, from_svg, icon_path

PICTURE_UNITS = 100


class Align(Enum):
    LEFT = 0
    CENTRE = 0.5
    RIGHT = 1


@dataclass(frozen=True)
class Layer:
    """One shape of a picture: SVG path data in a square of `PICTURE_UNITS`."""

    outline: str
    fill: Colour | None = None
    stroke: Colour | None = None
    weight: float = 1.5


class Document(Protocol):
    """Where a canvas's PDF operators go."""

    def add(self, operators: str) -> None: ...

    def add_form(self, name: str) -> None: ...

    def words(self, text: str, font: Font | OwnFont) -> str:
        """The operators that show the text at the origin, one unit high."""

    def end_page(self) -> None: ...

    def finish(self, forms: Mapping[str, str]) -> bytes:
        """Given each form's operators, by its name."""


class Canvas:
    def __init__(self, page: Box, title: str = "", *, low_ink: bool = False, document: Document | None = None) -> None:
        """Unless a `document` is given, it makes a PDF for print."""
        if document is None:
            from sheets.pdf import PrintDocument

            document = PrintDocument(page, title)
        self.page = page
        self.low_ink = low_ink
        self._document = document
        self._forms: dict[str, str] = {}
        self._start_page()

    def next_page(self) -> None:
        self._document.end_page()
        self._start_page()

    def finish(self) -> bytes:
        self._document.end_page()
        return self._document.finish(self._forms)

    def draw(
        self, path: Path, fill: Colour | None = None, stroke: Colour | None = None, weight: float = 0.2, dash: float = 0
    ) -> None:
        if path:
            self._document.add(_painted(path, self.low_ink, fill, stroke, weight, dash))

    def text(self, text: str, at: Point, style: Type, align: Align = Align.LEFT) -> float:
        """One line, with its baseline at `at`. Returns its width."""
        width = style.width_mm(text)
        x = at[0] - width * align.value
        words = self._document.words(text, style.font)
        place = f"{style.size_mm:.4f} 0 0 {-style.size_mm:.4f} {x:.3f} {at[1]:.3f} cm"
        self._document.add(f"q {_inks(self.low_ink, style.colour)}{place} {style.tracking} Tc {words} Q")
        return width

    def label(self, text: str, box: Box, style: Type, align: Align = Align.CENTRE) -> float:
        """One line, midway up a box, made smaller if it would not fit. Returns its width."""
        style = style.fitting(text, box.width)
        x, y = box.at(align.value, 0.5)
        return self.text(text, (x, y + style.cap_height_mm / 2), style, align)

    def icon(self, name: str, box: Box, colour: Colour = INK) -> None:
        """One of `fonts/icons`, as large as fits in the box."""
        self._place(name.replace("/", "."), f"{icon_path(name)}f", box, ICON_UNITS, _inks(self.low_ink, colour))

    def picture(self, layers: tuple[Layer, ...], box: Box) -> None:
        self._place(*_form_of(layers, self.low_ink), box, PICTURE_UNITS)

    @contextmanager
    def clipped(self, path: Path) -> Iterator[None]:
        self._document.add(f"q {path}W n")
        yield
        self._document.add("Q")

    @contextmanager
    def moved(self, source: Point, target: Point, scale: float = 1, degrees: float = 0) -> Iterator[None]:
        """What is drawn at `source` appears at `target`, scaled and turned clockwise about it."""
        cos, sin = scale * math.cos(math.radians(degrees)), scale * math.sin(math.radians(degrees))
        x, y = target[0] - cos * source[0] + sin * source[1], target[1] - sin * source[0] - cos * source[1]
        self._document.add(f"q {cos:.5f} {sin:.5f} {-sin:.5f} {cos:.5f} {x:.3f} {y:.3f} cm")
        yield
        self._document.add("Q")

    def _start_page(self) -> None:
        points = 1 / MM_PER_POINT
        self._document.add(f"{points:.6f} 0 0 {-points:.6f} 0 {self.page.height * points:.4f} cm 1 J 1 j")

    def _place(self, name: str, operators: str, box: Box, units: float, inks: str = "") -> None:
        """Art is stored once, as a form, however often it is used."""
        self._forms.setdefault(name, operators)
        square = Box.around(box.centre, min(box.width, box.height))
        scale = square.width / units
        self._document.add(f"q {inks}{scale:.6f} 0 0 {scale:.6f} {square.x:.3f} {square.y:.3f} cm")
        self._document.add_form(name)
        self._document.add("Q")


def _painted(
    path: Path, low_ink: bool, fill: Colour | None, stroke: Colour | None, weight: float, dash: float = 0
) -> str:
    paint = ("B" if stroke else "f") if fill else ("S" if stroke else "n")
    dashes = f"[{dash:.2f}] 0 d " if dash else ""
    return f"q {_inks(low_ink, fill, stroke, weight)}{dashes}{path}{paint} Q"


def _inks(low_ink: bool, fill: Colour | None, stroke: Colour | None = None, weight: float = 0) -> str:
    filling = f"{_rgb(fill, low_ink)} rg " if fill else ""
    return filling + (f"{_rgb(stroke, low_ink)} RG {weight:.3f} w " if stroke else "")


@cache
def _rgb(colour: Colour, low_ink: bool) -> str:
    return " ".join(f"{part:.3f}" for part in colour.printed(low_ink))


@cache
def _form_of(layers: tuple[Layer, ...], low_ink: bool) -> tuple[str, str]:
    """A picture's name and its operators."""
    painted = (_painted(from_svg(layer.outline), low_ink, layer.fill, layer.stroke, layer.weight) for layer in layers)
    return blake2b(repr(layers).encode(), digest_size=6).hexdigest(), "\n".join(painted)
