from collections import Counter

import pytest

from games.errors import IllegalActionError, InputError
from games.king_of_home.grid import SEA, grid, hexes_in, turned
from games.king_of_home.houses import HOUSES, LETTERS, YEAR_ORDERS, spelled
from tests.games.king_of_home.court import EDITION, auctioned, dealt, do, year


def presence(realm):
    return [house["hand"]["presence"] for house in realm.view(None)["houses"].values()]


def test_second_highest_bids_of_5_3_2_1_leave_0_2_3_4_5():
    before = auctioned(dealt(), (5, 3, 2))
    assert do(do(before, 4, "bid", amount=9), 5, "bid", amount=1).view(None)["owed"] == [6, 8, 9, 10, 11]
    assert presence(auctioned(dealt(), (5, 3, 2, 1))) == [0, 2, 3, 4, 5]


def test_a_head_start_is_three_more_each():
    assert presence(auctioned(dealt(head_start=True), (5, 3, 2, 1))) == [3, 5, 6, 7, 8]


def test_each_has_a_purse_of_15_the_bowl_has_25_and_the_star_is_empty():
    view = year().view(None)
    assert view["bowl"] == 25
    assert {(house["hand"]["coins"], sum(house["side"].values())) for house in view["houses"].values()} == {(15, 0)}


def test_a_tie_is_drawn_by_lot_and_pays_that_same_bid():
    realm = dealt()
    for seat, amount in ((1, 2), (2, 7), (3, 0), (4, 7)):
        realm = do(realm, seat, "bid", amount=amount)
    ends = [do(realm, 5, "bid", str(seed), amount=1) for seed in range(40)]
    assert {tuple(end.view(None)["owed"]) for end in ends} == {(7, 0, 7, 7, 7), (7, 7, 7, 0, 7)}
    assert {end.news[0].text[4:] for end in ends} == {"wins the auction. Everybody else takes 7 Presence."}
    assert min(Counter(end.due[0] for end in ends).values()) > 10


@pytest.mark.parametrize("amount", [-1, 21, 2.5, "3", True, None])
def test_a_bid_is_a_whole_number_from_0_to_20(amount):
    with pytest.raises(InputError, match="0 to 20"):
        do(dealt(), 1, "bid", amount=amount)


def test_only_players_without_a_house_bid_and_each_only_once():
    realm = do(auctioned(dealt(), (0,)), 2, "bid", amount=5)
    assert realm.due == [3, 4, 5]
    for seat in (1, 2):
        with pytest.raises(IllegalActionError):
            do(realm, seat, "bid", amount=3)


def test_a_leaders_name_is_tidied_and_cannot_pass_for_a_seat():
    realm = do(auctioned(dealt()), "S", "name", name="  Henry\n the {2}nd ")
    assert realm.view(None)["houses"]["S"]["leader"] == "Henry the (2)nd"


def test_the_summed_places_in_the_years_orders_are_14_16_18_20_22():
    assert " ".join(map(spelled, YEAR_ORDERS)) == "STUVW TSWVU UVWST VUTSW WSTUV STUVW"
    assert [sum(order.index(house) + 1 for order in YEAR_ORDERS) for house in HOUSES] == [14, 16, 18, 20, 22]


def test_a_fifth_of_a_turn_takes_each_homeland_to_the_next_and_changes_nothing_else():
    def beside(cell):
        return sorted(other for other, _ in grid().across[cell])

    def yields(cell):
        return (power := EDITION.powers.get(cell)) and (power.yields, power.amount)

    for cell in range(SEA):
        assert sorted(other if other == SEA else turned(other, 1) for other in beside(cell)) == beside(turned(cell, 1))
        assert yields(cell) == yields(turned(cell, 1))
    for house in HOUSES:
        assert {turned(cell, 1) for cell in hexes_in(EDITION.homes[house - 1])} == set(hexes_in(EDITION.homes[house]))
    assert Counter(map(len, grid().rims)) == {6: 75, 5: 1}


def test_there_are_20_agendas_for_each_house_and_16_are_marked_as_rollwrights():
    assert [agenda.own for agenda in EDITION.agendas] == [False] * 4 + [True] * 16
    for house in range(len(LETTERS)):
        assert len({agenda.text_for(house) for agenda in EDITION.agendas}) == 20
    assert "Tukwon or Ulster" in EDITION.agendas[0].text_for(0)
