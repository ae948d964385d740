import pytest

from games.grid import Direction
from games.rolling_seas import actions as do
from games.rolling_seas.dice import STEP_COSTS
from games.rolling_seas.position import Stage
from tests.games.rolling_seas.play.pond import after, at, breaks, ended, gust, held, next_round, pond, sail, ship

OPEN_SEA = "....... ....... ......S ....... ......."


def test_a_step_costs_one_more_for_each_eighth_turn_from_the_wind():
    costs = {way.name: cost for way, cost in STEP_COSTS[Direction.W].items()}
    assert costs == {"W": 1, "NW": 2, "SW": 2, "N": 3, "S": 3, "NE": 4, "SE": 4, "E": 5}


def test_a_diagonal_step_has_no_surcharge():
    assert ship(sail(pond("S... .... .... ....", "SE N N"), "SE", "SE SE SE")) == "D4"


@pytest.mark.parametrize(("ways", "end"), [("W W W W W", "B3"), ("NW W SW", "D3"), ("N NW", "F1")])
def test_three_movement_and_two_provisions_make_five(ways, end):
    voyage = sail(pond(OPEN_SEA, provisions=2), "W", ways)
    assert (ship(voyage), held(voyage)) == (end, {})


def test_a_move_may_not_cost_more_than_movement_and_provisions():
    with breaks("too-far"):
        sail(pond(OPEN_SEA, provisions=2), "W", "N N")


def test_provisions_are_paid_only_as_needed():
    assert held(sail(pond(OPEN_SEA, provisions=4), "W", "W W W")) == {"provisions": 4}
    assert held(sail(pond(OPEN_SEA, provisions=4), "W", "W W NW")) == {"provisions": 3}


def test_the_wind_must_be_on_a_die():
    with breaks("wind-not-rolled"):
        sail(pond(OPEN_SEA, "N N E"), "W", "")


def test_sailing_no_steps_is_legal_and_unused_movement_is_lost():
    voyage = next_round(sail(pond(OPEN_SEA), "W", ""))
    with breaks("too-far"):
        sail(voyage, "W", "W W W W")


@pytest.mark.parametrize(("way", "rule"), [("E", "route-on-land"), ("S", "route-on-rocks"), ("W", "route-off-map")])
def test_neither_sail_nor_wind_token_enters_land_or_rocks_or_leaves_the_map(way, rule):
    voyage = pond("S# ^.", provisions=5, wind=1)
    with breaks(rule):
        sail(voyage, "E", way)
    with breaks(rule):
        gust(voyage, way)


def test_a_diagonal_may_pass_between_two_blockers():
    assert ship(sail(pond("S# ^."), "E", "SE")) == "B2"


def test_a_peril_gives_a_story_on_first_entry_only():
    voyage = sail(pond("S*."), "E", "E E")
    assert held(voyage) == {"story": 1}
    assert held(sail(next_round(voyage), "W", "W W")) == {"story": 1}


def test_turn_may_not_end_on_a_peril_even_a_spent_one():
    fresh = sail(pond("S*."), "E", "E")
    spent = sail(next_round(after(fresh, do.Step(Direction.E))), "W", "W")
    for voyage in (fresh, spent):
        with breaks("end-on-peril"):
            voyage.apply(do.Anchor())


def test_a_peril_with_no_way_out_may_not_be_entered():
    with breaks("end-on-peril"):
        sail(pond("S***."), "E", "E")
    assert do.Step(Direction.E) not in sail(pond("S***."), "E", "").legal_actions()


@pytest.mark.parametrize("means", ["provisions", "wind"])
def test_the_way_out_of_a_peril_may_be_a_provision_or_a_wind_token(means):
    voyage = sail(pond("S***.", **{means: 1}), "E", "E E E")
    assert voyage.legal_actions() == [do.Step(Direction.E) if means == "provisions" else do.Gust(Direction.E)]


def test_a_monster_too_strong_is_no_way_out_of_a_peril():
    with breaks("end-on-peril"):
        sail(pond("S*o"), "E", "E")


def test_a_ship_may_explore_from_a_peril_and_leave_by_the_wind_that_it_finds():
    voyage = gust(pond("S*. ###", "N N S", die=5, wind=1), "E")
    voyage = gust(voyage.apply(do.Explore(at("B2"), 5)), "E")
    assert ship(ended(voyage)) == "C1"


def test_an_action_that_would_strand_the_ship_on_a_peril_is_refused():
    with breaks("end-on-peril"):
        gust(pond("S*. ###", die=1, wind=1), "E").apply(do.Explore(at("B2"), 1))


def test_a_whole_current_is_free_draws_its_legs_and_gives_a_story():
    voyage = sail(pond("S12. ..3."), "E", "E")
    assert (ship(voyage), held(voyage), voyage.now.turn.movement) == ("C2", {"story": 1}, 2)
    assert [name for name in voyage.reading() if name.startswith("leg.")] == ["leg.A1-B1", "leg.B1-C1", "leg.C1-C2"]


