import json
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

from rollwright.cli import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return stopped.value.code, *capsys.readouterr()

    return run


def test_print_writes_a_sheet_for_each_player(run, tmp_path):
    status, *_ = run(
        "print", "rolling-seas", "--players", 3, "--paper", "letter", "--only", "sheets", "-o", "new/kit.pdf"
    )
    pages = PdfReader(BytesIO((tmp_path / "new/kit.pdf").read_bytes())).pages
    assert (status, [(round(page.mediabox.width), round(page.mediabox.height)) for page in pages]) == (
        0,
        [(612, 792)] * 3,
    )


def test_one_bad_file_never_stops_the_others(run, tmp_path, simulated_game):
    (tmp_path / "notes.jpg").write_text("no picture")
    Image.new("RGB", (640, 480), "orange").save(tmp_path / "cat.jpg")
    photo = simulated_game / "sheet-1/photo.jpg"
    status, out, _ = run(
        "score", "notes.jpg", "cat.jpg", "lost.jpg", photo, "--draws", simulated_game / "draws.json", "--json"
    )
    report = json.loads(out)
    truth = json.loads((simulated_game / "sheet-1/truth.json").read_text())["sheets"][0]
    assert (status, report["format"]) == (1, 1)
    assert [(sheet["source"], sheet["score"]) for sheet in report["sheets"]] == [(str(photo), truth["score"])]
    assert [(error["source"], error["message"].split(".")[0]) for error in report["errors"]] == [
        ("notes.jpg", "This file is not a picture"),
        ("cat.jpg", "No Rollwright sheet in this photo"),
        ("lost.jpg", "There is no such file"),
    ]


def test_an_illegal_sheet_is_a_job_done_and_is_explained(run):
    assert (
        run("simulate", "rolling-seas", "--seed", 4, "--players", 1, "--mistake", "route-on-land", "-o", "[b]")[0] == 0
    )
    status, out, err = run("score", "[b]/sheet-1/truth.json")
    assert (status, err) == (0, "")
    assert "[b]/sheet-1/truth.json: Your route runs over land at" in out


def test_sheets_are_listed_from_the_winner_down(run, tmp_path):
    for name, story in (("bo", 5), ("ana", 9), ("cy", 5)):
        sheet = {"game": "rolling-seas", "reading": {"map": 1, "story": story}}
        (tmp_path / name).write_text(json.dumps({"sheets": [sheet]}))
    rows = [line.split()[:2] for line in run("score", "bo", "ana", "cy")[1].splitlines()]
    assert [row for row in rows if row[0] in ("1.", "2.", "3.")] == [["1.", "ana"], ["2.", "bo"], ["2.", "cy"]]


def test_unusable_draws_are_an_error_but_the_sheet_is_still_scored(run, tmp_path, simulated_game):
    (tmp_path / "draws.json").write_text("{oops")
    status, out, _ = run("score", simulated_game / "sheet-1/truth.json", "--draws", "draws.json", "--json")
    report = json.loads(out)
    assert (status, len(report["sheets"]), [error["source"] for error in report["errors"]]) == (1, 1, ["draws.json"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("print chess -o k.pdf", "rolling-seas"),
        ("print rolling-seas --players 9 -o k.pdf", "1 to 8 players"),
        ("print rolling-seas --players many -o k.pdf", "--players"),
        ("print rolling-seas --map 0 -o k.pdf", "no map 0"),
        ("print rolling-seas --paper a3 -o k.pdf", "letter"),
        ("print rolling-seas --only cover -o k.pdf", "sheets"),
        ("print rolling-seas --lowink -o k.pdf", "--low-ink"),
        ("print rolling-seas", "-o"),
        ("simulate rolling-seas --seed 1 --mistake cheat -o d", "route-on-land"),
        ("simulate rolling-seas --seed 1 --players 0 -o d", "1 to 8 players"),
        ("score", "FILE"),
        ("serve --port 70000", "65535"),
        ("play", "play"),
    ],
)
def test_a_wrong_call_gets_one_line_and_writes_nothing(run, tmp_path, arguments, cause):
    status, out, err = run(*arguments.split())
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("command", ["print rolling-seas --only sheets", "simulate rolling-seas --seed 1 --players 1"])
def test_a_place_that_cannot_be_written_is_named(run, tmp_path, command):
    (tmp_path / "taken").touch()
    status, _, err = run(*command.split(), "-o", "taken/out")
    assert status == 1
    assert err.startswith("Cannot write to taken")
