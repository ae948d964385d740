"""Cards as pixels, exactly as they are printed, for the reader to compare with and the simulator to lay out."""

from collections.abc import Sequence

from PIL import Image

from sheets.canvas import Canvas
from sheets.king_idle_ii.border import CARD, coded_cards
from sheets.king_idle_ii.faces import Front, draw_back
from sheets.raster import render_pages


def card_pictures(px_per_mm: float, numbers: Sequence[int | None] = (), *, grey: bool = False) -> list[Image.Image]:
    """By number, with `None` for a back. With no numbers, every card and then a back."""
    canvas = Canvas(CARD)
    for index, number in enumerate(numbers or [*range(len(coded_cards())), None]):
        if index:
            canvas.next_page()
        (draw_back if number is None else Front(number))(canvas, CARD)
    pages = render_pages(canvas.finish(), (round(CARD.width * px_per_mm), round(CARD.height * px_per_mm)))
    return [page.convert("L") if grey else page for page in pages]
