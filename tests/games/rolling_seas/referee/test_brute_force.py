"""On games of a few rounds, the search's verdict is that of trying every legal action."""

from functools import cache

import pytest

from tests.games.rolling_seas.referee.comparison import compared, theme_of
from tests.games.rolling_seas.referee.small_games import THEMES

SEEDS = (0, 9, 18, 10, 19, 11, 20, 39, 4, 31, 5, 14, 87, 114, 52, 169, 35, 116, 72)
MOST_STATES = 1500


@cache
def comparisons(seed):
    return compared(seed, MOST_STATES)


@pytest.mark.parametrize("theme", THEMES)
def test_the_verdict_is_that_of_brute_force(theme):
    sheets = [one for seed in SEEDS if theme_of(seed) == theme for one in comparisons(seed)]
    assert [str(one) for one in sheets if not one.agrees] == []
    assert {one.is_possible for one in sheets} == {True, False}
