import string

import numpy as np
import pytest

from sheets.geometry import Box
from sheets.marks import Glyph
from simulator.hand import Hand
from simulator.photo import seeded

CELL = Box(100, 50, 11, 11)


@pytest.mark.parametrize("glyph", Glyph)
def test_a_tidy_hand_keeps_a_sign_to_its_square_and_never_repeats_it(glyph):
    hand = Hand.random(seeded("hand", glyph), 0.2)
    first, second = (np.concatenate(hand.draw(glyph.marks(CELL))) for _ in range(2))
    assert np.abs(first - CELL.centre).max() < 7
    assert not np.array_equal(first, second)


@pytest.mark.parametrize("text", [string.digits, string.ascii_uppercase, "-15", "1"])
def test_writing_is_squeezed_to_fit_its_box(text):
    points = np.concatenate(Hand.random(seeded("hand", text), 0.2).write(text, Box(0, 0, 17, 10)))
    assert (np.abs(points - (8.5, 5)) < (9.5, 6)).all()
