"""The one page that each player writes on."""

from games.rolling_seas.edition import find_edition
from sheets.canvas import Align, Canvas
from sheets.code import SheetCode
from sheets.fields import NameField
from sheets.geometry import Box
from sheets.kit import find_layout
from sheets.landmarks import draw_landmarks
from sheets.layout import Layout
from sheets.lettering import Font, Type
from sheets.palette import RULE, SOFT_INK
from sheets.paths import line
from sheets.rolling_seas.board import draw_board
from sheets.rolling_seas.colours import EMBLEM, HEADING, HINT
from sheets.rolling_seas.ledger import draw_ledger
from sheets.rolling_seas.legend import draw_legend
from sheets.rolling_seas.map_art import draw_map
from sheets.rolling_seas.spare_room import draw_spare_room


def sheet_pdf(code: SheetCode, low_ink: bool = False) -> bytes:
    layout = find_layout(code)
    canvas = Canvas(layout.page, f"Rolling Seas, map {code.map}", low_ink=low_ink)
    draw_sheet(canvas, layout)
    draw_landmarks(canvas, layout)
    return canvas.finish()


def draw_sheet(canvas: Canvas, layout: Layout) -> None:
    """All but the markers and the code."""
    edition = find_edition(layout.code.edition)
    _title(canvas, layout.regions["title"])
    _name_line(canvas, layout)
    draw_map(canvas, layout)
    draw_ledger(canvas, layout)
    draw_board(canvas, layout, edition)
    draw_spare_room(canvas, layout)
    draw_legend(canvas, layout)


def _title(canvas: Canvas, box: Box) -> None:
    canvas.icon("ship", box.part(0, 0, box.height, box.height).inset(0.2), EMBLEM)
    x = box.x + box.height + 1.2
    x += canvas.text("Rolling Seas", (x, box.y + 6.6), Type(23, Font.TITLE, HEADING.colour._replace(low_ink=0.45))) + 2
    for row, words in enumerate(("A game by George Jaros", "Unofficial Rollwright sheet")):
        canvas.label(words, Box(x, box.y + 2.3 + row * 2.4, box.right - x, 2.4), HINT, Align.LEFT)


def _name_line(canvas: Canvas, layout: Layout) -> None:
    name = layout.field("name")
    assert isinstance(name, NameField)
    canvas.draw(line(name.box.at(0, 0.92), name.box.at(1, 0.92)), stroke=RULE, weight=0.2)
    canvas.text("Captain", name.box.at(-0.015, 0.9), Type(8, Font.FLOURISH, SOFT_INK), Align.RIGHT)
