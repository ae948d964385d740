// The dialog in which fields are corrected. Each change is saved at once, and the score follows.

import { attempt } from "./api.js";
import { byId, fill, html } from "./dom.js";
import { headingOf, isPlace, placeOf, wordsFor } from "./sheet_fields.js";
import { crop } from "./sheet_picture.js";
import { signed } from "./words.js";

const ARROWS = ["↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"].map((arrow) => `${arrow}\ufe0e`);

/** `current()` gives the sheet as it stands, and `save(name, value)` changes it. */
export function openEditor({ fields, square }, current, save) {
  const dialog = byId("editor");
  const [total, closeUp, problem] = [html("p", { role: "status" }), html("div"), html("p.problem", { role: "alert" })];
  const refreshers = [];
  const valueOf = (field) => (field.name in current().reading ? current().reading[field.name] : null);
  let focus = fields[0];

  function refresh() {
    const boxes = [square || placeOf(focus, valueOf(focus))];
    fill(total, html("b", signed(current().score.total)), " points");
    fill(closeUp, crop(current(), { kind: "note", boxes }, { withReading: true }));
    refreshers.forEach((each) => each());
  }

  /** `value` may be a function of the value before, which is called when the change's turn comes. */
  async function set(field, value) {
    await attempt(problem, () => save(field.name, () => (typeof value === "function" ? value(valueOf(field)) : value)));
    // A number is saved as its box is left, so its refusal may come after "Done".
    if (problem.textContent && !dialog.open) dialog.showModal();
    lookAt(field);
  }

  function lookAt(field) {
    focus = field;
    refresh();
  }

  function toggle(field, value, words, attributes = {}) {
    const onclick = () => set(field, (before) => (before === value ? null : value));
    const button = html("button.button.quiet", { type: "button", onclick, ...attributes }, words);
    refreshers.push(() => button.setAttribute("aria-pressed", valueOf(field) === value));
    return button;
  }

  const form = { valueOf, set, toggle, onRefresh: (refresher) => refreshers.push(refresher) };
  const done = html("button.button", { type: "button", onclick: () => dialog.close() }, "Done");
  fill(dialog, html("header", total, done), closeUp, problem, controls(fields, square, form));
  refresh();
  dialog.showModal();
}

function controls(fields, square, form) {
  const steps = square ? fields.filter((field) => field.line) : [];
  const places = square ? fields.filter(isPlace) : [];
  const here = (field) => field.choices.find((choice) => String(choice.box) === String(square)).value;
  return [
    fields.filter((field) => !steps.includes(field) && !places.includes(field)).map((field) => control(field, form)),
    steps.length > 0 && labelled(`${steps[0].group_label} this square`, stepPad(steps, square, form)),
    places.length > 0 &&
      labelled(
        "This is the",
        html(
          "div.buttons.choices",
          places.map((field) => form.toggle(field, here(field), field.label)),
        ),
      ),
  ];
}

function labelled(label, ...children) {
  return html("fieldset.field", html("legend", label), children);
}

function control(field, form) {
  if (!field.choices) return labelled(field.label, numberBox(field, form));
  if (isPlace(field)) return labelled(field.label, menu(field, form));
  const values = [null, ...field.choices.map((choice) => choice.value)];
  return labelled(
    field.label,
    html(
      "div.buttons.choices",
      values.map((value) => form.toggle(field, value, wordsFor(field, value))),
    ),
  );
}

function numberBox(field, { valueOf, set, toggle, onRefresh }) {
  const onchange = () => set(field, input.value === "" ? null : Number(input.value));
  const input = html("input", {
    type: "number",
    min: field.least,
    max: field.most,
    "aria-label": field.label,
    onchange,
  });
  const step = (by) => (before) => Math.max(field.least, Math.min(field.most, (before || 0) + by));
  const button = (sign, label, by) =>
    html("button.button.quiet", { type: "button", "aria-label": label, onclick: () => set(field, step(by)) }, sign);
  onRefresh(() => (input.value = valueOf(field) === null && field.holds === "count" ? 0 : valueOf(field)));
  const empty = field.holds === "number" && toggle(field, null, "Empty");
  return html("div.beside", button("−", "One fewer", -1), input, button("+", "One more", 1), empty);
}

function menu(field, { valueOf, set, onRefresh }) {
  const values = [null, ...field.choices.map((choice) => choice.value)];
  const onchange = () => set(field, values[select.selectedIndex]);
  const select = html(
    "select",
    { "aria-label": field.label, onchange },
    values.map((value) => html("option", wordsFor(field, value))),
  );
  onRefresh(() => (select.selectedIndex = values.indexOf(valueOf(field))));
  return select;
}

/** The steps out of a square, laid out as they lie on the chart. */
function stepPad(steps, square, { toggle }) {
  const cells = ARROWS.map(() => html("span"));
  for (const field of steps) {
    const [across, down] = headingOf(field, square);
    const index = (down + 1) * 3 + across + 1;
    cells[index] = toggle(field, true, ARROWS[index], { "aria-label": field.label });
  }
  return html("div.pad", cells);
}
