"""What people really do to a sheet is read rightly or asked about. The page is flat, so only the ink is on trial."""

from dataclasses import replace
from functools import cache

import cv2
import numpy as np
import pytest

from games.grid import DIRECTIONS, Leg, Square
from games.registry import find_game
from scorer.blank import printed_ink
from scorer.candidates import offers_of
from scorer.choose import choose
from scorer.creases import uncreased
from scorer.ink import PX_PER_MM, InkedPage, ink_of
from scorer.rolling_seas import weigh
from sheets.filling import marks_in_order
from sheets.geometry import Box
from sheets.kit import current_code, find_kit, find_layout
from sheets.marks import Glyph, Mark, Shape
from sheets.paper import Paper
from sheets.raster import render_page
from simulator.hand import Hand
from simulator.pen import Pen
from simulator.photo import seeded

GAME = find_game("rolling-seas")
CODE = current_code(GAME.name, 5, Paper.A4)
LAYOUT = find_layout(CODE)
GRID = LAYOUT.field("leg").grid
STORIES = LAYOUT.field("story").boxes


@cache
def game():
    return GAME.simulate(11, 1, CODE.map, None)


def truth(*without):
    return {name: value for name, value in game().sheets[0].reading.items() if not name.startswith(without)}


@cache
def blank():
    height, width = printed_ink(CODE).shape
    page = render_page(find_kit(GAME.name).sheet_pdf(CODE, False), 2 * PX_PER_MM, grey=True)
    return np.asarray(page)[: 2 * height, : 2 * width]


def read(reading, more=lambda hand: [], *, pens=("ballpoint", "ballpoint"), hidden=(), shadowed=()):
    """The reading and the questions, for that sheet with more strokes on it in a second pen."""
    rng, marks = seeded("marks"), marks_in_order(LAYOUT, reading) if reading else []
    # A tale that is left out of the reading is to be written by `more`, and not crossed as unused.
    told = [Glyph.CROSS.marks(LAYOUT.field(name).box)[0] for name in truth() if name.startswith("tale.")]
    marks = [mark for mark in marks if mark not in told]
    hand, page = replace(Hand.random(rng, 0.5), left_handed=False), blank()
    for kind, strokes in zip(pens, (hand.draw(marks), more(hand)), strict=True):
        page = Pen.random(seeded(kind), kind).draw(page, strokes, 2 * PX_PER_MM, rng)
    grey = cv2.GaussianBlur(cv2.resize(page, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), (0, 0), 0.6)
    for box in hidden:
        cv2.rectangle(grey, [round(length * PX_PER_MM) for length in box], 240, cv2.FILLED)
    offers = offers_of(InkedPage.of(ink_of(grey), printed_ink(CODE)), LAYOUT, frozenset([*hidden, *shadowed]))
    weigh(offers)
    found, questions = choose(offers, CODE.reading, lambda tried: GAME.judge(tried, game().draws))
    return found, {question.field: question.options for question in questions}


def line(*squares):
    return np.array([GRID.cell(square).centre for square in squares])


def legs():
    return [Leg.parse(name[4:]) for name in truth() if name.startswith("leg.")]


def free_step():
    """From the route into empty sea."""
    sailed, sea = {square for leg in legs() for square in leg}, LAYOUT.field("symbol").squares
    free = [square for square in sea if square not in sailed and f"symbol.{square}" not in truth()]
    return next((here, there) for here in sorted(sailed) for way in DIRECTIONS if (there := here.step(way)) in free)


def retraced(hand):
    return [hand.line(line(*leg) + 0.5) for leg in legs()[::2] * 2]


def crossed_off(hand):
    entered = {square for leg in legs() for square in leg if f"symbol.{square}" in truth()}
    return hand.draw(mark for square in sorted(entered) for mark in Glyph.CROSS.marks(GRID.cell(square)))


def symbol_cancelled(hand):
    cell = GRID.cell(free_step()[1])
    return hand.draw(Glyph.TRIANGLE.marks(cell)) + hand.scribble(cell.scaled(0.7))


