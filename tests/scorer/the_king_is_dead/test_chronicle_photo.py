import json

import pytest

from games.the_king_is_dead.edition import GAME_NAME
from scorer.photo import read_photo
from sheets.paper import Paper
from simulator.outputs import write_simulation


@pytest.mark.parametrize(("players", "paper", "mistake"), [(4, Paper.A4, None), (2, Paper.LETTER, "region-twice")])
def test_a_simulated_photo_gives_the_reading_the_result_and_the_verdict_of_the_game(tmp_path, players, paper, mistake):
    write_simulation(GAME_NAME, 1, tmp_path, players, paper=paper, mistake=mistake, photos=True)
    (truth,) = json.loads((tmp_path / "sheet-1/truth.json").read_text(encoding="utf-8"))["sheets"]
    (sheet,) = read_photo((tmp_path / "sheet-1/photo.jpg").read_bytes(), "", pictures=False)
    report = sheet.report.to_json()
    assert [report[key] for key in ("reading", "score", "verdict")] == [
        truth[key] for key in ("reading", "score", "verdict")
    ]
    assert [finding["rule"] for finding in report["findings"]] == [mistake] * bool(mistake)
