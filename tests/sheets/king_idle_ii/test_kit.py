from collections import Counter
from hashlib import sha256
from io import BytesIO
from itertools import combinations

import numpy as np
from pypdf import PdfReader

from games.king_idle_ii.cards import TERRITORIES
from sheets.king_idle_ii.border import CODES, bead_rows, code_cells, coded_cards
from sheets.king_idle_ii.proofs import card_pictures
from sheets.kit import PrintOptions
from sheets.printing import print_kit


def test_the_seventy_cards_have_their_names_territories_and_backs_in_under_a_megabyte():
    pdf = print_kit("king-idle-ii", PrintOptions(only=("cards",)))
    words = Counter(" ".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages).split())
    assert len(pdf) < 1_000_000
    assert [words[name.upper()] for name in (*TERRITORIES, "event", "wild")] == [13, 13, 13, 13, 16, 2]
    assert (words["IDLE"], words["VASSAL"], words["CARUCAGE"]) == (70, 8, 2)


def test_what_shows_in_a_fan_tells_the_territories_apart_in_grey():
    kings = [coded_cards().index(f"{territory}-king") for territory in TERRITORIES]
    emblems = [np.asarray(card, float)[54:75, 27:48] for card in card_pictures(4, kings, grey=True)]
    assert max(np.corrcoef(one.ravel(), other.ravel())[0, 1] for one, other in combinations(emblems, 2)) < 0.75


def test_the_border_of_a_printed_card_never_changes():
    """If this fails, decks that are already printed would be misread."""
    cells = [(card, code_cells(n, corner)) for n, card in enumerate(coded_cards()) for corner in range(4)]
    places = np.round([*(box.centre for box in CODES), *(bead for row in bead_rows() for bead in row)], 2).tolist()
    assert sha256(repr((cells, places)).encode()).hexdigest()[:12] == "8347d88b7a43"
