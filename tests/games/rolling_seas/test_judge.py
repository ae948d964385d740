import subprocess
import sys
from dataclasses import replace

import pytest

from games.chance import Chance
from games.errors import InputError
from games.reading import Verdict
from games.registry import find_game
from games.rolling_seas import logbook
from games.rolling_seas.checks import CHECKS, NOTES, rule_of
from games.rolling_seas.draws import Draws
from games.rolling_seas.edition import current_edition
from games.rolling_seas.logbook import Logbook
from games.rolling_seas.tally import Tally
from sheets.kit import current_code
from sheets.paper import Paper
from sheets.rolling_seas.layout import sheet_layout

GAME = find_game("rolling-seas")


def draws_for(map_number):
    return GAME.open_table(current_edition().id, 2, {"map": map_number}, "seed").draws()


@pytest.mark.parametrize("printed", [{}, {"gold.gained": 1, "provisions.gained": 1}])
def test_a_blank_sheet_gets_one_finding(printed):
    judgement = GAME.judge({"map": 7} | printed, None)
    assert [finding.rule for finding in judgement.findings] == ["sheet-blank"]
    assert judgement.score.total == -15


def test_the_checks_alone_never_prove_a_sheet_legal():
    game = GAME.simulate(1, 1, 7, None)
    assert GAME.judge(game.sheets[0].reading, game.draws).verdict is Verdict.UNPROVEN


def test_scoring_loads_nothing_that_only_playing_needs():
    code = (
        "import sys; from games.rolling_seas.game import GAME; GAME.judge({'map': 1, 'story': 3}, None); "
        "print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "games.rolling_seas.checks" in loaded
    playing = ("actions", "bots", "dealer", "mistakes", "simulate", "voyage")
    assert {"numpy", *(f"games.rolling_seas.{name}" for name in playing)}.isdisjoint(loaded)


def test_draws_for_another_map_are_refused():
    with pytest.raises(InputError, match="map 7, but the draws are for map 8"):
        GAME.judge({"map": 7}, draws_for(8))


def test_draws_of_another_edition_are_refused(monkeypatch):
    with pytest.raises(InputError, match="does not know edition 'ABCDEF'"):
        GAME.judge({"map": 7}, draws_for(7) | {"edition": "ABCDEF"})
    other = replace(current_edition(), name="Another")
    monkeypatch.setattr(logbook, "find_edition", lambda _: other)
    with pytest.raises(InputError, match=f"edition {other.id}, but the draws are of {current_edition().id}"):
        GAME.judge({"map": 7}, draws_for(7))


@pytest.mark.parametrize("draws", [{}, [], "draws", {"format": 1, "game": "chess"}, {"format": [1]}])
def test_malformed_draws_are_refused(draws):
    with pytest.raises(InputError, match="These draws cannot be used"):
        GAME.judge({"map": 7}, draws)


def test_draws_that_change_are_read_again():
    draws = draws_for(7)
    GAME.judge({"map": 7}, draws)
    draws["map"] = 8
    with pytest.raises(InputError, match="map 8"):
        GAME.judge({"map": 7}, draws)


@pytest.mark.parametrize(
    "reading", [{}, {"map": 0}, {"map": True}, {"map": 1, "edition": "NONE"}, {"map": 1, "leg.A1-C3": True}]
)
def test_an_unusable_reading_is_refused(reading):
    with pytest.raises(InputError):
        GAME.judge(reading, None)


@pytest.mark.parametrize("map_number", [1, 2, 9999])
def test_any_scribble_is_judged_and_points_at_real_fields(map_number):
    entries = sheet_layout(current_code("rolling-seas", map_number, Paper.A4)).entries
    kinds = sorted({name.partition(".")[0] for name in entries})
    finished = GAME.simulate(map_number, 2, map_number, None).draws
    for seed in range(60):
        chance = Chance("scribble", map_number, seed)
        percent = {kind: chance.choice((0, 2, 15, 60, 100)) for kind in kinds}
        marked = [entry for name, entry in entries.items() if chance.below(100) < percent[name.partition(".")[0]]]
        reading = {"map": map_number} | {entry.name: chance.choice(list(entry.values)) for entry in marked}
        draws = (None, draws_for(map_number), finished)[seed % 3]
        assert GAME.judge(reading, draws).verdict is not Verdict.LEGAL
        log = Logbook.from_reading(reading, draws and Tally(Draws.from_json(draws)))
        for check in CHECKS + NOTES:
            for finding in check(log):
                assert finding.rule == rule_of(check)
                assert finding.fields or finding.rule in ("shape-missing", "ambushes-match")
                assert set(finding.fields) <= entries.keys()
                assert finding.message.endswith((".", "?"))
