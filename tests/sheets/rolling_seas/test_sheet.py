from dataclasses import replace
from functools import cache
from itertools import combinations

import cv2
import numpy as np
import pytest
import zxingcpp

from games.rolling_seas.edition import Good, Reward, Track, current_edition
from games.rolling_seas.maps import chart_for
from sheets.fields import ChoiceField, NameField, NumberField, TrackField
from sheets.geometry import Box
from sheets.kit import current_code, find_layout
from sheets.paper import Paper
from sheets.raster import render_page
from sheets.rolling_seas import layout as layout_module
from sheets.rolling_seas import sheet as sheet_module
from sheets.rolling_seas.board import boxes_of
from sheets.rolling_seas.map_art import grid_of
from sheets.rolling_seas.sheet import sheet_pdf

PX_PER_MM = 10
SHEETS = [(1, Paper.A4, False), (9999, Paper.LETTER, False), (42, Paper.A4, True)]
each_sheet = pytest.mark.parametrize(("number", "paper", "low_ink"), SHEETS)


@cache
def printed(number, paper=Paper.A4, low_ink=False):
    code = current_code("rolling-seas", number, paper)
    return find_layout(code), np.asarray(render_page(sheet_pdf(code, low_ink), PX_PER_MM, grey=True))


def crop(page, box):
    left, top, right, bottom = (round(mm * PX_PER_MM) for mm in (box.x, box.y, box.right, box.bottom))
    return page[top:bottom, left:right]


def darkness(pixels):
    return 1 - pixels / 255


def written_in(layout):
    """Every box that a pen touches, the chart as one."""
    boxes = [grid_of(layout).box]
    for field in layout.fields:
        if isinstance(field, TrackField | ChoiceField):
            boxes += boxes_of(layout, field.name)
        elif isinstance(field, NumberField | NameField):
            boxes.append(field.box)
    return boxes


def overlap(one, other):
    return (
        min(one.right, other.right) - max(one.x, other.x) > 1e-6
        and min(one.bottom, other.bottom) - max(one.y, other.y) > 1e-6
    )


def assert_nothing_collides(layout):
    frame = layout.frame
    kept_clear = [box.inset(-1.3) for box in layout.markers.values()] + [frame.qr.inset(-2), frame.printed_code]
    for one, other in combinations(written_in(layout) + kept_clear, 2):
        assert not overlap(one, other), (one, other)
    for name in ("cancelling", "legend.marks", "legend.adventures", "title"):
        assert not any(overlap(layout.regions[name], box) for box in written_in(layout) + kept_clear), name
    assert Box.enclosing([frame.box, *written_in(layout)]) == pytest.approx(frame.box)


@pytest.mark.parametrize("paper", Paper)
def test_fields_overlap_neither_each_other_nor_the_markers(paper):
    assert_nothing_collides(find_layout(current_code("rolling-seas", 1, paper)))


def test_the_longest_tracks_with_the_fullest_boxes_fit(monkeypatch):
    both = Reward(provisions=2, renown=10)
    lengths = {Good.STORY: 75, Good.PROVISIONS: 50, Good.GOLD: 45, Good.WIND: 20}
    tracks = {good: Track(boxes, {boxes: both}) for good, boxes in lengths.items()}
    cannons = tuple(replace(cannon, bonus=both) for cannon in current_edition().cannons)
    edition = replace(current_edition(), tracks=tracks, cannons=cannons)
    monkeypatch.setattr(layout_module, "find_edition", lambda _: edition)
    monkeypatch.setattr(sheet_module, "find_edition", lambda _: edition)
    monkeypatch.setattr(sheet_module, "find_layout", layout_module.sheet_layout)
    code = current_code("rolling-seas", 1, Paper.LETTER)
    assert_nothing_collides(layout_module.sheet_layout(code))
    assert zxingcpp.read_barcode(render_page(sheet_pdf(code), 5, grey=True)).text == str(code)


def test_squares_and_boxes_are_big_enough_for_a_pen():
    layout, _ = printed(1)
    assert grid_of(layout).pitch >= 11
    assert min(min(box.width, box.height) for box in written_in(layout)) >= 7.3


