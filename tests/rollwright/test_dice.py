import json

import pytest

import rollwright
from rollwright import cli, dice_command
from tests.scorer.dice.pictures import jpeg, thrown


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "throws").mkdir()
    for name, faces in {"a.jpg": [6, 2, 5], "bare.jpg": [], "throws/b.jpg": [1]}.items():
        (tmp_path / name).write_bytes(jpeg(thrown(faces)))
    (tmp_path / "notes.jpg").write_text("Not a photo")

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            cli.main(["dice", *arguments])
        return stop.value.code, *capsys.readouterr()

    return run


def test_json_lists_each_photos_faces_from_the_lowest(run):
    status, out, err = run("a.jpg", "bare.jpg", "--json")
    assert (status, json.loads(out), err) == (0, {"a.jpg": [2, 5, 6], "bare.jpg": []}, "")


def test_people_are_given_the_total_too(run):
    assert run("a.jpg", "bare.jpg")[1] == "a.jpg: 2 5 6 (total 13)\nbare.jpg: no dice\n"


def test_a_folder_stands_for_its_photos(run):
    assert list(json.loads(run("throws", "--json")[1]).values()) == [[1]]


def test_one_bad_file_never_stops_the_others(run):
    status, out, err = run("notes.jpg", "lost.jpg", "a.jpg", "--json")
    assert (status, json.loads(out)) == (1, {"a.jpg": [2, 5, 6]})
    assert "notes.jpg: This file is not a picture." in err and "lost.jpg: There is no such file." in err


def test_no_photo_is_a_wrong_call(run):
    assert run()[0] == 2


def test_a_doubt_is_told_beside_the_json_and_not_in_it(run, monkeypatch):
    monkeypatch.setattr(dice_command, "read_dice", lambda _: [{"face": 4, "or": [6, None], "at": [0.9, 0.1]}])
    status, out, err = run("a.jpg", "--json")
    assert (status, json.loads(out)) == (0, {"a.jpg": [4]})
    assert err.startswith("a.jpg: The 4 near the top right may be a 6 or no die at all.")


def test_python_gets_the_same_dice_and_an_error_for_a_bad_file(run):
    assert [(die["face"], die["or"]) for die in rollwright.read_dice("a.jpg")] == [(2, []), (5, []), (6, [])]
    with pytest.raises(rollwright.InputError):
        rollwright.read_dice("notes.jpg")
