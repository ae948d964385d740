"""The whole reader, on simulated photos and scans."""

import json
import shutil
from dataclasses import replace
from functools import cache
from io import BytesIO

import numpy as np
import pytesseract
import pytest
import qrcode
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from games.errors import InputError
from games.registry import find_game
from scorer.photo import read_each, read_photo
from scorer.report import Failure
from sheets.filling import marks_in_order
from sheets.kit import current_code, find_kit, find_layout
from sheets.marks import Glyph, Shape
from sheets.paper import Paper
from sheets.raster import render_page
from simulator.camera import GAME_NIGHT
from simulator.hand import Hand
from simulator.pen import Pen
from simulator.photo import seeded, simulated_photo

GAME = "rolling-seas"
PX_PER_MM = 7
CODE = current_code(GAME, 5, Paper.LETTER)
LAYOUT = find_layout(CODE)
SHORT_CUTS = dict.fromkeys((Shape.SQUARE, Shape.SLASH, Shape.CROSS), 1)


@cache
def played(mistake=None):
    return find_game(GAME).simulate(11, 1, CODE.map, mistake).sheets[0]


def scan(reading=None, *, low_ink=False, more=lambda hand: [], **habits):
    """A flat picture of a tidily filled sheet."""
    rng = seeded("scan")
    hand = replace(Hand.random(rng, 0.3), **habits)
    strokes = hand.draw(marks_in_order(LAYOUT, played().reading if reading is None else reading)) + more(hand)
    page = np.asarray(render_page(find_kit(GAME).sheet_pdf(CODE, low_ink), PX_PER_MM).convert("RGB"))
    return Image.fromarray(Pen.random(rng, "fineliner").draw(page, strokes, PX_PER_MM, rng))


def jpeg(picture):
    file = BytesIO()
    picture.save(file, "JPEG", quality=85)
    return file.getvalue()


def read(picture):
    (sheet,) = read_photo(jpeg(picture), "sheet.jpg")
    return sheet.report


def covered(picture, *boxes, colour="white"):
    for box in boxes:
        ImageDraw.Draw(picture).rectangle([side * PX_PER_MM for side in (box.x, box.y, box.right, box.bottom)], colour)
    return picture


@pytest.mark.parametrize("seat", [1, 2])
def test_a_daylight_photo_is_read_field_for_field(simulated_game, seat):
    folder = simulated_game / f"sheet-{seat}"
    truth = json.loads((folder / "truth.json").read_text())["sheets"][0]
    (sheet,) = read_photo((folder / "photo.jpg").read_bytes(), "photo.jpg")
    report = sheet.report.to_json()
    assert (report["reading"], report["score"]) == (truth["reading"], truth["score"])
    assert (report["verdict"], report["findings"], report["notes"]) == ("unproven", [], [])


def test_a_photo_in_poor_light_gets_the_right_score():
    marks = marks_in_order(LAYOUT, played().reading)
    photo = simulated_photo(find_kit(GAME).sheet_pdf(CODE, False), marks, seeded("night"), GAME_NIGHT)
    assert read_photo(photo, "night.jpg")[0].report.judgement.score == played().truth.score


@pytest.mark.parametrize(
    "picture",
    [
        lambda: scan().rotate(90, expand=True),
        lambda: scan().rotate(173, Image.Resampling.BICUBIC, expand=True, fillcolor="brown"),
        lambda: ImageOps.mirror(scan()),
        lambda: scan(low_ink=True).convert("L"),
        lambda: covered(scan(), *(LAYOUT.markers[number].inset(-1) for number in (0, 2))),
        lambda: scan(substitutes=SHORT_CUTS, left_handed=False),
        lambda: scan(substitutes=SHORT_CUTS, left_handed=True),
    ],
    ids=["on its side", "upside down", "mirrored", "low ink, in grey", "two markers lost", "slashes", "backslashes"],
)
def test_a_sheet_reads_the_same(picture):
    assert read(picture()).reading == played().reading


@pytest.mark.parametrize("rule", ["route-on-land", "tales-grow", "overspent", "crossed-off-route"])
def test_a_clear_mistake_is_read_as_written_and_reported(rule):
    report = read(scan(played(rule).reading))
    assert report.reading == played(rule).reading
    assert rule in {finding.rule for finding in report.judgement.findings}


def test_a_slip_in_the_players_sum_is_only_a_note():
    report = read(scan({**played().reading, "sum.total": played().truth.score.total + 30}))
    assert report.judgement.score == played().truth.score
    assert ([note.rule for note in report.judgement.notes], report.judgement.findings) == (["sum-slip"], ())


