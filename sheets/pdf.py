"""A canvas's pages as a PDF to print or to keep: small, searchable, and the same bytes every time."""

from collections.abc import Mapping
from functools import cache
from io import BytesIO
from threading import Lock
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas as Pdf

from sheets.geometry import Box
from sheets.lettering import MM_PER_POINT, Font, face_of
from sheets.paths import ICON_UNITS

rl_config.useA85 = 0  # It only makes streams a quarter longer, in slow pure Python.
_FONT_FILES = Lock()
"""ReportLab subsets a font through one file position that every document shares."""


class PrintDocument:
    def __init__(self, page: Box, title: str) -> None:
        self._file = BytesIO()
        size = page.width / MM_PER_POINT, page.height / MM_PER_POINT
        # Left to itself, ReportLab starts each page in Helvetica, which it does not embed.
        settings: dict[str, Any] = {"initialFontName": _registered(Font.TEXT), "invariant": True}
        self._pdf = Pdf(self._file, size, lang="en-GB", pageCompression=True, **settings)
        self._pdf.setTitle(title)
        self._pdf.setAuthor("Rollwright")
        self._pdf.setCreator("Rollwright")
        self._pdf.setSubject("")
        self._pdf.setViewerPreference("PrintScaling", "None")

    def add(self, operators: str) -> None:
        self._pdf.addLiteral(operators)

    def add_form(self, name: str) -> None:
        self._pdf.doForm(name)

    def words(self, text: str, font: Font) -> str:
        words = self._pdf.beginText()
        words.setFont(_registered(font), 1)
        words.textOut(text)
        return str(words.getCode())

    def end_page(self) -> None:
        self._pdf.showPage()

    def finish(self, forms: Mapping[str, str]) -> bytes:
        for name, operators in forms.items():
            self._pdf.beginForm(name, -ICON_UNITS, -ICON_UNITS, 2 * ICON_UNITS, 2 * ICON_UNITS)
            self._pdf.addLiteral(operators)
            self._pdf.endForm()
        with _FONT_FILES:
            self._pdf.save()
        return self._file.getvalue()


@cache
def _registered(font: Font) -> str:
    registerFont(TTFont(font.value, BytesIO(face_of(font).file), asciiReadable=False))
    return font.value
