"""Year sheets through the reader, with no table at hand."""

import json
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import ImageDraw

from games.errors import InputError
from games.king_of_home.game import GAME
from scorer.photo import read_photo
from scorer.report import judge_reading
from sheets.kit import current_code, find_kit, find_layout
from sheets.paper import Paper
from sheets.raster import render_page
from simulator.outputs import SheetOnPaper, write_simulation
from simulator.photo import seeded, simulated_photo

CODE = current_code(GAME.name, 1, Paper.LETTER)
PX_PER_MM = 6


@pytest.fixture(scope="module")
def sheet():
    return GAME.simulate(2, 5, 1, None).sheets[4]


def scan(code, low_ink=False, cover=None):
    page, file = render_page(find_kit(GAME.name).sheet_pdf(code, low_ink), PX_PER_MM, grey=True), BytesIO()
    if cover:
        ImageDraw.Draw(page).rectangle([side * PX_PER_MM for side in (*cover.at(0, 0), *cover.at(1, 1))], "white")
    page.save(file, "JPEG")
    return file.getvalue()


def test_a_photo_gives_the_lines_the_forces_and_the_sums_of_the_game_played(sheet):
    paper = SheetOnPaper.of(sheet, CODE)
    (read,) = read_photo(simulated_photo(paper.pdf, paper.marks, seeded(1)), "year-4.jpg", pictures=False)
    assert {name.split(".")[0] for name in sheet.reading} == {"edition", "stamp", "line", "forces", "spent"}
    assert (read.report.reading, read.report.judgement.score) == (sheet.reading, sheet.truth.score)
    assert judge_reading("", GAME.name, read.report.reading).judgement == read.report.judgement


@pytest.mark.parametrize("low_ink", [False, True])
def test_printed_borders_are_never_taken_for_pencil(sheet, low_ink):
    code = replace(CODE, stamp=sheet.reading["stamp"])
    (read,) = read_photo(scan(code, low_ink), "blank.jpg", pictures=False)
    assert (read.report.reading, read.report.questions) == (code.reading, ())


def test_a_sheet_whose_stamp_is_covered_is_refused(sheet):
    code = replace(CODE, stamp=sheet.reading["stamp"])
    with pytest.raises(InputError, match="larger QR code"):
        read_photo(scan(code, cover=find_layout(code).stamp), "covered.jpg")


def test_simulate_writes_a_sheet_for_each_year(tmp_path):
    write_simulation(GAME.name, 1, tmp_path, players=5, mistake="any")
    truths = [json.loads((tmp_path / f"sheet-{n}/truth.json").read_text())["sheets"][0] for n in range(1, 7)]
    assert [(truth["score"]["year"], truth["verdict"]) for truth in truths] == list(
        enumerate(["illegal"] + ["legal"] * 5)
    )
    marks = json.loads((tmp_path / "sheet-6/pen.json").read_text())["marks"]
    assert {mark["kind"] for mark in marks} == {"line", "text"}
