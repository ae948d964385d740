// The King Is Dead on the TV: the order of the struggles, the map, and the courts.

import { html } from "../js/dom.js";
import { story } from "../js/turns.js";
import { courts } from "./courts.js";
import { britain, lastChanges, struggles } from "./map.js";
import { SUPPLY, tally, titled } from "./pieces.js";

export function tv({ state, round, over }, table) {
  const { art } = table;
  const isWide = round > 0 && !over;
  return html(
    "div.realm",
    { class: !isWide && "narrow" },
    isWide &&
      html(
        "section.paper.agenda",
        html("h2", "Struggles"),
        struggles(state, art),
        html("h2", "Supply"),
        tally(state.followers[SUPPLY], art),
      ),
    britain(state, art, { changes: lastChanges(state), insets: !isWide }),
    html("div.nobles", courts(state, table), isWide && story(state, table)),
  );
}

export function moment({ over, round, state }) {
  if (over) return titled(state.outcome.ending);
  return round ? titled(state.order[round - 1]) : "Set-up";
}

let heard = null;

/** A player who only looks through their cards makes no sound. */
export function noise({ over, state }) {
  const [before, now] = [heard, { story: JSON.stringify([state.lines, state.due]), discs: state.discs.length }];
  heard = now;
  if (over) return "win";
  if (before && before.discs < now.discs) return "part";
  return before && before.story === now.story ? null : "card";
}

export function news({ state, over }, before) {
  const number = state.discs.length;
  if (over || number <= before.state.discs.length) return null;
  const [region, winner] = [titled(state.order[number - 1]), state.discs[number - 1]];
  if (winner !== "unstable") return `The ${titled(winner)} take ${region}.`;
  return `${region} is unstable.${state.instability_left === 1 ? " One more, and the French invade." : ""}`;
}
