import pytest

from games.grid import Direction, Leg, Square


def test_letters_name_columns_and_numbers_name_rows():
    assert Square.parse("F7") == Square(column=5, row=6)
    assert str(Square.parse("F7").step(Direction.NE)) == "G6"


def test_a_leg_is_named_by_column_and_then_by_row_number():
    assert str(Leg.parse("F10-F9")) == "F9-F10"
    assert str(Leg.parse("G9-F10")) == "F10-G9"


@pytest.mark.parametrize("name", ["", "F7", "F7-F7", "F7-H7", "f7-f8", "F0-F1"])
def test_what_is_no_step_is_refused(name):
    with pytest.raises(ValueError, match="is not a"):
        Leg.parse(name)
