"""What a finger does to a sheet in the browser."""

from playwright.sync_api import expect

from sheets.fields import ChoiceField, Holds, NumberField, PlaceField, RouteField, SymbolsField, TrackField
from sheets.kit import current_code, find_layout
from sheets.paper import Paper
from tests.webapp.rig import GAME

LAYOUT = find_layout(current_code(GAME, 1, Paper.A4))
LEAST_TARGET_PX = 36
LONG_NAMES = [f"{letter} Bartholomew-Maximilian of Kent, Esq." for letter in "ABCDEFGH"]
OVERFLOWING = """() => {
  const stage = document.querySelector(".scene").getBoundingClientRect();
  return [...document.querySelectorAll(".scene *")].filter((part) => {
    const box = part.getBoundingClientRect();
    const outside = box.top < stage.top - 1 || box.bottom > stage.bottom + 1 || box.right > stage.right + 1;
    return box.width > 0 && outside && !part.closest("svg");
  }).map((part) => part.className);
}"""
PLAY = """([moves, leastPx]) => {
  const porthole = document.getElementById("porthole");
  const pointOn = (picture, mm) => {
    const { left, top, width } = picture.getBoundingClientRect();
    return [left + (mm[0] * width) / 210, top + (mm[1] * width) / 210];
  };
  const click = (target, [clientX, clientY]) =>
    target.dispatchEvent(new MouseEvent("click", { clientX, clientY, bubbles: true }));
  const actions = {
    open(mm) {
      document.getElementById("editor").close();
      const picture = document.querySelector("#whole svg");
      click(picture, pointOn(picture, mm));
    },
    press(words) {
      const buttons = [...document.querySelectorAll("#editor button")];
      buttons.find((button) => (button.getAttribute("aria-label") || button.textContent) === words).click();
    },
    tap([x, y, width, height]) {
      const [picture, mm] = [porthole.firstChild, [x + width / 2, y + height / 2]];
      const pxPerMm = picture.getBoundingClientRect().width / 210;
      if (Math.min(width, height) * pxPerMm < leastPx) throw new Error(`The box at ${mm} is too small for a finger`);
      porthole.scrollTo(mm[0] * pxPerMm - porthole.clientWidth / 2, mm[1] * pxPerMm - porthole.clientHeight / 2);
      const point = pointOn(picture, mm);
      click(document.elementFromPoint(...point), point);
    },
  };
  for (const [action, what] of moves) actions[action](what);
}"""
"""Thousands of taps would take minutes one call at a time. Each lands on whatever is on top at its place."""


def as_host(device, kind, host):
    page = device(kind, f"/t/{host.code}#host={host.token}")
    expect(page.locator("#helm")).to_be_visible()
    return page


def tv_with_scores(device):
    """At a finished table. A TV keeps scores sealed until it has told them, and End skips that."""
    tv = device("tv", "/tv")
    expect(tv.locator(".standings, .reveal")).to_be_visible()
    tv.keyboard.press("End")
    return tv


def press(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def upload(page, *photos):
    files = [{"name": f"{n}.jpg", "mimeType": "image/jpeg", "buffer": photo} for n, photo in enumerate(photos, 1)]
    page.locator("#photo").set_input_files(files)


def tap(page, point, picture="#porthole > svg"):
    sheet = page.locator(picture)
    px_per_mm = sheet.bounding_box()["width"] / LAYOUT.page.width
    sheet.tap(position={"x": point[0] * px_per_mm, "y": point[1] * px_per_mm})


def open_editor_at(page, point):
    tap(page, point, "#whole svg")


def saved_reading(page, client):
    expect(page.locator("#editor")).to_have_attribute("aria-busy", "false")
    return client.get(f"/api/sheets/{page.url.rpartition('/')[2]}").json["reading"]


def tap_in(page, reading):
    """Gives an empty sheet that reading, going by the layout alone."""
    page.evaluate(PLAY, [[move for field in LAYOUT.fields for move in _moves(field, reading)], LEAST_TARGET_PX])


def _moves(field, reading):
    entries = [entry for entry in field.entries() if entry.name in reading]
    if entries:
        yield "open", entries[0].box.centre
    if entries and isinstance(field, RouteField):
        yield "press", "Route"
        for leg in (leg for leg in field.legs() if f"{field.name}.{leg}" in reading):
            yield from [("press", "Lift the pen"), *(("tap", field.grid.cell(square)) for square in leg)]
        return
    for entry in entries:
        yield from _moves_for(field, entry, reading[entry.name])


def _moves_for(field, entry, value):
    match field:
        case NumberField():
            return [("press", "Minus" if key == "-" else key) for key in str(value)]
        case ChoiceField():
            return [("tap", option.box) for option in field.options if option.value == value]
        case PlaceField():
            return [("press", "Signs"), ("press", field.label), ("tap", entry.box_of(value))]
        case SymbolsField():
            return [("press", "Signs"), ("press", field.symbols[value][0]), ("tap", entry.box)]
        case TrackField() if entry.holds is Holds.FLAG:
            return [("press", "Ticked"), ("tap", entry.box)]
        case TrackField():
            return [*([("press", "Crossed")] if entry.name == field.spent else []), ("tap", field.boxes[value - 1])]
