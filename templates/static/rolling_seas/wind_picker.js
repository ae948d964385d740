// The three winds on a phone. Tapping one lays its step costs out as the squares around a ship.

import { button } from "../js/controls.js";
import { fill, html, icon, svg } from "../js/dom.js";
import { POINTS, degreesOf, winds } from "./dice.js";

/** As on the map, with the ship in the middle. */
export const AROUND = ["NW", "N", "NE", "W", null, "E", "SW", "S", "SE"];

export function arrow(point) {
  const path = svg("path", { d: "M0-9 7 0H2.5v9h-5V0H-7z", transform: `rotate(${degreesOf(point)})` });
  return svg("svg.way", { viewBox: "-10 -10 20 20", "aria-hidden": "true" }, path);
}

export function windPicker(dice) {
  const section = winds(dice);
  const costs = html("div.costs", { "aria-live": "polite" });
  const buttons = [...section.querySelectorAll(".wind-rose")].map((rose, index) => {
    const wind = dice.winds[index];
    const attributes = { "aria-pressed": "false", "aria-label": `${POINTS[wind.direction]} wind` };
    const picker = button("wind-pick", () => pick(picker, wind), attributes);
    rose.replaceWith(picker);
    return fill(picker, rose);
  });

  function pick(picker, wind) {
    const wasPicked = picker.getAttribute("aria-pressed") === "true";
    for (const each of buttons) each.setAttribute("aria-pressed", each === picker && !wasPicked);
    fill(costs, !wasPicked && stepCosts(wind));
  }

  fill(section.querySelector("h2 small"), "with one wind. Tap it for its steps.");
  section.append(costs);
  return section;
}

function stepCosts({ direction, costs }) {
  const square = (point) =>
    point
      ? html(
          `li.price-${costs[point]}`,
          arrow(point),
          html("span.unseen", `${POINTS[point]}: `),
          html("b", costs[point]),
        )
      : html("li.here", { "aria-hidden": "true" }, icon("ship"));
  return html(
    "ul.around",
    { "aria-label": `Step costs in the ${POINTS[direction].toLowerCase()} wind` },
    AROUND.map(square),
  );
}
