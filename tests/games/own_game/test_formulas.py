import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.own_game.evaluator import Scope
from games.own_game.formula import Vocabulary
from games.own_game.functions import FUNCTIONS
from games.own_game.values import EMPTY, Board
from games.toml_file import FileMistakeError, Setting, TomlFile
from tests.games.own_game.sample_games import ROOT

LAND = Board(3, 3, {"A1": "tree", "B1": "tree", "A3": "tree", "C1": "pond"}, {"B2": "well"}, ("C3",))
NAMES = {"land": LAND, "dice": (2, 5, 5), "gold": 7}
VOCABULARY = Vocabulary(NAMES, {}, ["tree", "pond", "well"], LAND.squares, ["dice", "land"])
FILE = TomlFile.read('\npoints = "x"')
MANUAL = (ROOT / "docs/sheet-files.md").read_text(encoding="utf-8")


def worked(text):
    return VOCABULARY.formula(Setting(FILE, ("points",), text)).value(Scope(dict(NAMES)), lambda value: value)


@pytest.mark.parametrize(("formula", "result"), re.findall(r"\| `([^`]+)` is `([^`]+)` \|", MANUAL))
def test_each_example_in_the_manual_is_true(formula, result):
    assert repr(worked(formula)) == repr(worked(result))


def test_the_manual_has_exactly_the_functions():
    rows = re.findall(r"^\| (`[a-z]+\([^|]*)\|", MANUAL, re.MULTILINE)
    assert {name for row in rows for name in re.findall(r"`([a-z]+)\(", row)} == set(FUNCTIONS)


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("gold / 2 + gold % 2 + 2 ** 3 - -1", 13),
        ("gold / 0 + (-1) ** 101", -1),
        ("2 × gold − 1 ≥ 13", True),
        ("1 < dice[1] < 2 or not 5 in dice", False),
        ("[dice[1], dice[-1], dice[4], dice[gold - 7], land[‘B2’]]", (2, 5, EMPTY, EMPTY, "well")),
        ("[empty == 0, 0 == empty, 0 in [empty], empty + 1]", (False, False, False, 1)),
        ("[a * b for a, b in pairs(dice) if a < b] + [0]", (10, 10, 0)),
        ("[[n for n in [n + 1]] + [n] for n in [1]]", ((2, 1),)),
        ("count(land) if gold else 1", 4),
    ],
)
def test_a_formula_means_what_the_manual_says(formula, value):
    assert worked(formula) == value


@pytest.mark.parametrize(
    ("formula", "advice"),
    [
        ("gould + 1", 'Did you mean "gold"'),
        ("len(dice)", 'Did you mean "count"'),
        ("count(land, tree)", "single quotes"),
        ("count(land, 'tre')", 'Did you mean "tree"'),
        ("gold = 7", "Write =="),
        ("gold > 1 && gold < 9", "`and`"),
        ("if gold > 3 then 10", "10 if gold > 3 else 0"),
        ("sum(dice", "brackets"),
        ("2 x gold", r"Write \*"),
        ("gold * 1.5", "whole numbers"),
        ("gold == 1 or 2", "whole tests"),
        ("dice[1] or dice[2]", "write a list"),
        ("gold > 2 and 10 or 0", "whole tests"),
        ("gold > 2 OR gold < 1", "small letters"),
        ("dice == 5", "Write 5 in dice"),
        ("'tree' != land", "Write 'tree' in land"),
        ("land['D1']", "No grid has a square 'D1'"),
        ("land['b2']", "capital"),
        ("dice[0]", "count from 1"),
        ("dice + 1", r"sum\(\)"),
        ("regions(dice)", "needs a grid"),
        ("points(3)", r"points\(number, table\)"),
        ("not [false]", r"any\(\)"),
        ("gold.real", "no dots"),
        ("().__class__", "no dots"),
        ("__import__('tree')", "no function"),
        ("open('tree')", "no function"),
        ("(lambda: 1)()", "not something"),
        ("f'{gold}'", "not something"),
        ("(gold := 1)", "not something"),
        ("'tree' * 1000", "needs a number"),
        ("9 ** 9 ** 9", "over 1,000,000,000"),
        ("1" * 500, "over 1,000,000,000"),
        ("numbers(1, 999999999)", "over 5,000 items"),
        ("[[a, a, a] for a in [[b, b, b] for b in [numbers(1, 999)]]]", "over 5,000 items"),
        ("[0 for a in numbers(1, 999) for b in numbers(1, 999) for c in numbers(1, 999) if false]", "100,000 steps"),
        ("-" * 100 + "1", "levels deep"),
        ("(" * 290 + "1" + ")" * 290, "breaks"),
        ("1 + " * 200, "Shorten it to 600"),
    ],
    ids=lambda text: text[:24],
)
def test_a_formula_that_is_wrong_or_too_large_is_told_its_line_and_the_fix(formula, advice):
    with pytest.raises(FileMistakeError, match=f"Line 2: .*{advice}"):
        worked(formula)


ATOMS = st.sampled_from(["0", "3", "-2", "true", "empty", "'tree'", "'B2'", "[]", *NAMES])
SHAPES = [
    "[{}, {}]",
    "({} + {})",
    "({} ** {})",
    "({} < {})",
    "({} in {})",
    "({} and {})",
    "({})[{}]",
    "[n for n, m in {} if {}]",
]
SHAPES += [name + arguments for name in FUNCTIONS for arguments in ("({})", "({}, {})")]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.recursive(ATOMS, lambda part: st.builds(str.format, st.sampled_from(SHAPES), part, part), max_leaves=5))
def test_any_formula_gives_a_value_or_a_mistake_and_never_a_crash(formula):
    try:
        assert isinstance(worked(formula), int | str | tuple | Board)
    except FileMistakeError as mistake:
        assert mistake.line == 2
