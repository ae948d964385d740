import re
import tomllib
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from games.errors import InputError
from games.grid import Square
from games.rolling_seas.edition import current_edition, find_edition
from games.rolling_seas.edition_file import exported, parse_edition, read_edition
from games.rolling_seas.game import GAME
from games.rolling_seas.maps import chart_of
from tests.games.rolling_seas.changed_editions import changed_edition, toml_of, with_example_map

HOUSE = "DC090A"
"""Sheets already printed carry it."""
MANUAL = (Path(__file__).parents[3] / "docs" / "rolling-seas-editions.md").read_text(encoding="utf-8")
DRAWN = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]


def refusal(text):
    with pytest.raises(InputError) as refused:
        parse_edition(text)
    line, message = re.fullmatch(r"Line (\d+): (.*)", str(refused.value)).groups()
    return text.split("\n")[int(line) - 1], message


def test_an_unchanged_export_is_the_house_edition():
    assert read_edition(exported()) == current_edition().id == HOUSE


@pytest.mark.parametrize(
    "resaved",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: toml_of(dict(reversed(tomllib.loads(text).items()))),
        lambda text: text.replace("{ cost = 3 }", "{ cost = 3, bonus = { gold = 0 } }"),
        lambda text: text.replace('at = "H7"', 'at = "h7"').replace('["##", "#."]', '["##", "#"]'),
        lambda text: text.replace('game = "rolling-seas"', ""),
    ],
)
def test_the_same_values_written_another_way_are_the_same_edition(resaved):
    assert parse_edition(resaved(exported())).id == HOUSE


def test_a_changed_value_makes_a_new_edition_that_a_store_can_keep():
    edition = read_edition(with_example_map().replace("cost = 9", "cost = 8"))
    assert edition != HOUSE and find_edition(edition).ships[3].cost == 8
    assert GAME.learn_edition(GAME.edition_text(edition)) == edition


def test_an_edition_whose_code_is_taken_is_refused(monkeypatch):
    other = parse_edition(exported().replace("cost = 9", "cost = 8")).text
    monkeypatch.setattr(type(current_edition()), "id", HOUSE)
    with pytest.raises(InputError, match="another edition"):
        GAME.learn_edition(other)


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("columns = 15", "colums = 15", 'Did you mean "columns"?'),
        ("columns = 15", "columns = 20", "from 12 to 19"),
        ("cost = 7, move", 'cost = "7", move', "a whole number, without quotes"),
        ("move = 5, hold = 8", "move = 2, hold = 8", "give it 4 or more"),
        ('"Sloop", cost = 0', '"Sloop", cost = 1', "cost = 0"),
        ('"Ketch"', '"帆船"', "U+5E06"),
        ('"Ketch"', '"*Ketch*"', "U+002A"),
        ("bonus = { renown = 3 }", "bonus = { renown = 3, gold = 1, wind = 1 }", "room to print 2"),
        ("{ gold = 2 },", "{ glod = 2 },", 'Did you mean "gold"?'),
        ("{ gold = 2 },", "{ renown = 2 },", "Give goods instead"),
        ("{ gold = 2 },", "{ gold = -2 },", "from 0 to 9"),
        ("start = 2, cap = 6", "start = 2, cap = 8", "from 3 to 7"),
        ("[{ gold = 1 }, { story = 1 }]", "[{ gold = 1 }]", "exactly 2"),
        ("boxes = 45", "boxes = 46", "from 10 to 45"),
        ("{ 8 = { wind", "{ 51 = { wind", "from 1 to 50"),
        ("{ 8 = { wind", "{ 2 = { wind", "past box 2"),
        ('at = "D4"', 'at = "P4"', '"A1" to "O13"'),
        ('["####"]', '["#####"]', "Keep it to 4"),
        ('["####"]', '["#x##"]', "Use # for a square"),
        ('["12", ".3"]', '["1.", "32"]', "each beside the last"),
        ('at = "H5", passes = "left"', 'at = "H5"', "one of: left, right"),
        ('at = "J2"', 'at = "J2", passes = "left"', "Remove this `passes`"),
        ('"Squall", kind = "peril"', '"Squall", kind = "perril"', 'Did you mean "peril"?'),
        ('"Salvage"', '"kraken"', "its own name"),
        ('count = 3, stronger = ["pirates"]', "count = 3, stronger = []", "just one of"),
    ],
)
def test_a_mistake_names_its_line_and_its_fix(old, new, advice):
    line, message = refusal(exported().replace(old, new, 1))
    assert new in line and advice in message


def test_decks_too_small_to_deal_are_refused():
    assert "Add 2 more" in refusal(re.sub(r'.*(kind = "monster"|Squall).*\n', "", exported()))[1]
    assert (
        "make 8 cards" in refusal(re.sub("count = [34]", "count = 1", exported()).replace("= 2, gain", "= 3, gain"))[1]
    )


def test_any_value_in_any_place_is_played_or_refused_with_its_line():
    rng, house = Random(1), tomllib.loads(with_example_map())
    for _ in range(250):
        values = holder = deepcopy(house)
        while True:
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not isinstance(holder[key], dict | list) or rng.random() < 0.25:
                break
            holder = holder[key]
        holder[key] = rng.choice((0, -1, 10**30, 1.5, True, "", "x", [], [[]], [1], ["#"], {}, {"1": 1}, None))
        if holder[key] is None:
            del holder[key]
        try:
            assert parse_edition(toml_of(values)).cards
        except InputError as error:
            assert re.fullmatch(r"Line \d+: .*[.?]", str(error))


def test_the_map_in_the_comments_is_map_one():
    assert chart_of(parse_edition(with_example_map()), 1) == chart_of(current_edition(), 1)


def test_a_drawn_map_takes_the_place_of_its_number_and_no_other():
    edition = parse_edition(exported() + DRAWN)
    chart = chart_of(edition, 1)
    assert set(map(str, chart.pirates)) == {"G2", "I7", "F11"} and Square.parse("K5") in chart.monoliths
    assert chart_of(edition, 2) == chart_of(current_edition(), 2)


@pytest.mark.parametrize(
    ("old", "new", "is_on_that_row", "advice"),
    [
        ("#...##........#", "#...##.......#", True, "14 squares, and `columns` is 15"),
        ("#...##........#", "#...##...Q....#", True, "Use . for sea"),
        ("#...##........#\n", "", False, "12 rows, and `rows` is 13"),
        ("#...##........#", "#...##...P....#", False, "8 ports (P), and it has 9"),
        ("P.......X.....#", "P.............#", False, "3 pirates (X), and it has 2"),
        ("##............P", "##...........#P", True, "beside the port at O6"),
        ("#.............#", "###############", False, "cut off from the rest"),
        ("1 = ", "one = ", True, "Number it"),
    ],
)
def test_a_map_that_cannot_be_played_is_refused(old, new, is_on_that_row, advice):
    line, message = refusal(exported() + DRAWN.replace(old, new))
    assert advice in message and (new in line or not is_on_that_row)


@pytest.mark.parametrize("seed", range(6))
def test_a_changed_edition_is_played_and_its_sheets_pass_the_checks(seed):
    edition = read_edition(changed_edition(seed))
    played = GAME.simulate_edition(edition)(seed, 1 + seed % 2, 1, None)
    assert played.draws["edition"] == edition
    for sheet in played.sheets:
        judged = GAME.judge(sheet.reading, played.draws)
        assert (judged.findings, judged.score) == ((), sheet.truth.score)
