"""Refusals: each cause gets its own advice, however bad it is, and what is hidden never passes for empty."""

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from games.grid import Square
from scorer.advice import Advice, PhotoError
from scorer.photo import read_each
from scorer.report import Failure
from sheets.geometry import Box
from simulator.photo import seeded
from tests.scorer.pages import (
    FRAME,
    LAYOUT,
    PX_PER_MM,
    Shot,
    as_picture,
    covered,
    grey,
    hidden_in,
    jpeg,
    places_mm,
    scan,
)

CHART = LAYOUT.field("leg").grid
SHOT = Shot()


def photo():
    return SHOT.of(grey("pencil"))


def blurred(deviation_mm):
    return photo().filter(ImageFilter.GaussianBlur(deviation_mm * SHOT.px_per_mm[0]))


def shaken(length_mm):
    return as_picture(cv2.blur(np.asarray(photo()), (round(length_mm * SHOT.px_per_mm[0]), 1)))


def dimmed(share):
    levels = np.asarray(photo()) * np.float32(share)
    return as_picture(levels + 2 * seeded("noise").standard_normal(levels.shape, np.float32))


def lamp(picture, centre, reach_mm):
    across, down = places_mm(picture)
    return np.exp(-((across - centre[0]) ** 2 + (down - centre[1]) ** 2) / (2 * reach_mm**2))


def glaring(strength, reach_mm=35):
    """In the photo, where it can be brighter than the paper."""
    picture = photo()
    centre = SHOT(np.array([CHART.box.centre]))[0] / PX_PER_MM
    return as_picture(np.asarray(picture) + strength * lamp(picture, centre, reach_mm * SHOT.px_per_mm[0] / PX_PER_MM))


def half(change):
    picture = grey("pencil")
    top = (0, 0, picture.width, 130 * PX_PER_MM)
    picture.paste(change(picture.crop(top)), top)
    return picture


def one_bit(threshold=128):
    return grey().point(lambda level: 255 * (level > threshold))


def disc(picture, centre, width_mm, colour):
    box = Box.around(centre, width_mm)
    ImageDraw.Draw(picture).ellipse([side * PX_PER_MM for side in (box.x, box.y, box.right, box.bottom)], colour)
    return picture


