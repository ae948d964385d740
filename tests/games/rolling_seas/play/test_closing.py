from collections import Counter
from itertools import product

import pytest

from games.rolling_seas import actions as do
from games.rolling_seas.actions import Role
from games.rolling_seas.battle import Result, battle_result
from games.rolling_seas.edition import Good
from games.rolling_seas.position import Stage
from tests.games.rolling_seas.play.pond import after, at, breaks, ended, gust, held, next_round, pond, sail


def battle(result, **holdings):
    return after(sail(pond("S,A", **holdings), "E", "E"), do.Anchor(), do.BattleEnds(Role.MET, result))


@pytest.mark.parametrize(
    ("lead", "odds"),
    [(0, (16, 4, 16)), (1, (20, 3, 13)), (2, (23, 2, 11)), (3, (25, 1, 10)), (4, (26, 0, 10)), (6, (26, 0, 10))],
)
def test_ambush_odds_in_36_follow_the_lead_in_cannons_and_mirror_when_behind(lead, odds):
    for cannons, expected in (((lead, 0), odds), ((0, lead), odds[::-1])):
        results = Counter(battle_result(cannons, rolls) for rolls in product(range(1, 7), repeat=2))
        assert tuple(results[result] for result in Result) == expected


def test_the_ambushers_one_or_six_ends_it_before_the_victim_rolls():
    assert (battle_result((0, 6), (6,)), battle_result((6, 0), (1,))) == (Result.WON, Result.LOST)


def test_the_winner_gains_three_stories_and_two_gold_or_a_full_hold():
    outcomes = [held(voyage) for _, voyage in battle(Result.WON, provisions=1).successors()]
    assert outcomes == [{"story": 3, "gold": 2, "provisions": 1}, {"story": 3, "provisions": 5}]


def test_a_tie_gives_two_stories():
    voyage = battle(Result.TIED).apply(do.EndRound())
    assert (held(voyage), voyage.reading()["ambush.met.1"]) == ({"story": 2}, "tied")


@pytest.mark.parametrize(
    ("gold", "provisions", "left"),
    [(1, 2, [(0, 2), (1, 0)]), (1, 1, [(0, 1)]), (0, 3, [(0, 1)]), (0, 1, [(0, 0)]), (0, 0, [(0, 0)])],
)
def test_the_loser_gains_a_story_and_pays_in_full_if_possible(gold, provisions, left):
    boards = [voyage.now.board for _, voyage in battle(Result.LOST, gold=gold, provisions=provisions).successors()]
    assert [(board.gold, board.provisions) for board in boards] == left
    assert {board.story for board in boards} == {1}


def test_a_battle_is_not_settled_in_wind():
    with breaks("battle-goods"):
        battle(Result.WON).apply(do.Settle(Good.WIND))


def test_a_battle_comes_before_the_hold_check():
    with breaks("battle-due"):
        ended(sail(pond("S,A"), "E", "E"))
    voyage = after(battle(Result.LOST, provisions=7), do.Settle(Good.PROVISIONS), do.EndRound())
    assert voyage.now.board.provisions == 5


def test_after_its_battle_the_rest_of_an_ambush_is_inert():
    voyage = battle(Result.TIED, wind=1).apply(do.EndRound())
    voyage = after(voyage, do.Reveal(voyage.now.board.edition.smooth_sailing[0]), do.Roll(pond("S").now.turn.dice))
    assert ended(gust(voyage, "E")).stage is Stage.CARD


def test_there_is_no_battle_without_an_ambush():
    anchored = pond("S.A").apply(do.Anchor())
    with breaks("no-ambush"):
        anchored.apply(do.BattleEnds(Role.MET, Result.TIED))
    fought = anchored.apply(do.BattleEnds(Role.LAID, Result.TIED))
    assert fought.reading()["ambush.laid.1"] == "tied"
    with breaks("no-ambush"):
        fought.apply(do.BattleEnds(Role.LAID, Result.TIED))


def test_tales_story_pirates_harbour_and_renown_add_up_to_73():
    score = ended(pond("PS.X", round=25, tales=(4, 9, 15), story=20, renown=20)).score()
    assert list(score.parts.items()) == [("tales", 28), ("story", 20), ("pirates", -5), ("harbour", 10), ("renown", 20)]
    assert score.total == 73


def test_never_acting_scores_minus_five():
    voyage = pond("PS.XXX")
    for _ in range(24):
        voyage = next_round(voyage)
    assert "end" not in voyage.reading()
    voyage = ended(voyage)
    assert (voyage.is_over, voyage.score().total, voyage.reading()["end"]) == (True, -5, "B1")
    assert voyage.legal_actions() == []


def test_a_story_held_before_eight_tellings_scores_nine_times():
    def total(story):
        voyage = pond("PPPP S... PPPP", story=story, wind=4)
        for column in "ABCD":
            voyage = next_round(next_round(voyage.apply(do.Visit(at(f"{column}1")))).apply(do.Visit(at(f"{column}3"))))
            voyage = voyage if column == "D" else gust(voyage, "E")
        return voyage.score().total

    assert total(1) - total(0) == 9


@pytest.mark.parametrize(("picture", "points"), [("PSP", 10), ("P.SP", 5), ("P. .S", 0)])
def test_ending_beside_home_is_ten_and_beside_another_port_five_with_no_visit(picture, points):
    assert ended(pond(picture, round=25)).score().parts["harbour"] == points


def test_ties_break_on_gold_then_on_provisions_after_the_last_hold_check():
    score = ended(pond("S.", round=25, gold=2, provisions=8)).score()
    assert list(score.tie_breaks.items()) == [("gold", 2), ("provisions", 5)]
