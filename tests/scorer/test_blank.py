import threading
from dataclasses import replace
from importlib.resources import files

import numpy as np
import pytest

from scorer import blank, plates
from sheets.kit import current_code
from sheets.paper import Paper


@pytest.mark.parametrize("number", [2, 9876])
@pytest.mark.parametrize("code", list(plates.plated_codes()), ids=plates.plate_name)
def test_a_plate_and_its_map_make_the_printed_page(code, number):
    code = replace(code, map=number)
    difference = np.abs(plates.grey_page(code).astype(int) - plates.whole_page(code))
    # Releases of PDFium smooth edges a little differently. One changed letter differs by over 60.
    assert difference.max() <= 24, "The sheet's art has changed. Run `python -m scorer.plates`."
    assert difference.mean() < 0.2


def test_exactly_the_plates_in_use_are_shipped():
    shipped = {file.name for file in files(plates).iterdir() if file.name.endswith(".png")}
    assert shipped == set(map(plates.plate_name, plates.plated_codes()))


def test_a_sheet_without_a_plate_is_drawn_whole(monkeypatch):
    code = current_code("rolling-seas", 3, Paper.A4)
    monkeypatch.setattr(plates, "plate_name", lambda code: "none.png")
    assert np.array_equal(plates.grey_page(code), plates.whole_page(code))


def test_a_page_that_was_drawn_ahead_is_not_drawn_again(monkeypatch):
    drawn, draws, grey_page = [], {"game": "rolling-seas", "map": 4321}, plates.grey_page
    monkeypatch.setattr(plates, "grey_page", lambda code: drawn.append(threading.current_thread()) or grey_page(code))
    blank.draw_ahead(draws)
    for thread in threading.enumerate():
        if thread.name == "blank page":
            thread.join()
    assert blank.printed_ink(blank.expected_code(draws)).max() == 255
    assert [thread.name for thread in drawn] == ["blank page"]


@pytest.mark.parametrize("draws", [None, {}, {"game": [], "map": 1}, {"game": "rolling-seas", "map": 0}])
def test_draws_that_name_no_sheet_expect_none(draws):
    assert blank.expected_code(draws) is None
