from games.grid import Square
from sheets.fields import ChoiceField, Holds, NumberField, Option, PlaceField, RouteField, SymbolsField, TrackField
from sheets.geometry import Box, Grid
from sheets.marks import Glyph, Shape

BOXES = Box(0, 0, 10, 10).repeated(5)
GRID = Grid(0, 0, 10, columns=3, rows=2)


def entries(field):
    return {entry.name: entry for entry in field.entries()}


def centres(marks):
    return [mark.box.centre for mark in marks]


def test_a_track_rings_only_what_is_not_printed_and_crosses_from_the_start():
    track = entries(TrackField("gold.gained", "Gold", BOXES, spent="gold.spent", printed=2))
    assert centres(track["gold.gained"].marks(4)) == [(25, 5), (35, 5)]
    assert centres(track["gold.spent"].marks(1)) == [(5, 5)]
    assert track["gold.spent"].marks(1)[0].shape is Shape.CROSS
    assert track["gold.gained"].values == range(6)


def test_each_box_of_a_ticked_track_is_a_flag_of_its_own():
    track = entries(TrackField("story", "Stories", BOXES, ticked="told"))
    assert list(track) == ["story", "told.1", "told.2", "told.3", "told.4", "told.5"]
    assert (track["told.4"].holds, track["told.4"].box) == (Holds.FLAG, BOXES[3])
    (tick,) = track["told.4"].marks(True)
    assert (tick.shape, tick.instead, tick.box.centre) == (Shape.CHECK, Shape.CROSS, (35, 5))


def test_a_choice_marks_the_box_of_its_value():
    (entry,) = ChoiceField(
        "result", "Result", (Option("won", "Won", BOXES[0]), Option("lost", "Lost", BOXES[3]))
    ).entries()
    assert centres(entry.marks("lost")) == [(35, 5)]
    assert entry.values == {"won": "Won", "lost": "Lost"}


def test_a_zero_is_written_like_any_number():
    (entry,) = NumberField("tale.1", "Tale 1", BOXES[1], range(100)).entries()
    assert [(mark.text, mark.box, mark.field) for mark in entry.marks(0)] == [("0", BOXES[1], "tale.1")]


def test_squares_with_one_possible_sign_are_flags():
    squares = (Square.parse("B2"),)
    crossed = entries(SymbolsField("crossed", "Cross", GRID, squares, {True: ("Crossed", Glyph.CROSS)}))
    signs = entries(SymbolsField("sign", "Sign", GRID, squares, {"a": ("A", Glyph.STAR), "b": ("B", Glyph.DOT)}))
    assert (crossed["crossed.B2"].holds, signs["sign.B2"].holds) == (Holds.FLAG, Holds.CHOICE)
    assert [(mark.shape, mark.box.centre) for mark in signs["sign.B2"].marks("b")] == [(Shape.DOT, (15, 15))]


def test_a_place_shows_in_the_square_that_it_names():
    (entry,) = PlaceField("home", "Home", GRID, GRID.squares, Glyph.CIRCLE).entries()
    assert entry.box_of("C1") == Box(20, 0, 10, 10)
    assert centres(entry.marks("C1")) == [(25, 5)]


def test_a_route_has_each_step_once_named_by_column_and_then_row():
    route = entries(RouteField("leg", "Route", GRID))
    down, across, slanting = "A1-A2 B1-B2 C1-C2", "A1-B1 B1-C1 A2-B2 B2-C2", "A1-B2 B1-C2 A2-B1 B2-C1"
    assert sorted(route) == sorted(f"leg.{leg}" for leg in f"{down} {across} {slanting}".split())
    assert route["leg.A2-B1"].marks(True)[0].points == ((5, 15), (15, 5))
