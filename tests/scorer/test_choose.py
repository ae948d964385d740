from dataclasses import replace

from games.reading import Finding, Judgement, Score
from scorer.choose import choose
from scorer.report import Question


def judge(reading):
    """A game of two numbers that must grow, and the player's own sum of them."""
    first, second = reading.get("first", 0), reading.get("second", 0)
    findings = [Finding("grow", "They must grow.")] * (second <= first)
    notes = [Finding("sum", "The sum is wrong.")] * (reading.get("sum", first + second) != first + second)
    return Judgement(Score({"both": first + second}), tuple(findings), tuple(notes))


def test_clear_ink_is_read_as_it_is_and_empty_fields_are_left_out():
    offers = {"first": {4: 1.0}, "second": {9: 1.0, None: 0.0}, "sum": {None: 1.0}}
    assert choose(offers, {"map": 2}, judge) == ({"map": 2, "first": 4, "second": 9}, ())


def test_the_rules_choose_between_readings_that_the_ink_supports():
    assert choose({"first": {4: 1.0}, "second": {1: 0.6, 7: 0.4}}, {}, judge) == ({"first": 4, "second": 7}, ())


def test_the_rules_never_overrule_clear_ink():
    offers = {"first": {4: 1.0}, "second": {1: 0.99999, 7: 0.00001}}
    assert choose(offers, {}, judge) == ({"first": 4, "second": 1}, ())


def test_a_broken_rule_that_rests_on_a_doubt_is_a_question():
    reading, questions = choose({"first": {4: 1.0}, "second": {1: 0.995, 7: 0.005}}, {}, judge)
    assert reading["second"] == 1
    assert questions == (Question("second", (1, 7)),)


def test_a_doubt_that_changes_the_score_is_asked_with_the_best_guess_first():
    _, questions = choose({"first": {1: 1.0}, "second": {4: 0.3, 9: 0.7}}, {}, judge)
    assert questions == (Question("second", (9, 4)),)


def test_a_doubt_that_changes_nothing_is_not_asked():
    _, questions = choose({"first": {1: 1.0}, "second": {4: 1.0}, "doodle": {True: 0.5, None: 0.5}}, {}, judge)
    assert questions == ()


def test_the_players_own_sum_settles_a_doubtful_digit():
    reading, _ = choose({"first": {1: 1.0}, "second": {4: 0.3, 9: 0.7}, "sum": {5: 1.0}}, {}, judge)
    assert reading["second"] == 4


def test_two_changes_are_made_where_neither_alone_helps():
    offers = {"first": {9: 0.6, 4: 0.4}, "second": {1: 0.6, 7: 0.4}}
    assert choose(offers, {}, judge)[0] == {"first": 4, "second": 7}


def test_a_likely_rival_does_not_make_its_own_slight_doubts_into_questions():
    offers = {"first": {4: 0.99, 3: 0.01}, "second": {1: 0.995, 7: 0.005}, "sum": {11: 1.0}}
    assert choose(offers, {}, judge)[1] == (Question("second", (1, 7)),)


def test_a_crowd_of_cheap_doubts_does_not_hide_the_one_that_a_finding_names():
    def naming(reading):
        judgement = judge(reading)
        return replace(judgement, findings=tuple(replace(found, fields=("second",)) for found in judgement.findings))

    crowd = {f"doodle.{number}": {None: 0.6, True: 0.4} for number in range(200)}
    offers = {"first": {4: 1.0}, "second": {1: 0.995, 7: 0.005}} | crowd
    assert choose(offers, {}, naming)[1] == (Question("second", (1, 7)),)
