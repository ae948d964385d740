"""Pages to draw on, in millimetres from the top left. The same drawing always gives the same bytes."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from functools import cache
from hashlib import blake2b
from io import BytesIO
from threading import Lock
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas as Pdf

from sheets.geometry import Box, Point
from sheets.lettering import MM_PER_POINT, Font, Type, loaded
from sheets.palette import INK, Colour
from sheets.paths import ICON_UNITS, Path, from_svg, icon_path

rl_config.useA85 = 0  # It only makes streams a quarter longer, in slow pure Python.
_FONT_FILES = Lock()
"""ReportLab subsets a font through one file position that every document shares."""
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


class Canvas:
    def __init__(self, page: Box, title: str, *, low_ink: bool = False) -> None:
        self.page = page
        self.low_ink = low_ink
        self._file = BytesIO()
        self._forms: dict[str, Callable[[], None]] = {}
        size = page.width / MM_PER_POINT, page.height / MM_PER_POINT
        first_font = loaded(Font.TEXT).fontName
        # Left to itself, ReportLab starts each page in Helvetica, which it does not embed.
        settings: dict[str, Any] = {"initialFontName": first_font, "invariant": True, "pageCompression": True}
        self._pdf = Pdf(self._file, size, lang="en-GB", **settings)
        self._pdf.setTitle(title)
        self._pdf.setAuthor("Rollwright")
        self._pdf.setCreator("Rollwright")
        self._pdf.setSubject("")
        self._pdf.setViewerPreference("PrintScaling", "None")
        self._start_page()

    def next_page(self) -> None:
        self._pdf.showPage()
        self._start_page()

    def finish(self) -> bytes:
        self._pdf.showPage()
        for name, draw in self._forms.items():
            self._pdf.beginForm(name, -ICON_UNITS, -ICON_UNITS, 2 * ICON_UNITS, 2 * ICON_UNITS)
            draw()
            self._pdf.endForm()
        with _FONT_FILES:
            self._pdf.save()
        return self._file.getvalue()

    def draw(
        self, path: Path, fill: Colour | None = None, stroke: Colour | None = None, weight: float = 0.2, dash: float = 0
    ) -> None:
        if not path:
            return
        paint = ("B" if stroke else "f") if fill else ("S" if stroke else "n")
        dashes = f"[{dash:.2f}] 0 d " if dash else ""
        self._pdf.addLiteral(f"q {self._inks(fill, stroke, weight)}{dashes}{path}{paint} Q")

    def text(self, text: str, at: Point, style: Type, align: Align = Align.LEFT) -> float:
        """One line, with its baseline at `at`. Returns its width."""
        width = style.width_mm(text)
        x = at[0] - width * align.value
        words = self._pdf.beginText()
        words.setFont(style.font.value, 1)
        words.textOut(text)
        place = f"{style.size_mm:.4f} 0 0 {-style.size_mm:.4f} {x:.3f} {at[1]:.3f} cm"
        self._pdf.addLiteral(f"q {self._inks(style.colour)}{place} {style.tracking} Tc {words.getCode()} Q")
        return width

    def label(self, text: str, box: Box, style: Type, align: Align = Align.CENTRE) -> float:
        """One line, midway up a box, made smaller if it would not fit. Returns its width."""
        style = style.fitting(text, box.width)
        x, y = box.at(align.value, 0.5)
        return self.text(text, (x, y + style.cap_height_mm / 2), style, align)

    def icon(self, name: str, box: Box, colour: Colour = INK) -> None:
        """One of `fonts/icons`, as large as fits in the box."""
        self._place(name, lambda: self._pdf.addLiteral(f"{icon_path(name)}f"), box, ICON_UNITS, self._inks(colour))

    def picture(self, layers: tuple[Layer, ...], box: Box) -> None:
        def draw() -> None:
            for layer in layers:
                self.draw(from_svg(layer.outline), layer.fill, layer.stroke, layer.weight)

        self._place(_name_of(layers), draw, box, PICTURE_UNITS)

    @contextmanager
    def clipped(self, path: Path) -> Iterator[None]:
        self._pdf.addLiteral(f"q {path}W n")
        yield
        self._pdf.addLiteral("Q")

    @contextmanager
    def moved(self, source: Point, target: Point, scale: float = 1, degrees: float = 0) -> Iterator[None]:
        """What is drawn at `source` appears at `target`, scaled and turned clockwise about it."""
        cos, sin = scale * math.cos(math.radians(degrees)), scale * math.sin(math.radians(degrees))
        x, y = target[0] - cos * source[0] + sin * source[1], target[1] - sin * source[0] - cos * source[1]
        self._pdf.addLiteral(f"q {cos:.5f} {sin:.5f} {-sin:.5f} {cos:.5f} {x:.3f} {y:.3f} cm")
        yield
        self._pdf.addLiteral("Q")

    def _start_page(self) -> None:
        points = 1 / MM_PER_POINT
        self._pdf.addLiteral(f"{points:.6f} 0 0 {-points:.6f} 0 {self.page.height * points:.4f} cm 1 J 1 j")

    def _place(self, name: str, draw: Callable[[], None], box: Box, units: float, inks: str = "") -> None:
        """Art is stored once, as a form, however often it is used."""
        self._forms.setdefault(name, draw)
        square = Box.around(box.centre, min(box.width, box.height))
        scale = square.width / units
        self._pdf.addLiteral(f"q {inks}{scale:.6f} 0 0 {scale:.6f} {square.x:.3f} {square.y:.3f} cm")
        self._pdf.doForm(name)
        self._pdf.addLiteral("Q")

    def _inks(self, fill: Colour | None, stroke: Colour | None = None, weight: float = 0) -> str:
        filling = f"{_rgb(fill, self.low_ink)} rg " if fill else ""
        return filling + (f"{_rgb(stroke, self.low_ink)} RG {weight:.3f} w " if stroke else "")


@cache
def _rgb(colour: Colour, low_ink: bool) -> str:
    return " ".join(f"{part:.3f}" for part in colour.printed(low_ink))


@cache
def _name_of(layers: tuple[Layer, ...]) -> str:
    return blake2b(repr(layers).encode(), digest_size=6).hexdigest()
