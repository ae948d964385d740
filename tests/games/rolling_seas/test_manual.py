"""docs/rolling-seas.md lists what the code has, no more and no less."""

import re
from functools import cache
from pathlib import Path

import pytest

from games.chance import Chance
from games.rolling_seas.checks import BEYOND_THE_CHECKS, CHECKS, NOTES, rule_of
from games.rolling_seas.checks.whole_sheet import RULES
from games.rolling_seas.draws import Draws
from games.rolling_seas.game import GAME
from games.rolling_seas.mistakes import NEED_DRAWS, make_mistake
from games.rolling_seas.simulate import simulate
from games.rolling_seas.symbols import Symbol
from sheets.kit import current_code
from sheets.paper import Paper
from sheets.rolling_seas.layout import sheet_layout

MANUAL = (Path(__file__).parents[3] / "docs" / "rolling-seas.md").read_text(encoding="utf-8")
USUAL_GAME = (1, 2, 4632, "ports")
"""Its seed, players, map and first bot."""
OTHER_GAMES = {
    "tale-wrong": (36, 4, 335, "exploring"),
    "drawn-on-route": (29, 3, 4109, "chase-cannons"),
    "rocks-not-nearest": (5, 1, 7451, "chase-provisions"),
}


def names_under(heading):
    """The names in the first column of that section's table."""
    section = MANUAL.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return [name for cell in re.findall(r"^\|([^|]*)\|", section, re.MULTILINE) for name in re.findall("`(.+?)`", cell)]


@cache
def played(seed, players, map_number, style):
    return simulate(seed, players, map_number, None, style)


def message_for(rule):
    seed, *table = OTHER_GAMES.get(rule, USUAL_GAME)
    game = played(seed, *table)
    sheet = make_mistake(game.sheets[0], Draws.from_json(game.draws), rule, Chance(seed))
    return next(
        found.message for found in GAME.referee(sheet.reading, game.draws, 60, None).findings if found.rule == rule
    )


def test_every_rule_is_listed_in_the_order_checked():
    assert names_under("Findings") == [*RULES, *map(rule_of, CHECKS)]
    assert names_under("Findings of the search")[: len(BEYOND_THE_CHECKS)] == list(BEYOND_THE_CHECKS)
    assert names_under("Mistakes") == list(GAME.mistakes)
    assert names_under("Notes") == list(map(rule_of, NOTES))


@pytest.mark.parametrize("rule", GAME.mistakes)
def test_each_mistake_is_listed_with_its_message(rule):
    """But for its numbers, which may depend on the order of the search."""
    assert re.sub(r"\d+", "N", f"| `{rule}` | {message_for(rule)} |") in re.sub(r"\d+", "N", MANUAL)


def test_the_rules_that_need_the_draws_are_marked():
    assert set(re.findall(r"`([a-z-]+)` †", MANUAL)) == {"another-game", *NEED_DRAWS} - set(BEYOND_THE_CHECKS)


def test_every_field_of_the_sheet_is_listed():
    code = current_code("rolling-seas", 1, Paper.A4)
    fields = {re.sub(r"\.\d+$", ".N", re.sub(r"[A-Z]\d+", "F7", name)) for name in sheet_layout(code).entries}
    assert sorted(names_under("Fields of a reading")) == sorted({*fields, *code.reading})


def test_every_symbol_and_part_of_the_score_is_listed():
    assert all(f"`{symbol}`" in MANUAL for symbol in Symbol)
    assert names_under("The score") == list(GAME.judge({"map": 1}, None).score.parts)
