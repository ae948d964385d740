"""Checks between the sheets of one table."""

from functools import cache

import pytest

from games.chance import Chance
from games.reading import Dispute
from games.rolling_seas.battle import Result
from games.rolling_seas.bots.styles import STYLES
from games.rolling_seas.game import GAME
from games.rolling_seas.simulate import play

SEEDS = range(14)


@cache
def table(seed):
    """Two to eight bots, all of different styles, since two of one style can play the very same game."""
    players = 2 + seed % 7
    fleet = play(seed, players, seed + 1, True, Chance(seed).shuffled(STYLES)[:players]).fleet
    return {seat: fleet.voyage(seat).reading() for seat in fleet.seats}, fleet.dealer.draws()


def unseated(sheets, seed=0):
    return dict(enumerate(Chance(seed, "seats").shuffled(sheets.values()), 11))


def rules(sheets, draws, seated=True):
    return [dispute.rule for dispute in GAME.across(sheets, draws, seated)]


def battles():
    """Each table that had a battle, as if it had been fought with a real die, with the first of them."""
    tables = [table(seed) for seed in SEEDS if table(seed)[1]["battles"]]
    assert len(tables) > 5
    return [(sheets, draws | {"battles": []}, draws["battles"][0]) for sheets, draws in tables]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_legal_table_has_no_dispute_whatever_is_known_of_it(seed):
    sheets, draws = table(seed)
    assert GAME.players_in(draws) == len(sheets)
    some = [{seat: sheet for seat, sheet in sheets.items() if Chance(seed, seat, n).below(2)} for n in range(3)]
    unfinished = draws | {"rounds": draws["rounds"][:9], "battles": []}
    for shown in (draws, draws | {"battles": []}, draws | {"battles": draws["battles"][1:]}, unfinished, None):
        for present in (sheets, *some):
            assert GAME.across(present, shown, True) == GAME.across(unseated(present, seed), shown, False) == ()


@pytest.mark.parametrize("seed", [seed for seed in SEEDS if seed % 7 < 6])
def test_nothing_is_disputed_where_the_ambushes_passed_over_an_empty_seat(seed):
    """The bots sit one seat further on from the second, whose player has a sheet but laid and met no ambush."""
    sheets, draws = table(seed)
    moved = {seat: seat + (seat > 1) for seat in sheets}
    draws = draws | {
        "players": len(sheets) + 1,
        "rounds": [turn | {"absent": [2]} for turn in draws["rounds"]],
        "battles": [each | {side: moved[each[side]] for side in ("ambusher", "victim")} for each in draws["battles"]],
    }
    sheets = {moved[seat]: sheet for seat, sheet in sheets.items()}
    assert rules(sheets, draws) == rules(sheets | {2: {"map": seed + 1, "story": 3}}, draws) == []


def test_a_sheet_of_another_map_is_named_with_or_without_draws():
    sheets, draws = table(1)
    mixed = sheets | {1: table(2)[0][1]}
    (dispute,) = GAME.across(mixed, None, True)
    assert dispute.message == "The sheet of {1} is of map 3, but {2} and {3} played on map 2. Is it the right one?"
    assert [(dispute.rule, dispute.sheets) for dispute in GAME.across(mixed, draws, True)] == [("maps-differ", (1,))]


def test_two_photos_of_one_sheet_are_noticed_despite_a_misreading():
    sheets, draws = table(2)
    leg = next(name for name in sheets[2] if name.startswith("leg."))
    again = {name: value for name, value in sheets[2].items() if name != leg} | {"story": 1, "sum.total": 9}
    (dispute,) = GAME.across(sheets | {9: again}, draws, False)
    assert (dispute.rule, dispute.sheets) == ("same-sheet", (2, 9))
    assert "all but 2 marks" in dispute.message
    assert rules(sheets | {1: sheets[2]}, draws) == ["same-sheet"]


def test_players_may_sail_the_same_route_among_different_shapes():
    sheets, _ = table(0)
    route = {name: value for name, value in sheets[1].items() if not name.startswith("symbol.")}
    shapes = {name: value for name, value in sheets[2].items() if name.startswith("symbol.")}
    assert rules({1: sheets[1], 2: route | shapes}, None) == []


