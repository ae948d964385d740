"""The map, the pieces and the words of the printed kit."""

import math
from io import BytesIO
from itertools import combinations, pairwise

import cv2
import numpy as np
import pytest
from pypdf import PdfReader

from games.the_king_is_dead.britain import BORDERS, DISCS, FACTIONS, REGIONS
from games.the_king_is_dead.cards import CUNNING, Card
from games.the_king_is_dead.edition import GAME_NAME
from sheets.canvas import Canvas
from sheets.cards.boards import tiles_of
from sheets.geometry import Box
from sheets.kit import PrintOptions, current_code, find_layout
from sheets.paper import Paper
from sheets.printing import print_kit
from sheets.raster import render_page
from sheets.the_king_is_dead.board import SIZE
from sheets.the_king_is_dead.geography import MAP, britain
from sheets.the_king_is_dead.heraldry import SIGNS
from sheets.the_king_is_dead.kit import KIT

APART = 12
"""In the map's units, of which the board has 1.2 to a millimetre."""


def painted(region):
    land = np.zeros((int(MAP.height), int(MAP.width)), np.uint8)
    outlines = [britain().regions[region], *(outline for name, outline in britain().islands if name is region)]
    return cv2.fillPoly(land, [np.array(outline).round().astype(np.int32) for outline in outlines], 1)


def test_regions_touch_along_the_13_borders_and_come_nowhere_near_any_other():
    reach = {region: cv2.dilate(painted(region), np.ones((APART, APART), np.uint8)) for region in REGIONS}
    near = {frozenset(pair) for pair in combinations(REGIONS, 2) if (reach[pair[0]] & reach[pair[1]]).any()}
    assert near == set(map(frozenset, BORDERS)) == set(map(frozenset, britain().borders))


def test_every_border_is_long_enough_to_see_and_every_name_is_in_its_region():
    assert min(sum(math.dist(*step) for step in pairwise(line)) for line in britain().borders.values()) > 30
    assert all(painted(region)[round(y), round(x)] for region, (x, y) in britain().hearts.items())


@pytest.mark.parametrize("paper", Paper)
def test_the_board_is_four_pages(paper):
    assert len(tiles_of(SIZE, paper.page)) == 4


@pytest.mark.parametrize("players", [2, 4])
def test_the_kit_has_every_piece(players):
    parts = (KIT.parts[name].decks(PrintOptions(players)) for name in ("cards", "cunning", "pieces"))
    counts = {card.name: card.count for decks in parts for deck in decks for card in deck.cards}
    assert counts == {
        **{card.label: 1 if card in CUNNING else players for card in Card},
        **{region.title(): 1 for region in REGIONS},
        **{faction.title(): 18 for faction in FACTIONS},
        **{f"{faction.title()} disc": 8 for faction in FACTIONS},
        **{
            "Assemble": 2 * players,
            "Victory": 1,
            "Reference": players,
            "Unstable disc": 3,
            "Negotiation disc": players,
        },
    }


def test_a_cunning_card_cannot_be_told_from_its_back():
    (actions, *_), (cunning,) = (KIT.parts[name].decks(PrintOptions()) for name in ("cards", "cunning"))
    assert len({card.back for card in actions.cards + cunning.cards}) == 1


@pytest.mark.parametrize("low_ink", [False, True])
def test_followers_and_discs_all_differ_in_grey(low_ink):
    names, place = [*FACTIONS, *(f"{disc}-disc" for disc in (*DISCS, "negotiation"))], Box(0, 0, 15, 15)
    canvas = Canvas(place._replace(width=15 * len(names)), low_ink=low_ink)
    for name, box in zip(names, place.repeated(len(names)), strict=True):
        SIGNS[name](canvas, box)
    pieces = np.array_split(
        np.asarray(render_page(canvas.finish(), 4, grey=True), int)[:, : 60 * len(names)], len(names), axis=1
    )
    assert min(np.mean(abs(one - other) > 60) for one, other in combinations(pieces, 2)) > 0.1


@pytest.mark.parametrize("paper", Paper)
def test_the_rulebook_is_three_pages_and_the_first_has_the_whole_of_a_turn(paper):
    first, *rest = PdfReader(BytesIO(print_kit(GAME_NAME, PrintOptions(paper=paper, only=("rules",))))).pages
    assert "of your discards" in " ".join(first.extract_text().split()) and len(rest) == 2


def test_the_rulebook_explains_every_card_and_credits_the_designer():
    pages = PdfReader(BytesIO(print_kit(GAME_NAME, PrintOptions(only=("rules",))))).pages
    words = " ".join(" ".join(page.extract_text() for page in pages).split())
    assert [card for card in Card if card.label.split()[-1] not in words] == []
    assert all(phrase in words for phrase in ("Peer Sylvester", "unofficial", "two teams", "French invasion"))


@pytest.mark.parametrize("paper", Paper)
def test_the_chronicles_boxes_are_large_and_clear_of_each_other_and_the_markers(paper):
    layout = find_layout(current_code(GAME_NAME, 1, paper))
    assert min(min(box.width, box.height) for box in layout.marked_boxes) >= 8.5
    boxes = [*(box.inset(0.01) for box in layout.marked_boxes), *(box.inset(-2) for box in layout.markers.values())]
    for one, other in combinations([*boxes, layout.frame.qr.inset(-1)], 2):
        assert one.right <= other.x or other.right <= one.x or one.bottom <= other.y or other.bottom <= one.y


@pytest.mark.parametrize("paper", Paper)
def test_a_chronicle_that_is_folded_in_half_is_creased_through_no_box(paper):
    x, y = paper.page.centre
    insides = [box.inset(0.1) for box in find_layout(current_code(GAME_NAME, 1, paper)).marked_boxes]
    assert [box for box in insides if box.x < x < box.right or box.y < y < box.bottom] == []
