"""Imposition, judged on rendered pages that are turned over as paper is."""

from io import BytesIO
from itertools import combinations

import numpy as np
import pytest
from pypdf import PdfReader

from games.errors import OptionError
from sheets.cards.calibration import calibration_pdf
from sheets.cards.deck import Card, Deck
from sheets.cards.imposition import impose
from sheets.cards.options import SIZES, Backs, CardOptions, Size, offset_named
from sheets.cards.press import print_decks
from sheets.palette import Colour
from sheets.paper import Paper
from sheets.paths import rectangle
from sheets.raster import render_page
from tests.sheets.cards.spots import AGREEMENT_MM, SPOTS, middle, misses_mm, nothing, spots_on, spotted

POKER = SIZES["poker"]


def flood(canvas, card, _):
    canvas.draw(rectangle(card.inset(-50)), Colour(0xFF00FF))


@pytest.mark.parametrize("backs", [Backs.LONG_EDGE, Backs.SHORT_EDGE, Backs.FOLD])
@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize(("size", "bleed"), [("poker", 0), ("poker", 3), ("mini", 1), ("tarot", 0), ("80x50", 2)])
def test_each_back_is_behind_its_front_and_the_same_way_up(backs, paper, size, bleed):
    size = Size.named(size)
    each = len(impose(size, paper, backs, bleed).fronts)
    first, second, third = map(spotted, SPOTS)
    cards = (first, Card("No back", nothing, None, each - 2), second, third)
    pdf = print_decks("Test", [Deck("Test", size, cards)], CardOptions(paper, backs, bleed, contents=False))
    assert max(*misses_mm(pdf, 0, (0, 1), backs, paper), *misses_mm(pdf, 1, (2,), backs, paper)) < AGREEMENT_MM


@pytest.mark.parametrize("backs", [Backs.LONG_EDGE, Backs.SHORT_EDGE])
def test_an_offset_moves_the_backs_right_and_down_and_leaves_the_fronts(backs):
    deck = Deck("Test", POKER, (spotted(SPOTS[0]),))
    plain, moved = (
        print_decks("Test", [deck], CardOptions(backs=backs, back_offset_mm=offset, contents=False))
        for offset in ((0, 0), (1.5, -2))
    )
    for page, move in enumerate(((0, 0), (1.5, -2))):
        before, after = (middle(*spots_on(pdf, page, Paper.A4)[0]) for pdf in (plain, moved))
        assert after - before == pytest.approx(move, abs=AGREEMENT_MM)


def test_the_calibration_ring_moves_from_the_cross_as_the_backs_do():
    pdf = calibration_pdf(CardOptions(back_offset_mm=(1.5, -2)))
    for page, expected in enumerate(((105, 148.5), (106.5, 146.5))):
        ink = 255 - np.asarray(render_page(pdf, 10, page, grey=True))[1385:1585, 950:1150]
        ys, xs = np.nonzero(ink > 128)
        if not page:
            xs, ys = xs[ys < 50], ys[xs < 50]
        assert (95.05 + xs.mean() / 10, 138.55 + ys.mean() / 10) == pytest.approx(expected, abs=0.15)


def test_a_sheet_without_backs_keeps_its_empty_page_and_the_contents_has_one_too():
    cards = (Card("Plain", flood, None, 9), Card("Backed", flood, flood))
    pdf = print_decks("Test", [Deck("Loot", POKER, cards)], CardOptions())
    reader = PdfReader(BytesIO(pdf))
    coloured = [len(spots_on(pdf, page, Paper.A4)[0][0]) > 10_000 for page in range(1, len(reader.pages))]
    assert coloured == [False, True, False, True, True]
    assert "pages 3–6" in reader.pages[0].extract_text()
    contents, deck, sheets = reader.outline
    marks = [(mark.title, reader.get_destination_page_number(mark)) for mark in (contents, deck, *sheets)]
    assert marks == [("Contents", 0), ("Loot", 2), ("Plain", 2), ("Backed", 4)]


@pytest.mark.parametrize(("back", "backs"), [(None, Backs.LONG_EDGE), (None, Backs.FOLD), (flood, Backs.NONE)])
def test_with_no_backs_to_print_there_are_only_fronts(back, backs):
    pdf = print_decks("Test", [Deck("Test", POKER, (Card("A", flood, back, 9),))], CardOptions(backs=backs))
    assert len(PdfReader(BytesIO(pdf)).pages) == 2


def test_the_ruler_is_100_mm_long():
    pdf = print_decks("Test", [Deck("Test", POKER, (Card("A", nothing),))], CardOptions())
    rows = np.asarray(render_page(pdf, 8, grey=True)) < 90
    assert 100 <= rows.sum(axis=1).max() / 8 <= 100.3


def test_ink_stops_at_the_bleed_and_marks_point_at_the_cuts():
    deck = Deck("Test", Size(100, 200), (Card("A", flood),))
    pixels = np.asarray(render_page(print_decks("Test", [deck], CardOptions(bleed_mm=3, contents=False)), 10))
    ys, xs = np.nonzero((pixels[..., 1] < 128) & (pixels[..., 0] > 200))
    assert (xs.min(), xs.max(), ys.min(), ys.max()) == pytest.approx((520, 1580, 455, 2515), abs=2)
    marks = pixels[..., 0] < 128
    assert not marks[455:2515, 520:1580].any()
    assert set(np.round(np.nonzero(marks[430])[0] / 10)) == {55, 155}


@pytest.mark.parametrize("backs", Backs)
@pytest.mark.parametrize("paper", Paper)
def test_cards_never_overlap_or_near_the_edge(paper, backs):
    for size in SIZES.values():
        plan = impose(size, paper, backs, 2)
        places = plan.fronts + (tuple(map(plan.behind, plan.fronts)) if backs is Backs.FOLD else ())
        boxes = [place.box.inset(-1.999) for place in places]
        assert all(min(b.x, b.y, paper.page.right - b.right, paper.page.bottom - b.bottom) >= 6.3 for b in boxes)
        assert all(
            a.right < b.x or b.right < a.x or a.bottom < b.y or b.bottom < a.y for a, b in combinations(boxes, 2)
        )


def test_a_page_holds_as_many_cards_as_the_manual_says():
    held = [[len(impose(size, paper, Backs.LONG_EDGE).fronts) for size in SIZES.values()] for paper in Paper]
    assert held == [[9, 9, 18, 4, 12], [9, 9, 18, 4, 12]]


@pytest.mark.parametrize(
    "text", ["Poker", "63.5x88.9", "63,5 × 88,9 mm", "2.5x3.5in", "6.35cm x 8.89cm", "2.5in x 88.9mm"]
)
def test_a_size_may_be_written_many_ways(text):
    assert Size.named(text) == pytest.approx((63.5, 88.9))


@pytest.mark.parametrize(
    "wrong",
    [
        lambda: Size.named("2.5x3.5"),
        lambda: Size.named("huge"),
        lambda: impose(Size(150, 200), Paper.A4, Backs.FOLD),
        lambda: CardOptions(bleed_mm=float("nan")),
        lambda: CardOptions(back_offset_mm=(0, 7)),
        lambda: offset_named("1,5,2"),
    ],
)
def test_what_cannot_be_printed_is_refused(wrong):
    with pytest.raises(OptionError):
        wrong()


@pytest.mark.parametrize(
    ("variables", "paper"),
    [
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "fr_CA"}, "letter"),
        ({"LANG": "C.UTF-8"}, "a4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "en_GB.UTF-8"}, "a4"),
    ],
)
def test_the_locale_chooses_the_paper(variables, paper, monkeypatch):
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert Paper.local() == paper