def test_a_scribbled_out_story_is_not_counted_but_is_asked_about():
    reading = {name: value for name, value in played().reading.items() if not name.startswith("sum.")}
    box = LAYOUT.field("story").boxes[reading["story"]]
    report = read(scan(reading, more=lambda hand: hand.draw(Glyph.RING.marks(box)) + hand.scribble(box.scaled(0.85))))
    assert report.reading["story"] == reading["story"]
    assert [(asked.field, asked.options) for asked in report.questions] == [
        ("story", (reading["story"], reading["story"] + 1))
    ]


def test_a_blank_sheet_is_called_blank():
    (sheet,) = read_photo(find_kit(GAME).sheet_pdf(CODE, False), "blank.pdf")
    assert [finding.rule for finding in sheet.report.judgement.findings] == ["sheet-blank"]


def test_a_neighbours_sheet_at_the_edge_of_the_photo_is_ignored():
    sheet = scan()
    table = Image.new("RGB", (sheet.width * 5 // 4, sheet.height), "brown")
    table.paste(sheet, (0, 0))
    table.paste(sheet, (sheet.width + 30, 60))
    assert read(table).reading == played().reading


def test_two_sheets_in_one_picture_are_both_read():
    sheet = scan()
    table = Image.new("RGB", (sheet.width * 2 + 40, sheet.height), "brown")
    table.paste(sheet, (0, 0))
    table.paste(scan(played("overspent").reading), (sheet.width + 40, 0))
    readings = [found.report.reading for found in read_photo(jpeg(table), "both.jpg")]
    assert played().reading in readings
    assert played("overspent").reading in readings


@pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is not installed")
def test_the_printed_code_serves_when_the_qr_is_lost():
    assert read(covered(scan(), LAYOUT.frame.qr)).reading == played().reading


def test_without_tesseract_a_lost_qr_says_what_to_install(monkeypatch):
    monkeypatch.setattr(pytesseract.pytesseract, "tesseract_cmd", "no-such-program")
    assert read(scan()).reading == played().reading
    with pytest.raises(InputError, match=r"QR code .* install the Tesseract program"):
        read(covered(scan(), LAYOUT.frame.qr))


def with_code(code):
    picture, box = scan(), LAYOUT.frame.qr
    qr = qrcode.make(str(code), border=0).get_image().resize((round(box.width * PX_PER_MM),) * 2)
    picture.paste(qr, (round(box.x * PX_PER_MM), round(box.y * PX_PER_MM)))
    return picture


@pytest.mark.parametrize(
    ("picture", "advice"),
    [
        (lambda: Image.effect_mandelbrot((900, 700), (-2, -1, 1, 1), 50), "No Rollwright sheet"),
        (lambda: Image.new("L", (1, 1)), "No Rollwright sheet"),
        (lambda: scan().crop((0, 45 * PX_PER_MM, 1500, 1950)), "outside this photo"),
        (lambda: covered(scan(), LAYOUT.frame.box.part(40, 50, 60, 70), colour="tan"), "hidden"),
        (lambda: covered(scan(), LAYOUT.frame.box.part(176, 30, 30, 45), colour="tan"), "hidden"),
        (lambda: scan().filter(ImageFilter.GaussianBlur(0.6 * PX_PER_MM)), "blurred|sharp"),
        (lambda: with_code(replace(CODE, edition="ABCDEF")), "does not know edition"),
        (lambda: with_code(replace(CODE, layout=9)), "newer Rollwright"),
    ],
    ids=["no sheet", "one pixel", "cropped", "chart hidden", "tales hidden", "blurred", "edition", "layout"],
)
def test_what_cannot_be_read_is_refused_and_never_guessed(picture, advice):
    with pytest.raises(InputError, match=advice):
        read(picture())


def test_a_page_of_a_scan_without_a_sheet_is_named():
    file = BytesIO()
    scan().save(file, "PDF", save_all=True, append_images=[Image.new("RGB", (600, 800), "white")])
    sheet, failure = read_each(file.getvalue(), "scan.pdf")
    assert sheet.report.reading == played().reading
    assert failure == Failure("scan.pdf", "Page 2: No Rollwright sheet in this photo. Get the whole page in view.")


def test_the_picture_is_the_page_alone_and_upright():
    (sheet,) = read_photo(jpeg(ImageOps.expand(scan(), 150, "brown").rotate(180)), "sheet.jpg")
    small = [
        np.asarray(page.convert("L").resize((54, 70)), float) for page in (Image.open(BytesIO(sheet.picture)), scan())
    ]
    assert np.corrcoef(small[0].ravel(), small[1].ravel())[0, 1] > 0.95
