// What a table with no phones can look up on the TV: the rules, and the rounds so far, a screenful at a time.

import { attempt, call } from "./api.js";
import { button } from "./controls.js";
import { byId, fill, html } from "./dom.js";
import { buttonOf } from "./remote.js";

const SECTIONS_A_PAGE = 2;

export function showRules(table) {
  const sections = [...byId("rules").content.querySelectorAll("section")];
  const count = Math.ceil(sections.length / SECTIONS_A_PAGE);
  leafThrough(table, "Rules", count, 0, (index) => {
    const shown = sections.slice(index * SECTIONS_A_PAGE, (index + 1) * SECTIONS_A_PAGE);
    return [`Page ${index + 1} of ${count}`, html("div.rules.paper", shown.map(column))];
  });
}

/** The longer a section, the wider it stands, so that both fit the height. */
function column(section) {
  const copy = document.importNode(section, true);
  copy.style.flexGrow = section.textContent.length;
  return copy;
}

/** It opens at the round before this one. */
export function showPast(table) {
  return attempt(byId("problem"), async () => {
    const { rounds } = await call("GET", `${table.path}/rounds`);
    if (!rounds.length) throw new Error("Nothing has happened yet.");
    leafThrough(table, "Past rounds", rounds.length, Math.max(rounds.length - 2, 0), (index) => [
      rounds[index].round ? `Round ${rounds[index].round}` : "Set-up",
      table.game.past(rounds[index], table),
    ]);
  });
}

/** `page(index)` gives a page's name and contents. The pages make way when the game moves on, so no card is missed. */
function leafThrough(table, title, count, first, page) {
  const [name, leaf] = [html("span"), html("div.leaf")];
  const [earlier, later] = [
    ["← Previous", -1],
    ["Next →", 1],
  ].map(([words, by]) => button("button.quiet", () => turn(by), {}, words));
  const close = button("button", () => dialog.close(), { autofocus: true }, "Back to the game");
  const heading = html("h2", { "aria-live": "polite" }, html("small", title), " ", name);
  const dialog = html("dialog.pages", { "aria-label": title }, html("header", heading, earlier, later, close), leaf);
  const since = table.view.stepped_at;
  let index = first;

  function turn(by) {
    if (index + by < 0 || index + by >= count) return;
    index += by;
    const [words, contents] = page(index);
    fill(name, words);
    fill(leaf, contents);
    earlier.disabled = index === 0;
    later.disabled = index === count - 1;
    if (document.activeElement.disabled) close.focus();
  }

  dialog.addEventListener("keydown", (event) => {
    const by = { left: -1, right: 1 }[buttonOf(event)];
    if (!by) return;
    event.preventDefault();
    turn(by);
  });
  turn(0);
  table.ask(dialog, (view) => view.stepped_at === since);
}
