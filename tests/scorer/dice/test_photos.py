from io import BytesIO

import cv2
import numpy as np
import pytest
from PIL import Image

from games.errors import InputError
from scorer.dice.finder import Spot
from scorer.dice.photos import dice_in_photo
from scorer.dice.throw import Die
from tests.scorer.dice.pictures import BLACK, BLUE, RED, WHITE, jpeg, thrown
from training.dice.real import Part

EVERY_FACE = [1, 2, 3, 4, 5, 6]


def faces(picture):
    return [die["face"] for die in dice_in_photo(jpeg(picture))]


@pytest.mark.parametrize(
    ("body", "pip", "table"),
    [
        (WHITE, BLACK, (230, 230, 225)),
        (BLACK, WHITE, (40, 100, 60)),
        (RED, WHITE, (150, 110, 70)),
        (BLUE, WHITE, (30,) * 3),
    ],
)
def test_dice_of_any_colour_are_read_on_any_table(body, pip, table):
    assert faces(thrown([4, 1, 6, 3, 5, 2], body=body, pip=pip, table=table)) == EVERY_FACE


@pytest.mark.parametrize("side_px", [18, 27, 56, 150])
def test_a_die_of_any_size_is_counted_once(side_px):
    assert faces(thrown(EVERY_FACE, side_px)) == EVERY_FACE


@pytest.mark.parametrize("tilt_degrees", [30, 45, 55])
def test_only_the_top_face_counts_when_the_sides_show(tilt_degrees):
    assert faces(thrown(EVERY_FACE, tilt_degrees=tilt_degrees)) == EVERY_FACE


def test_each_die_is_placed_where_it_lies():
    left, right = dice_in_photo(jpeg(thrown([2, 5])))
    assert (left["at"], right["at"]) == (pytest.approx([0.32, 0.48], abs=0.03), pytest.approx([0.65, 0.48], abs=0.03))


def test_blank_cubes_print_and_noise_are_not_dice():
    page = cv2.putText(np.full((200, 400, 3), 240, np.uint8), "8 o'clock: 60%...", (10, 100), 0, 1.2, (0, 0, 0), 2)
    noise = np.random.default_rng(0).integers(256, size=(200, 300, 3), dtype=np.uint8)
    assert [faces(picture) for picture in (thrown([0, 0, 0]), page, noise, noise[:1, :1])] == [[]] * 4


def test_a_face_that_is_not_clearly_ahead_names_its_rivals():
    spot = Spot(0, 0, 20)
    assert Die(spot, (0, 0, 0, 0.02, 0.95, 0.03, 0)).rivals == []
    assert Die(spot, (0.15, 0, 0, 0, 0.55, 0.02, 0.28)).rivals == [6, None]


def test_a_file_of_several_pages_is_refused():
    file, page = BytesIO(), Image.fromarray(thrown([3]))
    page.save(file, "TIFF", save_all=True, append_images=[page])
    with pytest.raises(InputError, match="2 pages"):
        dice_in_photo(file.getvalue())


def test_no_photo_of_the_second_day_is_trained_or_tuned_on():
    names = ["IMG_20191208_112714.jpg", "IMG_20191208_112826.jpg", "IMG_20191209_095336.jpg"]
    assert [Part.of(name) for name in names] == [Part.TRAINING, Part.TUNING, Part.HELD_OUT]
