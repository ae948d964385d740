from dataclasses import replace

import pytest

from games.grid import Direction
from games.rolling_seas import actions as do
from games.rolling_seas.actions import Ware
from games.rolling_seas.edition import Enemy, Good, Reward, SmoothSailing, Track
from games.rolling_seas.shipboard import Shipboard
from tests.games.rolling_seas.play.pond import (
    CALM,
    EDITION,
    after,
    at,
    breaks,
    dice,
    ended,
    facing,
    gust,
    held,
    next_round,
    pond,
)

VISIT = do.Visit(at("A1"))


def explore(voyage, name, row=1):
    return voyage.apply(do.Explore(at(name), row))


def test_exploring_gives_exactly_the_rolled_reward_and_crosses_the_land():
    voyage = pond("S#", die=6)
    assert held(explore(voyage, "B1", 6)) == {"gold": 3, "story": 1}
    assert explore(voyage, "B1", 6).reading()["crossed.B1"] is True
    with breaks("explore-reward"):
        explore(voyage, "B1", 5)


@pytest.mark.parametrize(
    ("name", "rule"), [("A1", "explore-not-beside"), ("B1", "explore-port"), ("A2", "explore-not-beside")]
)
def test_diagonal_land_ports_and_rocks_cannot_be_explored(name, rule):
    with breaks(rule):
        explore(pond("#P ^S"), name)


@pytest.mark.parametrize("land", "#M")
def test_land_is_explored_once(land):
    with breaks("explored-twice"):
        explore(next_round(explore(pond(f"S{land}"), "B1")), "B1")


@pytest.mark.parametrize(("die", "rows"), [(6, {5, 6, 1}), (1, {6, 1, 2}), (3, {2, 3, 4})])
def test_a_monolith_offers_the_roll_and_its_neighbours_wrapping_round(die, rows):
    assert {action.row for action in pond("SM", die=die).legal_actions() if isinstance(action, do.Explore)} == rows


def test_three_monoliths_give_their_rewards_in_turn():
    voyage, seen = pond("MSM .M."), []
    for name in ("A1", "C1", "B2"):
        voyage = next_round(explore(voyage, name))
        seen.append((voyage.now.board.story, voyage.now.board.gold, voyage.now.board.renown))
    assert seen == [(1, 0, 0), (3, 1, 0), (8, 4, 20)]
    assert (voyage.reading()["monolith.marks"], voyage.reading()["monolith.rank"]) == (2, 1)


@pytest.mark.parametrize(("round", "rank"), [(15, 1), (16, 2), (20, 2), (21, 3)])
def test_solo_the_monolith_rank_goes_by_the_round(round, rank):
    voyage = next_round(pond("SM", players=1, round=round - 1, monoliths=2))
    assert explore(voyage, "B1").now.board.monolith_rank == rank


def test_rivals_push_the_monolith_rank_down_no_further_than_their_number():
    between = ended(pond("SM", players=2, monoliths=2))
    assert between.legal_actions() == [do.Outpaced(2)]
    voyage = after(between, do.Outpaced(2), do.Reveal(CALM), do.Roll(dice("N N E")))
    assert explore(voyage, "B1").now.board.renown == 10
    with breaks("monolith-rank"):
        between.apply(do.Outpaced(3))


def test_any_number_of_cannons_are_built_from_provisions_before_the_hold_check():
    voyage = after(explore(pond("S#", provisions=7), "B1"), do.BuildCannon(), do.BuildCannon())
    assert (ended(voyage).now.board.cannons, held(ended(voyage))) == (2, {"story": 1, "provisions": 1})
    with breaks("cannot-afford"):
        voyage.apply(do.BuildCannon())


def test_provisions_build_no_cannon_in_port_and_gold_buys_nothing_when_exploring():
    voyage = pond("PS#", provisions=5, gold=5)
    with breaks("build-needs-explore"):
        after(voyage, VISIT, do.BuildCannon())
    with breaks("out-of-turn"):
        explore(voyage, "C1").apply(do.Buy(Ware.CANNON))


def test_a_first_visit_writes_the_story_then_adds_one_and_a_second_changes_nothing():
    first = pond("PS", story=7).apply(VISIT)
    second = next_round(first).apply(VISIT)
    assert [(v.now.board.tales, v.now.board.story) for v in (first, second)] == [((7,), 8), ((7,), 8)]


