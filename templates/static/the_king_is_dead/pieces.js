// Followers, discs and cards, as the printed kit has them.

import { html, icon, iconAddress, svg } from "../js/dom.js";
import { adjustment, listed } from "../js/words.js";

export const FACTIONS = ["scottish", "welsh", "english"];
export const SUPPLY = "supply";

export const titled = (name) => name[0].toUpperCase() + name.slice(1);

function charge({ charge: name, metal }, art, share) {
  const margin = 50 * (1 - share);
  if (!name)
    return svg("path", { d: art.saltire, fill: metal, transform: `translate(${margin} ${margin}) scale(${share})` });
  return svg("use", {
    href: iconAddress(name),
    color: metal,
    x: margin,
    y: margin,
    width: 100 * share,
    height: 100 * share,
  });
}

export function follower(faction, art) {
  const arms = art.arms[faction];
  return svg(
    "svg.follower",
    { viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg("path", { d: arms.shape, fill: arms.colour, stroke: arms.dark, "stroke-width": 5 }),
    charge(arms, art, art.charge_share),
  );
}

export function disc(name, art) {
  const arms = art.arms[name];
  return svg(
    "svg.disc",
    { viewBox: "0 0 100 100", role: "img", "aria-label": `${titled(name)} disc` },
    svg("circle", { cx: 50, cy: 50, r: 48, fill: arms.colour, stroke: arms.dark, "stroke-width": 3 }),
    svg("circle", { cx: 50, cy: 50, r: 40, fill: "none", stroke: arms.metal, "stroke-width": 2.5 }),
    charge(arms, art, 0.54),
  );
}

function crowdWords(counts) {
  return listed(FACTIONS.filter((each) => counts[each]).map((each) => `${counts[each]} ${titled(each)}`)) || "nobody";
}

export function crowd(counts, art) {
  const ofOne = (faction) => Array.from({ length: counts[faction] }, () => follower(faction, art));
  return html("span.crowd", { role: "img", "aria-label": crowdWords(counts) }, FACTIONS.map(ofOne));
}

/** One follower of each faction, with how many there are, and any `changes` that have just been made to that. */
export function tally(counts, art, changes = {}) {
  const ofOne = (faction) =>
    html(
      "span",
      { class: !counts[faction] && !changes[faction] && "none" },
      follower(faction, art),
      html("b", counts[faction]),
      Boolean(changes[faction]) && html("span.change", adjustment(changes[faction])),
    );
  return html("span.tally", { role: "img", "aria-label": crowdWords(counts) }, FACTIONS.map(ofOne));
}

/** A card's emblem and name, in its colour, inside `element`. */
export function dressed(element, card, art, copy) {
  const { icon: emblem, label, colour } = art.cards[card];
  element.classList.add("kd-card");
  element.style.color = colour;
  element.append(icon(emblem), html("span", copy ? `${label}: ${art.cards[copy].label}` : label));
  return element;
}
