"""What each card may do, and what it must."""

import pytest

from games.the_king_is_dead.britain import REGIONS
from tests.games.the_king_is_dead.positions import crowd, do, passes, play, position, rule_broken, targets, turn, ways

SWAP, BACK = "S moray essex, E essex moray", "E moray essex, S essex moray"
FULL, FULL_BACK = (
    "E strathclyde moray, E strathclyde moray, S moray strathclyde",
    "E moray strathclyde, E moray strathclyde, S strathclyde moray",
)


def leaving(*regions):
    """Discs on all the other regions."""
    return {region: "W" for region in REGIONS if region not in regions}


@pytest.mark.parametrize(
    ("card", "decided", "expected"),
    [
        ("english-support", {}, "northumbria warwick devon"),
        ("scottish-support", {}, "strathclyde"),
        ("welsh-support", {}, "lancaster warwick devon"),
        ("english-support", {"northumbria": "E"}, "warwick devon strathclyde lancaster essex"),
        ("english-support", {"northumbria": "W"}, "warwick devon"),
        ("english-support", {"essex": "E"}, "northumbria warwick devon"),
        ("english-support", {"essex": "U", "moray": "E"}, "strathclyde"),
    ],
)
def test_support_reaches_beside_its_factions_discs_and_beside_an_open_home(card, decided, expected):
    assert targets(position(card, decided=decided), card) == set(expected.split())


def test_support_adds_two_to_one_region_or_as_many_as_the_supply_has():
    card, one = "scottish-support", "S supply strathclyde"
    assert [ways(position(card, supply=supply), card) for supply in ("SSS", "SW")] == [{f"{one}, {one}"}, {one}]
    assert rule_broken(play, position(card), card, one) == "fullest-form"
    assert rule_broken(play, position(card), card, "S supply moray, S supply moray") == "out-of-reach"


@pytest.mark.parametrize("board", [{"supply": "WE"}, {"decided": {"moray": "E"}}], ids=["no followers", "no region"])
def test_support_that_can_do_nothing_is_played_and_still_summons(board):
    start = position("scottish-support", devon="E", **board)
    assert ways(start, "scottish-support") == {""}
    assert turn(start, "scottish-support").players[0].court == crowd("SWE")


def test_assemble_puts_one_of_each_that_the_supply_has_in_any_open_regions():
    assert len(ways(position("assemble"), "assemble")) == 8**3
    assert ways(position("assemble", supply="SSE", decided=leaving("moray", "devon")), "assemble") == {
        f"E supply {english}, S supply {scottish}" for english in ("moray", "devon") for scottish in ("moray", "devon")
    }


def test_nothing_enters_or_leaves_a_region_with_a_disc():
    start = position("assemble", supply="S", decided={"essex": "U"})
    assert rule_broken(play, start, "assemble", "S supply essex") == "region-settled"


def test_manoeuvre_swaps_any_two_in_different_regions_even_of_one_faction_and_must_if_it_can():
    start = position("manoeuvre", moray="SE", essex="E")
    assert ways(start, "manoeuvre") == {"E essex moray, S moray essex", "E essex moray, E moray essex"}
    assert rule_broken(play, start, "manoeuvre") == "fullest-form"
    assert rule_broken(play, start, "manoeuvre", "S moray moray, E moray moray") == "card-effect"
    assert rule_broken(play, start, "manoeuvre", "W moray essex, E essex moray") == "no-such-follower"
    assert ways(position("manoeuvre", moray="SE"), "manoeuvre") == {""}


@pytest.fixture
def manoeuvred():
    hands = "manoeuvre dispute", "manoeuvre spy"
    return turn(position(*hands, warwick="E", moray="S", essex="E", devon="SSSS"), "manoeuvre", SWAP)


def test_a_manoeuvre_may_not_be_exactly_undone_but_may_reuse_one_follower(manoeuvred):
    assert rule_broken(play, manoeuvred, "manoeuvre", BACK) == "no-undoing"
    assert BACK not in ways(manoeuvred, "manoeuvre")
    assert "E moray devon, S devon moray" in ways(manoeuvred, "manoeuvre")


def test_only_another_card_lifts_the_ban_and_passes_and_struggles_do_not(manoeuvred):
    after_a_struggle = passes(manoeuvred, 2)
    assert (after_a_struggle.round, rule_broken(play, after_a_struggle, "manoeuvre", BACK)) == (2, "no-undoing")
    assert BACK in ways(turn(passes(manoeuvred, 1), "dispute"), "manoeuvre")


