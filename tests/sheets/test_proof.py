"""The quick ways to a page, each held to ReportLab's."""

import re
from importlib.resources import files
from io import BytesIO

import numpy as np
import pytest
from pypdf import PdfReader
from reportlab.graphics.svgpath import SvgPath
from reportlab.pdfbase.ttfonts import TTFont

from sheets.canvas import Canvas, Layer
from sheets.geometry import Box
from sheets.lettering import Font, Type, face_of
from sheets.palette import BLACK, RED
from sheets.paths import circle
from sheets.proof import ProofDocument
from sheets.raster import render_page
from sheets.svg import steps_of

PAGE = Box(0, 0, 100, 60)
OUTLINES = {
    "curves": "M10 10C20 0 30 0 40 10S60 20 70 10s5 5 9 0Q80 40 60 40T40 50t-9 3L5 50S1 40 3 30zm9 9 5 0 0 5h-3v2H1V9Z",
    "arcs": "M20 20A15 9 30 1 1 40 30a15 9 30 0 1 9 9a15 9 0 1 0 9 9a1 2 0 0 0 20 5a0 4 0 0 0 5 5",
    "packed": "M1.5.5l2e1-3.5.5.5",
    **{
        icon.name: re.search(r' d="([^"]*)"', icon.read_text(encoding="utf-8"))[1]
        for icon in (files("fonts") / "icons").iterdir()
    },
}


@pytest.mark.parametrize("name", sorted(OUTLINES))
def test_svg_outlines_are_read_as_reportlab_reads_them(name):
    expected, steps = SvgPath(OUTLINES[name]), list(steps_of(OUTLINES[name]))
    assert ["mlch".index(operator) for operator, _ in steps] == expected.operators
    numbers = [part for _, points in steps for point in points for part in (point.real, point.imag)]
    assert numbers == pytest.approx(expected.points, abs=0.01)


def test_an_arcs_flags_need_no_space_after_them():
    assert list(steps_of("M0 0a5 5 0 0110 0")) == list(steps_of("M0 0a5 5 0 0 1 10 0"))


@pytest.mark.parametrize("font", Font)
def test_a_face_has_the_glyphs_and_widths_that_reportlab_finds(font):
    face = face_of(font)
    expected = TTFont("checked", BytesIO(face.file)).face
    for code in (*range(0x20, 0x2400), 0xFFFF, 0x1F3B2):
        if expected.charToGlyph.get(code) and code <= 0xFFFF:
            assert face[chr(code)].width == pytest.approx(expected.charWidths[code])
            assert face[chr(code)].glyph == expected.charToGlyph[code] or chr(code).isspace()
        else:
            with pytest.raises(KeyError):
                face[chr(code)]


def test_a_proof_looks_like_the_print():
    def drawn(document):
        canvas = Canvas(PAGE, document=document)
        canvas.next_page()
        for row, font in enumerate(Font):
            canvas.text("Zoë (−5) Ζωή Зоя", (5, 10 + 8 * row), Type(14, font, tracking=0.1))
        with canvas.clipped(circle((80, 20), 9)):
            canvas.icon("ship", Box(70, 10, 20, 20), RED)
        canvas.picture((Layer(OUTLINES["curves"], RED, BLACK),), Box(70, 35, 20, 20))
        return canvas.finish()

    proof = drawn(ProofDocument(PAGE))
    seen, printed = (np.asarray(render_page(pdf, 8, page=1, grey=True), int) for pdf in (proof, drawn(None)))
    assert len(PdfReader(BytesIO(proof), strict=True).pages) == 2
    assert printed.min() < 80
    assert np.abs(seen - printed).max() <= 2
