"""What people do with the pages, in a real browser."""

import pytest
from playwright.sync_api import expect

from games.rolling_seas.edition import current_edition
from games.rolling_seas.table_view import card_view
from tests.webapp.fingers import LONG_NAMES, OVERFLOWING, as_host, tv_with_scores
from tests.webapp.rig import PLAIN_NAME, Host, running, typed_photo, wait_until
from webapp import tokens


def set_hidden(page, hidden):
    page.evaluate(
        """hidden => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_the_host_passes_the_helm_to_their_phone(device, host):
    laptop = as_host(device, "laptop", host)
    assert host.token not in laptop.url
    laptop.get_by_role("button", name="Host from your phone").click()
    expect(laptop.locator("#host-qr .qr")).to_be_visible()
    phone = device("phone", laptop.locator("#host-url").input_value())
    phone.get_by_role("button", name="Set sail").tap()
    expect(laptop.locator("#moment")).to_have_text("Round 1 of 25")
    phone.get_by_role("button", name="Undo").tap()
    expect(laptop.locator("#moment")).to_have_text("Set up")
    laptop.goto("/tv")
    expect(laptop.locator("#helm")).to_be_visible()
    assert host.token not in laptop.content()


def test_a_hidden_page_drops_its_stream_and_catches_up(device, host, services):
    phone = device("phone", f"/t/{host.code}")
    expect(phone.locator("#moment")).to_have_text("Set up")
    assert len(services.audience) == 1
    set_hidden(phone, True)
    wait_until(lambda: len(services.audience) == 0)
    host.move(times=3)
    set_hidden(phone, False)
    expect(phone.locator("#moment")).to_have_text("Round 2 of 25")


def test_a_phone_left_scrolled_down_returns_for_the_dice_but_not_for_a_new_arrival(device, host):
    host.move()
    phone = device("phone", f"/t/{host.code}")
    expect(phone.locator("#moment")).to_have_text("Round 1 of 25")
    phone.get_by_role("link", name="Save the draws").scroll_into_view_if_needed()
    host.seat(2)
    expect(phone.locator("#roster")).to_contain_text("joined")
    expect(phone.locator("#moment")).not_to_be_in_viewport()
    host.move()
    expect(phone.locator(".winds")).to_be_in_viewport(ratio=1)


def test_the_print_preview_and_its_pager_fit_a_laptop(device):
    laptop = device("laptop", "/print")
    expect(laptop.locator("#folio")).to_contain_text("Page")
    laptop.locator("#leaf").evaluate("leaf => leaf.decode()")
    expect(laptop.locator("#preview")).to_be_in_viewport(ratio=1)


def test_a_screen_says_when_the_server_is_gone_and_catches_up_when_it_is_back(device, host, services):
    with running(services) as port:
        tv = device("tv", f"http://{PLAIN_NAME}:{port}/tv")
        expect(tv.locator("#moment")).to_have_text("Set up")
    expect(tv.locator("#behind")).to_contain_text("Out of touch")
    host.move()
    with running(services, port):
        expect(tv.locator("#moment")).to_have_text("Round 1 of 25")
        expect(tv.locator("#behind")).to_be_hidden()


def test_a_press_counts_if_a_phone_joined_meanwhile_but_not_if_the_game_moved(device, host):
    laptop = as_host(device, "laptop", host)
    set_hidden(laptop, True)
    host.seat(2)
    laptop.get_by_role("button", name="Set sail").click()
    expect(laptop.locator("#next")).to_have_text("Roll the dice")
    host.move()
    laptop.get_by_role("button", name="Roll the dice").click()
    expect(laptop.locator("#next")).to_have_text("Next card")
    assert (host.view["round"], host.view["state"]["phase"]) == (1, "dice")


def test_a_waiting_tv_finds_the_table_and_shows_names_as_text(device, client):
    tv = device("tv", "/tv")
    expect(tv.get_by_text("No table is open yet")).to_be_visible()
    names = ["<img src=x>", "Καλλιόπη & Bo"]
    Host(client, names)
    expect(tv.locator("#crew .name")).to_have_text(names)


@pytest.fixture
def ambushed(client, monkeypatch):
    """The host of a table at which a battle can be fought."""
    monkeypatch.setattr(tokens, "new_seed", map(str, range(100)).__next__)
    host = Host(client, ambush=True)
    while not (view := host.move())["state"]["battles"]["open"]:
        host = Host(client, ambush=True) if view["over"] else host
    return host


def test_a_seated_player_fights_a_battle_and_the_tv_shows_it(device, ambushed):
    host = ambushed
    tv, phone = device("tv", "/tv"), device("phone", f"/t/{host.code}")
    phone.get_by_role("button", name="Ana").tap()
    phone.get_by_role("button", name="Fight an ambush").tap()
    phone.get_by_label("Which ambush").select_option(label="Ana sailed into Bo's ambush")
    phone.get_by_role("group", name="Bo's cannons").get_by_text("4").tap()
    phone.get_by_role("group", name="Ana's cannons").get_by_text("1").tap()
    phone.get_by_role("button", name="Roll the battle").tap()
    expect(tv.locator(".battle small")).to_have_text(["4 cannons", "1 cannon"])
    (battle,) = host.view["state"]["battles"]["fought"]
    assert (battle["ambusher"], battle["victim"], battle["cannons"]) == (2, 1, [4, 1])
    expect(tv.locator(".battle .side p")).to_have_text(list(battle["spoils"].values()))


def test_a_battle_form_closes_once_the_other_side_has_rolled_or_the_round_is_over(device, ambushed):
    def fight(ambusher, victim):
        battle = {"type": "battle", "round": ambushed.view["round"], "cannons": [1, 1]}
        assert ambushed.act(battle | {"ambusher": ambusher, "victim": victim}, ambushed.token).status_code == 200

    phone = as_host(device, "phone", ambushed)
    form = phone.get_by_role("dialog", name="Fight an ambush")
    phone.get_by_role("button", name="Fight an ambush").tap()
    phone.get_by_label("Which ambush").select_option(label="Ana sailed into Bo's ambush")
    fight(1, 2)
    expect(phone.locator(".battle")).to_have_count(1)
    expect(form).to_be_visible()
    fight(2, 1)
    expect(form).to_be_hidden()

    ambushed.move("undo")
    phone.get_by_role("button", name="Fight an ambush").tap()
    expect(form).to_be_visible()
    ambushed.move()
    expect(form).to_be_hidden()


def test_a_long_name_does_not_squeeze_out_a_short_one(device, client, monkeypatch):
    monkeypatch.setattr(tokens, "new_seed", lambda: "1")
    host = Host(client, ["Ana", LONG_NAMES[0]])
    while not any(card.get("drawers") for card in host.move()["state"]["cards"]):
        pass
    for page in (device("tv", f"/tv/{host.code}"), device("phone", f"/t/{host.code}")):
        names = page.locator(".handovers b", has_text="Ana")
        expect(names).to_have_count(2)
        assert names.evaluate_all("names => names.every((name) => name.scrollWidth <= name.clientWidth)")


def test_every_card_fits_the_tv(device, client):
    host = Host(client, LONG_NAMES, ambush=True)
    tv = device("tv", "/tv")
    expect(tv.locator("#moment")).to_have_text("Set up")
    tv.evaluate("document.fonts.ready")
    show = """async ([view, art]) => {
      const table = { art, nameOf: (seat) => view.players[seat - 1].name };
      const scene = (await import("/static/rolling_seas/screen.js")).tv(view, table);
      document.getElementById("invitation").hidden = view.state.phase !== "setup";
      document.getElementById("stage").replaceChildren(scene);
    }"""
    art, view = tv.evaluate("JSON.parse(document.getElementById('table').dataset.art)"), host.move(times=2)
    expect(tv.locator(".rose")).to_have_count(3)
    for name, card in current_edition().cards.items():
        drawn = card_view(card, len(LONG_NAMES))
        for phase in ("card", "dice", "setup") if drawn.get("column") else ("card", "dice"):
            tv.evaluate(show, [view | {"state": view["state"] | {"phase": phase, "cards": [drawn] * 2}}, art])
            assert tv.evaluate(OVERFLOWING) == [], (name, phase)


@pytest.mark.parametrize("players", [4, 8])
def test_a_leaderboard_full_of_ties_and_flags_fits_the_tv(device, client, typed_photos, players):
    host = Host(client, LONG_NAMES[:players])
    host.finish()
    tv = tv_with_scores(device)
    tv.evaluate("document.fonts.ready")
    for seat in range(1, players + 1):
        host.hand_in(seat, typed_photo({"story": 20, "tale.1": 9, "tale.2": 4}, [("story", [20, 21])]))
        expect(tv.locator(".standings .flag.provisional")).to_have_count(seat)
        assert tv.evaluate(OVERFLOWING) == [], seat
    expect(tv.locator(".standings h2")).to_have_text(f"{players} players lead so far")
    paths = [f"/api/sheets/{row['sheet']}" for row in host.view["leaderboard"]["rows"]]
    for path in paths:
        client.patch(path, json={"reading": {"tale.2": 5}}, headers=host.key)
    expect(tv.get_by_text("Corrected")).to_have_count(players)
    assert tv.evaluate(OVERFLOWING) == []
    for path in paths:
        client.patch(path, json={"reading": {"story": 21}}, headers=host.key)
    expect(tv.locator(".standings h2")).to_have_text(f"{players} players share the win")
    expect(tv.locator(".standings td.place")).to_have_text(["=1"] * players)
    expect(tv.locator(".standings .flag.unfinished")).to_have_count(players)
    assert tv.evaluate(OVERFLOWING) == []
