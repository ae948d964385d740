"""Verdicts, rulings and disputes on a phone and on the TV."""

import json

import pytest
from playwright.sync_api import expect

from games.registry import find_game
from tests.webapp.fingers import LONG_NAMES, OVERFLOWING, as_host, press, tv_with_scores, upload
from tests.webapp.referee import out_of_time, proven, refuted, too_far
from tests.webapp.rig import GAME, PLAYED_SEED, Host, played, played_game, played_sheet, typed_photo

pytestmark = pytest.mark.usefixtures("referee")

MARKUP = "<img src=x> & {1}"


def total():
    return played_sheet().truth.score.total


def page_of(path):
    return path.removeprefix("/api")


def draws_file(**changes):
    text = json.dumps(played_game().draws | changes)
    return {"name": "draws.json", "mimeType": "application/json", "buffer": text.encode()}


def another_games_draws():
    return find_game(GAME).simulate(PLAYED_SEED + 3, 1, 1, None).draws


def test_the_score_shows_at_once_and_the_verdict_follows_on_every_screen(device, played_host, referee):
    referee.hold()
    tv, watcher, phone = tv_with_scores(device), *(device("phone", f"/t/{played_host.code}") for _ in range(2))
    phone.locator("#owners").get_by_text("Ana").tap()
    upload(phone, typed_photo(played()))
    expect(phone.locator("#total")).to_have_text(str(total()))
    expect(phone.locator("#verdict")).to_contain_text("Checking the voyage…")
    for page in (tv, watcher):
        expect(page.locator("[data-seat='1'] .points")).to_have_text(str(total()))
        expect(page.locator("[data-seat='1'] .flags")).to_have_text("Checking…")
    referee.let_go()
    expect(phone.locator("#verdict")).to_contain_text("A legal game could have left this sheet")
    for page in (tv, watcher):
        expect(page.locator("[data-seat='1'] .flags")).to_have_text("Legal")


def test_a_list_of_photos_follows_their_searches(device, referee):
    referee.hold()
    phone = device("phone", "/score")
    phone.locator("#draws").set_input_files(draws_file())
    upload(phone, typed_photo(played()), typed_photo(played(2)))
    expect(phone.locator("#outcomes small")).to_have_text(["Checking…"] * 2)
    referee.let_go()
    expect(phone.locator("#outcomes small")).to_have_text(["Legal"] * 2)


def test_an_unproven_sheet_says_why_and_offers_the_way_on(device, referee):
    phone = device("phone", "/score")
    upload(phone, typed_photo(played()))
    expect(phone.locator("#verdict")).to_contain_text("without the game's cards and dice")
    phone.locator("#draws").set_input_files(draws_file(map=2))
    expect(phone.locator("#search-problem")).to_contain_text("the draws are for map 2")
    phone.locator("#draws").set_input_files(draws_file(**another_games_draws()))
    expect(phone.locator("#verdict b")).to_have_text("Is this the right sheet?")
    referee.answer = out_of_time
    phone.get_by_label("Choose another draws file").set_input_files(draws_file())
    expect(phone.locator("#verdict")).to_contain_text("In 10 seconds, the search neither found")
    expect(phone.locator("#remarks")).to_be_empty()
    referee.hold()
    press(phone, "Search for a minute")
    expect(phone.locator("#verdict")).to_contain_text("This may take a minute")
    referee.answer = proven
    referee.let_go()
    expect(phone.locator("#verdict b")).to_have_text("Legal")


def test_a_finding_is_shown_on_the_photo_and_a_misread_is_corrected_without_waiting(device, played_host, referee):
    referee.answer = refuted
    phone = device("phone", f"/t/{played_host.code}")
    for name in ("Take a seat", "Ana"):
        phone.get_by_role("button", name=name, exact=True).tap()
    expect(phone.locator("#hand-in h2")).to_have_text("Photograph your sheet")
    phone.goto(page_of(played_host.sheet_for(1, played())))
    expect(phone.locator("#total")).to_have_text(str(total()))
    expect(phone.locator("#ask-host")).to_be_visible()
    expect(phone.locator("#ruling")).to_be_hidden()
    expect(phone.locator("#whole .spot.finding rect")).to_have_count(len(too_far().fields))
    phone.locator(".remark").get_by_text(too_far().message).tap()
    expect(phone.locator("#shown")).to_contain_text(too_far().message)
    expect(phone.locator("#whole .spot.finding")).to_be_in_viewport(ratio=0.99)
    press(phone.locator("#shown"), "Back")
    expect(phone.locator("#whole .shade")).to_have_count(0)

    referee.hold()
    phone.get_by_text("That is not what my sheet says").tap()
    phone.locator(".misread .entry", has_text="Last square").tap()
    phone.get_by_label("Part of the sheet", exact=True).select_option(label="Your sum: total")
    phone.keyboard.type("7")
    expect(phone.locator("#editor")).to_have_attribute("aria-busy", "false")
    press(phone.locator("#editor header"), "Done")
    expect(phone.locator("#verdict")).to_contain_text("Checking")
    referee.answer = proven
    referee.let_go()
    expect(phone.locator("#verdict b")).to_have_text("Legal")


