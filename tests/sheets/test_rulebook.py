import random
from io import BytesIO
from itertools import combinations, pairwise

import pytest
from pypdf import PdfReader

from games.errors import InputError
from sheets.booklet import figure
from sheets.cards.deck import Card, Deck
from sheets.cards.options import SIZES, CardOptions
from sheets.cards.press import print_decks
from sheets.flowing import Heading, poured, run_of
from sheets.geometry import Box
from sheets.kit import PrintOptions
from sheets.palette import RED
from sheets.rulebook import NEW_PAGE, Reference, Rulebook, Theme, wide

AREA = Box(10, 10, 180, 250)
THEME = Theme(RED, signs={"cube": lambda canvas, box: canvas.icon("gem", box)})


def block(height):
    return figure(height, lambda *_: None)


def heading():
    return Heading(lambda _: 8, lambda *_: None, "Title")


@pytest.mark.parametrize("seed", range(12))
def test_every_block_is_placed_once_in_order_on_the_page_and_under_its_heading(seed):
    chance = random.Random(seed)
    sections = [[heading(), *(block(chance.uniform(3, 110)) for _ in range(chance.randint(1, 4)))] for _ in range(12)]
    runs = [chance.choice([wide, *[lambda run: run] * 3])(run_of(*section, gap=2)) for section in sections]
    placed = list(poured(runs, AREA, 2, 2))
    assert [each.block for each in placed] == [each for section in sections for each in section]
    assert all(box.y >= AREA.y and box.bottom <= AREA.bottom + 1e-9 and box.right <= AREA.right for _, box, _ in placed)
    for (page, a, _), (other_page, b, _) in combinations(placed, 2):
        assert page < other_page or a.right < b.x or a.bottom < b.y
    for above, below in pairwise(placed):
        assert not isinstance(above.block, Heading) or (above.page, above.box.x) == (below.page, below.box.x)


def test_the_last_columns_are_level_and_a_new_page_is_never_left_empty():
    placed = poured([NEW_PAGE, block(10), NEW_PAGE, NEW_PAGE, *(block(20) for _ in range(4))], AREA, 2, 2)
    assert [(page, box.y) for page, box, _ in placed] == [(0, 10), (1, 10), (1, 32), (1, 10), (1, 32)]


def test_a_block_taller_than_a_page_is_refused():
    with pytest.raises(ValueError, match="300 mm"):
        list(poured([block(10), block(300)], AREA, 2, 2))


def test_a_rulebook_has_all_its_words_its_credit_and_a_bookmark_for_each_section():
    parts = "Take a {cube}.", THEME.steps("Roll."), THEME.table(["Die"], ["Six"]), THEME.example("Say", "Ana wins.")
    sections = [THEME.section("Set up", "crown", *parts), NEW_PAGE, THEME.section("Play", "cube", THEME.bullets("Go."))]
    reader = PdfReader(BytesIO(Rulebook(THEME, "Test", "For two", "By Ana.", "crown").pdf(sections, PrintOptions())))
    assert {mark.title: reader.get_destination_page_number(mark) for mark in reader.outline} == {"Set up": 0, "Play": 1}
    first, second = (page.extract_text() for page in reader.pages)
    assert all(words in first for words in ("For two", "Take a", "Roll.", "Six", "Ana wins."))
    assert all(words in second for words in ("Go.", "By Ana.", "unofficial"))


def test_a_reference_card_shrinks_its_words_or_is_named():
    def printed(words):
        card = Card("Aid", Reference(THEME, "Turn", "crown", ("word " * words,)))
        return print_decks("Test", [Deck("Test", SIZES["poker"], (card,))], CardOptions(contents=False))

    assert PdfReader(BytesIO(printed(200))).pages[0].extract_text().count("word") == 200
    with pytest.raises(InputError, match=r"'Aid'.*does not fit"):
        printed(600)
