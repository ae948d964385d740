"""docs/rolling-seas.md lists what the code has, no more and no less."""

import re
from pathlib import Path

from games.rolling_seas.checks import CHECKS, NOTES, rule_of
from games.rolling_seas.checks.whole_sheet import RULES
from games.rolling_seas.game import GAME
from games.rolling_seas.mistakes import NEED_DRAWS
from games.rolling_seas.symbols import Symbol
from sheets.kit import current_code
from sheets.paper import Paper
from sheets.rolling_seas.layout import sheet_layout

MANUAL = (Path(__file__).parents[3] / "docs" / "rolling-seas.md").read_text(encoding="utf-8")


def names_under(heading):
    """The names in the first column of that section's table."""
    section = MANUAL.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return [name for cell in re.findall(r"^\|([^|]*)\|", section, re.MULTILINE) for name in re.findall("`(.+?)`", cell)]


def test_every_rule_is_listed_in_the_order_checked():
    assert names_under("Findings") == [*RULES, *map(rule_of, CHECKS)]
    assert names_under("Notes") == list(map(rule_of, NOTES))


def test_the_rules_that_need_the_draws_are_marked():
    assert set(re.findall(r"`([a-z-]+)` †", MANUAL)) == {"another-game", *NEED_DRAWS}


def test_every_field_of_the_sheet_is_listed():
    code = current_code("rolling-seas", 1, Paper.A4)
    fields = {re.sub(r"\.\d+$", ".N", re.sub(r"[A-Z]\d+", "F7", name)) for name in sheet_layout(code).entries}
    assert sorted(names_under("Fields of a reading")) == sorted({*fields, *code.reading})


def test_every_symbol_and_part_of_the_score_is_listed():
    assert all(f"`{symbol}`" in MANUAL for symbol in Symbol)
    assert names_under("The score") == list(GAME.judge({"map": 1}, None).score.parts)
