"""Sending photos, answering questions, correcting and typing, on a phone."""

import pytest
from playwright.sync_api import expect

from games.grid import Square
from tests.webapp.fingers import LAYOUT, open_editor_at, press, saved_reading, tap, tap_in, tv_with_scores, upload
from tests.webapp.rig import NO_CODE, NO_SHEET, WRONG_CODE, barely_begun, played, played_sheet, typed_photo

pytestmark = pytest.mark.usefixtures("typed_photos")


def square(name):
    return LAYOUT.field("leg").grid.cell(Square.parse(name)).centre


def result_of(device, *photo):
    phone = device("phone", "/score")
    upload(phone, typed_photo(*photo))
    expect(phone.locator("#sheet[data-status]")).to_be_visible()
    return phone


def test_a_refusal_gives_its_advice_and_offers_a_retake_or_typing(device):
    phone = device("phone", "/score")
    upload(phone, b"a cat")
    expect(phone.locator("#outcomes")).to_have_text(NO_SHEET)
    expect(phone.get_by_text("Retake the photo")).to_be_in_viewport()
    expect(phone.get_by_text("Or type the sheet in")).to_be_visible()
    upload(phone, typed_photo({"story": 20}))
    expect(phone.locator("#total")).to_have_text("5")


def test_a_lost_code_is_typed_and_the_same_photo_is_read(device):
    phone = device("phone", "/score")
    upload(phone, typed_photo({"story": 20}, torn=True))
    for problem, code in ((NO_CODE, "RS1"), (WRONG_CODE, str(LAYOUT.code))):
        expect(phone.locator("#outcomes .problem")).to_have_text(problem)
        phone.get_by_label("Type the code").fill(code)
        press(phone, "Read the same photo")
    expect(phone.locator("#total")).to_have_text("5")


def test_many_photos_show_progress_and_then_every_sheet_and_every_failure(device):
    phone, held = device("phone", "/score"), []
    phone.route("**/api/score?wait=0", lambda route: held.append(route), times=1)
    upload(phone, typed_photo({}), b"a cat", typed_photo({"story": 20}, sheets=2, unread=["Page 2: Too blurred."]))
    expect(phone.locator("#uploader .status")).to_have_text("Reading photo 3 of 3…")
    held[0].abort()
    press(phone, "Send it again")
    expect(phone.locator("#outcomes a b")).to_have_text(["No score", "5 points", "5 points"])
    expect(phone.locator("#outcomes .problem")).to_have_text([NO_SHEET, "Page 2: Too blurred."])
    upload(phone, typed_photo({"story": 21}))
    expect(phone.locator("#outcomes a")).to_have_count(4)
    expect(phone.locator("#outcomes .problem")).to_have_count(0)


def test_the_sheets_of_one_photo_are_given_to_their_players(device, host):
    host.finish()
    phone = device("phone", f"/t/{host.code}")
    upload(phone, typed_photo({"story": 20}, sheets=2))
    waiting = phone.locator("#unclaimed li")
    for left, name in ((2, "Bo"), (1, "Ana")):
        expect(waiting).to_have_count(left)
        press(waiting.first, name)
    expect(phone.locator(".standings h2")).to_have_text("Ana and Bo share the win")
    phone.locator(".standings .who").get_by_role("link", name="Bo").tap()
    expect(phone.locator("#total")).to_have_text("5")
    press(phone, "This is not Bo's sheet")
    expect(waiting).to_have_count(1)


def test_questions_come_one_at_a_time_and_no_rule_is_called_broken_until_they_are_answered(device, played_host):
    host = played_host
    tv, phone = tv_with_scores(device), device("phone", f"/t/{host.code}")
    phone.locator("#owners").get_by_text("Ana").tap()
    story = played()["story"]
    upload(phone, typed_photo(played() | {"tale.2": 0}, [("story", [story, story + 1]), ("tale.2", [0, 6])]))
    expect(phone.locator(".asking h2")).to_have_text("Is this box circled?")
    expect(phone.locator(".answers")).to_be_in_viewport(ratio=1)
    phone.get_by_role("button", name="Yes").tap()
    press(phone, "Go back")
    phone.get_by_role("button", name=f"No {story}").tap()
    expect(phone.locator(".asking h2")).to_have_text("What is written in this box?")
    expect(tv.locator(".standings .flags")).to_contain_text(["Provisional: 1 question"])
    for page in (phone, tv):
        assert "broken" not in page.locator("body").inner_text().lower()
    press(phone, "0")
    expect(phone.locator("#verdict")).to_contain_text("A rule looks broken")
    expect(tv.locator(".standings .flag.illegal")).to_be_visible()
    press(phone, "Undo")
    press(phone, "It is something else")
    for digit in str(played()["tale.2"]):
        press(phone, digit)
    press(phone.locator("#editor header"), "Done")
    expect(phone.locator("#questions")).to_be_empty()
    expect(tv.locator(".standings .points").first).to_have_text(phone.locator("#total").inner_text())
    assert phone.locator("#total").inner_text() == str(played_sheet().truth.score.total)


@pytest.mark.parametrize(("reading", "words"), [(dict, "This sheet is blank"), (barely_begun, "looks unfinished")])
def test_a_sheet_that_was_not_played_out_is_no_broken_rule(device, reading, words):
    phone = result_of(device, reading())
    expect(phone.locator("#verdict")).to_contain_text(words)
    assert "broken" not in phone.locator("main").inner_text().lower()


