"""Every expected score and finding here is worked out from the words on the sheet."""

from itertools import pairwise, permutations

import pytest

from games.chance import Chance
from games.errors import InputError
from games.own_game.draws import draws_json, whole_game
from games.own_game.judge import judge
from games.own_game.pairing import in_time_order, matched
from tests.games.own_game.sample_games import broken, design_of, judged, marked

MARKET = {"dumplings": 19, "noodles": 22, "tea": 15, "cakes": 14, "berries": 17, "soup": 24}
MARKET |= {"lanterns": 18, "kites": 20, "fans": 15, "gems": 0, "coins": 25, "fireworks": 0}
ROW = """
title = "Row"
rounds = 3
dice.red = 6
field.row = { kind = "marks", boxes = [1, 2, 3, 4, 5, 6], in_order = true }
field.box = { kind = "number", boxes = 2, most = 6 }
move = { say = "Use it.", fill.row = "red", fill.box = "red", required = true }
score.points = "sum(row) + sum(box)"
"""


def test_night_market_adds_its_stalls_and_a_feast_from_a_hundred():
    assert judged("night-market", MARKET).score.parts == {"food": 111, "feast": 20, "curios": 78}
    assert judged("night-market", MARKET | {"soup": 12}).score.parts == {"food": 99, "feast": 0, "curios": 78}
    assert judged("night-market", MARKET).verdict == "legal"


def test_night_market_lets_one_die_be_turned_over_but_not_two():
    rest = {"dumplings": 5, "noodles": 0, "tea": 25, "cakes": 0, "berries": 0, "lanterns": 30, "kites": 5, "fans": 0}
    rest |= {"gems": 0, "coins": 25, "fireworks": 0}
    assert broken("night-market", rest | {"soup": 10}, *[(1,) * 5] * 12) == []
    assert broken("night-market", rest | {"soup": 15}, *[(1,) * 5] * 12) == ["not-in-the-draws"]


def test_branch_lines_scores_by_crosses_with_five_for_a_terminus_and_double_at_night():
    reading = marked("coast", 1, 3, 5, 7, 11) | marked("hill", 2) | marked("night", 4, 5, 6) | {"tea": 4}
    judgement = judged("branch-lines", reading)
    assert (judgement.score.parts, judgement.findings) == (
        {"coast": 20, "hill": 1, "city": 0, "night": 12, "tea": 4},
        (),
    )
    (finding,) = judged("branch-lines", marked("city", 2, 11)).findings
    assert finding.message == "A terminus needs 4 other crosses on its line, and this one has 1."


def test_wild_acre_scores_regions_by_their_sides_alone():
    drawn = {"tree": "A4 A5 B5 C6 D6", "pond": "D1 E1 F1 K1 L1 I6 J6 K6 L6", "flower": "A1 A2 C1 F5"}
    reading = {f"acre.{square}": symbol for symbol, squares in drawn.items() for square in squares.split()}
    assert judged("wild-acre", reading).score.parts == {"wood": 9, "ponds": 12, "flowers": 4}
    (finding,) = judged("wild-acre", reading | {"acre.G3": "pond"}).findings
    assert (finding.message, finding.fields) == ("The pond in G3 touches the cottage.", ("acre.G3",))


def test_a_symbol_needs_a_round_with_its_card_and_its_row():
    rolls, cards = [(1, 2), *[(6, 6)] * 14], ["Pond", *["Tree"] * 14]
    assert broken("wild-acre", {"acre.A1": "pond", "acre.L2": "pond"}, *rolls, cards=cards) == []
    for reading in ({"acre.A1": "tree"}, {"acre.A6": "pond"}, {"acre.A1": "pond", "acre.B1": "pond"}):
        assert broken("wild-acre", reading, *rolls, cards=cards) == ["not-in-the-draws"]