def test_the_home_port_can_be_told_at_once_for_a_written_nought():
    assert pond("PS").apply(VISIT).reading()["tale.1"] == 0


def test_a_port_must_share_a_side_with_the_ship():
    with breaks("port-not-beside"):
        pond("P. .S").apply(VISIT)


def test_a_story_from_a_cannon_bought_in_port_misses_that_telling():
    board = after(pond("PS", story=4, gold=2, cannons=1), VISIT, do.Buy(Ware.CANNON)).now.board
    assert (board.tales, board.story) == ((4,), 6)


def test_one_gold_fills_a_hold_of_seven_from_two_with_five():
    board = after(pond("PS", provisions=2, gold=1, upgrades=1), VISIT, do.Buy(Ware.PROVISIONS)).now.board
    assert (board.gained.provisions, board.gold) == (2 + 5, 0)


def test_an_upgrade_costs_four_gold_and_its_hold_can_be_filled_at_once():
    voyage = after(pond("PS", provisions=5, gold=5), VISIT, do.Buy(Ware.SHIP), do.Buy(Ware.PROVISIONS))
    assert held(voyage) == {"story": 1, "provisions": 7}


@pytest.mark.parametrize("ware", Ware)
def test_a_full_hold_the_last_ship_and_the_last_cannon_cannot_be_added_to(ware):
    with breaks("nothing-to-buy"):
        after(pond("PS", provisions=9, gold=20, upgrades=2, cannons=6), VISIT, do.Buy(ware))


def test_a_purchase_needs_the_gold():
    with breaks("cannot-afford"):
        after(pond("PS", gold=3), VISIT, do.Buy(Ware.SHIP))


def test_a_wind_token_can_bring_a_ship_to_port_and_leaving_ends_the_shopping():
    voyage = gust(gust(pond("P.S", gold=9, wind=2), "W").apply(VISIT), "E")
    with breaks("out-of-turn"):
        voyage.apply(do.Buy(Ware.SHIP))


def test_a_hold_of_five_loses_three_of_eight_at_the_end_of_the_turn_and_not_before():
    voyage = facing("S.", SmoothSailing("Nets", 1, Reward(provisions=3)), provisions=5).apply(do.Roll(dice("N N E")))
    assert held(voyage) == {"provisions": 8}
    assert ended(voyage).reading()["provisions.spent"] == 3


def with_tracks(**tracks):
    return replace(EDITION, tracks=EDITION.tracks | {Good(good): track for good, track in tracks.items()})


def test_bonuses_chain_and_spending_neither_cancels_nor_repeats_them():
    edition = with_tracks(gold=Track(9, {2: Reward(wind=1, renown=5)}), wind=Track(9, {1: Reward(story=1)}))
    board = Shipboard(edition).add(Good.GOLD, 2).spend(Good.GOLD, 2).add(Good.GOLD, 2)
    assert (board.wind, board.story, board.renown) == (1, 1, 5)


def test_a_wind_token_gained_in_a_turn_can_be_spent_after_its_action():
    voyage = pond(".S#", die=4, edition=with_tracks(gold=Track(9, {2: Reward(wind=1)})))
    assert do.Gust(Direction.W) in explore(voyage, "C1", 4).legal_actions()


def test_gains_past_the_end_of_a_track_are_lost():
    board = Shipboard(with_tracks(gold=Track(4))).add(Good.GOLD, 3).spend(Good.GOLD, 3).add(Good.GOLD, 3)
    assert (board.gained.gold, board.gold) == (4, 1)


def test_enemy_marks_stop_at_the_cap():
    card = SmoothSailing("Sails", 1, stronger=(Enemy.PIRATES,))
    assert [facing("S.", card, pirate_marks=n).now.board.strength(Enemy.PIRATES) for n in (0, 3, 4)] == [3, 6, 6]


def test_each_player_chooses_which_enemy_grows():
    voyage = facing("S.", SmoothSailing("Omen", 1, stronger=tuple(Enemy)))
    readings = [after.reading() for _, after in voyage.successors()]
    assert [(r.get("monsters.marks"), r.get("pirates.marks")) for r in readings] == [(1, None), (None, 1)]