def test_an_outmanoeuvre_may_undo_a_manoeuvre():
    start = position("manoeuvre", "outmanoeuvre", moray="S", strathclyde="E", devon="S")
    after = turn(start, "manoeuvre", "S moray strathclyde, E strathclyde moray")
    assert ways(after, "outmanoeuvre") == {"E moray strathclyde, S strathclyde moray"}


def test_outmanoeuvre_is_one_for_two_across_a_border_wherever_that_can_be_done():
    start = position("outmanoeuvre", moray="S", strathclyde="EE", essex="W", devon="W")
    assert ways(start, "outmanoeuvre") == {FULL}
    assert rule_broken(play, start, "outmanoeuvre", "W essex devon, W devon essex") == "fullest-form"
    assert ways(position("outmanoeuvre", moray="S", essex="EE"), "outmanoeuvre") == {""}


def test_if_the_only_full_outmanoeuvre_is_the_banned_one_it_falls_to_one_for_one():
    after = turn(position("outmanoeuvre", "outmanoeuvre", moray="S", strathclyde="EE", devon="S"), "outmanoeuvre", FULL)
    assert rule_broken(play, after, "outmanoeuvre", FULL_BACK) == "no-undoing"
    assert ways(after, "outmanoeuvre") == {"E moray strathclyde, S strathclyde moray"}


def test_negotiate_swaps_two_face_up_cards_and_pins_one_which_is_still_fought_over():
    start = position("negotiate march", "negotiate", decided={"essex": "E"}, moray="S", warwick="W", devon="SS")
    assert rule_broken(play, start, "negotiate") == "fullest-form"
    assert rule_broken(play, start, "negotiate", swap=["essex", "moray"]) == "region-settled"
    after = turn(start, "negotiate", swap=["warwick", "moray"])
    assert (after.board.order[:3], after.board.pinned) == (("essex", "warwick", "moray"), ("warwick",))
    assert rule_broken(play, after, "negotiate", swap=["devon", "warwick"]) == "card-pinned"
    assert passes(after, 2).board.discs == ("english", "welsh")


def test_with_fewer_than_two_cards_to_move_negotiate_does_nothing():
    start = position("negotiate", "negotiate", decided=leaving("moray", "devon"), devon="SS")
    after = turn(start, "negotiate", swap=["devon", "moray"])
    assert ways(after, "negotiate") == {""}
    assert play(after, "negotiate").players[1].has_disc


def test_spy_copies_the_top_discard_of_another_and_inherits_the_ban(manoeuvred):
    assert ways(manoeuvred, "spy", copy="manoeuvre") == ways(manoeuvred, "manoeuvre")
    assert rule_broken(play, manoeuvred, "spy", BACK, copy="manoeuvre") == "no-undoing"
    assert rule_broken(play, manoeuvred, "spy") == "spy-copies-a-discard"
    covered = turn(passes(manoeuvred, 1), "dispute")
    assert rule_broken(play, covered, "spy", BACK, copy="manoeuvre") == "spy-copies-a-discard"


def test_a_spys_swap_may_not_be_undone_either():
    start = turn(
        position("manoeuvre", "spy", "manoeuvre", moray="S", essex="E", devon="SSS"),
        "manoeuvre",
        "S moray devon, S devon moray",
    )
    assert rule_broken(play, turn(start, "spy", SWAP, copy="manoeuvre"), "manoeuvre", BACK) == "no-undoing"


def test_spy_with_only_its_own_players_discards_to_copy_does_nothing():
    after = passes(turn(position("dispute spy", devon="SS"), "dispute"), 1)
    assert ways(after, "spy") == {""}


def test_spy_copying_negotiate_with_its_disc_spent_swaps_and_places_none():
    start = turn(position("negotiate spy", "negotiate march", devon="SSS"), "negotiate", swap=["moray", "essex"])
    after = play(
        turn(start, "negotiate", swap=["lancaster", "essex"]), "spy", swap=["warwick", "devon"], copy="negotiate"
    )
    assert (after.board.order[0], after.board.pinned) == ("warwick", ("moray", "lancaster"))


