from collections import Counter
from itertools import combinations

import pytest

from games.errors import IllegalActionError
from games.king_of_home.houses import BY_LETTER, HOUSES, LETTERS, decider, prey, spelled, strongest
from tests.games.king_of_home.court import SEAT, do, fought, freeplay, given, guessed, hand, owner, star, winter, year

EMBARRASS, SAVE, BREAK, MAKE = 1, 2, 3, 4


def stage(realm):
    return realm.view(None)["stage"]


def test_each_side_beats_the_next_two_and_five_threes_are_rings():
    assert [spelled(prey(house)) for house in HOUSES] == ["TU", "UV", "VW", "WS", "ST"]
    rings = [spelled(three) for three in combinations(HOUSES, 3) if len(strongest(three)) == 3]
    assert (rings, len(strongest(HOUSES))) == (["STV", "SUV", "SUW", "TUW", "TVW"], 5)


@pytest.mark.parametrize("case", ["STV", "SUT", "SVW", "SWU", "TUW", "TVU", "TWS", "UVS", "UWV", "VWT"])
def test_the_decider_sits_opposite_the_pair_or_between_them(case):
    one, other, third = (BY_LETTER[letter] for letter in case)
    assert decider(one, other) == decider(other, one) == third


@pytest.mark.parametrize(("winner", "sides"), [("defender", "VW"), ("attacker", "TU")])
def test_against_s_the_defender_wins_with_v_or_w_and_loses_with_t_or_u(winner, sides):
    realm = do(do(do(freeplay(), "U", "object"), "U", "accuse", attacker="T"), "T", "side", side="S")
    assert realm.due == [SEAT["W"]]
    realm = do(realm, "W", "decide", winner=winner)
    assert "".join(action["side"] for action in realm.legal_actions(SEAT["U"])) == sides
    for other in set(LETTERS) - set(sides):
        with pytest.raises(IllegalActionError, match="You must"):
            do(realm, "U", "side", side=other)


def test_a_chosen_side_is_shared_between_its_owner_and_its_chooser():
    realm = fought(given(freeplay(), "S", star=True, presence=3, forces=1, influence=2), "T", "U", "S", "V")
    assert hand(realm, "S") == {"presence": 2, "influence": 1}
    assert hand(realm, "T") == {"presence": 2, "forces": 1, "influence": 1}
    assert (hand(realm, "V"), hand(realm, "U")) == ({"presence": 1}, {})
    chosen, other = {"forces": 1}, {"presence": 1}
    assert [star(realm, letter) for letter in LETTERS] == [chosen, other, other, chosen, other]


def test_choosing_your_own_side_gets_both_shares_and_coins_are_a_resource():
    realm = fought(given(freeplay(), "S", star=True, presence=3, coins=2), "S", "U", "S", "V")
    assert hand(realm, "S") == {"presence": 4, "coins": 17}


def test_nobody_fights_twice_in_a_scene_and_the_adjudicator_never():
    realm = fought(freeplay(), "S", "T", "S", "V")
    with pytest.raises(IllegalActionError, match="Adjudicator rules"):
        do(realm, "S", "object")
    realm = do(realm, "W", "object", defender="U")
    assert realm.legal_actions(SEAT["U"]) == [{"type": "accuse", "seat": 3, "attacker": "V"}]
    for attacker in "SUW":
        with pytest.raises(IllegalActionError):
            do(realm, "U", "accuse", attacker=attacker)


def test_after_the_second_conflict_agendas_are_declared_in_the_winters_order():
    realm = fought(fought(freeplay(realm=winter(2)), "S", "T", "S", "V"), "U", "V", "S", "V")
    asked = ""
    while stage(realm) == "last-call":
        asked += (letter := LETTERS[realm.due[0] - 1])
        realm = guessed(realm, 1, letter) if letter == "S" else do(realm, letter, "done")
    assert (asked, stage(realm), realm.view(None)["scene"]["number"]) == ("TSVU", "frame", 2)
    assert [house["shown"] for house in realm.view(None)["houses"].values()] == [[1], [], [], [], []]


