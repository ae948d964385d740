"""The rulebook's pages, in order."""

from games.rolling_seas.edition import find_edition
from sheets.booklet import Block, fill, stack
from sheets.canvas import Align, Canvas
from sheets.geometry import Box
from sheets.layout import Layout
from sheets.lettering import Font, Type
from sheets.palette import SOFT_INK
from sheets.paths import line
from sheets.rolling_seas.colours import SKETCH
from sheets.rolling_seas.rulebook import actions, beginning, ending

TEXT_WIDTH_MM = 184
MARGIN_MM = 11
FOOTER_MM = 7


def rulebook_pdf(layout: Layout, low_ink: bool) -> bytes:
    """The layout is of the sheet that its pictures show."""
    edition, page = find_edition(layout.code.edition), layout.page
    pages: list[list[Block]] = [
        beginning.first_page(layout, edition),
        beginning.round_page(layout, edition),
        actions.sailing_page(edition),
        actions.ashore_page(layout, edition),
        ending.scoring_page(layout, edition),
        ending.last_page(),
    ]
    canvas = Canvas(page, "Rolling Seas: how to play", low_ink=low_ink)
    area = Box((page.width - TEXT_WIDTH_MM) / 2, MARGIN_MM, TEXT_WIDTH_MM, page.height - 2 * MARGIN_MM - FOOTER_MM / 2)
    for number, blocks in enumerate(pages, 1):
        if number > 1:
            canvas.next_page()
        fill(canvas, stack(*blocks, gap=3.5, stretch=6), area)
        _footer(canvas, number, area.part(0, area.height + 2.5, area.width, FOOTER_MM / 2))
    return canvas.finish()


def _footer(canvas: Canvas, number: int, box: Box) -> None:
    title = canvas.label("Rolling Seas: how to play", box, Type(8, Font.FLOURISH, SOFT_INK), Align.LEFT)
    canvas.draw(line((box.x + title + 2, box.centre[1]), (box.right - 4, box.centre[1])), stroke=SKETCH, weight=0.12)
    canvas.label(str(number), box, Type(9, Font.BOLD), Align.RIGHT)
