"""What holds for all that every game prints, optional parts included."""

from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import pairwise

import numpy as np
import pytest
from pypdf import PdfReader

from games.registry import GAMES, find_game
from sheets.cards.options import Backs, CardOptions
from sheets.cards.press import print_decks
from sheets.kit import PrintOptions, find_kit
from sheets.paper import Paper
from sheets.printing import print_kit
from sheets.raster import render_page
from tests.sheets.cards.spots import AGREEMENT_MM, SPOTS, misses_mm, spotted

PX_PER_MM = 4
"""Any coarser, and hairlines are drawn so thick that they count as much ink."""

CUT_MARKS_MM2 = 50
"""Forty of them. A strip of card half a millimetre wide would be more."""

pytestmark = pytest.mark.parametrize("game", GAMES)


def options_for(game, **options):
    return PrintOptions(find_game(game).players[0], only=("contents", *find_kit(game).parts), **options)


class Printed:
    def __init__(self, game, **options):
        self.pdf = print_kit(game, options_for(game, **options))
        self.reader = PdfReader(BytesIO(self.pdf))
        self.marks = [mark for mark in self.reader.outline if "/Title" in mark]
        firsts = [*map(self.reader.get_destination_page_number, self.marks[1:]), len(self.reader.pages)]
        self.spans = dict(zip(find_kit(game).parts, (range(*span) for span in pairwise(firsts)), strict=True))
        self.cut = {page for name, part in find_kit(game).parts.items() if part.decks for page in self.spans[name]}
        self.inks, self.rims = zip(*map(self._measured, range(firsts[-1])), strict=True)

    def _measured(self, page):
        """The ink on it, and how much of that is in its margins, in square millimetres of black."""
        ink = 255 - np.asarray(render_page(self.pdf, PX_PER_MM, page, grey=True))
        margin = (6 if page in self.cut else 7) * PX_PER_MM - 1
        whole, inner = (float(part.sum()) / 255 / PX_PER_MM**2 for part in (ink, ink[margin:-margin, margin:-margin]))
        return whole, whole - inner

    def resources(self, kind):
        return [item.get_object() for page in self.reader.pages for item in page["/Resources"].get(kind, {}).values()]

    def ink(self, part):
        return sum(self.inks[page] for page in self.spans[part])


@cache
def on_a4(game):
    return Printed(game)


@pytest.mark.parametrize(("paper", "size_mm"), [(Paper.A4, (210, 297)), (Paper.LETTER, (215.9, 279.4))])
def test_every_page_is_the_size_asked_for_and_only_cut_marks_lie_in_its_margins(game, paper, size_mm):
    kit = on_a4(game) if paper is Paper.A4 else Printed(game, paper=paper, backs=Backs.NONE)
    for number, page in enumerate(kit.reader.pages):
        assert sorted(float(length) * 25.4 / 72 for length in page.mediabox[2:]) == pytest.approx(size_mm, abs=0.01)
        assert kit.rims[number] <= (CUT_MARKS_MM2 if number in kit.cut else 0), number


def test_low_ink_takes_under_half_the_ink_in_every_part(game):
    full, low = on_a4(game), Printed(game, low_ink=True)
    shares = {part: round(low.ink(part) / full.ink(part), 2) for part in full.spans}
    assert {part: share for part, share in shares.items() if share >= 0.5} == {}


def test_it_opens_with_its_contents_and_ruler_and_each_part_has_a_bookmark(game):
    kit, titles = on_a4(game), [part.title for part in find_kit(game).parts.values()]
    assert [mark.title for mark in kit.marks] == ["Contents", *titles]
    contents = " ".join(kit.reader.pages[0].extract_text().split())
    assert all(words in contents for words in (*titles, "100 mm"))


def test_fronts_and_backs_agree(game):
    """Each deck starts on the front of a leaf, and a card of its size has its back behind it."""
    parts = {name: part.decks(options_for(game)) for name, part in find_kit(game).parts.items() if part.decks}
    backed = {deck.size: deck for decks in parts.values() for deck in decks if deck.has_backs}
    assert not backed or all(span.start % 2 == 0 for span in on_a4(game).spans.values())
    for deck in backed.values():
        for backs, paper in zip((Backs.LONG_EDGE, Backs.SHORT_EDGE, Backs.FOLD), (*Paper, Paper.LETTER), strict=True):
            probe = replace(deck, cards=(spotted(SPOTS[0]),))
            pdf = print_decks("Test", [probe], CardOptions(paper, backs, contents=False))
            assert max(misses_mm(pdf, 0, (0,), backs, paper)) < AGREEMENT_MM, deck.title


def test_every_font_is_embedded_and_different_subsets_have_different_names(game):
    fonts = on_a4(game).resources("/Font")
    named = {(font["/BaseFont"], font["/FontDescriptor"]["/FontFile2"].get_data()) for font in fonts}
    assert len(named) == len(dict(named)) > 0


def test_the_art_is_all_vector(game):
    assert {art["/Subtype"] for art in on_a4(game).resources("/XObject")} == {"/Form"}
