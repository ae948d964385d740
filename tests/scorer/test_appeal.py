"""The weighing of a search's result against the ink, with a toy game whose score is its `points`."""

import json
from dataclasses import replace
from functools import partial

import pytest

from games.reading import Finding, Judgement, Score, Verdict
from scorer.appeal import MOST_ASKED, MOST_HEARD, appealed
from scorer.doubts import Doubts
from scorer.report import Question, SheetReport
from scorer.rivals import rivals_of

READ = {"points": 10, "gold": 4, "wind": 2}
TOO_FAR = Finding("too-far", "The winds could not have carried you so far.", ("points",))


def judge(reading):
    faults = (Finding("overspent", "More gold than wind.", ("gold",)),) if reading["gold"] - reading["wind"] > 3 else ()
    return Judgement(Score({"points": reading["points"]}), faults)


class Referee:
    """Proves the readings that have these values, runs out of time on those, and refutes the rest."""

    def __init__(self, legal=None, slow=None):
        self.legal, self.slow, self.searched, self.spent = legal, slow, [], 0

    def __call__(self, reading, seconds):
        self.searched.append(reading)
        if self.legal is not None and self.legal.items() <= reading.items():
            return replace(judge(reading), proven=True, proof={"voyage": dict(reading)})
        if self.slow is not None and self.slow.items() <= reading.items():
            self.spent += seconds
            return judge(reading)
        return replace(judge(reading), findings=(TOO_FAR,))


def appeal(referee, prices, *questions):
    report = SheetReport("ana.jpg", "toy", READ, judge(READ), questions, Doubts(prices))
    return appealed(report, partial(rivals_of, report, judge, witnesses=("sum",)), referee, 10, lambda: referee.spent)


def test_a_reading_that_is_proven_is_searched_once_whatever_its_idle_doubts():
    referee = Referee(legal={})
    report = appeal(referee, {"gold": {4: 0, 5: 0.1}})
    assert (report.reading, report.judgement.verdict, report.questions) == (READ, Verdict.LEGAL, ())
    assert referee.searched == [READ]


def test_a_refuted_reading_gives_way_to_a_legal_one_that_the_ink_supports():
    report = appeal(Referee(legal={"gold": 5}), {"wind": {2: 0, 3: 0.5}, "gold": {4: 0, 5: 1}})
    assert (report.reading, report.judgement.verdict, report.questions) == (READ | {"gold": 5}, Verdict.LEGAL, ())
    assert report.judgement.proof == {"voyage": report.reading}


def test_a_mending_that_the_ink_only_just_allows_is_asked_about():
    report = appeal(Referee(legal={"gold": 5}), {"gold": {4: 0, 5: 4}})
    assert (report.judgement.verdict, report.questions) == (Verdict.LEGAL, (Question("gold", (5, 4)),))


def test_clear_ink_is_never_overruled_but_is_asked_about_before_it_accuses():
    report = appeal(Referee(legal={"gold": 5}), {"gold": {4: 0, 5: 6}, "wind": {2: 0, 3: 1}})
    assert (report.reading, report.judgement.findings) == (READ, (TOO_FAR,))
    assert report.questions == (Question("gold", (4, 5)),)


@pytest.mark.parametrize("prices", [{}, {"wind": {2: 0, 3: 0.1}}], ids=["no doubt", "a doubt that is no excuse"])
def test_a_true_mistake_stays_illegal_with_nothing_asked(prices):
    report = appeal(Referee(legal={"gold": 5}), prices)
    assert (report.reading, report.judgement.findings, report.questions) == (READ, (TOO_FAR,), ())


def test_a_doubtful_witness_is_worth_no_search_of_its_own():
    referee = Referee()
    appeal(referee, {"sum": {None: 0, 10: 0.1}, "gold": {4: 0, 5: 1}})
    assert referee.searched == [READ, READ | {"gold": 5}]


def test_two_misreadings_are_mended_together_though_one_alone_fails_a_quick_check():
    referee = Referee(legal={"gold": 6, "wind": 3})
    report = appeal(referee, {"gold": {4: 0, 6: 1}, "wind": {2: 0, 3: 1}})
    assert (report.reading, report.judgement.verdict) == (READ | {"gold": 6, "wind": 3}, Verdict.LEGAL)
    assert READ | {"gold": 6} not in referee.searched


