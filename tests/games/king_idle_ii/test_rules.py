"""Each rule and ruling, played out from a position that is laid out for it."""

from copy import copy

import pytest

from games.king_idle_ii.cards import COMPULSORY
from games.king_idle_ii.position import IdlePosition
from games.king_idle_ii.state import Step
from games.turns import Deal
from tests.games.king_idle_ii.staging import KINGDOM, Table, cards

CROWD = "c-king c-queen c-monk c-beggar"


@pytest.mark.parametrize(("players", "pickup"), [(2, 63), (3, 60), (4, 57), (5, 54)])
def test_the_deal_gives_three_each_and_keeps_the_compulsory_events_in_the_pile(players, pickup):
    states = [IdlePosition.dealt(Deal(None, players, {}, str(seed))).state for seed in range(25)]
    for state in states:
        assert [len(hand) for hand in state.hands.values()] == [3] * players
        assert (len(state.pickup), len(state.discards)) == (pickup, 1)
        assert set(COMPULSORY) <= set(state.pickup)
    assert {state.turn for state in states} == set(range(1, players + 1))


def test_a_turn_is_a_draw_and_one_play_at_most():
    table = Table("r-commoner c-commoner", CROWD, top="r-monk")
    assert (table.refuses("recruit", "r-commoner"), table.refuses("end")) == ("draw-first", "draw-first")
    assert table.refuses("draw", seat=2) == "not-your-turn"
    assert table.do("draw").refuses("draw") == "draw"
    assert table.refuses("recruit", "a-commoner") == "not-in-hand"
    assert table.do("recruit", "r-commoner").refuses("recruit", "c-commoner") == "one-play"
    assert (table.do("end").asked, table.position.round) == (("draw", 2), 1)
    assert table.do("draw").do("end").position.round == 2


def test_kingdom_may_be_declared_before_the_draw_and_before_or_after_the_play():
    assert Table(KINGDOM, CROWD, top="death").do("declare").winners == [1]
    assert Table(KINGDOM, CROWD).do("declare").winners == [1]
    table = Table(f"{KINGDOM} assassin", CROWD)
    assert table.refuses("declare") == "event-in-hand"
    assert table.do("attack", "assassin", target=2).do("declare").winners == [1]
    assert Table("r-realm r-king", CROWD).refuses("declare") == "kingdom-incomplete"
    assert Table(KINGDOM, CROWD, cursed=1).refuses("declare") == "cursed"


@pytest.mark.parametrize(
    ("event", "options", "lost"), [("execute", {}, 2), ("hanging", {}, 1), ("hanging", {"double_hanging": True}, 2)]
)
def test_the_victim_of_an_attack_chooses_which_people_die(event, options, lost):
    table = Table(f"{event} r-monk", f"{CROWD} c-realm wizard death", **options).do("attack", event, target=2)
    assert [table.refuses("lose", card) for card in ("c-realm", "wizard", "death")] == ["lose"] * 3
    assert table.refuses("defend", "c-king") == table.refuses("defend", "c-queen") == "defend"
    for card in ("c-beggar", "c-monk")[:lost]:
        table.do("lose", card)
    assert table.discarded(" ".join((*("c-beggar", "c-monk")[:lost], event))) and table.asked == ("played", 1)


@pytest.mark.parametrize(("event", "lost"), [("disease", 2), ("fatality", 1), ("death", 1)])
def test_a_misfortune_costs_its_holder_people_and_the_play(event, lost):
    table = Table(f"{event} {CROWD}", "r-monk")
    assert table.refuses("attack", event, target=2) == "attack"
    assert table.do("suffer", event).refuses("defend", "c-monk") == "defend"
    for card in ("c-beggar", "c-monk")[:lost]:
        table.do("lose", card)
    assert (len(table.state.hands[1]), table.asked) == (4 - lost, ("played", 1))


def test_with_too_few_people_those_there_are_are_lost_and_the_event_is_still_discarded():
    table = Table("execute r-monk", "c-king benefice").do("attack", "execute", target=2).do("lose", "c-king")
    assert table.discarded("c-king execute") and table.asked == ("played", 1)
    assert Table("death wizard", CROWD).do("suffer", "death").discarded("death")
    assert Table("hanging r-monk", "").do("attack", "hanging", target=2).discarded("hanging")
    assert Table("hanging r-monk", CROWD).refuses("attack", "hanging", target=1) == "no-such-target"


