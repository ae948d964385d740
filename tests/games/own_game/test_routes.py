"""A game whose only grid is a route's."""

from games.own_game.draws import Round
from games.own_game.judge import judge
from games.own_game.simulate import simulate
from games.own_game.table_view import round_view
from tests.games.own_game.sample_games import design_of, judged, marked

ROAD = """
title = "Road"
rounds = 6
dice.way = { faces = ["S", "W", "water"], label = "Компас" }
field.road = { kind = "route", map = [".+..", ".#..", "...+"] }
field.camp = { kind = "place", on = "road" }
move = { say = "Step.", fill.road = "way" }
rule = { name = "camp", check = "camp == empty or camp in visited(road)", message = "No." }
score.towns = "5 * count(square in shaded(road_map) for square in visited(road))"
"""


def test_a_route_is_scored_by_what_is_printed_on_its_own_map():
    assert judged(ROAD, marked("road", "A1-B1", "B1-C1")).score.total == 5


def test_a_blocked_square_is_told_once_with_both_its_steps():
    (finding,) = judged(ROAD, marked("road", "A2-B2", "B2-C2")).findings
    assert (finding.message, finding.fields) == ("Road cannot go through B2.", ("road.A2-B2", "road.B2-C2"))


def test_the_screens_offer_a_route_only_its_ways_and_give_a_die_its_label():
    west, water = (round_view(design_of(ROAD), (Round((face,), ()),), 1) for face in ("W", "water"))
    assert west["moves"][0]["offers"][0]["values"] == ["E–W"] and water["moves"][0]["offers"] == []
    assert west["dice"][0]["label"] == "Компас"


def test_a_mistake_changes_no_more_than_it_must():
    design = design_of(ROAD)
    for seed in range(8):
        before, after = simulate(design, seed, 1, 1, "camp").sheets[0].history[-2:]
        changed = {entry for entry, _ in before.items() ^ after.items()}
        assert len(changed) <= 3 and "camp" in [finding.rule for finding in judge(design, after, None).findings]
