import pytest

from sheets.geometry import Box
from sheets.marks import Glyph, Mark, Shape

CELL = Box(100, 50, 11, 11)


def points_of(glyph):
    return [point for mark in glyph.marks(CELL) for stroke in mark.strokes() for point in stroke]


@pytest.mark.parametrize("glyph", Glyph)
def test_a_sign_stays_inside_its_square(glyph):
    assert points_of(glyph)
    assert all(CELL.x < x < CELL.right and CELL.y < y < CELL.bottom for x, y in points_of(glyph))


def test_no_two_signs_are_drawn_alike():
    assert len({tuple(glyph.marks(CELL)) for glyph in Glyph}) == len(Glyph)


@pytest.mark.parametrize(
    ("glyph", "way"),
    [(Glyph.CHEVRONS_N, (0, -1)), (Glyph.CHEVRONS_E, (1, 0)), (Glyph.CHEVRONS_S, (0, 1)), (Glyph.CHEVRONS_W, (-1, 0))],
)
def test_chevrons_point_their_way(glyph, way):
    assert len(glyph.marks(CELL)) == 2
    for mark in glyph.marks(CELL):
        one, tip, other = (x * way[0] + y * way[1] for x, y in mark.points)
        assert tip > one == pytest.approx(other)


def test_the_last_squares_frame_leaves_room_for_any_other_sign():
    (frame,) = Glyph.FRAME.marks(CELL)
    for glyph in set(Glyph) - {Glyph.FRAME}:
        assert all(
            frame.box.x < x < frame.box.right and frame.box.y < y < frame.box.bottom for x, y in points_of(glyph)
        )


def test_marks_have_their_shape_in_pen_json():
    assert Glyph.RING.marks(Box(0, 0, 10, 10))[0].to_json() == {"kind": "circle", "or": "square", "box": [1, 1, 8, 8]}
    assert Glyph.CROSS.marks(CELL)[0].to_json()["or"] == "slash"
    assert Mark(Shape.LINE, points=((1.234, 2), (3, 4))).to_json() == {"kind": "line", "points": [[1.23, 2], [3, 4]]}
    written = Mark(Shape.TEXT, CELL, text="17", field="tale.3")
    assert written.to_json() == {"kind": "text", "text": "17", "field": "tale.3", "box": [100, 50, 11, 11]}
