"""What passes between players."""

from dataclasses import replace

import pytest

from games.grid import Direction
from games.rolling_seas import actions as do
from games.rolling_seas.dealer import Dealer
from games.rolling_seas.draws import Draws
from games.rolling_seas.edition import Adventure, Good, Kind, Side, SmoothSailing
from games.rolling_seas.fleet import Fleet
from games.rolling_seas.position import Stage
from tests.games.rolling_seas.play.pond import EDITION, at, breaks, ended, held, pond, squares

LEFT, RIGHT = (Adventure(side, Kind.AMBUSH, ("#",), passes=side) for side in Side)
ROCKS = Adventure("rocks", Kind.ROCKS, ("#",), "A1", Side.RIGHT)
DECK = replace(EDITION, adventures=(LEFT, RIGHT, ROCKS), smooth_sailing=(SmoothSailing("calm", 15),))
COVE = "S#.. ...."


def fleet_of(picture, *holdings):
    """Between rounds, with one seat for each dictionary of holdings."""
    players = len(holdings)
    voyages = tuple(ended(pond(picture, edition=DECK, players=players, round=0, **own)) for own in holdings)
    return Fleet(Dealer(Draws(DECK, 1, players, True, ())), voyages)


def card(fleet, name="calm"):
    return fleet.deal({"type": "next", "card": name})


def dice(fleet):
    return fleet.deal({"type": "next", "winds": ["E", "E", "S"], "exploration": 1})


def each(fleet, *choices, seats=None):
    for seat in seats or fleet.seats:
        for choice in choices:
            fleet = fleet.apply(seat, choice)
    return fleet


def rest(fleet):
    return each(each(fleet, do.Anchor()), do.EndRound())


def hide(fleet, side, name):
    return dice(each(card(fleet, side), do.Draw(squares(name)), do.HandBack()))


def fight(fleet, *rolls):
    return fleet.deal(fleet.table_action() | {"rolls": list(rolls)})


def test_rocks_are_drawn_on_the_map_that_was_passed():
    fleet = card(fleet_of(COVE, {}, {}, {}), "rocks").apply(1, do.Draw(squares("D1")))
    assert ["symbol.D1" in voyage.reading() for voyage in fleet.voyages] == [False, True, False]
    assert [fleet.sheet_before(seat) for seat in fleet.seats] == [None, 3, 1]
    with breaks("out-of-turn"):
        fleet.apply(1, do.Draw(squares("C1")))


def test_the_dice_wait_until_everyone_has_drawn():
    fleet = card(fleet_of(COVE, {}, {}), "rocks").apply(1, do.Draw(squares("D1")))
    assert fleet.table_action() is None
    with breaks("out-of-turn"):
        dice(fleet)


def test_dots_are_limited_by_the_cannons_of_whoever_draws_them():
    fleet = each(card(fleet_of(COVE, {"cannons": 1}, {}), "left"), do.Draw(squares("C1")))
    assert fleet.legal_actions(2) == [do.HandBack()]
    fleet = fleet.apply(1, do.Dot(at("C2")))
    assert fleet.voyage(2).reading()["symbol.C2"] == "shot"
    with breaks("too-many-dots"):
        fleet.apply(1, do.Dot(at("D2")))


def test_battles_wait_for_everyone_then_go_by_victim_and_in_the_order_entered():
    fleet = hide(rest(hide(fleet_of(COVE, *[{"wind": 3}] * 3), "left", "D1")), "right", "C1")
    route = [*(do.Gust(Direction[way]) for way in ("SE", "NE", "E")), do.Anchor()]
    fleet = each(fleet, *route, seats=[3, 1])
    assert (fleet.table_action(), fleet.legal_actions(1)) == (None, [])
    fleet = fleet.apply(2, do.Anchor())
    for _ in range(4):
        assert not any(fleet.legal_actions(seat) for seat in fleet.seats)
        fleet = fight(fleet, 3, 3)
    assert [(battle.victim, battle.ambusher) for battle in fleet.dealer.shown.battles] == [
        (1, 3),
        (1, 2),
        (3, 2),
        (3, 1),
    ]
    assert [held(voyage)["story"] for voyage in each(fleet, do.EndRound()).voyages] == [6, 4, 6]


def test_a_battle_uses_todays_cannons_and_marks_both_sheets():
    fleet = hide(fleet_of(COVE, {"wind": 2, "gold": 1}, {"provisions": 2}), "left", "C1")
    fleet = each(fleet, do.Gust(Direction.SE), do.Gust(Direction.NE), do.Anchor(), seats=[1])
    fleet = each(fleet, do.Explore(at("B1"), 1), do.BuildCannon(), do.Anchor(), seats=[2])
    with breaks("out-of-turn"):
        fleet.deal(fleet.table_action() | {"cannons": [0, 0], "rolls": [3, 3]})
    fleet = each(fight(fleet, 3, 3), do.Settle(Good.GOLD))
    assert [held(voyage) for voyage in fleet.voyages] == [{"story": 1}, {"story": 3, "gold": 2}]
    assert (fleet.voyage(1).reading()["ambush.met.1"], fleet.voyage(2).reading()["ambush.laid.1"]) == ("lost", "won")


def test_an_ambush_never_entered_scores_nothing():
    fleet = rest(hide(fleet_of(COVE, {}, {}), "left", "C1"))
    assert [(voyage.stage, held(voyage)) for voyage in fleet.voyages] == [(Stage.CARD, {})] * 2


@pytest.mark.parametrize(
    ("rounds", "ranks"), [((1, 2, 3, 4), [1, 2, 3, 3]), ((1, 1, 2), [1, 1, 3]), ((2, 1, 2), [2, 1, 2])]
)
def test_the_monolith_rank_is_one_more_than_those_who_finished_in_earlier_rounds(rounds, ranks):
    fleet = fleet_of("SM", *[{"monoliths": 2}] * len(rounds))
    for number in range(1, max(rounds) + 1):
        fleet = dice(card(fleet))
        for seat in (seat for seat in fleet.seats if rounds[seat - 1] == number):
            fleet = fleet.apply(seat, do.Explore(at("B1"), 1))
        fleet = rest(fleet)
    assert [voyage.now.board.monolith_rank for voyage in fleet.voyages] == ranks


@pytest.mark.parametrize(
    ("holdings", "winners"),
    [
        (({"story": 1}, {"gold": 9}), [1]),
        (({"provisions": 5}, {"gold": 1}), [2]),
        (({"gold": 1, "provisions": 1}, {"gold": 1}), [1]),
        (({"gold": 1}, {"gold": 1, "wind": 3}), [1, 2]),
    ],
)
def test_the_win_goes_by_points_then_gold_then_provisions_and_may_be_shared(holdings, winners):
    assert fleet_of(COVE, *holdings).winners() == winners
