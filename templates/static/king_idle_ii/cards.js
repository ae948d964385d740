// Cards as the screens show them, from the same drawings as the printed ones. A card is 6 em wide.

import { html, icon, svg } from "../js/dom.js";

export const titleOf = (name) => name.replace("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
export const emblem = (family) => icon(`king_idle_ii/${family}`);

/** Gives an element a family's colours. */
export function dressed(element, family, art) {
  for (const name of ["livery", "deep", "pale"]) element.style.setProperty(`--${name}`, art.paints[family][name]);
  element.classList.add(`of-${family}`);
  return element;
}

function picture(parts, family, art) {
  const paint = (name) => (name ? art.paints[family][name] : "none");
  const shape = ([d, fill, line, weight]) => svg("path", { d, fill: paint(fill), stroke: paint(line), "stroke-width": weight });
  const part = ([name, x, y, scale]) => svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, art.drawings[name].map(shape));
  return svg("svg.picture", { viewBox: "11 0 78 79", "aria-hidden": "true" }, parts.map(part));
}

export function face(name, art) {
  const { family, rank, picture: parts } = art.cards[name];
  const card = html(
    "span.idle-card",
    { role: "img", "aria-label": titleOf(name) },
    html("span.rank", titleOf(rank)),
    picture(parts, family, art),
    html("span.ribbon", emblem(family), titleOf(family)),
  );
  return dressed(card, family, art);
}

export const back = () => html("span.idle-card.back", { "aria-hidden": "true" }, emblem("royalshire"));

/** The card's printed text. */
export function effect(name, art) {
  const words = art.effects[art.cards[name].rank].replace(/\n/g, " ");
  return words.split("*").map((part, index) => (index % 2 ? html("b", part) : part));
}

/** A Kingdom's five parts, each with its cards or with what would fill it. */
export function kingdomRow({ territory, slots }, art) {
  const gap = (slot) => html("span.idle-card.gap", emblem(territory), art.ranks[slot].map(titleOf).join(" or "));
  const part = (slot) => html("li", slots[slot].length ? slots[slot].map((name) => face(name, art)) : gap(slot));
  return dressed(html("ol.kingdom", ["land", "ruler", "warrior", "serf", "peasant"].map(part)), territory, art);
}
