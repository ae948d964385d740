import pytest

from games.rolling_seas.battle import Battle
from games.rolling_seas.edition import Adventure, Enemy, Kind, Reward, Side, SmoothSailing

COVE = Adventure("Cove", Kind.AMBUSH, ("#",), passes=Side.LEFT)
MONSTERS = SmoothSailing("Deep", 9, stronger=(Enemy.MONSTERS,))
PIRATES = SmoothSailing("Sails", 9, stronger=(Enemy.PIRATES,))
EITHER = SmoothSailing("Omen", 9, stronger=tuple(Enemy))
SALVAGE = SmoothSailing("Salvage", 3, Reward(gold=1))


def marks(monsters, pirates):
    return {"monsters.marks": monsters, "pirates.marks": pirates}


@pytest.mark.parametrize(
    ("crossed", "legal"), [((3, 1), True), ((2, 2), True), ((1, 3), True), ((4, 0), False), ((2, 1), False)]
)
def test_each_enemy_card_is_one_mark_for_an_enemy_that_it_names(sheet, drawn, crossed, legal):
    played = sheet(fields=marks(*crossed), draws=drawn(MONSTERS, EITHER, PIRATES, EITHER))
    assert played.broken == ([] if legal else ["enemy-marks"])


def test_a_choice_may_be_spent_on_an_enemy_at_full_strength(sheet, drawn):
    draws = drawn(*[PIRATES] * 4, EITHER, PIRATES)
    assert [sheet(fields=marks(monsters, 4), draws=draws).broken for monsters in range(3)] == [[], [], ["enemy-marks"]]


def test_only_the_enemy_whose_marks_would_mend_it_is_named(sheet, drawn):
    finding = sheet(fields=marks(1, 0), draws=drawn(MONSTERS, PIRATES)).finding("enemy-marks")
    assert finding.fields == ("pirates.marks",)
    assert finding.message == (
        "Your enemy marks are 1 for the monsters and 0 for the pirates, "
        "but the cards gave 1 for the monsters and 1 for the pirates."
    )


def test_unfinished_draws_allow_more_marks_but_not_fewer(sheet, drawn):
    assert sheet(fields=marks(3, 2), draws=drawn(MONSTERS, rounds=3)).broken == []
    assert sheet(fields=marks(0, 2), draws=drawn(MONSTERS, rounds=3)).broken == ["enemy-marks"]


def test_each_ambush_card_is_one_sign(sheet, drawn):
    assert sheet(symbols={"K3": "ambush", "L4": "shot"}, draws=drawn(COVE)).broken == []
    assert sheet(symbols={"K3": "ambush"}, draws=drawn()).finding("ambushes-match").fields == ("symbol.K3",)
    assert sheet(draws=drawn(COVE)).broken == ["ambushes-match"]


def test_a_missing_ambush_is_looked_for_among_its_dots(sheet, drawn):
    finding = sheet(symbols={"J2": "shot", "L4": "shot"}, draws=drawn(COVE)).finding("ambushes-match")
    assert finding.fields == ("symbol.J2", "symbol.L4", "symbol.K3")


def test_a_dot_touches_its_ambush(sheet, drawn):
    played = sheet(symbols={"K3": "ambush", "K5": "shot"}, draws=drawn(COVE))
    assert played.finding("ambushes-match").fields == ("symbol.K5",)


def test_no_battle_is_ticked_without_its_card(sheet, drawn):
    played = sheet(fields={"ambush.laid.1": "lost", "story": 1}, draws=drawn())
    assert played.finding("ambushes-match").fields == ("ambush.laid.1",)


@pytest.mark.parametrize(("players", "result", "legal"), [(2, "won", True), (2, "lost", False), (3, "lost", True)])
def test_ticks_agree_with_the_battles_of_some_seat(sheet, drawn, players, result, legal):
    """Seats 1 and 2 both won as ambushers. A third seat may have fought with a real die."""
    battles = (Battle(2, 1, players, (0, 0), (6,)), Battle(2, 2, 1, (0, 0), (6,)))
    fields = {"ambush.laid.1": result, "story": 3 if result == "won" else 1}
    played = sheet(symbols={"K3": "ambush"}, fields=fields, draws=drawn(COVE, battles=battles, players=players))
    assert played.broken == ([] if legal else ["ambushes-match"])


@pytest.mark.parametrize(("gold", "broken"), [(3, ["gains-too-few"]), (4, []), (5, ["gains-too-many"])])
def test_cards_give_exactly_what_they_say(sheet, drawn, gold, broken):
    played = sheet(fields={"gold.gained": gold, "wind.gained": gold // 5}, draws=drawn(SALVAGE, SALVAGE))
    assert played.broken == broken


@pytest.mark.parametrize(("stories", "broken"), [(0, []), (1, []), (2, ["gains-too-many"])])
def test_each_roll_serves_one_exploration(sheet, drawn, stories, broken):
    """Only the one 6 gives a story."""
    fields = {"story": stories, "provisions.gained": 5}
    assert sheet("B2 B3 B2 B1", crossed="A1 A3", fields=fields, draws=drawn(dice=[6])).broken == broken


def test_exploring_gives_at_least_the_worst_roll(sheet, drawn):
    played = sheet("B2 B3", crossed="A3", fields={"provisions.gained": 4}, draws=drawn())
    assert played.finding("gains-too-few").message == (
        "You circled 4 provisions, but earned at least 5: 3 from the start and 2 from exploring."
    )


def test_a_monolith_may_turn_a_one_into_a_six(sheet, drawn):
    fields = {"monolith.marks": 1, "story": 2, "gold.gained": 5, "wind.gained": 1}
    assert sheet("B2 B3 B4", crossed="A4", fields=fields, draws=drawn()).broken == []
