"""What holds for every game in turns."""

import json
from itertools import islice

import pytest

from benchmarks.playouts import random_game
from games.chance import Chance
from games.errors import IllegalActionError, InputError
from games.match import Match
from games.playout import moves, play_out
from games.registry import GAMES, find_game
from games.turns import Deal

IN_TURNS = [game for game in map(find_game, GAMES) if game.turns]
JUNK = (None, True, -1, 0, 10**30, 1.5, "", "x" * 300, [], [None], [[]], {}, {"a": {}})

each_game = pytest.mark.parametrize("game", IN_TURNS, ids=lambda game: game.name)


def dealt(game, variant=-1, seed="seed"):
    players, options = game.turns.variants[variant]
    return Match.dealt(game.name, game.turns, Deal(game.editions()[-1], players, options, seed))


def positions(game, variant=-1):
    match = dealt(game, variant)
    return [match for _, match in moves(match, [game.turns.stray] * match.deal.players)]


@each_game
def test_random_games_of_every_variant_end_conserve_their_pieces_and_replay(game):
    assert {players for players, _ in game.turns.variants} == set(game.players)
    for number in range(max(len(game.turns.variants), 4)):
        match = random_game(game, number).match
        assert sorted(match.result.places) == list(range(1, match.deal.players + 1))
        assert (match.due, match.legal_actions(1)) == ([], [])


@each_game
def test_one_seed_gives_one_game_and_another_seed_another(game):
    def played(seed):
        deal = dealt(game, seed=seed).deal
        return play_out(game.name, game.turns, deal, [game.turns.stray] * deal.players).actions

    assert played("a") == played("a") != played("b")


@each_game
def test_no_seat_is_shown_a_secret_before_the_game_begins(game):
    match = dealt(game)
    assert [match.view(seat) for seat in range(1, match.deal.players + 1)] == [match.view()] * match.deal.players
    with pytest.raises(IllegalActionError, match="not begun"):
        match.apply({"type": "pass", "seat": 1})


@each_game
def test_views_are_json_and_never_hold_the_seed(game):
    match = dealt(game, seed="5eed" * 8)
    for _, now in islice(moves(match, [game.turns.stray] * match.deal.players), 0, 200, 7):
        views = [now.view(seat) for seat in (None, *range(1, match.deal.players + 1))]
        assert "5eed" not in json.dumps([views, now.past(), now.draws()])
        assert all(now.view(seat)["actions"] for seat in now.due)


@each_game
def test_a_garbled_action_is_taken_whole_or_refused_in_words(game):
    chance, tried = Chance("junk"), set()
    for match in positions(game)[:-1]:
        action = game.turns.stray(match.view(match.due[0]), chance)
        if (shape := (action["type"], *action)) in tried:
            continue
        tried.add(shape)
        lacking = [{key: value for key, value in action.items() if key != gone} for gone in action if gone != "type"]
        for garbled in [*lacking, *(action | {key: junk} for key in action if key != "type" for junk in JUNK)]:
            try:
                match.apply(match.with_chance(garbled, "seed")).position.audit()
            except (IllegalActionError, InputError) as refusal:
                assert 10 < len(str(refusal)) < 400, garbled
    with pytest.raises((IllegalActionError, InputError)):
        match.apply(match.with_chance({"type": "no-such-thing", "seat": match.due[0]}, "seed"))