IN, OUT = "supply strathclyde", "strathclyde supply"
SOUTH, UP = "moray strathclyde", "strathclyde moray"
ONLY_DEVON = {"decided": {"warwick": "U", "lancaster": "S", "northumbria": "S"}}
"""It is then all that the Welsh or the English reach."""
CUNNING_WAYS = {
    "ambush adds two Scots and returns any one, even a new one": (
        {"decided": leaving("strathclyde"), "strathclyde": "E"},
        {f"E {OUT}, S {IN}, S {IN}", f"S {OUT}, S {IN}, S {IN}"},
    ),
    "ambush adds as many as exist": ({"decided": leaving("strathclyde"), "supply": "S"}, {f"S {OUT}, S {IN}"}),
    "ambush with no Scots still returns one": ({"supply": "", "strathclyde": "W"}, {f"W {OUT}"}),
    "march moves two together across one border": (
        {"moray": "SSE", "devon": "W"},
        {f"S {SOUTH}, S {SOUTH}", f"E {SOUTH}, S {SOUTH}"},
    ),
    "march falls to one": ({"moray": "E"}, {f"E {SOUTH}"}),
    "aid adds two of the most plentiful, and the player settles a tie": (
        {"decided": leaving("strathclyde"), "supply": "SSWWWEEE"},
        {f"W {IN}, W {IN}", f"E {IN}, E {IN}"},
    ),
    "aid adds as many as exist": ({"decided": leaving("strathclyde"), "supply": "W"}, {f"W {IN}"}),
    "influence is one English for two others anywhere": (
        {"moray": "E", "devon": "SWE"},
        {"E moray devon, S devon moray, W devon moray"},
    ),
    "influence falls to one for one": ({"moray": "E", "devon": "SE"}, {"E moray devon, S devon moray"}),
    "dispute is one Welsh for one other anywhere": ({"moray": "W", "devon": "WE"}, {"E devon moray, W moray devon"}),
    "dispute may do nothing": ({"moray": "WE", "devon": ""}, {""}),
    "edict is two Scots for two others across a border": (
        {"moray": "SS", "strathclyde": "SWE", "devon": "EE"},
        {f"E {UP}, S {SOUTH}, S {SOUTH}, W {UP}"},
    ),
    "edict falls to two for one or one for two": (
        {"moray": "SSWW", "strathclyde": "SE"},
        {f"E {UP}, S {SOUTH}, S {SOUTH}", f"S {UP}, W {SOUTH}, W {SOUTH}"},
    ),
    "edict falls at last to one for one": ({"moray": "S", "strathclyde": "E"}, {f"E {UP}, S {SOUTH}"}),
    "resist adds two who are not Scots in Scottish reach": (
        {"supply": "SSWWE"},
        {f"W {IN}, W {IN}", f"E {IN}, W {IN}"},
    ),
    "resist adds as many as exist": ({"supply": "SSE"}, {f"E {IN}"}),
    "quell returns a Welsh in reach and adds any two, even that one": (
        {"supply": "SS", "devon": "WE", "moray": "W"},
        {"S supply devon, S supply devon, W devon supply", "S supply devon, W devon supply, W supply devon"},
    ),
    "quell with no Welsh in reach only adds": ({**ONLY_DEVON, "supply": "SE"}, {"E supply devon, S supply devon"}),
    "suppress returns an English and one more, and adds any one": (
        {"supply": "", "devon": "EW", "warwick": "E"},
        {"E devon supply, E supply devon, W devon supply", "E devon supply, W devon supply, W supply devon"},
    ),
    "suppress takes a lone English before any other": (
        {"supply": "", "devon": "E", "warwick": "SS"},
        {"E devon supply, E supply devon"},
    ),
    "suppress with no English returns any one": (
        {"supply": "W", "devon": "S"},
        {"S devon supply, S supply devon", "S devon supply, W supply devon"},
    ),
    "suppress with nobody in reach only adds": ({**ONLY_DEVON, "supply": "W"}, {"W supply devon"}),
    "muster returns a Scot in reach and adds any two": (
        {"supply": "E", "strathclyde": "S"},
        {f"E {IN}, S {OUT}, S {IN}"},
    ),
    "muster with no Scot in reach only adds": ({"supply": "EW", "moray": "SS"}, {f"E {IN}, W {IN}"}),
}


@pytest.mark.parametrize("rule", CUNNING_WAYS)
def test_a_cunning_card_is_done_in_the_fullest_form_that_the_board_allows(rule):
    (board, expected), card = CUNNING_WAYS[rule], rule.split()[0]
    assert ways(position(card, **board), card) == expected


def test_a_play_moves_its_followers_in_whatever_order_they_are_given():
    after = play(position("muster", supply="E", strathclyde="SW"), "muster", f"S {IN}, E {IN}, S {OUT}")
    assert (after.board.followers["strathclyde"], after.board.followers["supply"]) == (crowd("SWE"), ())
    assert (
        do(after, "summon", region="strathclyde", faction="welsh").view(None)["players"][0]["top"]["card"] == "muster"
    )
