import json
import re
from dataclasses import fields
from pathlib import Path
from typing import get_args

from games.rolling_seas.actions import Choice
from games.rolling_seas.draws import Draws

PAGE = (Path(__file__).parents[4] / "docs" / "rolling-seas-records.md").read_text(encoding="utf-8")


def test_the_example_is_the_draws_of_an_unfinished_game():
    draws = Draws.from_json(json.loads(re.search(r"```json(.*?)```", PAGE, re.DOTALL)[1]))
    assert (len(draws.rounds), draws.is_finished, draws.battles[0].result) == (2, False, "tied")


def test_every_choice_is_listed_with_its_keys():
    rows = re.findall(r"^\| `([a-z-]+)` \|([^|]*)\|[^|]*\|$", PAGE, re.MULTILINE)
    listed = {name.replace("-", ""): re.findall(r"\w+", keys) for name, keys in rows}
    assert listed == {kind.__name__.lower(): [part.name for part in fields(kind)] for kind in get_args(Choice)}
