"""The decks, boards and dice, and all the paper of a changed edition."""

import re
from collections import Counter
from importlib.resources import files

import pytest
from pypdfium2 import PdfDocument

from games.rolling_seas.edition import current_edition
from games.rolling_seas.edition_file import exported, read_edition
from games.rolling_seas.edition_file.values import UNPRINTABLE
from games.rolling_seas.table_view import card_view
from sheets.cards.deck import CardCanvas
from sheets.cards.options import SIZES
from sheets.kit import PrintOptions, current_code, find_layout
from sheets.lettering import Font, Type
from sheets.paper import Paper
from sheets.printing import print_kit
from sheets.rolling_seas.colours import TONES
from sheets.rolling_seas.decks import faces
from sheets.rolling_seas.decks.paintings import painting_of
from sheets.rolling_seas.kit import KIT
from sheets.rolling_seas.layout import SYMBOLS
from sheets.rolling_seas.wind_dice import CLOCKWISE
from tests.games.rolling_seas.changed_editions import changed_edition
from tests.sheets.rolling_seas.test_rulebook import part, says, words_of
from tests.sheets.rolling_seas.test_sheet import assert_nothing_collides

HOUSE = current_edition()


def test_the_decks_hold_24_adventures_and_18_calms_under_one_back():
    decks = faces.decks_of(HOUSE)
    assert [deck.count for deck in decks] == [24, 18]
    assert len({card.back for deck in decks for card in deck.cards}) == 1
    assert len({id(painting_of(card)) for card in HOUSE.cards.values()}) == len(HOUSE.cards)


def test_each_card_shows_what_the_tv_shows(monkeypatch):
    drawn, box = [], SIZES["poker"].box
    monkeypatch.setattr(faces, "draw_marks", lambda canvas, marks, *_: drawn.append(marks))
    for card in HOUSE.cards.values():
        view, canvas = card_view(card, 2), CardCanvas(box)
        drawn.clear()
        faces.Face(card)(canvas, box, 0)
        pdf = canvas.finish()
        assert says(pdf, view["kind_name"].upper() + view["name"])
        if view.get("column"):
            assert re.search(f"COLUMN(ROW)?{view['column']}(ROW|or)*{view['row']}(?![0-9])", words_of(pdf))
        else:
            assert says(pdf, "Out of the ship’s sight" if "shape" in view else view["instruction"].rstrip("."))
        assert says(pdf, f"Pass maps {view.get('passes')}") == bool(view.get("passes"))
        if "shape" in view:
            squares = view["shape"]["squares"]
            pitch = min(faces.LARGEST_SQUARE_MM, faces.SHAPE_MM / view["shape"]["rows"])
            wanted = [
                SYMBOLS[at["symbol"]][1].marks(box.part(at["x"] * pitch, at["y"] * pitch, pitch, pitch))
                for at in squares
            ]
            assert _strokes(drawn) == pytest.approx(_strokes(wanted))


def _strokes(signs):
    """From the first point of all."""
    points = [complex(*point) for marks in signs for mark in marks for stroke in mark.strokes() for point in stroke]
    return [point - points[0] for point in points]


def test_the_cards_have_the_colours_of_the_tvs():
    styles = (files("templates") / "static/rolling_seas/screen.css").read_text(encoding="utf-8")
    on_tv = {kind: int(tone, 16) for kind, tone in re.findall(r"\.card\.(\w+) \{ --tone: #(\w+);", styles)}
    assert on_tv == {kind: tone.rgb for kind, tone in TONES.items()}


def test_a_paper_die_and_a_d12_have_two_faces_for_each_cardinal_and_one_for_each_diagonal():
    fair = Counter(["N", "N", "E", "E", "S", "S", "W", "W", "NE", "SE", "SW", "NW"])
    ((die,),) = (deck.cards for deck in KIT.parts["wind-dice"].decks(PrintOptions()))
    assert die.count == 3
    assert Counter(face.name for face in die.front.faces) == Counter(wind.name for wind in CLOCKWISE) == fair


def test_the_board_and_the_rulebook_give_the_same_d12_table():
    assert says(part("boards"), "N 1 or 2") and says(part("boards"), "W 10 or 11") and says(part("boards"), "NW 12")
    assert says(part("rules"), "Wind N NE E SE S SW W NW On a d12 1 or 2 3 4 or 5 6 7 or 8 9 10 or 11 12")
    assert says(part("rules"), "15 adventure and 15 smooth sailing cards. Shuffle them together, and put 5 away")


def test_every_sign_that_a_name_may_have_is_in_every_font():
    signs = UNPRINTABLE.sub("", "".join(map(chr, range(0x2100))))
    assert all(Type(10, font).width_mm(signs) for font in Font)


def test_an_owners_names_and_numbers_reach_every_part():
    text = (
        exported()
        .replace("Sloop", "Coracle")
        .replace("Kraken", "Nessie")
        .replace("{ gold = 2 },", "{ gold = 7, wind = 9 },")
    )
    options = {"edition": read_edition(text), "players": 1}
    wanted = {"sheets": "Coracle", "large-print": "Coracle", "cards": "Nessie", "boards": "79", "reference": "79"}
    for name, words in wanted.items():
        assert words in words_of(print_kit("rolling-seas", PrintOptions(only=(name,), **options))), name


@pytest.mark.parametrize("seed", range(3))
def test_a_changed_edition_fits_its_paper(seed):
    edition = read_edition(changed_edition(seed))
    assert_nothing_collides(find_layout(current_code("rolling-seas", 1, Paper.LETTER, edition)))
    pdf = print_kit("rolling-seas", PrintOptions(1, 1, Paper.LETTER, tuple(KIT.parts), edition=edition))
    with PdfDocument(pdf) as document:
        assert edition in document[0].get_textpage().get_text_range()
