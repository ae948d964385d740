"""A canvas's pages as the barest of PDFs, to be turned into pixels at once and thrown away.

It holds the same operators as the printed PDF. Nothing is compressed and fonts go in whole, which spares the reader
from loading ReportLab and from parsing and subsetting the fonts.
"""

from collections.abc import Mapping
from itertools import accumulate

from sheets.geometry import Box
from sheets.lettering import MM_PER_POINT, Font, OwnFont, face_of
from sheets.paths import ICON_UNITS

_HEADER = b"%PDF-1.4\n"
_PAGE_TREE = "1 0 R"


class ProofDocument:
    def __init__(self, page: Box) -> None:
        self._page = page
        self._pages: list[str] = []
        self._operators: list[str] = []
        self._letters: dict[Font | OwnFont, set[str]] = {}
        self._objects = [b""]
        """The first is the page tree, which is written last."""

    def add(self, operators: str) -> None:
        self._operators.append(operators)

    def add_form(self, name: str) -> None:
        self.add(f"/{name} Do")

    def words(self, text: str, font: Font | OwnFont) -> str:
        self._letters.setdefault(font, set()).update(text)
        face = face_of(font)
        glyphs = "".join(f"{face[character].glyph:04x}" for character in text)
        return f"BT /{font.value} 1 Tf <{glyphs}> Tj ET"

    def end_page(self) -> None:
        self._pages.append(self._stream("\n".join(self._operators).encode()))
        self._operators = []

    def finish(self, forms: Mapping[str, str]) -> bytes:
        form = f"/Subtype /Form /BBox [{-ICON_UNITS} {-ICON_UNITS} {2 * ICON_UNITS} {2 * ICON_UNITS}]"
        art = " ".join(f"/{name} {self._stream(operators.encode(), form)}" for name, operators in forms.items())
        fonts = " ".join(f"/{font.value} {self._font(font)}" for font in self._letters)
        pages = [self._object(f"/Type /Page /Parent {_PAGE_TREE} /Contents {contents}") for contents in self._pages]
        self._objects[0] = (
            f"<< /Type /Pages /Count {len(pages)} /Kids [{' '.join(pages)}]"
            f" /MediaBox [0 0 {self._page.width / MM_PER_POINT:.4f} {self._page.height / MM_PER_POINT:.4f}]"
            f" /Resources << /XObject << {art} >> /Font << {fonts} >> >> >>"
        ).encode()
        return self._file(self._object(f"/Type /Catalog /Pages {_PAGE_TREE}"))

    def _font(self, font: Font | OwnFont) -> str:
        face = face_of(font)
        widths = " ".join("{} [{:.3f}]".format(*face[character]) for character in sorted(self._letters[font]))
        descriptor = self._object(f"/FontName /{font.value} /Flags 4 /FontFile2 {self._stream(face.file)}")
        glyphs = self._object(
            f"/Subtype /CIDFontType2 /BaseFont /{font.value} /FontDescriptor {descriptor} /CIDToGIDMap /Identity"
            f" /W [{widths}]"
        )
        return self._object(f"/Type /Font /Subtype /Type0 /Encoding /Identity-H /DescendantFonts [{glyphs}]")

    def _stream(self, content: bytes, entries: str = "") -> str:
        return self._object(f"{entries} /Length {len(content)}", b"stream\n%b\nendstream" % content)

    def _object(self, entries: str, stream: bytes = b"") -> str:
        """Returns a reference to it."""
        self._objects.append(f"<< {entries} >>\n".encode() + stream)
        return f"{len(self._objects)} 0 R"

    def _file(self, root: str) -> bytes:
        parts = [_HEADER, *(b"%d 0 obj\n%b\nendobj\n" % numbered for numbered in enumerate(self._objects, 1))]
        *starts, end = accumulate(map(len, parts))
        index = f"xref\n0 {len(parts)}\n0000000000 65535 f \n" + "".join(f"{start:010} 00000 n \n" for start in starts)
        trailer = f"trailer\n<< /Size {len(parts)} /Root {root} >>\nstartxref\n{end}\n%%EOF\n"
        return b"".join((*parts, (index + trailer).encode()))