@pytest.mark.parametrize(
    ("event", "defender", "other"), [("execute", "c-king", "c-queen"), ("hanging", "c-queen", "c-king")]
)
def test_in_advanced_a_ruler_stops_an_attack_and_is_the_only_loss(event, defender, other):
    table = Table(f"{event} r-monk", f"{CROWD} wizard", advanced=True).do("attack", event, target=2)
    assert table.refuses("defend", other) == table.refuses("defend", "wizard") == "defend"
    assert table.do("defend", defender).discarded(f"{defender} {event}")
    assert table.holds(2, f"{other} c-monk c-beggar wizard")


@pytest.mark.parametrize("monk", ["c-monk", "wizard"])
def test_in_advanced_a_monk_stops_disease_but_not_once_somebody_is_lost(monk):
    def sick():
        return Table(f"disease {CROWD} wizard", "r-monk", advanced=True).do("suffer", "disease")

    assert sick().do("defend", monk).discarded(f"{monk} disease")
    assert sick().do("lose", "c-beggar").refuses("defend", monk) == "defend"


def test_the_assassin_takes_a_random_ruler_or_warrior_and_nothing_stops_him():
    def killed(hand, seed):
        table = Table("assassin r-monk", hand, advanced=True).do("attack", "assassin", seed, target=2)
        assert table.asked == ("played", 1)
        return table.state.discards[0]

    assert {killed(f"{CROWD} s-knight wizard", seed) for seed in "abcdefghijkl"} == set(
        cards("c-king c-queen s-knight")
    )
    assert killed("wizard c-farmer", "a") == "assassin"


@pytest.mark.parametrize("event", ["storm", "plague"])
def test_a_disaster_takes_two_cards_of_any_kind_from_everybody(event):
    table = Table(CROWD, "r-realm death", "wizard", top=event).do("draw")
    assert [len(hand) for hand in table.state.hands.values()] == [2, 0, 0]
    assert (len(table.state.discards), table.state.discards[-1], table.asked) == (6, event, ("play", 1))


def test_the_carucage_takes_only_its_drawers_realm_into_the_pile():
    table = Table("r-realm r-king", "c-realm c-king", top="carucage").do("draw")
    assert table.holds(1, "r-king") and table.holds(2, "c-realm c-king")
    assert {"royalshire-realm", "carucage"} <= set(table.state.pickup[:-1])


@pytest.mark.parametrize("hand", ["r-realm benefice", "r-king"])
def test_the_carucage_is_discarded_with_the_benefice_or_no_realm(hand):
    table = Table(hand, CROWD, top="carucage").do("draw")
    assert table.holds(1, hand) and table.discarded("carucage")


@pytest.mark.parametrize("cure", ["s-soldier c-monk", "wizard c-monk", "s-soldier wizard"])
def test_a_soldier_and_a_monk_destroy_the_witch_for_free_as_she_arrives(cure):
    table = Table("s-soldier c-monk wizard r-knight r-vassal r-farmer", CROWD.replace("c-monk", ""), top="witch").do(
        "draw"
    )
    assert table.refuses("cure", "r-knight c-monk") == table.refuses("cure", "r-vassal r-farmer c-monk") == "cure"
    assert table.refuses("cure", "wizard wizard") == "not-in-hand"
    assert table.do("cure", cure).discarded(f"{cure} witch")
    assert (table.state.cursed, table.asked) == (None, ("play", 1))


def test_a_later_cure_is_the_play_and_the_declaration_waits_a_turn():
    table = Table(f"{KINGDOM} s-soldier s-monk", CROWD, top="witch").do("draw").do("bear")
    assert table.do("cure", "s-monk s-soldier").asked == ("played", 1)
    assert table.refuses("declare") == "curse-just-lifted"
    assert table.do("end").do("draw").do("end").do("declare").winners == [1]


def test_in_advanced_two_serfs_are_a_soldier_and_the_witch_goes_back_into_the_pile():
    table = Table("r-vassal c-farmer s-monk", CROWD, cursed=1, advanced=True).do("cure", "r-vassal c-farmer s-monk")
    assert "witch" in table.state.pickup and table.discarded("r-vassal c-farmer s-monk")


