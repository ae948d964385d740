"""Gross faults on whole sheets are proven without a search, and the sheets that were played have none."""

import pytest

from games.chance import Chance
from games.rolling_seas.draws import Draws
from games.rolling_seas.judge import logbook_of
from games.rolling_seas.mistakes import make_mistake
from games.rolling_seas.referee.clock import Clock
from games.rolling_seas.referee.foregone import foregone
from games.rolling_seas.referee.hunt import Hunt
from tests.games.rolling_seas.test_manual import OTHER_GAMES, played


def foregone_on(sheet, draws):
    hunt = Hunt(logbook_of(sheet.reading, draws), 1, Clock(60))
    hunt.voyage(passes=1)
    return foregone(hunt.searches[0].case)


@pytest.mark.parametrize("rule", ["drawn-on-route", "rocks-not-nearest", "tale-wrong"])
def test_a_gross_fault_is_named(rule):
    seed, *table = OTHER_GAMES[rule]
    game = played(seed, *table)
    sheet = make_mistake(game.sheets[0], Draws.from_json(game.draws), rule, Chance(seed))
    assert foregone_on(sheet, game.draws).rule == rule
    assert foregone_on(game.sheets[0], game.draws) is None