def test_a_scene_ends_when_all_four_agendas_are_declared():
    realm = freeplay()
    for letter in "VSUT":
        assert stage(realm) == "freeplay"
        realm = guessed(realm, 0, letter)
    assert stage(realm) == "frame"


def test_only_the_adjudicator_closes_a_scene_and_their_leader_is_never_in_it():
    assert (stage(do(freeplay(), "W", "close")), stage(do(freeplay(), "W", "close", at_once=True))) == (
        "last-call",
        "frame",
    )
    with pytest.raises(IllegalActionError, match="Only the Adjudicator"):
        do(freeplay(), "S", "close")
    with pytest.raises(IllegalActionError, match="may not be in the scene"):
        do(winter(), "S", "frame", present=["S", "W"])


def test_a_player_whose_leader_is_away_plays_a_character():
    realm = do(do(winter(), "S", "frame", present=["S"]), "T", "agenda", agenda=3, character="Garibaldi, a wine taster")
    assert realm.view(None)["scene"]["characters"]["T"] == "Garibaldi, a wine taster"
    with pytest.raises(IllegalActionError, match="you play your Leader"):
        do(realm, "S", "agenda", agenda=3, character="Nobody")


def test_in_25_scenes_each_player_frames_5_adjudicates_5_and_uses_all_20_agendas():
    realm, scenes, rounds = year(), [], []
    while not realm.result:
        view = realm.view(realm.due[0])
        rounds.append(realm.round)
        if view["stage"] == "frame":
            scenes.append((view["year"], view["scene"]["framer"], view["adjudicator"]))
        wanted = [
            each
            for each in realm.legal_actions(realm.due[0])
            if each["type"] in ("end", "frame", "agenda") or each.get("at_once")
        ]
        realm = realm.apply(wanted[0])
    assert (len(scenes), scenes[0], list(dict.fromkeys(rounds))) == (25, (1, "S", "W"), list(range(2, 13)))
    assert "".join(framer for _, framer, _ in scenes) == "STUVWTSWVUUVWSTVUTSWWSTUV"
    assert "".join(judge for *_, judge in scenes) == "WSTUVWVUSTUVWSTSWVUTSTUVW"
    assert Counter(number for number, framer, judge in scenes if framer == judge) == {3: 5}
    assert [sorted(realm.view(seat)["own"]["used"]) for seat in SEAT.values()] == [list(range(1, 21))] * 5


def test_an_agenda_that_has_been_shown_cannot_be_guessed_again():
    realm = do(guessed(freeplay(7), 0, "T"), "W", "close", at_once=True)
    with pytest.raises(IllegalActionError, match="shown that Agenda"):
        do(do(freeplay(8, realm), "T", "declare"), "U", "guess", agenda=7)


def test_an_agenda_is_used_once_it_is_picked():
    realm = do(do(freeplay(7), "W", "close", at_once=True), "T", "frame")
    with pytest.raises(IllegalActionError, match="used that Agenda"):
        do(realm, "T", "agenda", agenda=7)


@pytest.mark.parametrize(
    ("agenda", "other", "gains"),
    [
        (EMBARRASS, "influence", [(-1, 0), (1, 0), (3, 0), (4, 0), (5, 0)]),
        (SAVE, "influence", [(-1, 0), (1, 0), (1, 1), (1, 2), (1, 2)]),
        (MAKE, "influence", [(-1, 0), (1, 0), (1, 1), (1, 2), (1, 2)]),
        (BREAK, "forces", [(-1, 0), (1, 0), (1, 1), (1, 2), (1, 3)]),
    ],
)
def test_the_declarer_gains_by_the_number_of_right_guesses(agenda, other, gains):
    hands = [hand(guessed(given(freeplay(agenda), "S", presence=2), right), "S") for right in range(5)]
    assert [(each["presence"] - 2, each.get(other, 0)) for each in hands] == gains