def test_the_wizard_banishes_the_witch_to_a_player_who_may_cure_at_once():
    table = Table("wizard r-king", "s-beggar", f"{CROWD} a-soldier", cursed=1).do("banish", target=3)
    assert (table.state.cursed, table.asked) == (3, ("witch", 3))
    assert table.do("cure", "a-soldier c-monk").discarded("wizard a-soldier c-monk witch")
    assert Table("wizard r-king", CROWD, cursed=2).refuses("banish", target=2) == "banish"


def test_a_ransom_swaps_a_chosen_card_for_a_random_one_of_the_territory_named():
    def ransomed(territory):
        table = Table("r-knight r-monk death", "c-king s-farmer").do(
            "ransom", "r-knight", target=2, territory=territory
        )
        assert table.refuses("give", "death") == "give"
        assert table.do("give", "r-monk").discarded("r-knight")
        return table

    assert (table := ransomed("smithbria")).holds(1, "s-farmer death") and table.holds(2, "c-king r-monk")
    assert ransomed("archester").holds(1, "r-monk death")
    assert Table("r-knight death", CROWD).refuses("ransom", "r-knight", target=2, territory="castledom") == "ransom"


def test_a_trader_takes_blind_before_giving_and_may_take_events_but_not_give_them():
    table = Table("r-trader r-monk r-king hanging", "death c-queen", "s-king")
    assert table.refuses("trade", "r-trader", target=3, count=2) == "trade"
    assert table.refuses("trade", "r-trader", target=2, count=3) == "trade"
    assert table.do("trade", "r-trader", target=2, count=2).refuses("give", "hanging") == "give"
    table.do("give", "r-monk").do("give", "r-king")
    assert table.holds(1, "death c-queen hanging") and table.holds(2, "r-monk r-king") and table.discarded("r-trader")


def test_a_trader_takes_up_to_two_of_the_top_five_discards_but_no_compulsory_event():
    def salvaging():
        return Table("r-trader", CROWD, discards="a-king a-queen storm death s-monk s-king").do("salvage", "r-trader")

    table = salvaging()
    assert [table.refuses("take", card) for card in ("a-king", "storm", "r-trader")] == ["take"] * 3
    assert table.do("take", "s-king").refuses("take", "a-king") == "take"
    assert table.do("take", "a-queen").discarded("a-king storm death s-monk r-trader")
    assert salvaging().do("take", "death").do("stop").holds(1, "death")
    assert Table("r-trader", CROWD, discards="storm").refuses("salvage", "r-trader") == "salvage"


def test_a_commoner_grows_the_hand_by_one_and_its_events_strike_in_order():
    assert len(Table("r-commoner r-king", CROWD).do("recruit", "r-commoner").state.hands[1]) == 3
    table = (
        Table("r-commoner r-realm r-king", CROWD, top="r-monk witch carucage").do("draw").do("recruit", "r-commoner")
    )
    assert table.asked == ("witch", 1) and table.holds(1, "r-realm r-king r-monk")
    assert table.do("bear").holds(1, "r-king r-monk")


@pytest.mark.parametrize("advanced", [False, True])
def test_the_wizard_is_an_agent_only_in_advanced(advanced):
    table = Table("wizard r-king", CROWD, discards="death", advanced=advanced)
    assert [bool(table.offered(kind)) for kind in ("recruit", "trade", "salvage", "ransom")] == [advanced] * 3 + [False]


def test_a_second_realm_is_auctioned_in_one_round_of_rising_bids():
    table = Table("r-realm benefice", "s-king s-monk death", "a-realm a-king a-monk", CROWD, top="c-realm").do("draw")
    assert table.refuses("end") == "auction-first"
    table.do("auction", "r-realm")
    assert table.refuses("bid", count=1) == table.refuses("bid", count=3) == "bid"
    assert (table.do("bid", count=2).asked, table.offered("bid")) == (("bid", 3), [])
    assert table.do("pass").refuses("bid", count=2) == "bid"
    table.do("bid", count=3).do("give", "c-king").do("give", "c-monk").do("give", "c-beggar")
    assert table.holds(1, "c-realm benefice c-king c-monk c-beggar") and table.holds(4, "r-realm c-queen")
    assert table.asked == ("play", 1)


