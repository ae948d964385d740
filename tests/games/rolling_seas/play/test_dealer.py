import json
from collections import Counter
from itertools import product

import pytest

from games.chance import Chance
from games.errors import InputError, OptionError
from games.rolling_seas.battle import neighbour
from games.rolling_seas.dealer import open_table
from games.rolling_seas.deck import deal
from games.rolling_seas.dice import WIND_FACES
from games.rolling_seas.draws import Draws
from games.rolling_seas.edition import Kind, Side, current_edition, find_edition
from tests.games.rolling_seas.play.pond import breaks

EDITION = current_edition()
NEXT = {"type": "next"}
AMBUSHES = {card.passes: card.name for card in EDITION.adventures if card.kind is Kind.AMBUSH}
DICE = NEXT | {"winds": ["W", "W", "NE"], "exploration": 4}


def table(players=3, seed="seed", **options):
    return open_table(EDITION.id, players, options, seed)


def act(dealer, action=NEXT, seed="seed"):
    return dealer.apply(dealer.with_chance(action, seed))


def states(dealer):
    yield dealer
    while not dealer.is_over:
        yield (dealer := act(dealer))


def ambushed(players=3, sides=(Side.LEFT,)):
    dealer = table(players, ambush=True)
    for side in sides:
        dealer = dealer.apply(NEXT | {"card": AMBUSHES[side]}).apply(DICE)
    return dealer


def battle(ambusher=2, victim=1, round=1, cannons=(1, 0)):
    return {"type": "battle", "round": round, "ambusher": ambusher, "victim": victim, "cannons": list(cannons)}


def test_the_wind_die_has_two_faces_for_each_cardinal_point():
    assert Counter(face.name for face in WIND_FACES) == Counter(["N", "E", "S", "W"] * 2 + ["NE", "SE", "SW", "NW"])


def test_three_equal_winds_come_once_in_48_before_the_reroll():
    assert sum(len(set(faces)) == 1 for faces in product(WIND_FACES, repeat=3)) * 48 == 12**3


@pytest.mark.parametrize("ambush", [False, True])
def test_set_up_cards_leave_the_deck_and_ambushes_are_in_it_only_by_choice(ambush):
    deals = [deal(EDITION, ambush, Chance("deck", n)) for n in range(100)]
    assert all(card.kind is not Kind.AMBUSH and card not in deck for setup, deck in deals for card in setup)
    unseen = set(EDITION.cards) - {card.name for _, deck in deals for card in deck}
    assert unseen == (set() if ambush else set(AMBUSHES.values()))


def test_a_game_is_set_up_then_a_card_and_dice_for_25_rounds_then_one_more_next():
    views = [dealer.view() for dealer in states(table())]
    rounds = [(number, phase) for number in range(1, 26) for phase in ("card", "dice")]
    assert [(view["round"], view["phase"]) for view in views] == [(0, "setup"), *rounds, (25, "over")]
    assert [len(view["cards"]) for view in views[:3]] == [2, 1, 1]
    assert all(view["dice"] is None for view in views if view["phase"] in ("setup", "card"))


def test_nothing_follows_the_end():
    *_, last = states(table())
    assert last.legal_actions() == []
    with breaks("game-over"):
        act(last)


def test_undo_and_redo_never_reroll_and_the_asker_cannot_pick_the_outcome():
    dealer = act(table())
    assert dealer.with_chance(NEXT, "seed") == dealer.with_chance(DICE | {"exploration": 99}, "seed")
    assert table().with_chance(NEXT | {"card": "Mine"}, "seed") == table().with_chance(NEXT, "seed")


def test_no_state_view_or_draws_holds_the_seed_or_a_card_to_come():
    *earlier, last = states(table(ambush=True))
    for dealer in earlier:
        shown = json.dumps([dealer.view(), dealer.view(1), dealer.draws()]) + repr(dealer.shown.rounds)
        seen = {turn.card for turn in dealer.shown.rounds}
        assert "seed" not in shown + repr(dealer)
        assert not any(turn.card.name in shown for turn in last.shown.rounds if turn.card not in seen)


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (0, {}),
        (9, {}),
        (2, {"map": 0}),
        (2, {"map": "1"}),
        (2, {"map": True}),
        (2, {"ambush": 1}),
        (2, {"fog": 1}),
        (1, {"ambush": True}),
    ],
)
def test_a_wrong_option_is_refused(players, options):
    with pytest.raises(OptionError):
        table(players, **options)


@pytest.mark.parametrize(
    "action",
    [{}, {"type": ["next"]}, {"type": "battle"}, battle(cannons=[7, 0]), battle(cannons=[1]), battle(victim="1")],
)
def test_a_malformed_action_is_an_input_error(action):
    with pytest.raises(InputError):
        act(ambushed(), action)


def test_a_logged_action_with_an_impossible_outcome_is_refused():
    with pytest.raises(InputError, match="no more of"):
        table().apply(NEXT | {"card": table().shown.setup[0].name})


def test_the_next_seat_is_on_the_left_and_with_two_players_either_side_is_the_opponent():
    assert [neighbour(seat, Side.LEFT, 3) for seat in (1, 2, 3)] == [2, 3, 1]
    assert [neighbour(seat, Side.RIGHT, 3) for seat in (1, 2, 3)] == [3, 1, 2]
    assert [neighbour(1, side, 2) for side in Side] == [2, 2]


