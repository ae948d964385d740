import re
from functools import cache
from io import BytesIO

import numpy as np
import pytest
from pypdf import PdfReader

from games.errors import OptionError
from sheets import printing
from sheets.canvas import Canvas
from sheets.cards.boards import Board
from sheets.cards.deck import Card, Deck
from sheets.cards.design import Back, Front
from sheets.cards.options import SIZES, Backs, Format, Size
from sheets.kit import Kit, Part, PrintOptions, current_code, find_kit
from sheets.kit_export import export_kit
from sheets.lettering import Type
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


@pytest.mark.parametrize(("players", "card_pages"), [(1, 1), (2, 1), (3, 2), (8, 4)])
def test_each_player_gets_a_sheet_and_half_a_page_of_reference(players, card_pages):
    assert len(pages(kit(players=players, only=("sheets",)))) == players
    assert len(pages(kit(players=players, only=("reference",)))) == card_pages


@pytest.fixture
def mixed(monkeypatch):
    """A kit with a part of each kind, and an odd number of pages wherever that could upset the backs."""

    def leaves(*words):
        canvas = Canvas(Paper.A4.page)
        for number, word in enumerate(words):
            if number:
                canvas.next_page()
            canvas.text(word, (50, 50), Type(12))
        return canvas.finish()

    def deck(name, back):
        return lambda _: [Deck(name, SIZES["mini"], (Card(name, Front(name), back, 2),))]

    parts = {
        "sheets": Part("Sheets", lambda _: leaves("sheet", "sheet")),
        "rules": Part("Rules", lambda _: leaves("one", "two", "three"), two_sided=True),
        "tokens": Part("Tokens", decks=deck("token", None)),
        "board": Part("Board", board=lambda _: Board(Size(300, 200), lambda canvas, box: canvas.icon("map", box))),
        "cards": Part("Cards", decks=deck("front", Back("rear"))),
        "extra": Part("Extra", lambda _: leaves("extra"), usual=False),
    }
    monkeypatch.setattr(printing, "find_kit", lambda _: Kit(parts))
    return lambda **options: PdfReader(BytesIO(print_kit(GAME, PrintOptions(**options))))


def first_words(reader):
    return " ".join(page.extract_text().split()[0].replace("This", "-") for page in reader.pages)


@pytest.mark.parametrize(
    ("options", "words", "sides"),
    [
        ({}, "Rolling - sheet - sheet - one two three - token - A - A1 - B1 - front rear", "/DuplexFlipLongEdge"),
        ({"backs": Backs.FOLD}, "Rolling sheet sheet one two three token A A1 B1 front", "/Simplex"),
        ({"only": ("sheets", "tokens")}, "sheet sheet token", "/Simplex"),
        ({"only": ("cards",)}, "front rear", "/DuplexFlipLongEdge"),
        ({"only": ("extra", "contents")}, "Rolling extra", "/Simplex"),
        (
            {"only": ("all",), "backs": Backs.NONE},
            "Rolling sheet sheet one two three token A A1 B1 front extra",
            "/Simplex",
        ),
    ],
)
def test_a_kit_is_one_job_in_which_every_back_follows_its_front(mixed, options, words, sides):
    reader = mixed(**options)
    assert (first_words(reader), reader.viewer_preferences.duplex) == (words, sides)


def test_the_contents_and_the_bookmarks_lead_to_the_parts(mixed):
    reader = mixed()
    marks = {mark.title: reader.get_destination_page_number(mark) + 1 for mark in reader.outline if "/Title" in mark}
    assert marks == {"Contents": 1, "Sheets": 3, "Rules": 7, "Tokens": 11, "Board": 13, "Cards": 19}
    listed = re.findall(r"pages (\d+)–(\d+)", reader.pages[0].extract_text())
    assert [int(page) for span in listed for page in span] == [3, 6, 7, 10, 11, 12, 13, 18, 19, 20]
    assert reader.metadata.title == "Rolling Seas: print and play"


def test_the_contents_name_what_was_left_out(mixed):
    assert re.findall(r"--only \w+", mixed().pages[0].extract_text()) == ["--only extra"]
    assert "also print" not in mixed(only=("all",)).pages[0].extract_text()


def test_a_first_game_takes_no_page_that_it_does_not_need():
    reader = PdfReader(BytesIO(kit(players=4)))
    titles = [mark.title for mark in reader.outline if "/Title" in mark]
    assert titles == ["Contents", "Player sheets", "Reference cards", "Rulebook"]
    assert (len(reader.pages), reader.viewer_preferences.duplex) == (1 + 4 + 2 + 7, "/Simplex")


def test_a_rulebook_flipped_on_its_short_edge_still_reads_as_a_book(mixed):
    reader = mixed(backs=Backs.SHORT_EDGE, only=("rules", "cards"))
    assert [page.rotation for page in reader.pages] == [0, 180, 0, 0, 0, 0]


@pytest.mark.usefixtures("mixed")
@pytest.mark.parametrize(
    ("kind", "names"),
    [
        (Format.PNG, {"extra-1.png", "cards/001-front-front-x2.png", "cards/back.png"}),
        (Format.TTS, {"cards/front.json", "cards/front-faces-1.png", "cards/front-backs-1.png"}),
    ],
)
def test_a_kit_is_exported_as_pictures(tmp_path, kind, names):
    written = export_kit(GAME, PrintOptions(only=("cards", "extra")), tmp_path, kind)
    assert {path.relative_to(tmp_path).as_posix() for path in written if path.is_file()} == names
    with pytest.raises(OptionError, match="has cards"):
        export_kit(GAME, PrintOptions(only=("sheets",)), tmp_path, Format.TTS)


def test_tabletop_simulator_gets_even_the_decks_that_are_not_usually_printed(tmp_path, monkeypatch):
    monkeypatch.setattr("sheets.kit_export.write_deck", lambda deck, folder, *_: [folder])
    written = export_kit(GAME, PrintOptions(), tmp_path, Format.TTS)
    assert sum(path.name.startswith("cards") for path in written) == 2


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
    only = "contents", "sheets"
    assert print_kit(GAME, PrintOptions(only=only)) == kit(only=only)


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("chess", PrintOptions(), "no game called 'chess'. Choose from: rolling-seas"),
        (GAME, PrintOptions(players=0), "1 to 8 players, not 0"),
        (GAME, PrintOptions(players=9), "1 to 8 players, not 9"),
        (GAME, PrintOptions(map=0), "no map 0"),
        (GAME, PrintOptions(map=10_000), "no map 10000"),
        (GAME, PrintOptions(only=("sheets", "dice")), "no part called 'dice'. Choose from: sheets, .*contents"),
    ],
)
def test_a_wrong_option_says_what_is_on_offer(game, options, message):
    with pytest.raises(OptionError, match=message):
        print_kit(game, options)
