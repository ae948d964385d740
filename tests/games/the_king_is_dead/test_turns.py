"""The set-up, turns and struggles."""

import pytest

from games.errors import InputError
from games.the_king_is_dead.britain import BORDERS, HOMES, NEIGHBOURS, REGIONS
from games.the_king_is_dead.cards import CUNNING
from games.the_king_is_dead.dealing import deal_position
from games.the_king_is_dead.edition import EDITIONS
from games.turns import Deal
from tests.games.the_king_is_dead.positions import crowd, do, passes, play, position, rule_broken, turn

COMMON = ["assemble", "assemble", "manoeuvre", "negotiate", "outmanoeuvre"]


def dealt(players, seed="1", **options):
    return deal_position(Deal(EDITIONS.ids()[0], players, options, seed))


def test_the_map_has_its_13_borders():
    assert len(BORDERS) == 13
    assert {region: " ".join(sorted(NEIGHBOURS[region])) for region in REGIONS} == {
        "moray": "strathclyde",
        "strathclyde": "lancaster moray northumbria",
        "lancaster": "gwynedd northumbria strathclyde warwick",
        "northumbria": "essex lancaster strathclyde warwick",
        "gwynedd": "devon lancaster warwick",
        "warwick": "devon essex gwynedd lancaster northumbria",
        "essex": "devon northumbria warwick",
        "devon": "essex gwynedd warwick",
    }


@pytest.mark.parametrize(("players", "supply"), [(2, 12), (3, 16), (4, 14)])
def test_the_set_up_has_four_in_a_region_two_in_a_court_and_two_at_home(players, supply):
    starts = [dealt(players, str(seed)) for seed in range(30)]
    for start in starts:
        start.audit()
        followers = start.board.followers
        assert ([len(followers[region]) for region in REGIONS], len(followers["supply"])) == ([4] * 8, supply)
        assert [len(player.court) for player in start.players] == [2] * players
        assert all(followers[home].count(faction) >= 2 for faction, home in HOMES.items())
    assert {start.turn for start in starts} == set(range(1, players + 1))
    assert len({start.board.order for start in starts}) > 25


def test_every_basic_hand_is_the_same_eight_cards():
    supports = ["english-support", "scottish-support", "welsh-support"]
    assert [sorted(player.hand) for player in dealt(3).players] == [sorted(COMMON + supports)] * 3


def test_a_cunning_hand_has_three_in_place_of_support_and_four_players_use_all_twelve():
    hands = [player.hand for player in dealt(4, cunning=True).players]
    assert [sorted(card for card in hand if card not in CUNNING) for hand in hands] == [COMMON] * 4
    assert sorted(card for hand in hands for card in hand if card in CUNNING) == sorted(CUNNING)
    assert len(CUNNING) == 12


def test_a_plurality_takes_the_region_and_its_followers_return_to_the_supply():
    after = passes(position("assemble", supply="", northumbria="EESW", devon="W"), 2)
    view = after.view(None)
    assert (view["discs"], "northumbria" in view["followers"]) == (["english"], False)
    assert after.board.followers["supply"] == crowd("EESW")
    assert (after.round, view["order"][after.round - 1]) == (2, "devon")


@pytest.mark.parametrize("there", ["EESS", "", "SWE"])
def test_a_tie_or_an_empty_region_is_unstable(there):
    view = passes(position("assemble", northumbria=there), 2).view(None)
    assert (view["discs"], view["instability_left"]) == (["unstable"], 2)


def test_a_card_restarts_the_passes_and_whoever_passed_may_play_again():
    start = position("march", "march march", "march", moray="E", devon="SSSSWW")
    after = turn(passes(start, 1), "march", "W devon essex, W devon essex")
    assert passes(after, 2).board.discs == ()
    assert passes(after, 3).board.discs == ("english",)
    assert turn(passes(after, 1), "march", "W essex devon, W essex devon").players[0].discards == ("march",)


def test_after_a_struggle_the_player_after_the_last_to_pass_moves_and_the_count_restarts():
    after = passes(turn(position("dispute plot", "march", "march", moray="E", devon="SS"), "dispute"), 3)
    assert (after.turn, after.passes, after.round) == (2, 0, 2)


