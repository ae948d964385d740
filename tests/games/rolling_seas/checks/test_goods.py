import pytest

IN_PORT = {"crossed": "A2", "tales": [0]}
PIRATE_ROUTE = "B2 C2 D2 E3"


@pytest.mark.parametrize(("good", "gained"), [("gold", 2), ("provisions", 3), ("wind", 0)])
def test_nothing_is_spent_that_was_not_gained_and_starting_goods_count(sheet, good, gained):
    assert sheet(fields={f"{good}.spent": gained}).broken == []
    assert sheet(fields={f"{good}.spent": gained + 1}).broken == ["overspent"]


def test_the_hold_is_checked_at_the_end(sheet):
    assert sheet(fields={"provisions.gained": 7, "provisions.spent": 2}).broken == []
    assert sheet(fields={"provisions.gained": 7, "provisions.spent": 1}).broken == ["hold-overfull"]


def test_a_ship_is_paid_for_in_gold_and_holds_more(sheet):
    fields = {"story": 1, "ship": 1, "gold.gained": 4, "provisions.gained": 7}
    assert sheet(**IN_PORT, fields=fields | {"gold.spent": 4}).broken == []
    assert sheet(**IN_PORT, fields=fields | {"gold.spent": 3}).broken == ["upgrades-unpaid"]


def test_gold_buys_nothing_away_from_port(sheet):
    assert sheet(fields={"cannons": 1, "gold.spent": 2}).broken == ["upgrades-unpaid"]


def test_a_cannon_is_built_from_four_provisions_only_while_exploring(sheet):
    fields = {"cannons": 1, "provisions.gained": 5, "provisions.spent": 4}
    assert sheet("B2 B3", crossed="A3", fields=fields).broken == []
    assert sheet("B2 B3", fields=fields).broken == ["upgrades-unpaid"]
    assert sheet("B2 B3", crossed="A3", fields=fields | {"provisions.spent": 3}).broken == ["upgrades-unpaid"]


def test_the_dearest_cannon_may_be_the_one_built_from_provisions(sheet):
    fields = {"story": 2, "cannons": 3, "provisions.gained": 5, "provisions.spent": 4, "gold.gained": 4}
    assert sheet("B2 B3", crossed="A2 A3", tales=[0], fields=fields | {"gold.spent": 4}).broken == []


@pytest.mark.parametrize(("story", "broken"), [(4, ["gains-too-few"]), (5, []), (6, []), (7, ["gains-too-many"])])
def test_stories_come_from_adventures_and_perhaps_from_exploring(sheet, story, broken):
    symbols = {"C2": "monster", "C3": "monster", "C4": "peril", "K9": "monster"}
    assert sheet("B2 C2 C3 C4 B3", crossed="A3", symbols=symbols, fields={"story": story}).broken == broken


def test_too_few_stories_says_where_they_came_from(sheet):
    played = sheet("B2 C2 C3 C4", symbols={"C2": "monster", "C3": "peril"}, fields={"story": 1})
    assert (
        played.findings[0].message == "You circled 1 story, but earned at least 3: 2 from monsters and 1 from perils."
    )


@pytest.mark.parametrize(("gold", "broken"), [(4, ["gains-too-few"]), (5, []), (8, []), (9, ["gains-too-many"])])
def test_pirates_give_three_gold_and_cards_may_give_three_more(sheet, gold, broken):
    fields = {"story": 2, "gold.gained": gold, "wind.gained": 1, "provisions.spent": 3}
    assert sheet(PIRATE_ROUTE, crossed="E3", fields=fields).broken == broken


def test_pirates_beaten_by_cannons_give_a_row_no_higher_than_the_cannons(sheet):
    fields = {"story": 4, "cannons": 2, "gold.spent": 4, "wind.gained": 1}
    assert sheet(PIRATE_ROUTE, crossed="E3 A2", tales=[0], fields=fields | {"gold.gained": 9}).broken == []
    played = sheet(PIRATE_ROUTE, crossed="E3 A2", tales=[0], fields=fields | {"gold.gained": 10})
    assert played.broken == ["gains-too-many"]


def test_a_blue_box_gives_its_wind(sheet):
    assert sheet(fields={"gold.gained": 5}).finding("gains-too-few").fields == ("wind.gained", "gold.gained")


def test_an_ambush_that_was_laid_and_won_gives_stories_and_spoils(sheet):
    won = {"ambush.laid.1": "won", "story": 3, "wind.gained": 1}
    assert sheet(fields=won | {"gold.gained": 7}).broken == []
    assert sheet(fields=won | {"provisions.gained": 14, "provisions.spent": 9}).broken == []


def test_a_gold_piece_fills_the_hold_in_port(sheet):
    fields = {"story": 1, "wind.gained": 1, "provisions.gained": 14, "provisions.spent": 9}
    assert sheet(**IN_PORT, fields=fields | {"gold.spent": 1}).broken == []
    assert sheet(**IN_PORT, fields=fields).broken == ["gains-too-many"]


def test_a_route_must_fit_in_25_rounds(sheet):
    """The first ship sails 3 steps a round at best, so 75 in all, and one more for each provision."""
    rows = {row: "BCDEFGHIJKLMN"[:: 1 if row % 2 == 0 else -1] for row in range(8, 14)}
    squares = [f"B{row}" for row in range(2, 8)] + [f"{column}{row}" for row in rows for column in rows[row]]
    squares[squares.index("E10")] = "E9"

    def sailed(steps, **fields):
        return sheet(" ".join(squares[: steps + 1]), fields=fields).broken

    assert sailed(75) == []
    assert sailed(76) == ["too-many-rounds"]
    assert sailed(76, **{"provisions.spent": 1}) == []