def test_a_number_that_was_read_stands_clear_of_the_handwriting(device):
    written = {"tale.1": 88, "sum.pirates": -15, "sum.total": 888}
    phone = result_of(device, written)
    numbers = phone.locator("#whole .reading text")
    expect(numbers).to_have_text([str(number) for number in written.values()])
    phone.evaluate("document.fonts.ready")
    for name, number in zip(written, numbers.all(), strict=True):
        box = LAYOUT.entries[name].box
        x, y, width, height = number.evaluate("text => ['x', 'y', 'width', 'height'].map((key) => text.getBBox()[key])")
        assert box.x + box.width <= x and x + width <= LAYOUT.page.width, name
        assert box.y <= y and y + height <= box.y + box.height, name
    numbers.last.tap()
    expect(phone.locator(".keypad output")).to_have_text("888")


def test_the_score_follows_each_correction_and_each_undo(device, client):
    phone = result_of(device, {"story": 20, "tale.1": 4})
    total = phone.locator("#editor-total")
    open_editor_at(phone, LAYOUT.field("story").boxes[29].centre)
    expect(total).to_have_text("9")
    tap(phone, LAYOUT.field("story").boxes[29].centre)
    expect(total).to_have_text("19")
    press(phone, "One fewer")
    expect(total).to_have_text("18")
    phone.get_by_label("Part of the sheet", exact=True).select_option("Tale 1")
    phone.keyboard.type("1234")
    expect(phone.locator(".warning")).to_have_text("Tale 1 can be from 0 to 999.")
    expect(total).to_have_text("137")
    for before in ("18", "19", "9"):
        press(phone.locator("#editor"), "Undo")
        expect(total).to_have_text(before)
    assert saved_reading(phone, client) == {"map": 1, "story": 20, "tale.1": 4}


def test_a_tapped_square_shows_its_signs_and_steps_to_be_switched(device, client):
    phone = result_of(device, {"symbol.F5": "peril", "leg.F5-F6": True})
    open_editor_at(phone, square("F5"))
    expect(phone.locator(".stamp[aria-pressed=true]")).to_have_count(2)
    for name in ("Rocks", "Last square", "Step to G4", "Step to F6"):
        press(phone, name)
    assert saved_reading(phone, client) == {"map": 1, "symbol.F5": "rocks", "leg.F5-G4": True, "end": "F5"}


def test_a_pinch_zooms_the_sheet_and_marks_nothing(device):
    phone = result_of(device, {})
    open_editor_at(phone, LAYOUT.entries["story"].box.centre)
    picture, screen = phone.locator("#porthole > svg"), phone.context.new_cdp_session(phone)
    before = picture.bounding_box()["width"]
    for kind, reach in (("touchStart", 100), ("touchMove", 75), ("touchMove", 50)):
        fingers = [{"x": 195 - reach, "y": 300}, {"x": 195 + reach, "y": 300}]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert picture.bounding_box()["width"] == pytest.approx(before / 2, rel=0.02)
    expect(phone.locator("#editor-undo")).to_be_disabled()


def test_every_entry_of_the_layout_can_be_reached_by_tapping(device, client):
    phone = result_of(device, {})
    entries = enumerate(LAYOUT.entries.values())
    full = {
        entry.name: entry.values[-1] if isinstance(entry.values, range) else list(entry.values)[n % len(entry.values)]
        for n, entry in entries
    }
    tap_in(phone, full)
    assert saved_reading(phone, client) == {"map": 1, **full}


def test_a_whole_sheet_is_typed_in_for_a_seat_and_joins_the_leaderboard(device, played_host, referee):
    host = played_host
    phone = device("phone", f"/t/{host.code}")
    press(phone, "No photo? Type the sheet in")
    expect(phone.locator("#typing-problem")).to_contain_text("Whose sheet is it?")
    phone.locator("#owners").get_by_text("Bo").tap()
    press(phone, "No photo? Type the sheet in")
    expect(phone.locator("#editor")).to_be_visible()
    tap_in(phone, played())
    press(phone.locator("#editor header"), "Done")
    press(phone, "Finish and check it")
    expect(phone.locator("#verdict b")).to_have_text("Legal")
    (row,) = host.view["leaderboard"]["rows"]
    assert (row["name"], row["score"]["total"]) == ("Bo", played_sheet().truth.score.total)
    assert host.client.get(f"/api/sheets/{row['sheet']}").json["reading"].items() >= played().items()


def test_nothing_typed_is_lost_to_a_dropped_network_or_a_reload(device, client):
    phone = device("phone", "/score")
    press(phone, "No photo? Type the sheet in")
    phone.get_by_label("Which map").fill("1")
    press(phone, "Start typing")
    expect(phone.locator("#editor")).to_be_visible()
    phone.route("**/api/sheets/*", lambda route: route.abort() if route.request.method == "PATCH" else route.fallback())
    # Out and back along the same step, then on; a far square only moves the pen.
    for name in ("F5", "G5", "F5", "F6", "H8", "H7"):
        tap(phone, square(name))
    expect(phone.locator("#editor-problem")).to_contain_text("Not saved yet")
    phone.reload()
    expect(phone.locator("#editor-problem")).to_contain_text("Not saved yet")
    phone.unroute("**/api/sheets/*")
    press(phone.locator("#editor"), "Undo")
    assert {name for name in saved_reading(phone, client) if "leg" in name} == {"leg.F5-G5", "leg.F5-F6"}
    assert "broken" not in phone.locator("main").text_content().lower()
    phone.goto("/score")
    phone.get_by_role("link", name="Carry on typing").tap()
    expect(phone.locator("#porthole .typed path").first).to_be_attached()
