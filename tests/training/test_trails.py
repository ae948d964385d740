import numpy as np
import pytest

from games.rolling_seas.deck import ROUNDS
from games.rolling_seas.referee.promise import promise_of
from training.trails import RIVALS, lessons, trail


@pytest.mark.parametrize("seed", range(4))
def test_the_search_never_rules_out_the_voyage_that_was_played(seed):
    assert len(list(trail(seed, promise_of, width=1))) == ROUNDS + 1


def test_the_shipped_network_fits_the_omens_and_favours_the_true_voyage():
    rounds = np.array(lessons(4, promise_of))
    assert rounds.shape[1] == 1 + RIVALS
    promise = promise_of(rounds.reshape(-1, rounds.shape[2])).reshape(len(rounds), -1)
    assert (promise[:, 1:] < promise[:, :1]).mean() > 0.7