def step_cancelled(hand):
    start, end = line(*free_step())
    aside = (end - start)[::-1] * (0.13, -0.13)
    return [
        np.array([start, end]),
        np.array([start + (end - start) * n / 22 + aside * (-1) ** n for n in range(3, 21)]),
    ]


def doodles(hand):
    places = [(x, y) for x in range(20, 200, 25) for y in (7, 290)]
    return hand.draw(Mark(shape, Box.around(at, 11)) for at in places for shape in (Shape.STAR, Shape.CIRCLE))


@pytest.mark.parametrize("mess", [retraced, crossed_off, symbol_cancelled, step_cancelled, doodles])
def test_mess_that_changes_nothing_is_read_as_nothing(mess):
    assert read(truth(), mess) == (truth(), {})


def test_a_route_with_gaps_is_one_route():
    def gapped(hand):
        return [hand.line(a + np.outer([0.1, 0.9], b - a)) for a, b in (line(*leg) for leg in legs())]

    assert read(truth("leg."), gapped) == (truth(), {})


@pytest.mark.parametrize("pens", [("pencil", "felt"), ("felt", "pencil")])
def test_a_neighbours_pen_counts_like_ones_own(pens):
    theirs = {name: value for name, value in truth().items() if name.startswith("symbol.")}
    marks = [mark for name, value in theirs.items() for mark in LAYOUT.entries[name].marks(value)]
    assert read(truth("symbol."), lambda hand: hand.draw(marks), pens=pens)[0] == truth()


@pytest.mark.parametrize("boxes", [2, 4])
def test_one_loop_around_several_boxes_counts_them_all(boxes):
    sheet = truth("sum.")
    count = sheet["story"]
    loop = Box.enclosing(STORIES[count - boxes : count]).inset(0.4)
    assert loop.height < STORIES[0].height
    assert read(sheet | {"story": count - boxes}, lambda hand: hand.draw([Mark(Shape.CIRCLE, loop)]))[0] == sheet


@pytest.mark.parametrize(
    "cancel",
    [lambda hand, box: hand.scribble(box.scaled(0.85)), lambda hand, box: hand.draw(Glyph.CROSS.marks(box))],
    ids=["scribbled out", "crossed out"],
)
def test_a_last_story_that_may_be_cancelled_is_asked_about(cancel):
    sheet = truth("sum.")
    count = sheet["story"]
    _, questions = read(sheet | {"story": count + 1}, lambda hand: cancel(hand, STORIES[count]))
    assert {name: set(options) for name, options in questions.items()} == {"story": {count, count + 1}}


def test_a_story_box_that_was_skipped_is_asked_about():
    sheet = truth("sum.", "told.")
    count = sheet["story"]
    later = [mark for box in STORIES[count - 3 : count + 1] for mark in Glyph.RING.marks(box)]
    assert set(read(sheet | {"story": count - 4}, lambda hand: hand.draw(later))[1]["story"]) == {count, count + 1}


def test_a_number_scribbled_out_and_written_again_is_the_new_one():
    sheet, box = truth("sum.", "told."), LAYOUT.field("tale.2").box
    left, right = box.part(0, 0, box.width / 2, box.height).repeated(2)

    def mended(hand):
        return hand.write("57", left) + hand.scribble(left.scaled(0.85)) + hand.write(str(sheet["tale.2"]), right)

    assert read(truth("sum.", "told.", "tale.2"), mended)[0] == sheet