REFUSALS = {
    "soft": (lambda: blurred(0.65), Advice.BLURRED),
    "no marker left": (lambda: blurred(1.5), Advice.BLURRED),
    "a smear": (lambda: blurred(3), Advice.BLURRED),
    "shaken": (lambda: shaken(2.2), Advice.BLURRED),
    "swung": (lambda: shaken(7), Advice.BLURRED),
    "half out of focus": (lambda: SHOT.of(half(lambda top: top.filter(ImageFilter.GaussianBlur(7)))), Advice.BLURRED),
    "dim": (lambda: dimmed(0.08), Advice.DARK),
    "nearly black": (lambda: dimmed(0.015), Advice.DARK),
    "half in deep shadow": (lambda: half(lambda top: top.point(lambda level: level // 22)), Advice.SHADOWED),
    "a sheen": (lambda: glaring(110), Advice.GLARE),
    "a flash": (lambda: glaring(400), Advice.GLARE),
    "haze": (lambda: photo().point(lambda level: 175 + level // 4), Advice.GLARE),
    "overexposed": (lambda: photo().point(lambda level: level * 2), Advice.GLARE),
    "pencil lost in a scan": (lambda: grey("pencil").point(lambda level: 255 * (level > 100)), Advice.FAINT),
    "land gone black in a scan": (lambda: one_bit(215), Advice.INKY),
    "every tint gone black": (lambda: one_bit(235), Advice.INKY),
    "a photo of a black copy": (lambda: SHOT.of(one_bit(220)), Advice.INKY),
    "a blurred photo of a hard copy": (
        lambda: SHOT.of(one_bit(200).filter(ImageFilter.GaussianBlur(5))),
        Advice.BLURRED,
    ),
    "shrunk": (lambda: photo().reduce(2), Advice.SHRUNK),
    "a thumbnail": (lambda: photo().reduce(6), Advice.SHRUNK),
    "far off": (lambda: Shot(px_per_mm=(2, 2)).of(grey()), Advice.DISTANT),
    "across the room": (lambda: Shot(px_per_mm=(1, 1)).of(grey()), Advice.DISTANT),
    "a row cut off": (lambda: grey().crop((0, 28 * PX_PER_MM, 1500, 1950)), Advice.CROPPED),
    "the code cut off": (lambda: grey().crop((0, 0, 1500, 254 * PX_PER_MM)), Advice.CROPPED),
    "half cut off": (lambda: grey().crop((0, 150 * PX_PER_MM, 1500, 1950)), Advice.CROPPED),
    "a card on the chart": (lambda: SHOT.of(covered(grey(), FRAME.box.part(40, 50, 60, 85))), Advice.HIDDEN),
    "the chart under a page": (lambda: SHOT.of(covered(grey(), CHART.box.inset(2))), Advice.HIDDEN),
    "a phone on a 1-bit scan": (lambda: covered(one_bit(), CHART.box.part(60, 55, 60, 60), colour=90), Advice.HIDDEN),
    "a hand on the tales": (lambda: covered(grey(), FRAME.box.part(176, 15, 30, 75), colour="tan"), Advice.HIDDEN),
    "a fractal": (lambda: Image.effect_mandelbrot((900, 700), (-2, -1, 1, 1), 50), Advice.NO_SHEET),
    "spots": (lambda: as_picture(cv2.resize(seeded("spots").random((30, 40)) * 255, (800, 600))), Advice.NO_SHEET),
    "one pixel": (lambda: Image.new("L", (1, 1)), Advice.NO_SHEET),
    "a sliver": (lambda: Image.new("L", (5000, 2), 200), Advice.NO_SHEET),
}


@pytest.mark.parametrize(("picture", "advice"), REFUSALS.values(), ids=REFUSALS)
def test_a_poor_photo_gets_the_one_piece_of_advice_that_would_fix_it(picture, advice):
    assert list(read_each(jpeg(picture()), "poor.jpg")) == [Failure("poor.jpg", advice)]


@pytest.mark.parametrize(
    "picture",
    [lambda: blurred(0.35), lambda: shaken(0.9), lambda: dimmed(0.25), lambda: glaring(30)],
    ids=["soft", "shaken", "dim", "a sheen"],
)
def test_a_mild_fault_is_no_reason_to_refuse(picture):
    assert not hidden_in(picture())


@pytest.mark.parametrize("veil", [0.5, 0.65, 0.8, 1, 2])
@pytest.mark.parametrize("reach_mm", [12, 40])
def test_no_strength_of_glare_lets_a_washed_out_box_pass_for_empty(veil, reach_mm):
    picture = grey("pencil")
    lost = np.minimum(veil * lamp(picture, CHART.box.centre, reach_mm), 1)
    washed_out = {
        box
        for box in LAYOUT.marked_boxes
        if lost[round(box.centre[1] * PX_PER_MM), round(box.centre[0] * PX_PER_MM)] > 0.6
    }
    try:
        assert washed_out <= hidden_in(as_picture(np.asarray(picture) * (1 - lost) + 255 * lost))
    except PhotoError as error:
        assert error.advice is Advice.GLARE


@pytest.mark.parametrize(
    ("box", "width_mm", "colour"),
    [
        (CHART.cell(Square(7, 6)), 24, 150),
        (CHART.cell(Square(4, 9)), 16, 60),
        (CHART.cell(Square(10, 6)), 15, 25),
        (CHART.cell(Square(10, 6)), 15, 195),
        (CHART.cell(Square(0, 0)), 22, 190),
        (LAYOUT.field("tale.1").box, 22, 190),
        (LAYOUT.field("story").boxes[60], 22, 235),
    ],
    ids=[
        "a coin",
        "a dark die",
        "a small black coin",
        "a small pale coin",
        "a thumb on a square",
        "a thumb on a tale",
        "a white counter on a track",
    ],
)
def test_a_small_cover_hides_its_own_boxes_and_no_others(box, width_mm, colour):
    hidden = hidden_in(SHOT.of(disc(grey(), box.centre, width_mm, colour)))
    assert box in hidden
    assert max(np.linalg.norm(np.subtract(other.centre, box.centre)) for other in hidden) < width_mm / 2 + 12


@pytest.mark.parametrize("colour", [250, 170, 70], ids=["white", "skin", "dark"])
@pytest.mark.parametrize(("track", "first", "count"), [("story", 42, 5), ("gold.gained", 21, 4)])
def test_a_strip_over_part_of_one_row_hides_its_boxes(track, first, count, colour):
    boxes = LAYOUT.field(track).boxes[first : first + count]
    strip = Box.enclosing(boxes).inset(-0.5)
    hidden = hidden_in(SHOT.of(covered(grey(), strip, colour=colour)))
    assert set(boxes) <= hidden
    assert all(abs(box.centre[1] - strip.centre[1]) < 12 for box in hidden)


def test_a_slip_over_a_single_box_hides_it():
    box = LAYOUT.field("story").boxes[33]
    assert hidden_in(SHOT.of(covered(grey(), box.inset(-0.5)))) == {box}


@pytest.mark.parametrize(
    "box", [LAYOUT.field("gold.gained").boxes[22], CHART.cell(Square(11, 11))], ids=["track", "chart"]
)
def test_a_small_burnt_out_spot_hides_its_box(box):
    picture = photo()
    spot = lamp(picture, SHOT(np.array([box.centre]))[0] / PX_PER_MM, 4 * SHOT.px_per_mm[0] / PX_PER_MM)
    veil = np.minimum(1.8 * spot, 1)
    assert box in hidden_in(as_picture(np.asarray(picture) * (1 - veil) + 255 * veil))


def hard_copy(threshold):
    return grey().filter(ImageFilter.GaussianBlur(0.5)).point(lambda level: 255 * (level > threshold))


@pytest.mark.parametrize("threshold", [128, 170, 190, 200])
def test_a_sharp_photo_of_a_high_contrast_copy_is_read(threshold):
    assert not hidden_in(SHOT.of(hard_copy(threshold)))


def test_a_strip_on_a_high_contrast_copy_hides_its_boxes():
    boxes = LAYOUT.field("story").boxes[42:46]
    assert set(boxes) <= hidden_in(SHOT.of(covered(hard_copy(200), Box.enclosing(boxes).inset(-0.5))))


def test_a_card_on_a_high_contrast_copy_is_not_taken_for_lost_print():
    with pytest.raises(PhotoError):
        hidden_in(SHOT.of(covered(hard_copy(200), FRAME.box.part(40, 50, 60, 85))))


def test_a_photo_that_a_scanning_app_has_whitened_is_read():
    assert not hidden_in(SHOT.of(grey()).point(lambda level: 2 * level - 60))


def test_a_pen_lying_on_the_sheet_hides_what_is_under_it():
    row = [CHART.cell(Square(column, 8)) for column in range(7)]
    pen = Box.enclosing(row).part(-20, 2, 97, 7)
    assert set(row) <= hidden_in(SHOT.of(covered(grey(), pen, colour=50)))


def test_a_corner_just_out_of_the_photo_is_hidden_and_no_more():
    shot = Shot(roll_degrees=-25, lean=(0, 0), size=(1600, 1700), centre=(0.5, 0.385))
    assert CHART.cell(Square(0, 0)) in (hidden := hidden_in(shot.of(grey())))
    assert len(hidden) <= 4


def test_scribbles_are_not_hidden():
    boxes = (CHART.cell(Square(7, 6)), LAYOUT.field("tale.2").box, *LAYOUT.field("story").boxes[55:58])
    picture = scan(pen="felt", more=lambda hand: [line for box in boxes for line in hand.scribble(box.scaled(0.85))])
    assert not hidden_in(SHOT.of(picture))


def test_a_white_slip_on_a_white_scan_is_not_taken_for_a_pale_copy():
    squares = [CHART.cell(Square(column, row)) for column in (4, 5, 6) for row in (7, 8, 9)]
    assert set(squares) <= hidden_in(covered(scan(low_ink=True), Box.enclosing(squares).inset(1)))
