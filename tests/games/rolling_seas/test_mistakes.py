"""The checks against games that were really played: silent on legal sheets, and right about each mistake."""

from functools import cache

import pytest

from games.chance import Chance
from games.errors import OptionError
from games.reading import Verdict
from games.rolling_seas.checks import CHECKS, rule_of
from games.rolling_seas.game import GAME
from games.rolling_seas.mistakes import make_mistake
from scorer.report import judge_reading


@cache
def games_played():
    return [GAME.simulate(players, players, 100 + players, None) for players in GAME.players]


def sheets_played():
    return [sheet for game in games_played() for sheet in game.sheets]


def test_a_legal_sheet_has_no_finding_and_scores_what_the_voyage_did():
    for game in games_played():
        for sheet in game.sheets:
            judgement = GAME.judge(sheet.reading, game.draws)
            assert (judgement.findings, judgement.notes) == ((), ())
            assert judgement.score == sheet.truth.score


def test_every_check_has_its_mistake():
    assert list(GAME.mistakes) == list(map(rule_of, CHECKS))


@pytest.mark.parametrize("rule", GAME.mistakes)
def test_a_mistake_can_be_drawn_and_is_found_under_its_rule(rule):
    for number, played in enumerate(sheets_played()):
        sheet = make_mistake(played, rule, Chance(rule, number))
        report = judge_reading("", GAME.name, sheet.reading)
        assert report.reading == sheet.reading
        assert [finding.rule for finding in sheet.truth.findings] == [rule]
        assert rule in [finding.rule for finding in report.judgement.findings]
        assert report.judgement.score == sheet.truth.score
        assert "sum-slip" not in [note.rule for note in report.judgement.notes]


def test_any_lets_chance_choose_and_the_same_chance_chooses_alike():
    played = sheets_played()[0]
    spoilt = [make_mistake(played, "any", Chance(seed)) for seed in range(20)]
    assert {sheet.truth.verdict for sheet in spoilt} == {Verdict.ILLEGAL}
    assert len({sheet.truth.findings[0].rule for sheet in spoilt}) > 5
    assert make_mistake(played, "any", Chance(0)) == spoilt[0]


def test_an_unknown_rule_lists_the_valid_ones():
    with pytest.raises(OptionError, match=r"no rule called 'mutiny'.*any, .*route-on-land"):
        make_mistake(sheets_played()[0], "mutiny", Chance(0))