def test_a_realm_that_nobody_bids_for_is_discarded():
    table = Table("r-realm r-king", CROWD, top="c-realm").do("draw").do("auction", "c-realm").do("pass")
    assert table.discarded("c-realm")


def test_a_realm_that_is_handed_over_is_auctioned_at_once_but_dealt_ones_on_the_first_turn():
    table = Table("r-trader r-realm", "c-realm c-king").do("trade", "r-trader", target=2, count=1)
    seed = next(seed for seed in "abcdefgh" if copy(table).do("give", "r-realm", seed).holds(1, "c-king"))
    assert table.do("give", "r-realm", seed).asked == ("auction", 2)
    table = Table(CROWD, "r-realm s-realm r-king").set(unchecked=frozenset({2}))
    assert table.do("end").asked == ("draw", 2)
    assert table.do("draw").asked == ("auction", 2)


def test_the_benefice_may_be_offered_for_three_kingdom_cards():
    def offered(hand):
        return Table("benefice r-king", hand).do("offer", target=2)

    assert offered(CROWD).refuses("accept") == "accept"
    assert offered(CROWD).do("pass").holds(1, "benefice r-king")
    table = offered(f"{CROWD} s-peasant").do("accept")
    assert table.refuses("give", "c-monk") == "give"
    table.do("give", "c-king").do("give", "c-queen").do("give", "s-peasant")
    assert table.holds(1, "r-king c-king c-queen s-peasant") and table.holds(2, "benefice c-monk c-beggar")


def test_a_lone_realm_is_deserted_and_an_empty_hand_draws_three_and_stops():
    table = Table("hanging r-monk", "c-realm c-king").do("attack", "hanging", target=2).do("lose", "c-king")
    assert table.holds(2, "") and "castledom-realm" in table.state.pickup
    table = Table("", CROWD, top="r-commoner r-king r-queen").do("draw")
    assert table.holds(1, "r-commoner r-king r-queen") and table.asked == ("draw", 2)


def test_with_elimination_an_empty_hand_is_out_and_the_last_player_wins():
    table = Table("hanging hanging r-monk", "c-king", "s-king", cursed=2, elimination=True)
    assert table.do("attack", "hanging", target=2).do("lose", "c-king").do("end").asked == ("draw", 3)
    assert table.discarded("c-king hanging witch")
    assert Table("hanging r-monk", "c-king", elimination=True).do("attack", "hanging", target=2).do(
        "lose", "c-king"
    ).winners == [1]
    assert Table("r-monk", "c-king", top="storm", elimination=True).do("draw").winners == [1, 2]


def test_the_discards_are_reshuffled_and_with_none_the_draw_is_skipped():
    table = Table("r-king", "c-king", discards="s-monk", pile=False).do("end").do("draw")
    assert table.holds(2, "c-king s-monk")
    assert table.do("end").asked == ("play", 1)


def test_after_a_round_with_no_draw_or_play_the_fullest_kingdom_wins():
    table = Table("r-king r-knight", "c-king c-knight", "s-king", pile=False).set(idle_turns=1)
    assert table.do("end").do("end").winners is None
    assert (table.do("end").winners, table.position.result.places) == ([1, 2], {1: 1, 2: 1, 3: 3})


def test_the_game_ends_after_its_last_round():
    table = Table("r-king", "c-king c-knight c-farmer").set(round=40).do("end").set(stage=Step.PLAY)
    assert table.do("end").winners == [2]


def test_only_the_house_rule_allows_a_discard_and_limits_a_hand_to_eight():
    hand = f"{KINGDOM} {CROWD} s-monk death"
    assert Table(hand, "s-king").refuses("discard", "c-king") == "discard"
    table = Table(hand, "s-king", discarding=True)
    assert table.refuses("discard", "r-realm") == table.refuses("discard", "death") == "discard"
    assert table.do("discard", "c-king").do("end").asked == ("shed", 1)
    assert table.do("discard", "c-monk").do("discard", "s-monk").asked == ("draw", 2)
