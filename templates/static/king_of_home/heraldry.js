// The houses' shields and names, and the signs for what they hold.

import { html, icon, iconAddress, svg } from "../js/dom.js";

export const LETTERS = ["S", "T", "U", "V", "W"];
export const RESOURCES = ["presence", "forces", "influence", "coins"];
const WORDS = { presence: ["Presence"], forces: ["Force", "Forces"], influence: ["Influence"], coins: ["coin", "coins"] };

export const counted = (count, resource) => `${count} ${WORDS[resource][count === 1 ? 0 : WORDS[resource].length - 1]}`;
export const capital = (word) => word[0].toUpperCase() + word.slice(1);
export const sign = (name) => icon(`king_of_home/${name}`, { class: `koh-${name}` });

/** One of the game's icons inside a drawing, about a point. */
export function emblem(name, [x, y], size, attributes = {}) {
  const href = iconAddress(`king_of_home/${name.toLowerCase()}`);
  return svg("use", { href, x: x - size / 2, y: y - size / 2, width: size, height: size, ...attributes });
}

export function shieldAt(letter, [x, y], size, art) {
  return svg(
    "g.koh-arms",
    { transform: `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})` },
    svg("path", { d: art.shield, fill: art.houses[letter].colour }),
    emblem(letter, [50, 47], 58),
  );
}

export function shield(letter, art) {
  return svg("svg.koh-shield", { viewBox: "0 0 100 100", "aria-hidden": "true" }, shieldAt(letter, [50, 50], 100, art));
}

/** `Shrieve (Ana)` */
export function who(letter, state, table) {
  const { seat } = state.houses[letter];
  return table.art.houses[letter].name + (seat ? ` (${table.nameOf(seat)})` : "");
}

/** What a hand or a Side holds, leaving out what it has none of. */
export function holdings(pile) {
  const held = RESOURCES.filter((resource) => pile[resource]);
  const each = (resource) => html("span.koh-holding", sign(resource), counted(pile[resource], resource));
  return held.length ? held.map(each) : "nothing";
}
