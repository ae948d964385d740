"""A sheet that was really played is never refused, whatever numbers its edition has."""

import pytest

from games.chance import Chance
from games.rolling_seas.edition import Kind, Reward
from tests.games.rolling_seas.referee.comparison import searched
from tests.games.rolling_seas.referee.small_games import ANY_CARD, PONDS, SHRINES, Theme, small_game

ODD = Theme(PONDS + SHRINES, (6, 9, 12), (*ANY_CARD, None, Kind.AMBUSH), (2, 3), Reward(1, 8, 6, 2), is_odd=True)
ODD_SOLO = Theme(PONDS + SHRINES, (6, 9, 12), (*ANY_CARD, Kind.CURRENT), (1,), Reward(1, 8, 6, 2), is_odd=True)


def odd_game(seed):
    game, played = small_game(ODD if seed % 3 else ODD_SOLO, Chance(seed, "odd edition"))
    return game, played[-1][1].reading()


@pytest.mark.parametrize("seed", range(12))
def test_a_played_sheet_is_proven(seed):
    assert searched(*odd_game(seed)) == "found"