def test_the_host_accepts_adjusts_and_withdraws_and_everybody_sees_it(device, played_host, referee):
    referee.answer = refuted
    path = played_host.sheet_for(1, played())
    tv, player, host = tv_with_scores(device), device("phone", page_of(path)), as_host(device, "phone", played_host)
    host.locator(".standings").get_by_role("link", name="Ana").tap()
    press(host, "Accept as written")
    expect(player.locator("#verdict")).to_contain_text("The host's ruling: accepted as written")
    expect(tv.locator("[data-seat='1'] .flags")).to_have_text("Accepted by the host")

    press(host, "Adjust the score")
    host.get_by_label("Points").fill("5")
    press(host, f"Make it {total() - 5} points")
    expect(host.locator("#reason:invalid")).to_be_focused()
    host.get_by_label("Why?").fill(MARKUP)
    press(host, f"Make it {total() - 5} points")
    expect(player.locator(".total")).to_have_text(f"{total() - 5} {total()} as written")
    expect(tv.locator("[data-seat='1'] .points")).to_have_text(f"{total()}{total() - 5}")
    for page in (player, tv):
        expect(page.locator("q")).to_have_text(MARKUP)

    press(host, "Withdraw the ruling")
    expect(player.locator("#verdict b")).to_have_text(["A rule looks broken"])
    expect(tv.locator("[data-seat='1'] .points")).to_have_text(str(total()))


def test_a_new_photo_makes_a_ruling_lapse_where_all_can_see(device, played_host):
    old = played_host.sheet_for(1, played())
    played_host.rule(old, points=-5, reason="Late")
    tv, phone = device("tv", "/tv"), device("phone", page_of(old))
    expect(phone.locator("#total")).to_have_text(str(total() - 5))
    new = played_host.sheet_for(1, played())
    expect(phone.locator("#problem")).to_contain_text("a newer photo may have replaced it")
    expect(tv.locator("[data-seat='1'] .flags")).to_contain_text("ruling has lapsed")
    phone.goto(page_of(new))
    expect(phone.locator(".verdict.lapsed")).to_contain_text("The sheet has been replaced since")
    expect(phone.locator("#total")).to_have_text(str(total()))


def test_a_dispute_appears_on_a_sheet_that_is_open_and_the_host_settles_it(device, played_host):
    ana = played_host.sheet_for(1, played() | {"monolith.rank": 3})
    tv, host = tv_with_scores(device), as_host(device, "phone", played_host)
    host.goto(page_of(ana))
    expect(host.locator("#total")).not_to_be_empty()
    expect(host.locator(".remark.dispute")).to_have_count(0)
    played_host.sheet_for(2, played(2) | {"monolith.rank": 3})
    card = host.locator(".remark.dispute[data-rule=monolith-order]")
    expect(card.locator(".crop .spot rect")).to_have_count(1)
    expect(card.get_by_role("link", name="See Bo's sheet")).to_be_visible()
    expect(tv.locator(".footnotes li")).to_contain_text(["To settle"])
    press(host, "Accept as written")
    expect(tv.locator(".footnotes li")).to_contain_text(["Settled"])
    expect(tv.locator(".flag.disputed")).to_have_count(0)


@pytest.mark.parametrize("players", [2, 4, 6, 8])
def test_a_leaderboard_full_of_rulings_and_disputes_fits_the_tv(device, client, players):
    host = Host(client, LONG_NAMES[:players])
    host.finish()
    tv = tv_with_scores(device)
    tv.evaluate("document.fonts.ready")
    photos = [typed_photo({"story": 20}) for _ in range(players // 2)]
    for seat in range(1, players + 1):
        path = f"/api/sheets/{host.hand_in(seat, photos[(seat - 1) // 2]).json['sheets'][0]['id']}"
        client.patch(path, json={"reading": {"story": 21}}, headers=host.key)
        if seat % 2 == 0:
            expect(tv.locator(".footnotes li").first).to_contain_text("same photo")
            assert tv.evaluate(OVERFLOWING) == [], seat
        host.rule(path, points=-999, reason="Wide words " * 10)
        expect(tv.locator(".flag.ruled")).to_have_count(seat)
        assert tv.evaluate(OVERFLOWING) == [], seat
    expect(tv.locator(".footnotes li").first).to_contain_text("Wide words")
    expect(tv.locator(".footnotes .more")).to_be_visible()
