from dataclasses import replace

import numpy as np
import pytest

from benchmarks.playouts import duel
from games.chance import Chance
from games.match import Match
from games.the_king_is_dead.britain import DISCS, FACTIONS, REGIONS
from games.the_king_is_dead.game import GAME, TURNS
from games.the_king_is_dead.outlook import FATES, fates_by_struggle
from games.the_king_is_dead.reckoning import regions_ranked
from games.turns import Deal
from tests.games.the_king_is_dead.positions import crowd, position


def test_it_beats_a_random_player_in_four_games_of_five():
    assert sum(duel(GAME, number, []) for number in range(15)) >= 12


@pytest.mark.parametrize("seed", range(25))
def test_it_foresees_the_ending_that_the_rules_give(seed):
    chance = Chance(seed)
    discs = [chance.choice(DISCS[seed % 3 :]) for _ in REGIONS]
    first, second, _ = regions = regions_ranked(discs)
    ranked = FACTIONS.index(first), FACTIONS.index(second if regions[second] else first)
    fates = fates_by_struggle(discs[:-1], [[0.25] * 4], 3)[0, DISCS.index(discs[-1])]
    assert FATES[np.argmax(fates)] == (None if discs.count("unstable") >= 3 else ranked)


def test_it_spends_its_last_card_to_turn_the_last_struggle_its_way():
    decided = dict(zip(REGIONS[:-1], "EWEWEWS", strict=True))
    start = position("ambush english-support", "", decided=decided, supply="EESS", devon="WWE")
    players = replace(start.players[0], court=crowd("EEEE")), replace(start.players[1], court=crowd("WWWWWWS"))
    match = Match(GAME.name, TURNS, Deal("", 2, {}, ""), replace(start, players=players), has_begun=True)
    while not match.is_over:
        match = match.apply(TURNS.bot(match.view(1), Chance(0)))
    assert (match.position.board.discs[-1], match.result.winners) == ("english", [1])
