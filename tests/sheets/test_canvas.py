from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from io import BytesIO

import numpy as np
import pytest
from pypdf import PdfReader

from games.errors import InputError
from sheets.booklet import columns, figure, fill, panel, paragraph, stack
from sheets.canvas import Align, Canvas
from sheets.geometry import Box
from sheets.lettering import Font, Type
from sheets.palette import BLACK, WHITE
from sheets.paths import circle, rectangle
from sheets.prose import Prose
from sheets.raster import render_page

PAGE = Box(0, 0, 100, 60)
PX_PER_MM = 10
ICONS = sorted(path.name.removesuffix(".svg") for path in (files("fonts") / "icons").iterdir())


def drawn(draw, low_ink=False):
    canvas = Canvas(PAGE, "Test", low_ink=low_ink)
    draw(canvas)
    return canvas.finish()


def inked(pdf):
    """The box around all the ink, or `None`."""
    rows, across = np.nonzero(np.asarray(render_page(pdf, PX_PER_MM, grey=True)) < 240)
    if not rows.size:
        return None
    return Box(*np.array([across.min(), rows.min(), np.ptp(across) + 1, np.ptp(rows) + 1]) / PX_PER_MM)


def lies_in(inner, outer):
    return Box.enclosing([inner, outer]) == pytest.approx(outer, abs=0.25)


def text_of(pdf):
    return PdfReader(BytesIO(pdf)).pages[0].extract_text()


def test_places_are_millimetres_from_the_top_left():
    box = Box(10, 5, 30, 20)
    assert inked(drawn(lambda canvas: canvas.draw(rectangle(box), BLACK))) == pytest.approx(box, abs=0.21)
    assert inked(drawn(lambda canvas: canvas.draw(circle((20, 30), 5), BLACK))) == pytest.approx(
        (15, 25, 10, 10), abs=0.21
    )


def test_a_moved_drawing_is_scaled_and_turned_clockwise():
    def draw(canvas):
        with canvas.moved((10, 10), (50, 20), scale=2, degrees=90):
            canvas.draw(rectangle(Box(10, 10, 10, 2)), BLACK)

    assert inked(drawn(draw)) == pytest.approx((46, 20, 4, 20), abs=0.21)


def test_a_wash_is_left_out_of_a_low_ink_print():
    def draw(canvas):
        canvas.draw(rectangle(Box(10, 10, 10, 10)), BLACK.wash(0.3))

    assert inked(drawn(draw))
    assert inked(drawn(draw, low_ink=True)) is None


@pytest.mark.parametrize("align", Align)
def test_a_label_shrinks_to_fit_its_box(align):
    box = Box(20, 20, 30, 10)
    ink = inked(drawn(lambda canvas: canvas.label("A very long name for a ship", box, Type(20, tracking=0.1), align)))
    assert lies_in(ink, box)
    assert ink.width > 29


def test_a_label_is_text_and_never_markup():
    words = r"*Zoë* {gold} (a\b) Ζωή Зоя"
    assert text_of(drawn(lambda canvas: canvas.label(words, PAGE, Type(10)))).strip() == words


@pytest.mark.parametrize("font", Font)
def test_a_character_that_the_font_lacks_is_an_error_and_not_a_blank(font):
    with pytest.raises(InputError, match="no '海'"):
        drawn(lambda canvas: canvas.text("Sea 海", (5, 5), Type(10, font)))


@pytest.mark.parametrize("name", ICONS)
def test_each_icon_fills_its_box_and_is_credited(name):
    box = Box(30, 10, 20, 20)
    ink = inked(drawn(lambda canvas: canvas.icon(name, box)))
    assert lies_in(ink, box)
    assert max(ink.width, ink.height) > 15
    assert f"`{name}`" in (files("fonts") / "CREDITS.md").read_text(encoding="utf-8")


def test_an_icon_is_stored_once_however_often_it_is_drawn():
    def draw(canvas):
        for box in Box(0, 0, 2, 2).repeated(40):
            canvas.icon("ship", box)

    assert len(PdfReader(BytesIO(drawn(draw))).pages[0]["/Resources"]["/XObject"]) == 1


def test_threads_do_not_mix_up_each_others_fonts():
    def page(number):
        return drawn(lambda canvas: canvas.label("".join(chr(0x410 + n) for n in range(number, 60)), PAGE, Type(8)))

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(page, range(24))) == list(map(page, range(24)))


def test_prose_wraps_within_its_width_and_loses_no_word():
    words, box, prose = "Sail *far* and {gold} bring *the good* stories home " * 3, Box(10, 5, 40, 0), Prose(Type(10))
    pdf = drawn(lambda canvas: prose.draw(canvas, words, box))
    assert lies_in(inked(pdf), box._replace(height=prose.height_mm(words, box.width)))
    assert text_of(pdf).split() == words.replace("*", "").replace("{gold}", "").split()


def test_prose_breaks_where_it_is_told_to():
    prose = Prose(Type(10))
    assert prose.height_mm("one\ntwo", 100) == 2 * prose.height_mm("one two", 100)
    assert prose.width_mm("one\nthree") == prose.width_mm("three")


def test_prose_shrinks_to_fit_its_box():
    box = Box(10, 10, 25, 8)
    assert lies_in(inked(drawn(lambda canvas: Prose(Type(14)).fit(canvas, "Far too many words " * 4, box))), box)


def test_blocks_are_placed_in_columns_and_stacks():
    placed = []
    short, tall = (figure(height, lambda _, box: placed.append(box)) for height in (5, 20))
    block = panel(columns(stack(short, short, gap=2), tall, widths=[30], gap=4), WHITE, BLACK, padding=3)
    drawn(lambda canvas: fill(canvas, block, PAGE))
    assert block.height_mm(PAGE.width) == 26
    assert placed == [Box(3, 3, 30, 5), Box(3, 10, 30, 5), Box(37, 3, 60, 20)]


def test_words_that_would_run_off_the_page_are_an_error():
    with pytest.raises(ValueError, match="too tall"):
        drawn(lambda canvas: fill(canvas, paragraph("word " * 500, Prose(Type(10))), PAGE))
