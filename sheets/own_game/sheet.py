"""The one page that each player writes on. Once released, a change to its art is a new layout version."""

from games.own_game.design import Design, Kind
from sheets.canvas import Align, Canvas
from sheets.code import SheetCode
from sheets.geometry import Box
from sheets.handwriting import draw_marks, scribble
from sheets.landmarks import draw_landmarks
from sheets.lettering import Font, Type
from sheets.marks import Glyph, Mark
from sheets.own_game.banner import draw_banner, draw_landscape, titling
from sheets.own_game.drawing import draw_panel
from sheets.own_game.layout import NAME_LINE, glyph_of, page_on, sheet_layout
from sheets.own_game.panels import BANNER_MM
from sheets.own_game.style import SMALL, Hue
from sheets.palette import RULE, SOFT_INK, WHITE
from sheets.paths import line, rounded
from sheets.prose import Prose

FOOTNOTE = Prose(Type(7.5), 1.12)
SAMPLE_MM = 5.6
MARKING = {"cross": "*Cross* a box", "ring": "*Ring* a box", "tick": "*Tick* a box"}


def sheet_pdf(design: Design, code: SheetCode, low_ink: bool) -> bytes:
    layout, page = sheet_layout(design, code), page_on(design, code.paper)
    canvas, frame = Canvas(layout.page, design.title, low_ink=low_ink), layout.frame.box
    _head(canvas, design, frame)
    draw_banner(canvas, design, page.banner)
    for panel, box in page.panels:
        draw_panel(canvas, panel, box, page.zoom)
    if page.foot.height > BANNER_MM[0]:
        draw_landscape(canvas, design, page.foot)
    _foot(canvas, design, frame)
    draw_landmarks(canvas, layout)
    return canvas.finish()


def _head(canvas: Canvas, design: Design, frame: Box) -> None:
    name, players = frame.part(*NAME_LINE), design.players
    canvas.draw(line(name.at(0, 0.95), name.at(1, 0.95)), stroke=RULE, weight=0.2)
    style = titling(design.player, 11, Hue(design.legend.colour).full, Font.FLOURISH).fitting(design.player, 22)
    canvas.text(design.player, name.at(-0.02, 0.93), style, Align.RIGHT)
    count = " to ".join(map(str, sorted({players[0], players[-1]})))
    facts = (
        design.by and f"By {design.by}",
        f"{count} player{'s' * (players[-1] > 1)}",
        f"{design.rounds} rounds" * (design.rounds > 1),
    )
    canvas.label("  ·  ".join(filter(None, facts)), frame.part(11, 4.5, 80, 4), Type(9, colour=SOFT_INK), Align.LEFT)


def _foot(canvas: Canvas, design: Design, frame: Box) -> None:
    """How to mark the sheet, in the very signs that the reader looks for."""
    boxed = [field for field in design.fields.values() if field.kind in (Kind.MARKS, Kind.TRACK, Kind.CHOICE)]
    samples = {MARKING[field.sign]: [glyph_of(field.sign)] for field in boxed}
    samples |= {"*Spend* it with a cross": [Glyph.RING, Glyph.CROSS]} if any(field.spend for field in boxed) else {}
    for number, (words, glyphs) in enumerate(samples.items()):
        cell = frame.part(11 + number % 2 * 40, 245.4 + number // 2 * 6.6, SAMPLE_MM, SAMPLE_MM)
        _sample(canvas, cell, [mark for glyph in glyphs for mark in glyph.marks(cell)], words, 32)
    cell = frame.part(11, 245.4 + (len(samples) + 1) // 2 * 6.6, SAMPLE_MM, SAMPLE_MM)
    cancelled = [*Glyph.CIRCLE.marks(cell), scribble(cell.scaled(0.72))]
    _sample(canvas, cell, cancelled, "To *cancel* a mark or a number, scribble it out solid.", 72)
    canvas.icon("camera", frame.part(105, 246, 8, 8), Hue(design.legend.colour).emblem)
    words = "*Add up your score,* then photograph the whole page, and Rollwright checks it."
    FOOTNOTE.fit(canvas, words, frame.part(115, 245.4, 46, 9.2))
    canvas.label("Icons: game-icons.net, CC BY 3.0", frame.part(105, 255.5, 56, 3), SMALL.scaled(0.85), Align.RIGHT)


def _sample(canvas: Canvas, cell: Box, marks: list[Mark], words: str, width: float) -> None:
    canvas.draw(rounded(cell, 0.8), WHITE, RULE, 0.16)
    draw_marks(canvas, marks, nib_mm=0.3)
    FOOTNOTE.fit(canvas, words, cell.part(SAMPLE_MM + 1.5, 0, width, SAMPLE_MM))