@each_sheet
def test_every_marker_is_found_where_the_layout_puts_it(number, paper, low_ink):
    layout, page = printed(number, paper, low_ink)
    detector = cv2.aruco.ArucoDetector(cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50))
    corners, ids, _ = detector.detectMarkers(page)
    assert sorted(ids.ravel()) == list(layout.markers)
    assert len(layout.markers) >= 9
    for marker, found in zip(ids.ravel(), corners, strict=True):
        assert found.reshape(4, 2) / PX_PER_MM == pytest.approx(np.array(layout.markers[marker].corners), abs=0.25)


@each_sheet
def test_the_qr_holds_the_sheet_code(number, paper, low_ink):
    layout, page = printed(number, paper, low_ink)
    qr = zxingcpp.read_barcode(crop(page, layout.frame.qr.inset(-2)))
    assert (qr.text, qr.ec_level) == (str(layout.code), "M")


@each_sheet
def test_markers_and_qr_are_pure_black_with_clear_paper_round_them(number, paper, low_ink):
    layout, page = printed(number, paper, low_ink)
    one_pixel = 1 / PX_PER_MM
    for box, quiet_mm in [*((box, 1.3) for box in layout.markers.values()), (layout.frame.qr, 2)]:
        assert crop(page, box).min() == 0
        rest = page.copy()
        crop(rest, box.inset(-2 * one_pixel))[:] = 255
        assert crop(rest, box.inset(one_pixel - quiet_mm)).min() == 255, box


@each_sheet
def test_print_is_light_wherever_people_write(number, paper, low_ink):
    """Closing removes numerals and thin outlines, and leaves the tones."""
    layout, page = printed(number, paper, low_ink)
    tones = cv2.morphologyEx(page, cv2.MORPH_CLOSE, np.ones((9, 9), np.uint8))
    for box in written_in(layout):
        assert darkness(crop(tones, box).min()) <= 0.37, box


@pytest.mark.parametrize("number", [1, 9999])
def test_open_sea_holds_nothing_that_could_pass_for_a_pen_mark(number):
    layout, page = printed(number, Paper.A4 if number == 1 else Paper.LETTER)
    grid = grid_of(layout)
    chart = chart_for(number, grid.columns, grid.rows)
    for square in chart.sea - set(chart.pirates):
        assert darkness(crop(page, grid.cell(square).scaled(0.7)).min()) < 0.25, square


@each_sheet
def test_land_is_darker_than_any_sea_in_grey(number, paper, low_ink):
    layout, page = printed(number, paper, low_ink)
    grid = grid_of(layout)
    chart = chart_for(number, grid.columns, grid.rows)
    tone = {square: darkness(crop(page, grid.cell(square).scaled(0.85))).mean() for square in chart.squares}
    assert min(tone[square] for square in chart.land) > max(tone[square] for square in chart.sea - set(chart.pirates))


def test_blue_yellow_and_plain_boxes_differ_in_grey():
    layout, page = printed(1)
    tones = {}
    for good, track in current_edition().tracks.items():
        for number, box in enumerate(boxes_of(layout, "story" if good is Good.STORY else f"{good}.gained"), 1):
            bonus = track.bonuses.get(number, Reward())
            tones[bool(bonus.goods), bool(bonus.renown)] = darkness(np.median(crop(page, box.scaled(0.8))))
    blue, yellow, plain = tones[True, False], tones[False, True], tones[False, False]
    assert blue - 0.08 > yellow > plain + 0.03


@pytest.mark.parametrize("number", [1, 42])
def test_low_ink_takes_under_half_the_ink(number):
    full, low = (darkness(printed(number, Paper.A4, low_ink)[1]).sum() for low_ink in (False, True))
    assert low < full / 2


def test_a_code_always_gives_the_same_bytes():
    code, other = (current_code("rolling-seas", number, Paper.A4) for number in (5, 6))
    first, between, second = sheet_pdf(code), sheet_pdf(other), sheet_pdf(code)
    assert first == second != between
