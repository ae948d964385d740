// The Print page's form: which fields show, and the choices that are remembered because they belong to a printer.

import { byId, fill } from "./dom.js";
import { printChoices, rememberPrintChoices } from "./keyring.js";

const OF_A_PRINTER = ["paper", "backs", "back_offset"];
const form = byId("options");

/** An element with `data-when="name=one two"` shows only while that field has one of those values. */
export function followWhens() {
  const chosen = new FormData(form);
  for (const element of form.querySelectorAll("[data-when]")) {
    const [name, values] = element.dataset.when.split("=");
    element.hidden = !chosen.getAll(name).some((value) => values.split(" ").includes(value));
  }
}

/** A choice in the page's address outranks one that is remembered. An offset measured in another tab counts at once. */
export function recallPrinter(changed) {
  const given = new URLSearchParams(location.search);
  recall(OF_A_PRINTER.filter((name) => !given.has(name)));
  form.addEventListener("input", ({ target: { name, value } }) => {
    if (OF_A_PRINTER.includes(name)) rememberPrintChoices({ [name]: value });
  });
  const follow = () => {
    const field = form.elements.back_offset;
    if (!field || given.has(field.name) || field.value === (printChoices().back_offset || field.value)) return;
    recall([field.name]);
    changed();
  };
  for (const type of ["storage", "pageshow"]) window.addEventListener(type, follow);
}

/** As "1.5 mm right and 0.5 mm up", or nothing if there is none. */
export function offsetInWords(offset) {
  const [right, down] = offset.split(",").map(Number);
  const move = (mm, one, other) => mm && `${Math.abs(mm)} mm ${mm > 0 ? one : other}`;
  return [move(right, "right", "left"), move(down, "down", "up")].filter(Boolean).join(" and ");
}

function recall(names) {
  const kept = printChoices();
  for (const name of names.filter((each) => kept[each] && form.elements[each])) form.elements[name].value = kept[name];
  if (!byId("lined-up")) return;
  const moved = offsetInWords(form.elements.back_offset.value);
  fill(byId("lined-up"), moved ? `Backs are moved ${moved}.` : "Backs not lining up?");
}
