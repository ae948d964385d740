"""axe-core over every page, in each of its main states."""

from contextlib import closing
from urllib.parse import urlsplit

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from games.registry import GAMES
from tests.webapp.fingers import upload
from tests.webapp.referee import refuted
from tests.webapp.rig import PLAIN_NAME, Host, played, running, typed_photo
from tests.webapp.voyages import legal_sheet
from webapp.screens import find_screen
from webapp.services import Services

AUDIT = """async (flat) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(flat);
  document.adoptedStyleSheets = [sheet];
  const rules = { "target-size": { enabled: true } };
  const { violations } = await axe.run({ rules, resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.filter(({ impact }) => ["serious", "critical"].includes(impact)).map(({ target }) => `${id}: ${target}`));
}"""
FLAT = """
body, dialog.theatre { background: #17506b; }
.paper:not(.back) { background: #f2e5c4; }
.button:not(.quiet, .grave, .second-on-touch, [aria-pressed=true]) { background: #e9ad3a; }
.card::after, .awake { display: none; }
"""
"""axe passes no judgement on text over a gradient, so each is replaced by its colour that gives the least contrast."""
NOT_PAGES = {"static", "assets.font", "assets.icons"}


class Tour:
    """Goes from page to page on one device, and notes what axe finds."""

    def __init__(self, page, found, seen):
        self.page, self.found, self.seen = page, found, seen

    def visit(self, path, shown):
        self.page.goto(path)
        self.check(shown)

    def press(self, name, shown):
        self.page.get_by_role("button", name=name).first.click()
        self.check(shown)

    def check(self, shown):
        expect(self.page.locator(shown).first).to_be_visible()
        if self.page.evaluate("!window.axe"):
            self.page.evaluate(AXE_SCRIPT)
        path = urlsplit(self.page.url).path
        self.seen.add(path)
        self.found += [f"{path} at {shown}: {fault}" for fault in self.page.evaluate(AUDIT, FLAT)]


def before_a_game(phone):
    phone.visit("/", ".doors")
    for tab in ("", "/deck", "/line-up"):
        phone.visit(f"/print{tab}", "#leaf")
    phone.visit("/print/board", "#awaited")
    phone.visit("/play", "#setup")
    phone.visit("/join", ".problem")
    phone.visit("/t/AAAA", ".vignette")
    phone.visit("/score", "#uploader")
    upload(phone.page, typed_photo(played(), torn=True))
    phone.check(".code-form")


def during_a_game(phone, tv, host):
    tv.visit(f"/tv/{host.code}", ".starter")
    phone.visit(f"/t/{host.code}", "#seats button")
    phone.page.get_by_role("button", name="Ana").click()
    phone.page.goto("/")
    phone.visit(f"/t/{host.code}#host={host.token}", "#hosting")
    phone.press("Change the options", "#options")
    phone.page.keyboard.press("Escape")
    for action in ({"type": "pace", "seconds": 600}, {"type": "remote", "allowed": True}):
        host.act(action, host.token)
    host.move()
    tv.check(".scene-card")
    host.move()
    host.act({"type": "ready", "seat": 2, "step": 2, "ready": True}, host.token)
    host.act({"type": "monolith", "seat": 2, "round": 1}, host.token)
    tv.check(".claim")
    phone.check(".rose")
    tv.press("Menu", "#menu")
    tv.press("Rules", ".pages .rules")
    tv.page.keyboard.press("Escape")
    tv.page.keyboard.press("ArrowUp")
    tv.press("Past rounds", ".pages .card")
    for name in ("Rules", "Past rounds"):
        phone.press(name, "dialog[open] li, dialog[open] .card")
        phone.page.keyboard.press("Escape")


def after_a_game(phone, tv, host, sheet):
    phone.visit(f"/t/{host.code}#host={host.token}", "#hand-in")
    tv.visit("/tv", ".sealed")
    phone.visit(f"/sheets/{sheet}/replay", ".replay-moment")
    asked = host.sheet_for(2, played(2), questions=[("tale.1", [played(2)["tale.1"], 99])])
    phone.visit(asked.removeprefix("/api"), ".asking")
    phone.press("It is something else", "#editor")
    broken = host.sheet_for(2, played(2))
    tv.check(".reveal")
    tv.page.keyboard.press("End")
    tv.check(".standings .winner")
    tv.page.goto("about:blank")
    phone.visit(broken.removeprefix("/api"), ".remark")
    phone.visit("/games", ".result.winner")
    phone.press("Delete", "dialog[open]")


def in_the_other_modes(phone, client):
    entered, box = Host(client, mode="entered"), Host(client, mode="box")
    phone.page.goto(f"/t/{entered.code}#host={entered.token}")
    phone.page.locator("#next").click()
    phone.check("dialog[open]")
    box.finish()
    phone.page.goto(f"/t/{box.code}#host={box.token}")
    phone.page.locator("#owners").get_by_text("Ana").click()
    phone.check("#pad")


def test_axe_finds_nothing_serious_on_any_page(device, services, client, referee, request, tmp_path):
    found, seen = [], set()
    phone, tv = Tour(device("phone", "about:blank"), found, seen), Tour(device("tv", "/tv"), found, seen)
    tv.check(".waiting")
    tv.page.goto("about:blank")
    before_a_game(phone)
    during_a_game(phone, tv, Host(client, ambush=True))
    in_the_other_modes(phone, client)
    referee.answer, host = refuted, request.getfixturevalue("played_host")
    after_a_game(phone, tv, host, legal_sheet(services, host, 1))
    with closing(Services.start(tmp_path, public_url="https://games.example")) as public, running(public) as port:
        tv.visit(f"http://{PLAIN_NAME}:{port}/games", ".join")
    assert found == []

    routes = client.application.url_map
    pages = {rule.endpoint for rule in routes.iter_rules() if "GET" in rule.methods and "/api/" not in rule.rule}
    own = tuple(f"{screen.routes.name}." for screen in map(find_screen, GAMES) if screen.routes)
    shared = {page for page in pages - NOT_PAGES if not page.startswith(own)}
    assert {routes.bind("").match(path)[0] for path in seen} == shared