def test_a_player_with_no_cards_passes_without_being_asked_and_the_pass_counts():
    after = passes(position("march", "", "march", moray="E"), 1)
    assert (after.due, after.view(None)["passed"]) == ((3,), [2, 1])
    assert passes(after, 1).board.discs == ("english",)


def test_once_nobody_has_a_card_the_remaining_struggles_follow_at_once():
    after = turn(position("dispute", "", devon="SS", **dict.fromkeys(REGIONS[:-1], "E")), "dispute")
    assert (len(after.board.discs), after.view(None)["outcome"]["ending"]) == (8, "coronation")


def test_the_holder_of_nothing_but_plot_is_still_asked_so_that_nobody_can_tell():
    after = passes(position("march", "plot", moray="E"), 1)
    assert after.legal_actions(2) == [{"type": "pass", "seat": 2}]


@pytest.mark.parametrize("seed", range(6))
def test_if_everybody_always_passes_the_game_ends_within_eight_struggles(seed):
    now, count = dealt(2, str(seed)), 0
    while not now.result:
        now, count = passes(now, 1), count + 1
    assert count == 2 * len(now.board.discs) <= 16


def test_the_third_unstable_region_ends_the_game_at_once():
    after = passes(position("march", decided={"moray": "U", "devon": "U"}, essex="SW", warwick="E"), 2)
    assert (after.view(None)["outcome"]["ending"], len(after.board.discs), after.due) == ("invasion", 3, ())


def test_a_summons_is_compulsory_and_comes_from_any_open_region_but_not_the_supply():
    after = play(position("dispute", decided={"moray": "S"}, essex="E", devon="SS"), "dispute")
    assert {(each["region"], each["faction"]) for each in after.legal_actions(1)} == {
        ("essex", "english"),
        ("devon", "scottish"),
    }
    assert rule_broken(do, after, "pass") == "must-summon"
    assert rule_broken(do, after, "summon", region="essex", faction="welsh") == "no-such-follower"
    assert rule_broken(do, after, "summon", region="moray", faction="scottish") == "region-settled"
    summoned = do(after, "summon", region="essex", faction="english")
    assert (summoned.players[0].court, summoned.board.followers["essex"], summoned.turn) == (crowd("SWE"), (), 2)


def test_with_nobody_on_the_map_the_summons_is_skipped():
    after = play(position("dispute march"), "dispute")
    assert (after.turn, after.is_mid_move, after.players[0].court) == (2, False, crowd("SW"))


def test_the_very_last_card_has_no_restriction():
    after = turn(position("dispute", "", devon="SS"), "dispute")
    assert after.players[0].hand == ()


def test_an_action_out_of_turn_or_out_of_place_is_refused_with_its_rule():
    start = position("march plot", devon="SS")
    assert rule_broken(type(start).apply, start, {"type": "pass", "seat": 2}) == "not-your-turn"
    assert rule_broken(do, start, "summon", region="devon", faction="scottish") == "summon-follows-a-card"
    assert rule_broken(play, start, "assemble") == "card-not-in-hand"
    assert rule_broken(do, start, "choose", card="plot") == "plot-never-played"


def test_choosing_a_card_binds_nobody():
    chosen = do(position("march dispute", devon="SS"), "choose", card="march")
    assert {each["type"] for each in chosen.legal_actions(1)} == {"play", "choose", "pass"}
    assert play(chosen, "dispute").players[0].hand == ("march",)


@pytest.mark.parametrize(
    "action",
    [
        {"type": "dance"},
        {"type": ["play"]},
        {"type": "choose"},
        {"type": "choose", "card": {"march": 1}},
        {"type": "choose", "card": "spy", "copy": 3},
        {"type": "play", "card": "march", "shifts": "devon"},
        {"type": "play", "card": "march", "shifts": [["scottish", "devon"]]},
        {"type": "play", "card": "march", "shifts": [[["scottish"], "devon", "essex"]]},
        {"type": "play", "card": "march", "shifts": [["scottish", "devon", "france"]]},
        {"type": "play", "card": "march", "shifts": [["scottish", "devon", "essex"]] * 5},
        {"type": "play", "card": "march", "swap": ["devon"]},
        {"type": "summon", "region": "supply", "faction": "welsh"},
        {"type": "summon", "region": "devon", "faction": None},
    ],
)
def test_a_malformed_action_is_an_input_error(action):
    with pytest.raises(InputError):
        position("march", devon="SS").with_chance(action | {"seat": 1}, "")
