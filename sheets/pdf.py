"""A canvas's pages as a PDF to print or to keep: small, searchable, and the same bytes every time."""

from collections.abc import Mapping
from functools import cache
from io import BytesIO
from itertools import count
from threading import Lock
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas as Pdf

from sheets.geometry import Box
from sheets.lettering import MM_PER_POINT, Font, OwnFont, face_of
from sheets.paths import ICON_UNITS

rl_config.useA85 = 0  # It only makes streams a quarter longer, in slow pure Python.
_FONT_FILES = Lock()
"""ReportLab subsets a font through one file position that every document shares."""


class _Jpeg:
    """All that ReportLab asks of a picture. Its own `ImageReader` is decoded and hashed each time that it is drawn."""

    def __init__(self, name: str, jpeg: bytes) -> None:
        self._name, self._jpeg = name, jpeg

    def __str__(self) -> str:
        return self._name

    def jpeg_fh(self) -> BytesIO:
        return BytesIO(self._jpeg)


class PrintDocument:
    def __init__(self, page: Box, title: str) -> None:
        self._file = BytesIO()
        self._bookmarks = count()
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

    def words(self, text: str, font: Font | OwnFont) -> str:
        words = self._pdf.beginText()
        words.setFont(_registered(font), 1)
        words.textOut(text)
        return str(words.getCode())

    def add_jpeg(self, name: str, jpeg: bytes) -> None:
        """In the unit square. It is stored once under its name, as it is."""
        source: Any = _Jpeg(name, jpeg)
        self._pdf.drawImage(source, 0, 0, 1, 1)

    def bookmark(self, title: str, level: int) -> None:
        key = f"bookmark{next(self._bookmarks)}"
        self._pdf.bookmarkPage(key)
        self._pdf.addOutlineEntry(title, key, level)

    def prefer(self, setting: str, value: str) -> None:
        """What the print dialogue should offer first."""
        self._pdf.setViewerPreference(setting, value)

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
def _registered(font: Font | OwnFont) -> str:
    loaded = TTFont(font.value, BytesIO(face_of(font).file), asciiReadable=False)
    if isinstance(font, OwnFont):
        # ReportLab takes two fonts of one name to be the same, and would print blanks for what the first lacks.
        loaded.face.name += f"-{font.value}".encode()
    registerFont(loaded)
    return font.value
