"""The large-print pages as PDFs, with what both have at their foot."""

from collections.abc import Sequence

from games.rolling_seas.edition import find_edition
from sheets.canvas import Align, Canvas
from sheets.code import SheetCode
from sheets.geometry import Box
from sheets.kit import find_layout
from sheets.landmarks import draw_landmarks
from sheets.layout import Layout
from sheets.lettering import Font, Type
from sheets.palette import INK, RULE, SOFT_INK
from sheets.paths import line
from sheets.rolling_seas.colours import EMBLEM
from sheets.rolling_seas.large_print.chart_page import draw_chart_page
from sheets.rolling_seas.large_print.layout import NAME
from sheets.rolling_seas.large_print.log_page import draw_log_page
from sheets.spread import Leaf

PAIR_ICONS = ("anchor", "compass", "monster", "explore", "cannon", "pirate", "port", "monolith")
"""So that those who cannot read a number can still keep their two pages together."""


def pages_pdf(codes: Sequence[SheetCode], low_ink: bool) -> bytes:
    title = f"Rolling Seas in large print, map {codes[0].map}"
    canvas = Canvas(Leaf(codes[0].paper, 1).box, title, low_ink=low_ink)
    for number, code in enumerate(codes):
        if number:
            canvas.next_page()
        _page(canvas, code)
    return canvas.finish()


def _page(canvas: Canvas, code: SheetCode) -> None:
    leaf, whole = Leaf(code.paper, code.page), find_layout(code.whole)
    with canvas.moved((0, leaf.box.y), (0, 0)):
        draw = draw_chart_page if code.page == 1 else draw_log_page
        draw(canvas, whole, find_edition(code.edition), leaf.frame)
        _foot(canvas, code, whole, leaf.frame)
    with canvas.moved((0, 0), (0, leaf.box.height), degrees=-90):
        draw_landmarks(canvas, find_layout(code))


def _foot(canvas: Canvas, code: SheetCode, whole: Layout, frame: Box) -> None:
    """Between the markers."""
    baseline = frame.y + 193.6
    canvas.icon("ship", frame.part(10, 188, 8, 8), EMBLEM)
    title = Type(16.5, Font.TITLE, INK._replace(low_ink=0.45))
    canvas.text("Rolling Seas", (frame.x + 19, baseline - 1.9), title)
    credit = Type(7, colour=SOFT_INK)
    canvas.text("By George Jaros. Unofficial sheet.", (frame.x + 19, baseline + 1.8), credit)
    canvas.label(f"Map {code.map}", frame.part(60, 188, 24, 8), Type(15, Font.BOLD), Align.RIGHT)
    name = frame.part(*NAME)
    canvas.text("Captain", (name.x - 1, baseline + 0.6), Type(14, Font.FLOURISH), Align.RIGHT)
    canvas.draw(line(name.at(0, 0.92), name.at(1, 0.92)), stroke=RULE, weight=0.3)
    canvas.icon(PAIR_ICONS[(code.pair - 1) % len(PAIR_ICONS)], frame.part(186, 188, 8, 8), EMBLEM)
    canvas.label(f"Pair {code.pair}", frame.part(196, 188, 24, 8), Type(19, Font.BOLD), Align.LEFT)
    canvas.label(f"page {code.page} of {len(whole.pages)}", frame.part(220, 188, 34, 8), Type(15), Align.RIGHT)
