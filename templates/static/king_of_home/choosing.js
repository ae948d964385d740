// The controls of which the phone's tasks are made. What is typed is kept in the table's draft, so it outlasts a redraw.

import { button } from "../js/controls.js";
import { html } from "../js/dom.js";
import { shield } from "./heraldry.js";

export const offered = (state, type) => state.actions.filter((action) => action.type === type);

export const task = (title, ...parts) => html("section.paper.panel.koh-task", html("h2", title), parts);

/** The second half of a double tap would land on the next task: on "End my turn", say, after "Walk this border". */
const playing = (table, action) => (event) => event.detail < 2 && table.play(typeof action === "function" ? action() : action);

/** `action` may be a function, so as to take in what has been typed since the page was drawn. */
export function send(table, action, words, kinds = "button.wide") {
  return button(kinds, playing(table, action), { "data-focus": words }, words);
}

export function houseChoice(table, action, letter, words, detail) {
  const face = [shield(letter, table.art), html("span", html("b", words), detail && html("small", detail))];
  return button("button.quiet.wide.koh-choice", playing(table, action), { "data-focus": letter }, face);
}

export function typed(table, key, label, attributes) {
  const input = html("input", { id: `koh-${key}`, "data-focus": key, autocomplete: "off", dir: "auto", ...attributes });
  input.value = table.draft[key] || "";
  input.addEventListener("input", () => (table.draft[key] = input.value));
  return html("div.field", html("label", { for: input.id }, label), input);
}

/** `options` has pairs of a value and its words. */
export function picked(table, key, label, options) {
  const onchange = (event) => table.pick({ [key]: event.target.value });
  const option = ([value, words]) => html("option", { value, selected: value === table.draft[key] }, words);
  const select = html("select", { id: `koh-${key}`, "data-focus": key, onchange }, options.map(option));
  return html("div.field", html("label", { for: select.id }, label), select);
}

export function stepper(table, key, value, [least, most], words) {
  const step = (face, label, to) => {
    const attributes = { "aria-label": label, "data-focus": `${key} ${label}`, disabled: to < least || to > most };
    return button("button.quiet", () => table.pick({ [key]: to }), attributes, face);
  };
  return html("div.koh-stepper", step("−", "Fewer", value - 1), html("output", words), step("+", "More", value + 1));
}

export function folded(table, key, summary, ...parts) {
  const ontoggle = (event) => (table.draft[key] = event.target.open);
  return html("details", { open: Boolean(table.draft[key]), ontoggle }, html("summary", { "data-focus": key }, summary), parts);
}
