"""A thumb that plays The King Is Dead, knowing only what is on the screen."""

from playwright.sync_api import expect

from games.the_king_is_dead.edition import GAME_NAME
from tests.webapp.rig import Host

ON_OFFER = (
    '.tray [data-focus="play"]',
    ".tray .followers button",
    "button.plaque",
    ".tray:has([data-focus=pass]) .buttons button",
    '.tray:has([data-focus=pass]) .tile:not([data-card="plot"])',
    '.tray [data-focus="pass"]',
)
"""What it taps, if there is one, in the order that it prefers."""
NEXT_TAP = """(selectors) => {
  if (document.querySelector("#result .ending")) return "done";
  if (document.querySelector("#stage[aria-busy]")) return null;
  const offered = selectors.map((selector) => document.querySelector(selector)).find(Boolean);
  return offered && !offered.dataset.tapped && Object.assign(offered.dataset, { tapped: "yes" }) && "tap";
}"""


def against_bots(client, device, bots, **options):
    """A begun table, and the phone of Ana, who is its host."""
    host = Host(client, ["Ana"], game=GAME_NAME, lobby=True, **options)
    for _ in range(bots):
        host.do("bot")
    phone = device("phone", f"/t/{host.code}#host={host.token}")
    expect(phone.locator(".britain")).to_be_visible()
    phone.get_by_role("button", name="Start the game").tap()
    return host, phone


def tap_once(phone):
    """False once the game is over. Whatever is tapped is drawn afresh, so nothing is tapped twice."""
    if phone.wait_for_function(NEXT_TAP, arg=list(ON_OFFER), polling=20).json_value() == "done":
        return False
    phone.locator("[data-tapped]").tap()
    return True
