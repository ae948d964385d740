from games.grid import Square
from sheets.geometry import Box, Grid

BOX = Box(10, 20, 40, 10)


def test_a_box_knows_its_edges_and_its_corners_clockwise():
    assert (BOX.right, BOX.bottom, BOX.centre) == (50, 30, (30, 25))
    assert BOX.corners == ((10, 20), (50, 20), (50, 30), (10, 30))


def test_scaling_and_insetting_keep_the_centre():
    assert BOX.scaled(0.5) == Box(20, 22.5, 20, 5)
    assert BOX.inset(2) == Box(12, 22, 36, 6)
    assert BOX.inset(-2) == Box(8, 18, 44, 14)


def test_a_part_is_placed_from_the_top_left():
    assert BOX.part(1, 2, 3, 4) == Box(11, 22, 3, 4)


def test_repeated_boxes_touch_unless_given_a_pitch():
    assert [box.x for box in BOX.repeated(3)] == [10, 50, 90]
    assert Box.enclosing(BOX.repeated(3, 45)) == Box(10, 20, 130, 10)


def test_a_grid_places_its_squares_by_column_and_row():
    grid = Grid(5, 7, 11, columns=3, rows=2)
    assert grid.cell(Square.parse("C2")) == Box(27, 18, 11, 11)
    assert Box.enclosing(map(grid.cell, grid.squares)) == grid.box == Box(5, 7, 33, 22)
    assert all(square in grid for square in grid.squares)
    assert not any(square in grid for square in (Square(3, 0), Square(0, 2), Square(-1, 0), Square(0, -1)))
