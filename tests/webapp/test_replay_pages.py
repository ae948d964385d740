"""Watching a replay, on a phone and on the TV."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from games.rolling_seas.narration import CAVEAT
from tests.games.rolling_seas.play.bot_voyages import bot_game, voyage_of
from tests.webapp.rig import PLAYED_SEED, bearer, wait_until
from tests.webapp.voyages import legal_sheet, sailed

SPILLING = """() => [...document.querySelectorAll(".replay, .replay > *, .replay-sentence, .reckoning, .tales")]
  .filter((part) => {
    const [box, room] = [part.getBoundingClientRect(), part.parentNode.getBoundingClientRect()];
    const inside = part.matches(".replay") ? { bottom: innerHeight, right: innerWidth } : room;
    return box.bottom > inside.bottom + 1 || box.right > inside.right + 1;
  }).map((part) => part.className)"""
SETTLED = """() => [...document.querySelectorAll(".sign, .wake path, .route path, .hold b, .tales li")]
  .map((part) => part.getAttribute("transform") || part.getAttribute("d") || part.textContent)"""
A_ROUND_MS = 20_000
A_REPLAY_MS = 300_000


@pytest.fixture
def sheet(services, played_host):
    return legal_sheet(services, played_host, 1)


def opened(device, kind, sheet):
    page = device(kind, f"/sheets/{sheet}/replay")
    expect(page.locator(".replay-moment")).to_have_text("Set up")
    return page


def at_leaderboard(device):
    tv = device("tv", "/tv")
    expect(tv.locator(".standings")).to_be_visible()
    return tv


def put_on_tv(host, sheet):
    assert host.client.put(f"{host.path}/replay", json={"sheet": sheet}, headers=bearer(host.token)).status_code == 200


def test_a_phone_goes_from_the_sheet_to_its_replay_and_saves_the_picture(device, sheet):
    phone = device("phone", f"/sheets/{sheet}")
    phone.get_by_role("link", name="Watch the replay").tap()
    expect(phone.get_by_role("heading", name="Ana's voyage")).to_be_visible()
    expect(phone.get_by_text(CAVEAT)).to_be_visible()
    expect(phone.get_by_role("button", name="Show on the TV")).to_have_count(0)
    for name, moment in (("Step on", "Round 1 of 25"), ("Step on", "Round 2 of 25"), ("Step back", "Round 1 of 25")):
        phone.get_by_role("button", name=name).tap()
        expect(phone.locator(".replay-moment")).to_have_text(moment)
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
    with phone.expect_download() as saving:
        phone.get_by_role("link", name="Save a picture").tap()
    assert saving.value.suggested_filename == "rolling-seas-map-1-player-1.png"
    assert Image.open(saving.value.path()).format == "PNG"


def test_every_round_shows_what_the_report_says_and_fits_a_small_tv(device, sheet):
    tv = opened(device, "tv", sheet)
    for turn in voyage_of(bot_game(PLAYED_SEED, 2), 1)["rounds"]:
        tv.keyboard.press("ArrowRight")
        expect(tv.get_by_role("img", name=f"The chart, with the ship at {turn['at']}", exact=True)).to_be_visible()
        held = [str(turn["holds"][name]) for name in ("story", "gold", "provisions", "wind", "cannons")]
        assert tv.locator(".hold b, .drawn-card h2").all_text_contents() == [turn["card"], *held]
        assert tv.evaluate(SPILLING) == []
    tv.keyboard.press("ArrowRight")
    expect(tv.locator(".points-medal b")).to_have_text(str(sailed(1).score().total))
    assert tv.evaluate(SPILLING) == []
    tv.keyboard.press("Home")
    expect(tv.locator(".wake path, .route path")).to_have_count(0)


def test_reduced_motion_starts_paused_and_sailing_through_ends_where_jumping_does(device, sheet):
    page = opened(device, "laptop", sheet)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    page.keyboard.press("End")
    jumped = page.evaluate(SETTLED)
    page.emulate_media(reduced_motion="no-preference")
    page.clock.install()
    page.keyboard.press(" ")
    page.clock.run_for(A_ROUND_MS)
    page.get_by_role("button", name="Pause").click()
    paused = page.locator(".replay-moment").text_content()
    page.clock.run_for(A_ROUND_MS)
    assert page.locator(".replay-moment").text_content() == paused and paused.startswith("Round")
    page.keyboard.press("Enter")
    page.clock.run_for(A_REPLAY_MS)
    expect(page.get_by_role("button", name="Play again")).to_be_visible()
    assert page.evaluate(SETTLED) == jumped


def test_a_phone_puts_a_voyage_on_the_tv_which_returns_to_the_leaderboard(device, played_host, sheet):
    tv = at_leaderboard(device)
    tv.clock.install()
    phone = device("phone", f"/t/{played_host.code}#host={played_host.token}")
    phone.get_by_role("button", name="Show Ana's replay on the TV").tap()
    expect(tv.get_by_role("dialog").get_by_text(CAVEAT)).to_be_visible()
    phone.get_by_role("button", name="Send the TV back").tap()
    expect(tv.get_by_role("dialog")).to_have_count(0)
    phone.get_by_role("button", name="Show Ana's replay on the TV").tap()
    expect(phone.get_by_role("button", name="Send the TV back")).to_be_visible()
    tv.get_by_role("button", name="Leaderboard").click()
    expect(phone.get_by_role("button", name="Send the TV back")).to_have_count(0)
    phone.goto(f"/sheets/{sheet}/replay")
    phone.get_by_role("button", name="Show on the TV").tap()
    expect(tv.get_by_role("button", name="Pause")).to_be_visible()
    tv.clock.run_for(A_REPLAY_MS)
    expect(tv.get_by_role("dialog")).to_have_count(0)
    expect(phone.get_by_role("button", name="Show on the TV")).to_be_visible()
    tv.reload()
    expect(tv.locator(".standings")).to_be_visible()
    assert tv.get_by_role("dialog").count() == 0


def test_a_remote_works_the_replay_and_never_the_game_beneath_it(device, played_host, sheet):
    tv = device("tv", f"/t/{played_host.code}#host={played_host.token}")
    expect(tv.locator("#helm")).to_be_visible()
    put_on_tv(played_host, sheet)
    version = played_host.view["version"]
    tv.goto("/tv")
    expect(tv.get_by_role("button", name="Pause")).to_be_focused()
    tv.keyboard.press("Enter")
    expect(tv.get_by_role("button", name="Play", exact=True)).to_be_visible()
    for key in ("Home", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        tv.keyboard.press(key)
    expect(tv.locator(".replay-moment")).to_have_text("Round 2 of 25")
    for key in ("ArrowDown", "Enter"):
        tv.keyboard.press(key)
    expect(tv.get_by_role("dialog")).to_have_count(0)
    wait_until(lambda: played_host.view["replay"]["ended"])
    assert played_host.view["version"] == version + 1


def test_a_replay_that_cannot_load_says_so_and_leaves_the_leaderboard(device, played_host, sheet):
    tv = at_leaderboard(device)
    tv.route("**/backdrop", lambda route: route.abort())
    put_on_tv(played_host, sheet)
    expect(tv.locator("#problem")).to_contain_text("did not arrive")
    expect(tv.get_by_role("dialog")).to_have_count(0)
