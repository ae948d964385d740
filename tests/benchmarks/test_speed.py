import numpy as np
import pytest

import rollwright
from benchmarks import trials
from benchmarks.floor import floor
from sheets.code import SheetCode
from sheets.layout import Frame
from sheets.paper import Paper


def test_the_floor_really_reads_the_qr_and_flattens_the_page(simulated_game):
    (text,), page = floor((simulated_game / "sheet-1/photo.jpg").read_bytes())
    assert SheetCode.parse(text).game == "rolling-seas"
    for box in Frame(Paper.A4).markers.values():
        marker = page[round(4 * box.y) : round(4 * box.bottom), round(4 * box.x) : round(4 * box.right)]
        assert marker[1:4].mean() < 0.5 * np.median(page)


def test_the_first_photo_only_warms_the_process(simulated_game):
    game = trials.Game(simulated_game / "sheet-1/photo.jpg", simulated_game / "draws.json")
    counts = {job: len(times) for job, times in trials.warm_times([game, game]).items()}
    assert counts == {"new map": 1, "floor": 1, "seen map": 1}


def test_a_refused_photo_is_not_timed_as_if_it_were_read(simulated_game):
    with pytest.raises(rollwright.InputError, match=r"no .*sheets"):
        trials.warm_times([trials.Game(simulated_game / "draws.json", simulated_game / "draws.json")])