@pytest.mark.parametrize(
    ("reading", "without_draws", "with_draws"),
    [
        (marked("row", 2, 4) | {"box.2": 5}, [], []),
        (marked("row", 4, 5) | {"box.2": 2}, [], ["out-of-order"]),
        (marked("row", 2, 4) | {"box.2": 4}, [], ["not-in-the-draws"]),
        (marked("row", 2, 4) | {"box.2": 7}, ["number-not-possible"], ["number-not-possible"]),
        (marked("row", 2, 4), ["sheet-unfinished"], ["sheet-unfinished"]),
        (marked("row", 2, 4) | {"box.1": 5, "box.2": 5}, ["too-many-marks"], ["too-many-marks"]),
        ({}, ["sheet-blank"], ["sheet-blank"]),
    ],
)
def test_each_mark_needs_a_move_of_its_own(reading, without_draws, with_draws):
    assert (broken(ROW, reading), broken(ROW, reading, (2,), (5,), (4,))) == (without_draws, with_draws)


@pytest.mark.parametrize(
    ("reading", "rules"),
    [
        (marked("road", "A1-B1", "B1-C1", "C1-C2") | {"gold": 2, "gold.spent": 2}, []),
        (marked("road", "A1-B1", "D1-E1"), ["route-broken"]),
        (marked("road", "B1-C1", "C1-D1", "C1-C2"), ["route-broken"]),
        (marked("road", "B1-B2"), ["route-broken"]),
        (marked("road", "C1-D2"), ["route-broken"]),
        ({"gold": 2, "gold.spent": 3}, ["overspent"]),
    ],
)
def test_a_route_is_one_open_line_and_nothing_is_spent_before_it_is_gained(reading, rules):
    assert broken("every-kind", reading) == rules


def test_a_rule_about_the_draws_is_skipped_without_them():
    rainy = ROW + "rule = { check = 'sum(row) < sum(roll[1] for roll in rolls)', message = 'Greedy.' }"
    reading = marked("row", 1, 2, 3)
    assert (broken(rainy, reading), broken(rainy, reading, (1,), (2,), (3,))) == ([], ["rule-1"])
    with pytest.raises(InputError, match=r"draws\.json"):
        judged(ROW + "ties.luck = 'count(rolls)'", reading)


def test_a_slip_in_adding_up_is_a_note_that_names_what_was_added():
    judgement = judged("night-market", MARKET | {"sum.food": 111, "sum.curios": 77, "sum.total": 209})
    (note,) = judgement.notes
    assert (judgement.verdict, note.message) == ("legal", "Curios comes to 78, and you wrote 77.")
    assert "kites" in note.fields and "soup" not in note.fields


def test_draws_that_stop_early_accuse_nobody_of_the_later_rounds():
    assert judged(ROW, marked("row", 2, 4, 6), (2,)).verdict == "unproven"


@pytest.mark.parametrize(
    "change",
    [
        {"game": "rolling-seas"},
        {"rounds": 3},
        {"rounds": [{"dice": [7]}]},
        {"rounds": [{"dice": [True]}]},
        {"rounds": [[]]},
    ],
)
def test_draws_that_the_game_could_not_have_shown_are_refused(change):
    design = design_of(ROW)
    with pytest.raises(InputError, match=r"draws\.json"):
        judge(design, {}, draws_json(design, 1, whole_game(design, "1")) | change)


def test_the_pairing_of_marks_with_turns_agrees_with_trying_every_way():
    outcomes = set()
    for seed in range(300):
        chance, chains = Chance(seed), ((0, 1), (2, 3))
        choices = [chance.between(1, 31) for _ in range(chance.between(4, 5))]
        ways = [
            way
            for way in permutations(range(5), len(choices))
            if all(c >> t & 1 for c, t in zip(choices, way, strict=True))
        ]
        ordered = any(all(way[a] < way[b] for chain in chains for a, b in pairwise(chain)) for way in ways)
        assert (all(matched(choices)), in_time_order(choices, chains)) == (bool(ways), ordered)
        outcomes.add((bool(ways), ordered))
    assert len(outcomes) == 3