def test_a_current_is_ridden_with_no_movement_left_and_from_any_side():
    assert ship(sail(pond("123 S.."), "E", "N")) == "C1"


def test_the_second_arrow_gives_no_story_and_the_first_still_rides_the_whole_way():
    voyage = gust(pond("123 .S.", wind=5), "N")
    assert (ship(voyage), voyage.now.board.story) == ("C1", 0)
    voyage = gust(voyage, "W")
    assert ship(voyage) == "B1"
    voyage = gust(voyage, "W")
    assert (ship(voyage), voyage.now.board.story) == ("C1", 1)
    voyage = gust(voyage, "W W")
    assert (ship(voyage), voyage.now.board.story) == ("A1", 1)


def test_a_landing_is_plain_sea():
    voyage = sail(pond("123S"), "W", "W")
    assert (ship(voyage), held(voyage)) == ("C1", {})


@pytest.mark.parametrize(("cannons", "left"), [(1, 3), (0, 0)])
def test_three_monsters_give_six_stories_for_three_provisions_or_none(cannons, left):
    board = sail(pond("Sooo", provisions=3, cannons=cannons), "E", "E E E").now.board
    assert (board.story, board.provisions) == (6, left)


def test_a_monster_costs_one_provision_however_strong_it_is():
    assert held(ended(sail(pond("So", provisions=2, monster_marks=5), "E", "E"))) == {"story": 2, "provisions": 1}


def test_one_provision_cannot_pay_for_both_a_step_and_a_fight():
    with breaks("monsters-too-strong"):
        sail(pond("S...o", provisions=1), "E", "E E E E")


def test_a_beaten_monster_is_plain_sea():
    assert held(gust(pond("So", provisions=1, wind=3), "E W E")) == {"story": 2}


def test_pirates_beaten_by_cannons_also_give_a_reward_up_to_the_cannons():
    voyage = sail(pond("SX", cannons=2), "E", "E")
    assert held(voyage) == {"story": 2, "gold": 3}
    assert voyage.legal_actions() == [do.Plunder(1), do.Plunder(2)]
    assert held(voyage.apply(do.Plunder(1))) == {"story": 2, "gold": 3, "provisions": 2}
    with breaks("plunder-too-high"):
        voyage.apply(do.Plunder(3))


def test_pirates_beaten_by_three_provisions_give_no_exploration_reward():
    voyage = sail(pond("SX", cannons=1, provisions=3), "E", "E")
    assert (held(voyage), voyage.legal_actions()) == ({"story": 2, "gold": 3}, [do.Anchor()])
    assert voyage.reading()["crossed.B1"] is True


def test_pirates_that_cannot_be_beaten_bar_their_square():
    with breaks("pirates-too-strong"):
        sail(pond("SX", cannons=1, provisions=2), "E", "E")


def test_pirates_end_all_movement_but_only_the_first_time():
    voyage = sail(pond("SX.", provisions=3, wind=1), "E", "E")
    with breaks("moved-after-pirates"):
        gust(voyage, "E")
    voyage = sail(next_round(sail(next_round(voyage), "E", "E")), "W", "W W")
    assert (ship(voyage), voyage.now.board.gold) == ("A1", 3)


def test_pirates_met_by_wind_token_leave_the_action_but_not_sailing():
    voyage = gust(pond("SX# .P.", provisions=3, wind=2), "E")
    assert set(voyage.legal_actions()) == {do.Explore(at("C1"), 1), do.Visit(at("B2")), do.Anchor()}


def test_a_wind_token_is_one_step_any_way_before_or_after_the_action():
    voyage = gust(sail(gust(pond(OPEN_SEA, "W W N", wind=2), "S"), "W", "W W"), "E")
    assert (ship(voyage), held(voyage)) == ("F4", {})
    with breaks("no-wind"):
        gust(voyage, "E")


def test_a_wind_token_is_never_spent_between_sailing_steps():
    with breaks("out-of-turn"):
        gust(sail(pond(OPEN_SEA, wind=1), "W", "W"), "N").apply(do.Step(Direction.W))


def test_there_is_one_action_a_round():
    voyage = sail(pond("S. .#"), "E", "E")
    for second in (do.Explore(at("B2"), 1), do.SetSail(Direction.W)):
        with breaks("out-of-turn"):
            voyage.apply(second)


def test_an_ambush_does_not_stop_the_ship_and_is_sprung_once():
    voyage = sail(pond("S,A."), "E", "E E E").apply(do.Anchor())
    assert (ship(voyage), voyage.stage, len(voyage.now.turn.sprung)) == ("D1", Stage.ANCHORED, 1)


def test_a_retraced_step_is_one_leg():
    reading = gust(pond("S.", wind=3), "E W E").reading()
    assert [name for name in reading if name.startswith("leg.")] == ["leg.A1-B1"]