def test_the_view_says_who_draws_on_whose_map_and_solo_nobody_passes():
    rocks = next(
        c for c in EDITION.adventures if c.kind is Kind.ROCKS and c.passes is Side.LEFT and c not in table().shown.setup
    )
    group, solo = (table(players).apply(NEXT | {"card": rocks.name}).view()["cards"][0] for players in (3, 1))
    assert group["drawers"] == [{"drawer": 2, "owner": 1}, {"drawer": 3, "owner": 2}, {"drawer": 1, "owner": 3}]
    assert (group["passes"], f"{group['column']}{group['row']}") == ("left", rocks.at)
    assert (solo["passes"], solo["drawers"]) == (None, [])
    assert "near your ship" in solo["instruction"]


def test_the_view_gives_each_wind_its_eight_costs_and_all_six_rewards():
    dice = act(table()).apply(DICE).view()["dice"]
    assert [wind["direction"] for wind in dice["winds"]] == ["W", "W", "NE"]
    assert dice["winds"][2]["costs"] == {"N": 2, "NE": 1, "E": 2, "SE": 3, "S": 4, "SW": 5, "W": 4, "NW": 3}
    assert [reward["gain"] for reward in dice["rewards"]] == [reward.goods for reward in EDITION.exploration]


def test_a_battle_needs_an_ambush_passed_that_way_and_is_fought_once():
    fought = act(ambushed(), battle())
    assert fought.view()["battles"]["open"] == [{"ambusher": 3, "victim": 2}, {"ambusher": 1, "victim": 3}]
    for dealer, action in ((fought, battle()), (ambushed(), battle(3, 1)), (act(act(table())), battle())):
        with breaks("no-ambush"):
            act(dealer, action)


def test_a_battle_is_in_the_current_round_and_after_its_dice():
    with breaks("battle-round"):
        act(ambushed(), battle(round=2))
    with breaks("battle-too-early"):
        act(table(ambush=True).apply(NEXT | {"card": AMBUSHES[Side.LEFT]}), battle())


def test_two_players_can_fight_twice_each_way_with_rolls_of_their_own():
    games = [act(act(ambushed(2, Side), battle(round=2), str(n)), battle(round=2), str(n)) for n in range(5)]
    assert any(game.shown.battles[0].rolls != game.shown.battles[1].rolls for game in games)
    assert games[0].open_battles == [(1, 2)]


def test_a_seat_may_ask_only_for_its_own_battles():
    assert {(action["ambusher"], action["victim"]) for action in ambushed(4).legal_actions(1)} == {(2, 1), (1, 4)}


def test_the_view_of_a_battle_says_who_won_and_why():
    (view,) = ambushed().apply(battle(cannons=(2, 0)) | {"rolls": [3, 4]}).view()["battles"]["fought"]
    assert view["results"] == {"ambusher": "won", "victim": "lost"}
    assert "5 against 4" in view["reason"]


def test_draws_survive_their_file_at_every_point_and_know_when_they_are_finished():
    dealers = [*states(table(ambush=True, map=7))]
    for dealer in [*dealers, act(ambushed(), battle())]:
        assert Draws.from_json(json.loads(json.dumps(dealer.draws()))) == dealer.shown
    assert [dealer.shown.is_finished for dealer in dealers] == [False] * 50 + [True] * 2


def test_draws_that_name_no_edition_are_of_the_first():
    record = open_table(find_edition().id, 2, {}, "seed").draws()
    del record["edition"]
    assert Draws.from_json(record).edition is find_edition()


def paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[key], (*path, key))


def with_value(record, path, value):
    if not path:
        return value
    copy = record.copy()
    copy[path[0]] = with_value(record[path[0]], path[1:], value)
    return copy


@pytest.mark.parametrize("junk", ["junk", -1, 1.5, 10**30, [[]], [{"a": []}] * 3])
def test_junk_anywhere_in_a_draws_file_gets_a_sentence(junk):
    record = act(ambushed(), battle()).draws()
    for path in paths(record):
        with pytest.raises(InputError, match=r"\.$"):
            Draws.from_json(with_value(record, path, junk))


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("format",), 2, "newer Rollwright"),
        (("game",), "chess", "not from a game of Rolling Seas"),
        (("edition",), "000000", "does not know edition"),
        (("options", "ambush"), False, "ambush card"),
        (("rounds", 0, "winds"), ["N", "N", "N"], "three equal winds"),
        (("rounds", 0), {"card": AMBUSHES[Side.LEFT]}, "round 1 has no dice"),
        (("rounds", 1, "card"), AMBUSHES[Side.LEFT], "no more of"),
        (("setup", 0), AMBUSHES[Side.LEFT], "no ambush"),
        (("battles", 0, "rolls"), [6, 2], "unless the first was a 1 or a 6"),
        (("battles", 0, "round"), 1, "has no ambush on seat 1"),
    ],
)
def test_draws_that_no_table_could_show_are_refused_with_the_cause(path, value, cause):
    record = act(ambushed(3, Side), battle(3, 1, round=2)).draws()
    with pytest.raises(InputError, match=cause):
        Draws.from_json(with_value(record, path, value))


def test_draws_hold_no_26th_round_and_no_16th_adventure():
    *_, last = states(table())
    with pytest.raises(InputError, match="only 25 rounds"):
        Draws.from_json(last.draws() | {"rounds": last.draws()["rounds"] * 2})
    shapes = [card for card in EDITION.adventures if card.kind is not Kind.AMBUSH and card not in last.shown.setup]
    with pytest.raises(InputError, match="in round 16, the deck holds at most 15"):
        Draws.from_json(last.draws() | {"rounds": [DICE | {"card": card.name} for card in shapes]})