@pytest.mark.parametrize(("right", "paid"), [(0, 0), (1, 0), (2, 2), (3, 1), (4, 0)])
def test_right_guessers_gain_2_presence_and_if_two_are_right_the_wrong_pay_onto_their_own_side(right, paid):
    realm = guessed(freeplay(), right)
    assert [hand(realm, letter).get("presence", 0) for letter in "TUVW"] == [2] * right + [0] * (4 - right)
    assert [star(realm, letter).get("coins", 0) for letter in "TUVW"] == [0] * (4 - paid) + [1] * paid


def test_nobody_pays_or_returns_what_they_do_not_have():
    assert hand(guessed(freeplay(), 0), "S") == {}
    assert star(guessed(given(freeplay(), "W", coins=-15), 3), "W") == {}


def test_an_agenda_that_the_adjudicator_does_not_uphold_pays_nobody():
    realm = guessed(freeplay(), 3, fulfilled=False)
    assert [hand(realm, letter) for letter in LETTERS] == [{}] * 5


def test_embarrass_with_3_right_moves_up_to_3_of_5_presence_onto_the_star():
    realm = guessed(given(given(freeplay(), "U", star=True, presence=5), "V", star=True, presence=9), 3)
    for take in ({"U": 4}, {"V": 1}):
        with pytest.raises(IllegalActionError):
            do(realm, "S", "claim", take=take)
    most = do(realm, "S", "claim")
    assert (star(most, "S"), star(most, "U"), hand(most, "S")) == ({"presence": 3}, {"presence": 2}, {"presence": 4})
    assert star(do(realm, "S", "claim", take={"U": 1}), "S") == {"presence": 1}


@pytest.mark.parametrize(
    ("agenda", "right", "takes"),
    [
        (EMBARRASS, 4, [{"T": 3}, {"U": 3}]),
        (SAVE, 4, [{"T": 1}, {"U": 1}]),
        (BREAK, 3, [{"T": 1, "U": 1}, {"V": 1, "W": 1}]),
        (BREAK, 4, [{"T": 3, "U": 3}, {"V": 3, "W": 3}]),
        (MAKE, 4, [{"T": 1}, {"U": 1}, {"V": 1}, {"W": 1}]),
    ],
)
def test_an_agenda_moves_tokens_only_from_the_sides_that_it_names(agenda, right, takes):
    realm = freeplay(agenda)
    for letter in "TUVW":
        realm = given(realm, letter, star=True, presence=3, forces=3, influence=3)
    assert [action["take"] for action in guessed(realm, right).legal_actions(1)] == [*takes, {}]


def test_the_adjudicator_corrects_anything_and_each_correction_is_logged():
    realm = given(year(), "S", forces=1)
    for keys in (
        {"what": "influence", "house": "T", "by": 2, "why": "Miscounted"},
        {"what": "coins", "house": "U", "star": True, "by": 1},
        {"what": "land", "hex": "K", "house": "V"},
        {"what": "army", "hex": "K", "count": 4},
        {"what": "penny", "hex": "K", "penny": True},
        {"what": "leader", "house": "T", "name": "Tom"},
        {"what": "ruling", "why": "No poison"},
    ):
        with pytest.raises(IllegalActionError, match="Only the Adjudicator"):
            do(realm, "S", "correct", **keys)
        realm = do(realm, "W", "correct", **keys)
    view = realm.view(None)
    assert (hand(realm, "T"), view["houses"]["T"]["leader"]) == ({"influence": 2}, "Tom")
    assert (star(realm, "U"), view["bowl"], owner(realm, "K")) == ({"coins": 1}, 24, "V")
    assert (view["map"]["pennies"], view["map"]["forces"][0]["count"], len(view["corrections"])) == (["K"], 4, 7)
    assert view["corrections"][0] == "The Adjudicator, Westerwake ({5}), gives 2 Influence to Tukwon: “Miscounted”"
    for keys in ({"what": "forces", "house": "S", "by": -2}, {"what": "coins", "house": "S", "by": 25}):
        with pytest.raises(IllegalActionError, match="has only"):
            do(realm, "W", "correct", **keys)
