from functools import cache
from io import BytesIO

import numpy as np
import pytest
from pypdf import PdfReader

from games.errors import OptionError
from games.registry import GAMES
from sheets.kit import PrintOptions, current_code, find_kit
from sheets.paper import Paper
from sheets.printing import print_kit
from sheets.raster import render_page

GAME = "rolling-seas"
PX_PER_MM = 4


@cache
def kit(game=GAME, **options):
    return print_kit(game, PrintOptions(**options))


def pages(pdf):
    return PdfReader(BytesIO(pdf)).pages


@cache
def rendered(pdf):
    return [np.asarray(render_page(pdf, PX_PER_MM, number, grey=True)) for number in range(len(pages(pdf)))]


def resources(pdf, kind):
    return [item.get_object() for page in pages(pdf) for item in page["/Resources"].get(kind, {}).values()]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("paper", "size_mm"), [(Paper.A4, (210, 297)), (Paper.LETTER, (215.9, 279.4))])
def test_every_page_is_the_size_asked_for_and_keeps_7_mm_from_its_edge(game, paper, size_mm):
    pdf, margin = kit(game, players=1, paper=paper), 7 * PX_PER_MM - 1
    for page, pixels in zip(pages(pdf), rendered(pdf), strict=True):
        assert [float(length) * 25.4 / 72 for length in page.mediabox[2:]] == pytest.approx(size_mm, abs=0.01)
        rim = pixels.copy()
        rim[margin:-margin, margin:-margin] = 255
        assert rim.min() == 255
        assert pixels.min() < 100


@pytest.mark.parametrize("game", GAMES)
def test_every_font_is_embedded(game):
    fonts = resources(kit(game, players=1, paper=Paper.A4), "/Font")
    assert fonts
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


@pytest.mark.parametrize("game", GAMES)
def test_different_subsets_of_a_font_have_different_names(game):
    fonts = resources(kit(game, players=1, paper=Paper.A4), "/Font")
    named = {(font["/BaseFont"], font["/FontDescriptor"]["/FontFile2"].get_data()) for font in fonts}
    assert len(named) == len(dict(named))


@pytest.mark.parametrize("game", GAMES)
def test_the_art_is_all_vector(game):
    pdf = kit(game, players=1, paper=Paper.A4)
    assert {art["/Subtype"] for art in resources(pdf, "/XObject")} == {"/Form"}
    assert not any(page.images for page in pages(pdf))


@pytest.mark.parametrize("game", GAMES)
def test_low_ink_takes_under_half_the_ink_on_every_page(game):
    full, low = rendered(kit(game, players=1, paper=Paper.A4)), rendered(kit(game, players=1, low_ink=True))
    for one, other in zip(full[1:], low[1:], strict=True):
        assert (255.0 - other).sum() < (255.0 - one).sum() / 2


@pytest.mark.parametrize(("players", "card_pages"), [(1, 1), (2, 1), (3, 2), (8, 4)])
def test_each_player_gets_a_sheet_and_half_a_page_of_reference(players, card_pages):
    assert len(pages(kit(players=players, only=("sheets",)))) == players
    assert len(pages(kit(players=players, only=("reference",)))) == card_pages


def test_bookmarks_lead_to_the_parts_in_order():
    reader = PdfReader(BytesIO(kit(players=3)))
    marks = [(mark.title, reader.get_destination_page_number(mark)) for mark in reader.outline]
    assert marks == [("Contents", 0), ("Player sheets", 1), ("Reference cards", 4), ("Rulebook", 6)]
    assert len(reader.pages) == 12
    assert reader.metadata.title == "Rolling Seas: print and play"


def test_parts_keep_their_order_and_come_once_however_they_are_asked_for():
    reader = PdfReader(BytesIO(kit(players=1, only=("reference", "sheets", "reference"))))
    assert [mark.title for mark in reader.outline] == ["Player sheets", "Reference cards"]


def test_each_sheet_is_exactly_the_page_that_the_reader_expects():
    expected = rendered(find_kit(GAME).sheet_pdf(current_code(GAME, 12, Paper.LETTER), False))[0]
    for page in rendered(kit(players=2, map=12, paper=Paper.LETTER, only=("sheets",))):
        assert np.array_equal(page, expected)


def test_copies_share_their_fonts_and_art():
    assert len(kit(players=8, only=("sheets",))) < 1.1 * len(kit(players=1, only=("sheets",)))


def test_the_same_options_give_the_same_bytes():
    assert print_kit(GAME, PrintOptions(players=3)) == kit(players=3)


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("chess", PrintOptions(), "no game called 'chess'. Choose from: rolling-seas"),
        (GAME, PrintOptions(players=0), "1 to 8 players, not 0"),
        (GAME, PrintOptions(players=9), "1 to 8 players, not 9"),
        (GAME, PrintOptions(map=0), "no map 0"),
        (GAME, PrintOptions(map=10_000), "no map 10000"),
        (GAME, PrintOptions(only=("sheets", "dice")), "no part called 'dice'. Choose from: sheets, reference, rules"),
    ],
)
def test_a_wrong_option_says_what_is_on_offer(game, options, message):
    with pytest.raises(OptionError, match=message):
        print_kit(game, options)
