// The dice: each wind in its rose of step costs, and the exploration die on its rewards.

import { html, icon, svg } from "../js/dom.js";
import { goods } from "./cards.js";

export const POINTS = {
  N: "North",
  NE: "North-east",
  E: "East",
  SE: "South-east",
  S: "South",
  SW: "South-west",
  W: "West",
  NW: "North-west",
};
const ROSE_RADIUS = 37;
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const degreesOf = (point) => Object.keys(POINTS).indexOf(point) * 45;

function at(degrees, radius) {
  const angle = (degrees * Math.PI) / 180;
  return [Math.sin(angle) * radius, -Math.cos(angle) * radius];
}

function polygon(name, corners, radius) {
  return svg(`polygon.${name}`, {
    points: Array.from({ length: corners }, (_, n) => at((360 * n) / corners, radius)).join(" "),
  });
}

/** A twelve-sided die, seen face on, with its arrow. */
export function windDie(direction) {
  const edges = Array.from({ length: 5 }, (_, n) => `M${at(72 * n, 16)}L${at(72 * n, 21)}`).join("");
  return svg(
    "g.wind-die",
    polygon("body", 10, 21),
    polygon("facet", 5, 16),
    svg("path.facet", { d: edges }),
    svg("path.arrow", { d: "M0-13 9-1H3.5V11h-7V-1H-9z", transform: `rotate(${degreesOf(direction)})` }),
  );
}

function rose({ direction, costs }) {
  const cost = ([point, price]) =>
    svg(
      `g.cost.cost-${price}`,
      { transform: `translate(${at(degreesOf(point), ROSE_RADIUS)})`, "data-point": point },
      svg("circle", { r: price === 1 ? 12.5 : 10.5 }),
      svg("text", { y: price === 1 ? 6.8 : 5.2 }, price),
    );
  const spoken = Object.entries(costs)
    .map(([point, price]) => `${POINTS[point]} ${price}`)
    .join(", ");
  return html(
    "figure.wind-rose",
    { "data-direction": direction },
    svg(
      "svg.rose",
      { viewBox: "-50 -50 100 100", role: "img", "aria-label": `Step costs: ${spoken}` },
      svg("circle.ring", { r: ROSE_RADIUS }),
      Object.keys(POINTS).map((point) => svg("path.ring", { d: `M0 0L${at(degreesOf(point), ROSE_RADIUS)}` })),
      windDie(direction),
      Object.entries(costs).map(cost),
    ),
    html("figcaption", POINTS[direction]),
  );
}

export function die(pips) {
  const pip = (place) => svg("circle", { cx: 5.5 + (place % 3) * 4.5, cy: 5.5 + Math.floor(place / 3) * 4.5, r: 1.8 });
  const face = svg("rect", { x: 0.5, y: 0.5, width: 19, height: 19, rx: 4 });
  return svg(
    "svg.die",
    { viewBox: "0 0 20 20", role: "img", "aria-label": `A die showing ${pips}` },
    face,
    PIPS[pips - 1].map(pip),
  );
}

export function winds(dice) {
  return html(
    "section.winds",
    html("h2", icon("ship"), "Sail", html("small", "with one wind. Each step costs its number.")),
    html("div", dice.winds.map(rose)),
  );
}

/** As many as the TV has room for side by side. An owner's edition may have more. */
const GOODS_IN_A_ROW = 11;

export function exploration(dice) {
  const heading = (words) => html("h2", icon("explore"), "Explore", html("small", words));
  // The published game's rewards are on its own boards.
  if (!dice.rewards.length) {
    const rolled = html("li.rolled", die(dice.exploration), `Your board's reward for a ${dice.exploration}`);
    return html("section.exploration.bare", heading("land beside your ship."), html("ol", rolled));
  }
  const reward = (row) =>
    html(
      "li",
      { class: row.die === dice.exploration && "rolled", "aria-current": row.die === dice.exploration && "true" },
      die(row.die),
      html("span.gain", { role: "img", "aria-label": row.text }, goods(row.gain)),
    );
  const isCrowded = dice.rewards.reduce((sum, row) => sum + Object.keys(row.gain).length, 0) > GOODS_IN_A_ROW;
  return html(
    "section.exploration",
    { class: isCrowded && "crowded" },
    heading(`to gain ${dice.rewards[dice.exploration - 1].text}.`),
    html("ol", dice.rewards.map(reward)),
  );
}
