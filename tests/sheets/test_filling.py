from sheets.code import SheetCode
from sheets.fields import NameField, NumberField, RouteField, TrackField
from sheets.filling import marks_in_order, marks_of
from sheets.geometry import Box, Grid
from sheets.layout import Layout
from sheets.marks import Shape
from sheets.paper import Paper

TALE = Box(0, 60, 17, 10)
FIELDS = (
    NameField("name", Box(0, 80, 50, 10)),
    TrackField("gold.gained", "Gold", Box(0, 40, 10, 10).repeated(5), spent="gold.spent"),
    NumberField("tale", "Tale", TALE, range(100), cross_if_unused=True),
    RouteField("leg", "Route", Grid(0, 0, 10, 4, 3)),
)
LAYOUT = Layout(SheetCode("rolling-seas", 1, "ABCDEF", 1, Paper.A4), FIELDS, (), {})


def shapes(marks):
    return [mark.shape for mark in marks]


def lines(reading, history=()):
    return [mark.points for mark in marks_in_order(LAYOUT, reading, history) if mark.shape is Shape.LINE]


def test_what_only_the_code_says_leaves_no_mark():
    assert shapes(marks_of(LAYOUT, {"map": 1, "edition": "ABCDEF", "gold.gained": 2})) == [Shape.CIRCLE] * 2


def test_marks_come_once_each_in_the_order_they_were_made():
    history = [{"gold.gained": 1}, {"gold.gained": 1, "gold.spent": 1}]
    marks = marks_in_order(LAYOUT, {"gold.gained": 2, "gold.spent": 1, "tale": 4}, history)
    assert shapes(marks) == [Shape.CIRCLE, Shape.CROSS, Shape.CIRCLE, Shape.TEXT]


def test_a_mark_that_the_finished_sheet_lacks_is_never_made():
    assert [mark.text for mark in marks_in_order(LAYOUT, {"tale": 9}, [{"tale": 4, "gold.gained": 1}])] == ["9"]


def test_the_name_comes_first_and_an_unused_box_is_crossed_last():
    first, _, last = marks_in_order(LAYOUT, {"gold.gained": 1}, name="Ana")
    assert (first.text, last.shape, last.box.centre) == ("ANA", Shape.CROSS, TALE.centre)


def test_steps_that_follow_on_are_one_line_whichever_way_they_are_named():
    assert lines({"leg.C1-D1": True, "leg.B2-C1": True, "leg.A2-B2": True}) == [((35, 5), (25, 5), (15, 15), (5, 15))]


def test_the_pen_lifts_between_steps_that_do_not_meet():
    assert lines({"leg.A1-B1": True, "leg.C3-D3": True}) == [((5, 5), (15, 5)), ((25, 25), (35, 25))]
