// The shared screen. It shows nothing that is secret, even in the host's browser.

import { byId, fill, html } from "./dom.js";
import { followReplays } from "./replay_tv.js";
import { roam } from "./roaming.js";
import { Table, seatBadge } from "./table.js";

const table = new Table("tv", draw);
let firstSeen = null;

function draw(view) {
  firstSeen = firstSeen || view;
  const awaitsSheets = view.over && view.leaderboard.missing.length > 0;
  byId("invitation").hidden = !(view.round === 0 || awaitsSheets);
  fill(byId("call"), view.over ? "Photograph your sheet" : "Scan to join");
  fill(byId("course"), table.game.course(view, table));
  fill(byId("tools"), table.game.hostTools(view, table));
  fill(byId("crew"), view.players.map(crewMember));
  followReplays(view, table.folder);
}

function crewMember({ seat, name, seated }) {
  return html("li", { class: !seated && "away" }, seatBadge(seat), html("span.name", name));
}

/** A TV never leaves a game that it has seen being played. */
function isFree() {
  const { view } = table;
  return Boolean(view) && (view.over || view.round === 0 || view.moved_at === firstSeen.moved_at);
}

table.start();
table.listenToKeys();
if ("roaming" in byId("table").dataset) roam(table.code, isFree);
