import pytest

from games.errors import InputError
from games.rolling_seas.edition import current_edition
from games.rolling_seas.sitting import open_sitting
from tests.games.rolling_seas.play.pond import breaks


def at_dice(number, sitting=None, players=4, **options):
    sitting = sitting or open_sitting(current_edition().id, players, options, "seed")
    while (sitting.round, sitting.view()["phase"]) != (number, "dice"):
        sitting = act(sitting, {"type": "next"})
    return sitting


def act(sitting, action):
    return sitting.apply(sitting.with_chance(action, "seed"))


def claim(sitting, seat, **action):
    return act(sitting, {"type": "monolith", "round": sitting.round, "seat": seat} | action)


def ranks(sitting):
    return {each["seat"]: each["rank"] for each in sitting.view()["monoliths"]["claims"]}


def test_a_rank_is_one_more_than_the_players_who_finished_in_earlier_rounds_and_at_most_3():
    assert ranks(claim(at_dice(6, claim(at_dice(5), 2)), 1)) == {2: 1, 1: 2}
    three_at_once = claim(claim(claim(at_dice(5), 1), 2), 3)
    assert ranks(claim(at_dice(6, three_at_once), 4)) == {1: 1, 2: 1, 3: 1, 4: 3}


@pytest.mark.parametrize(("number", "rank"), [(15, 1), (16, 2), (20, 2), (21, 3)])
def test_solo_the_rank_goes_by_the_round(number, rank):
    assert ranks(claim(at_dice(number, players=1), 1)) == {1: rank}


def test_the_first_earns_5_stories_3_gold_and_20_renown_but_the_box_has_its_own_board():
    dealt, box = (claim(at_dice(3, mode=mode), 1).view()["monoliths"]["claims"][0] for mode in ("dealt", "box"))
    assert (dealt["reward"], box["reward"]) == ("5 stories and 3 gold now, and 20 renown at the end", None)


def test_a_slow_claim_counts_for_its_own_round_until_the_next_dice():
    next_card = act(claim(at_dice(5), 1), {"type": "next"})
    assert ranks(claim(next_card, 2, round=5)) == {1: 1, 2: 1}
    for sitting, number in ((next_card, 6), (at_dice(6, next_card), 5)):
        with breaks("claim-round"):
            claim(sitting, 2, round=number)


def test_a_claim_is_made_once_and_taking_it_back_moves_the_others_up():
    both = claim(at_dice(6, claim(at_dice(5), 1)), 2)
    with breaks("claim-twice"):
        claim(both, 1)
    assert ranks(claim(both, 1, claimed=False)) == {2: 1}


def test_a_seat_may_claim_only_for_itself():
    assert [action["seat"] for action in at_dice(5).legal_actions(3)] == [3]


@pytest.mark.parametrize("action", [{"seat": 5}, {"seat": "1"}, {"round": None}, {"claimed": 1}])
def test_a_malformed_claim_is_an_input_error(action):
    with pytest.raises(InputError):
        claim(at_dice(3), **{"seat": 1} | action)
