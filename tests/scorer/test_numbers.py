import numpy as np
import pytest

from scorer.models import CHARACTERS
from scorer.numbers import number_chances


def columns(*seen):
    """One view. Each column is a character, or a dictionary of characters and chances."""
    chances = [column if isinstance(column, dict) else {column: 1} for column in seen]
    return np.array([[[column.get(sign, 0) for column in chances] for sign in CHARACTERS]])


@pytest.mark.parametrize(
    ("seen", "value"), [("_117_", 17), ("1_1", 11), ("_0_", 0), ("0_7", 7), ("-_5", -5), ("___", None), ("_-_", None)]
)
def test_repeats_are_one_digit_unless_a_gap_parts_them(seen, value):
    assert number_chances(columns(*seen), range(-9, 100))[value] == pytest.approx(1)


def test_a_doubtful_digit_gives_both_numbers():
    chances = number_chances(columns("2", "_", {"4": 0.3, "9": 0.7}), range(100))
    assert chances[24] + chances[29] == pytest.approx(1)
    assert 0.3 <= chances[24] < chances[29]


def test_views_that_disagree_leave_a_doubt():
    chances = number_chances(np.concatenate([columns("4"), columns("9")]), range(100))
    assert chances == pytest.approx({4: 0.5, 9: 0.5})


@pytest.mark.parametrize("seen", ["?", "1_2_3", "5-"])
def test_writing_that_is_no_allowed_number_is_never_certain(seen):
    chances = number_chances(columns(*seen), range(100))
    assert sorted(chances.values())[-2] >= 0.3


def test_a_hidden_number_is_never_certain_however_it_looks():
    assert max(number_chances(columns("_"), range(100), seen=0.1).values()) < 0.5
