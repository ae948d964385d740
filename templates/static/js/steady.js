// Views arrive at any moment. What has not changed is left alone, so that no tap is lost and the focus stays put.

import { fill } from "./dom.js";

/** Two taps closer than this are one double tap. */
const DOUBLE_TAP_MS = 450;
const drawnFrom = new WeakMap();

/** Fills an element with `build()`, unless it was last filled from the same `facts`. True if it was filled. */
export function redraw(element, facts, build) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  keepingFocus(element, () => fill(element, build()));
  return true;
}

/** As `redraw`, with one child for each item. */
export function redrawEach(list, items, build) {
  keepingFocus(list, () => {
    while (list.children.length > items.length) list.lastElementChild.remove();
    items.forEach((item, index) => {
      const [old, key] = [list.children[index], JSON.stringify(item)];
      if (old && drawnFrom.get(old) === key) return;
      const child = build(item);
      drawnFrom.set(child, key);
      if (old) list.replaceChild(child, old);
      else list.appendChild(child);
    });
  });
}

export function say(element, words) {
  redraw(element, words || "", () => words);
}

/** The focus returns to the new control that has the same `data-focus` as the old. */
function keepingFocus(element, work) {
  const before = document.activeElement;
  const name = element.contains(before) && before.dataset.focus;
  work();
  if (!name || element.contains(before)) return;
  const after = [...element.querySelectorAll("[data-focus]")].find((each) => each.dataset.focus === name);
  if (after) after.focus({ preventScroll: true });
}

export const isSettling = (button) => button.hasAttribute("aria-disabled");

/** The table can answer between the two halves of a double tap, and the second would then be another move. */
export function onSingleTap(button, work) {
  button.addEventListener("click", () => {
    if (isSettling(button)) return;
    button.setAttribute("aria-disabled", "true");
    setTimeout(() => button.removeAttribute("aria-disabled"), DOUBLE_TAP_MS);
    work();
  });
}