@pytest.mark.parametrize("witnesses", [(), ("sum.", "told.")], ids=["with ticks and sum", "without"])
def test_a_digit_written_over_another_is_read_rightly_or_asked_about(witnesses):
    sheet, box = truth(*witnesses), LAYOUT.field("tale.3").box
    right = sheet["tale.3"]
    tens, units = box.part(2, 0, 6.5, box.height).repeated(2)

    def overwritten(hand):
        over = hand.write(str(right % 10), units)
        return (
            hand.write(str(right // 10), tens)
            + hand.write(str((right + 1) % 10), units)
            + over
            + [s + 0.2 for s in over]
        )

    found, questions = read(truth(*witnesses, "tale.3"), overwritten)
    assert right in questions.get("tale.3", [found["tale.3"]])


def test_a_clear_number_stands_against_its_tick_and_the_sum_and_is_asked_about():
    right = truth()["tale.2"]
    found, questions = read(truth() | {"tale.2": right + 50})
    assert found == truth() | {"tale.2": right + 50}
    assert {name: options[:2] for name, options in questions.items()} == {"tale.2": (right + 50, right)}


def test_every_tale_is_asked_about_when_one_digit_of_a_writer_always_looks_like_another():
    tales = {f"tale.{box}": truth()[f"tale.{box}"] + 50 for box in (2, 3, 4)}
    _, questions = read(truth("sum.") | tales)
    assert all(truth()[name] in questions[name] for name in tales)


def test_a_hidden_tale_is_asked_about_unless_its_tick_and_the_sum_agree_on_it():
    hidden = [LAYOUT.field("tale.2").box]
    assert "tale.2" in read(truth("sum.", "told."), hidden=hidden)[1]
    assert read(truth(), hidden=hidden) == (truth(), {})


def test_the_hidden_end_of_a_track_is_asked_about():
    sheet = truth("sum.")
    assert "story" in read(sheet, hidden=STORIES[sheet["story"] - 1 : sheet["story"] + 1])[1]


def test_a_long_hidden_stretch_of_a_track_is_asked_about_if_a_bonus_box_is_in_it():
    assert "gold.gained" in read(truth("sum."), hidden=LAYOUT.field("gold.gained").boxes[18:25])[1]


def test_a_clear_mark_past_a_gap_is_not_dropped():
    sheet = truth("sum.")
    count = sheet["story"]
    found, questions = read(sheet, lambda hand: hand.draw(Glyph.RING.marks(STORIES[count + 4])))
    assert (found["story"], count in questions["story"]) == (count + 1, True)


def test_one_mark_on_an_empty_track_is_the_number_that_it_circles():
    sheet = {name: value for name, value in truth("sum.").items() if not name.startswith(("story", "told."))}
    found, _ = read(sheet, lambda hand: hand.draw(Glyph.RING.marks(STORIES[6])))
    assert found["story"] == 7


def test_clear_symbols_are_believed_where_only_the_print_is_missing():
    drawn = [GRID.cell(Square.parse(name[7:])) for name, sign in truth().items() if sign == "peril"]
    assert drawn
    assert read(truth(), shadowed=drawn) == (truth(), {})


def test_a_hidden_square_that_cannot_matter_is_not_asked_about():
    assert read(truth(), hidden=[GRID.cell(Square(0, 0))]) == (truth(), {})


@pytest.mark.parametrize("skew_px", [0, 9])
def test_a_fold_is_taken_out_of_the_ink_and_a_line_drawn_on_it_stays(skew_px):
    drawn = np.zeros((1188, 840), np.uint8)
    cv2.line(drawn, (420 + skew_px // 2, 550), (420 + skew_px // 2, 650), 120, 2)
    cv2.line(drawn, (80, 800), (800, 800), 120, 2)
    folds = cv2.line(np.zeros_like(drawn), (420, 0), (420 + skew_px, 1187), 50, 1)
    folds = cv2.blur(cv2.line(folds, (0, 594), (839, 594 - skew_px), 50, 1), (3, 3))
    assert folds.max() > 15
    left = uncreased(cv2.add(drawn, folds))
    assert left[drawn > 0].min() > 100
    assert left[drawn == 0].sum() < folds.sum() / 20


def test_a_blank_sheet_raises_no_question():
    found, questions = read({})
    assert ([finding.rule for finding in GAME.judge(found, None).findings], questions) == (["sheet-blank"], {})
