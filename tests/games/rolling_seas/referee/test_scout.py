"""The scout rules out only what cannot be finished. Searches seldom last until it is sent, so here it goes first."""

import pytest

from benchmarks.referee import legal_case
from games.rolling_seas.judge import logbook_of
from games.rolling_seas.referee import hunt, search
from games.rolling_seas.referee.clock import Clock
from tests.games.rolling_seas.referee.comparison import compared

AMPLE_SECONDS = 120


@pytest.fixture
def scout_first(monkeypatch):
    monkeypatch.setattr(hunt, "NARROW_WIDTHS", ())
    monkeypatch.setattr(search, "FEW", 0)


@pytest.mark.parametrize("seed", [9, 10, 11, 4, 5, 14, 52, 35])
def test_the_verdict_is_still_that_of_brute_force(scout_first, seed):
    sheets = compared(seed, 600)
    assert sheets
    assert [str(one) for one in sheets if not one.agrees] == []


def test_it_rules_out_most_voyages_of_a_tight_sheet_but_leaves_one_that_fits(monkeypatch):
    monkeypatch.setattr(search, "FEW", 600)
    case = legal_case(5005)
    log = logbook_of(case.reading, case.draws)
    scouted = hunt.Hunt(log, None, Clock(AMPLE_SECONDS))
    scouted._open_another()
    (one,) = scouted.searches
    one.send_scout()
    frontier = max(number for number, states in enumerate(one.reached) if states)
    assert 0 < len(one._waiting[frontier]) < len(one.reached[frontier]) / 2
    assert scouted.voyage().states[-1][1].is_final
