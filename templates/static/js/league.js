// One leaderboard across the tables that share a seed. Another table's changes are no events here, so it is asked for.

import { call } from "./api.js";
import { html } from "./dom.js";
import { redraw } from "./steady.js";
import { counted, signed } from "./words.js";

const LOOK_MS = 4000;
const WAIT_MS = 300;

/** Keeps `element` filled with it, from the end of this table's game. */
export function followLeague(table, element) {
  let [seen, lookedAt] = [null, 0];

  async function look() {
    const { view } = table;
    if (!view || !view.league || !view.over || view.reveal) redraw(element, null, () => null);
    else if (!document.hidden && (view !== seen || Date.now() > lookedAt + LOOK_MS)) {
      [seen, lookedAt] = [view, Date.now()];
      const league = await call("GET", `${table.path}/league`).catch(() => null);
      if (league) redraw(element, league, () => leagueTable(league));
    }
    setTimeout(look, WAIT_MS);
  }
  look();
}

export function leagueTable({ tables, rows, settled }) {
  const row = ({ place, name, table, here, total }) =>
    html(
      "tr",
      { class: settled && place === 1 && "winner" },
      html("td.place", rows.filter((other) => other.place === place).length > 1 ? `=${place}` : place),
      html(
        "th.who",
        { scope: "row" },
        html("div", html("span.name", name), html("span.flags", here ? "This table" : table)),
      ),
      html("td.points", signed(total)),
    );
  const awaited = tables.filter((each) => !each.settled).map(progressWords);
  return html(
    "section.standings.paper.league",
    html("h2", `Across ${counted(tables.length, "table")}`),
    html("p.caveat", tables.length === 1 ? "No other table has this seed and these options." : awaited.join(" ")),
    rows.length > 0 && html("table", html("tbody", rows.map(row))),
  );
}

function progressWords({ name, here, round, over, missing }) {
  const who = here ? "This table" : name;
  if (!over) return round ? `${who} is in round ${round}.` : `${who} is setting up.`;
  return missing ? `${who} has ${counted(missing, "score")} to come.` : `${who} is settling its scores.`;
}