def test_two_mendings_with_different_totals_are_asked_about():
    def either(reading, seconds):
        return Referee(legal={"points": 11} if reading["points"] == 11 else {"gold": 5})(reading, seconds)

    either.spent = 0
    report = appeal(either, {"gold": {4: 0, 5: 1}, "points": {10: 0, 11: 2}})
    assert report.reading == READ | {"gold": 5}
    assert Question("points", (10, 11)) in report.questions


def test_a_question_is_dropped_once_the_search_has_refuted_its_other_answers():
    prices, question = {"points": {10: 0, 16: 1}}, Question("points", (10, 16))
    assert appeal(Referee(legal={"points": 10}), prices, question).questions == ()
    mended = appeal(Referee(legal={"points": 16}), prices, question)
    assert (mended.judgement.score.total, mended.questions) == (16, ())


@pytest.mark.parametrize("referee", [Referee(legal={}), Referee(legal={"points": 10}, slow={}), Referee()])
def test_a_question_stays_unless_the_search_has_answered_it(referee):
    question = Question("points", (10, 16))
    assert appeal(referee, {"points": {10: 0, 16: 1}}, question).questions == (question,)


def test_a_misreading_that_makes_the_search_run_out_of_time_is_mended_within_that_time():
    referee = Referee(legal={"gold": 5}, slow={})
    report = appeal(referee, {"gold": {4: 0, 5: 1}})
    assert (report.reading["gold"], report.judgement.verdict, referee.spent <= 10) == (5, Verdict.LEGAL, True)


def test_a_reading_with_no_close_rival_gets_all_the_time():
    referee = Referee(legal={"gold": 5}, slow={})
    report = appeal(referee, {"gold": {4: 0, 5: 3}})
    assert (report.reading, report.judgement.verdict, referee.spent) == (READ, Verdict.UNPROVEN, 10)


def test_doubts_that_there_was_no_time_to_settle_are_questions():
    prices = {f"leg.{number}": {None: 0, True: 1 + number / 100} for number in range(40)}

    def refutes_only_the_reading(reading, seconds):
        refutes_only_the_reading.spent += 0 if reading == READ else seconds
        return replace(judge(reading), findings=(TOO_FAR,) * (reading == READ))

    refutes_only_the_reading.spent = 0
    report = appeal(refutes_only_the_reading, prices)
    assert (report.reading, refutes_only_the_reading.spent) == (READ, 10)
    assert [question.options for question in report.questions] == [(None, True)] * MOST_ASKED


def test_a_poor_photo_of_a_true_mistake_gets_a_bounded_number_of_searches():
    referee = Referee()
    appeal(referee, {f"leg.{number}": {None: 0, True: 1} for number in range(300)})
    assert len(referee.searched) == 1 + MOST_HEARD


def test_a_field_that_a_person_has_answered_is_certain():
    doubts = Doubts({"gold": {4: 0, 5: 1}, "wind": {2: 0, 3: 1}}, ("symbol.F7", "symbol.F8"))
    assert doubts.without({"gold", "symbol.F7"}) == Doubts({"wind": {2: 0, 3: 1}}, ("symbol.F8",))
    assert appeal(Referee(legal={"gold": 5}), {"gold": {3: 0, 5: 1}}).reading == READ


def test_doubts_keep_only_what_is_plausible_and_survive_being_stored():
    offers = {"sure": {1: 1.0, 7: 1e-6}, "leg": {True: 0.25, None: 0.75}, "end": {"F7": 0.5, "F8": 0.5}}
    doubts = Doubts.of(offers, ("symbol.F7",))
    assert doubts.prices == {"leg": {None: 0, True: pytest.approx(1.0986, abs=1e-4)}, "end": {"F7": 0, "F8": 0}}
    assert Doubts.from_json(json.loads(json.dumps(doubts.to_json()))) == doubts
    assert Doubts.from_json({}) == Doubts()