def test_blank_sheets_are_not_disputed():
    assert rules({1: {"map": 1}, 2: {"map": 1}, 3: {"map": 2}}, None) == []


def test_a_game_has_no_more_sheets_than_players():
    sheets, draws = table(0)
    assert rules(sheets | {3: {"map": 1, "story": 3}}, draws, False) == ["too-many-sheets"]


@pytest.mark.parametrize(
    ("ranks", "players", "disputed"),
    [
        ((1, 2, 3, 3), 4, False),
        ((1, 1, 3), 3, False),
        ((1, 2, 2, 3), 4, False),
        ((1, 1, 2), 8, True),
        ((2, 0), 2, True),
        ((2, 0), 3, False),
        ((1, 3, 0), 3, True),
        ((1, 3, 0), 4, False),
        ((3, 3), 3, True),
        ((3, 3), 4, False),
        ((3,), 1, False),
    ],
)
def test_a_monolith_rank_is_one_more_than_the_players_who_finished_earlier(ranks, players, disputed):
    draws = GAME.open_table(GAME.editions()[-1], players, {}, "seed").draws()
    sheets = {seat: {"map": 1, "story": 9, "monolith.rank": rank} for seat, rank in enumerate(ranks, 1)}
    assert rules(sheets, draws) == ["monolith-order"] * disputed


def test_both_sides_of_a_battle_cannot_tick_the_same_win():
    for sheets, draws, battle in battles():
        victim, ambusher = battle["victim"], battle["ambusher"]
        other = next(result.value for result in Result if result != sheets[victim]["ambush.met.1"])
        spoilt = sheets | {victim: sheets[victim] | {"ambush.met.1": other}}
        dispute = GAME.across(spoilt, draws, True)[0]
        assert dispute.rule == "ambush-results"
        assert victim in dispute.sheets or ambusher in dispute.sheets
        assert "ambush-results" in rules(unseated(spoilt), draws, False)


def test_an_ambusher_who_ticked_nothing_is_missed_but_a_victim_is_forgiven():
    for sheets, draws, battle in battles():
        for role, seat, found in (("laid", battle["ambusher"], {"ambush-results"}), ("met", battle["victim"], set())):
            unticked = {name: value for name, value in sheets[seat].items() if not name.startswith(f"ambush.{role}")}
            assert set(rules(sheets | {seat: unticked}, draws)) == found


def test_sheets_that_agree_with_each_other_must_agree_with_the_tables_rolls():
    once = [(sheets, draws, b) for sheets, draws, b in battles() if "ambush.laid.2" not in sheets[b["ambusher"]]]
    assert once
    for sheets, draws, battle in once:
        rolls = [1] if sheets[battle["ambusher"]]["ambush.laid.1"] == "won" else [6]
        assert set(rules(sheets, draws | {"battles": [battle | {"rolls": rolls}]})) == {"ambush-results"}


def test_swapped_seats_are_disputed_only_when_the_seating_is_known():
    swaps = [
        (sheets | {battle["victim"]: sheets[battle["ambusher"]], battle["ambusher"]: sheets[battle["victim"]]}, draws)
        for sheets, draws, battle in battles()
    ]
    assert any(rules(sheets, draws) for sheets, draws in swaps)
    assert not any(rules(sheets, draws, False) for sheets, draws in swaps)


def test_an_ambush_has_no_more_dots_than_its_ambusher_has_cannons():
    dotted = [table(seed) for seed in SEEDS if any("shot" in sheet.values() for sheet in table(seed)[0].values())]
    assert dotted
    for sheets, draws in dotted:
        disarmed = {seat: sheet | {"cannons": 0} for seat, sheet in sheets.items()}
        assert set(rules(disarmed, draws)) == set(rules(disarmed, draws, False)) == {"ambush-dots"}


def test_a_name_goes_into_a_message_as_plain_text():
    dispute = Dispute("rule", "{1} and {2} and {3}", (1, 2), {2: ("map",)})
    told = dispute.to_json({1: r"{2} \1 {0.x}", 2: "Bo"})
    assert (told["message"], told["fields"]) == (r"{2} \1 {0.x} and Bo and sheet 3", [[], ["map"]])
