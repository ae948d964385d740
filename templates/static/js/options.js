// A table's options, in the form that opens it and in the one that changes them.

import { byId } from "./dom.js";
import "./map_field.js";

const switchesIn = (form) => [...form.querySelectorAll("[data-switch]")];

/** The published box has its own maps and cards, so those options do not apply to it. */
export function optionsIn(form) {
  const chosen = form.querySelector("[name=mode]:checked");
  const isBox = Boolean(chosen) && chosen.value === "box";
  const options = isBox ? {} : { map: Number(byId("map").value) };
  for (const box of switchesIn(form)) options[box.dataset.switch] = box.checked && !isBox;
  return chosen ? { ...options, mode: chosen.value } : options;
}

export function showOptions(form, options) {
  byId("map").value = options.map;
  for (const box of switchesIn(form)) box.checked = options[box.dataset.switch];
  for (const radio of form.querySelectorAll("[name=mode]")) radio.checked = radio.value === options.mode;
  hideWhatDoesNotApply();
}

function hideWhatDoesNotApply() {
  const { mode = "dealt" } = optionsIn(byId("map").form);
  for (const part of document.querySelectorAll("[data-not-for]")) part.hidden = part.dataset.notFor === mode;
}

byId("map").form.addEventListener("change", hideWhatDoesNotApply);
window.addEventListener("pageshow", hideWhatDoesNotApply);
