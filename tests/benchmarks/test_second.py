import ast
import gzip
import json
import sys
from io import BytesIO
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from benchmarks import second
from benchmarks.second import mess
from benchmarks.second.marks import Mark
from benchmarks.second.paper import lay_down
from benchmarks.second.printer import Page
from benchmarks.second.view import BORDER_CELLS, take_aim

ROUTE = [[40, 50], [51, 50], [62, 61], [62, 72], [51, 72], [40, 61]]
MARKS = [
    *({"kind": "circle", "or": "square", "box": [21 + 7.3 * box, 206, 5.8, 5.8]} for box in range(9)),
    *(
        {"kind": kind, "box": [80 + 11 * place, 100, 7, 7]}
        for place, kind in enumerate(("square", "triangle", "star", "cross", "check", "dot"))
    ),
    {"kind": "star", "box": [58, 57, 8, 8]},
    {"kind": "line", "points": ROUTE},
    {"kind": "arrow", "points": [[100, 130], [106, 130]]},
    {"kind": "text", "text": "17", "field": "tale.1", "box": [186, 30, 17, 10]},
    {"kind": "text", "text": "A-I", "field": "name", "box": [139, 16, 54, 9]},
]


def printed(character, side):
    picture = np.zeros((side, side), np.uint8)
    return cv2.putText(picture, character, (side // 5, side - 5), cv2.FONT_HERSHEY_SIMPLEX, side / 32, 255, 2)


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    for folder in ("handwriting", "tables", "light"):
        (data / folder).mkdir()
    strokes = {"test-1": [[[0.2, 0], [0.8, 0], [0.4, 1]]], "train-1": [[[0.5, 0], [0.5, 1]]]}
    with gzip.open(data / "handwriting" / "pendigits.jsonl.gz", "wt") as file:
        for writer in strokes:
            for digit in "0123456789":
                print(json.dumps({"label": digit, "writer": writer, "strokes": strokes[writer]}), file=file)
    np.savez(data / "handwriting" / "optdigits.npz", images=[printed("7", 32)], labels=["7"], writers=[""])
    np.savez(data / "handwriting" / "uji1_plots.npz", images=[printed("A", 64)], labels=["A"], writers=["w01"])
    Image.new("RGB", (60, 80), (120, 80, 50)).save(data / "tables" / "wood.jpg")
    Image.new("RGB", (60, 80), (200, 200, 200)).save(data / "light" / "even.jpg")
    return second.Studio(data)


@pytest.fixture(scope="module")
def pdf():
    """A page with a black block at its top left."""
    canvas = Canvas(file := BytesIO(), pagesize=A4)
    canvas.rect(15 * mm, 222 * mm, 60 * mm, 60 * mm, fill=True)
    canvas.save()
    return file.getvalue()


def test_it_imports_nothing_of_the_project():
    allowed = {"cv2", "numpy", "PIL", "pypdfium2"} | sys.stdlib_module_names
    for path in Path(second.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                assert {name.name.split(".")[0] for name in node.names} <= allowed, path
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 1 or (node.level == 0 and node.module.split(".")[0] in allowed), path


@pytest.mark.parametrize(
    ("row", "kind", "mode", "long_sides"),
    [
        ("daylight", "JPEG", "RGB", [4032]),
        ("game-night", "JPEG", "RGB", [4032]),
        ("rough", "JPEG", "RGB", [1600]),
        ("photocopy", "PNG", "L", range(2330, 3520)),
        ("scan-1bit", "PNG", "1", range(2330, 3520)),
    ],
)
def test_a_seed_always_gives_the_same_file_of_the_rows_kind(studio, pdf, row, kind, mode, long_sides):
    photo = studio.photo(pdf, MARKS, row, seed=1, mess=True)
    assert photo == studio.photo(pdf, MARKS, row, seed=1, mess=True)
    picture = Image.open(BytesIO(photo))
    assert (picture.format, picture.mode) == (kind, mode)
    assert max(picture.size) in long_sides


def test_the_seed_the_marks_and_the_mess_each_change_the_photo(studio, pdf):
    calls = [(MARKS, 1, False), (MARKS, 2, False), ([], 1, False), (MARKS, 1, True)]
    assert len({studio.photo(pdf, marks, "rough", seed, untidy) for marks, seed, untidy in calls}) == len(calls)


def test_a_daylight_photo_is_upright_once_its_exif_is_obeyed(studio, pdf):
    picture = Image.open(BytesIO(studio.photo(pdf, [], "daylight", seed=3)))
    assert picture.getexif()[ExifTags.Base.Orientation] == 6
    red = np.asarray(ImageOps.exif_transpose(picture).reduce(16), dtype=int)[..., 0]
    blue = np.asarray(ImageOps.exif_transpose(picture).reduce(16), dtype=int)[..., 2]
    y, x = np.nonzero((red < 90) & (red < blue + 12))
    assert np.median(y) < red.shape[0] / 3
    assert np.median(x) < red.shape[1] / 2


def test_digits_come_only_from_held_out_writers(studio):
    (digits,) = studio.scripts.tablet_digits
    assert [len(stroke) for glyph in digits["7"] for stroke in glyph] == [3]


def test_an_unknown_row_lists_the_known_ones(studio, pdf):
    with pytest.raises(ValueError, match="daylight, game-night, rough"):
        studio.photo(pdf, MARKS, "dusk", seed=1)


@pytest.mark.parametrize("row", ["daylight", "rough"])
def test_the_whole_page_is_always_in_the_frame(row):
    for seed in range(60):
        rng = np.random.default_rng(seed)
        page = Page(np.zeros((594, 420, 3), np.uint8), 2, 1, 0j)
        surface = lay_down(page, second.ROWS[row].fold_or_curl, rng)
        on_page = take_aim((800, 600), page.size_mm, surface, second.ROWS[row], rng).on_page(page.size_mm)
        in_frame = on_page[BORDER_CELLS:-BORDER_CELLS, BORDER_CELLS:-BORDER_CELLS]
        assert in_frame.sum() == on_page.sum() > 0.15 * in_frame.size


@pytest.mark.parametrize("kind", mess.KINDS)
def test_each_kind_of_mess_finds_a_place_and_spares_an_empty_sheet(kind):
    marks = [Mark.from_json(mark) for mark in MARKS]
    assert kind(marks, np.random.default_rng(1)) != marks
    assert kind([], np.random.default_rng(1)) == []


def test_a_mess_leaves_the_same_boxes_circled_and_the_same_number_standing():
    marks = [Mark.from_json(mark) for mark in MARKS]
    boxes = [complex(23.9 + 7.3 * box, 208.9) for box in range(12)]

    def covers(mark, place):
        return abs((place - mark.centre).real) < mark.size.real / 2 and abs((place - mark.centre).imag) < 3

    for seed in range(60):
        messy = mess.make_mess(marks, [(105 + 8j, 210 + 16j)], np.random.default_rng(seed))
        blots = [mark for mark in messy if mark.kind == "scribble"]
        standing = [mark for mark in messy if not any(covers(blot, mark.centre) for blot in blots)]
        rings = [mark for mark in standing if mark.kind in ("circle", "loop")]
        assert [sum(covers(ring, box) for ring in rings) for box in boxes] == [1] * 9 + [0] * 3
        assert [mark.text for mark in standing if mark.field == "tale.1"] == ["17"]
