import os
from pathlib import Path

import pytest

from scorer import folders
from scorer.folders import photos_in

JPEG = b"\xff\xd8\xff\xe0 and so on"


@pytest.fixture
def make(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def make(*names, content=JPEG):
        for name in names:
            path = tmp_path / "night" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)

    return make


def names(found):
    return [path.replace(os.sep, "/").removeprefix("night/") for path in found]


def test_photos_come_in_natural_order_with_those_of_subfolders(make):
    order = ["2.jpg", "10.jpg", "ana 9.HEIC", "Ana 11.JPG", "game 2/z.png", "game 10/a.pdf", "zoë².jpg"]
    make(*reversed(order))
    assert names(photos_in("night")) == order


@pytest.mark.parametrize("given", ["night", "night/", "./night", "night/../night"])
def test_a_source_is_the_folder_as_given_and_then_the_name(make, given):
    make("a.jpg")
    assert [path.replace(os.sep, "/") for path in photos_in(given)] == [f"{given.rstrip('/')}/a.jpg"]


def test_what_phones_and_systems_leave_about_is_passed_over(make):
    make("a.jpg", "._a.jpg", ".trashed-1.jpg", ".thumbnails/1.jpg", "__MACOSX/a.jpg", "@eaDir/a.jpg")
    make(".DS_Store", "Thumbs.db", "desktop.ini", "a.AAE", "notes.txt", "draws.json", content=b"\xd0\xcf litter")
    make("a.MOV", "b.mp4", content=b"\0\0\0\x14ftypqt  ")
    make("a.DNG", content=b"II*\0")
    assert names(photos_in("night")) == ["a.jpg"]


def test_a_picture_is_taken_whatever_its_name_and_so_is_a_file_named_as_one(make):
    make("download", "photo.txt")
    make("broken.jpg", content=b"")
    assert names(photos_in("night")) == ["broken.jpg", "download", "photo.txt"]


def test_a_simulated_game_gives_just_its_photos(simulated_game):
    assert photos_in(str(simulated_game)) == sorted(map(str, simulated_game.glob("*/photo.jpg"))) != []


def test_a_link_that_leads_in_a_circle_and_a_pipe_do_no_harm(make):
    make("a.jpg")
    Path("night/up.jpg").symlink_to("..")
    os.mkfifo("night/pipe.jpg")
    assert names(photos_in("night")) == ["a.jpg"]


def test_a_folder_without_photos_is_an_error(make):
    make("notes.txt", content=b"none")
    (failure,) = photos_in("night")
    assert (failure.source, "no photos" in failure.message) == ("night", True)


def test_a_whole_photo_library_is_refused(make, monkeypatch):
    monkeypatch.setattr(folders, "MAX_PHOTOS", 2)
    make("a.jpg", "b.jpg", "c.jpg")
    (failure,) = photos_in("night")
    assert "over 2 pictures" in failure.message
