// The page that replays one sheet.

import { attempt } from "./api.js";
import { byId, fill, html } from "./dom.js";
import { pictureLink, tvControls } from "./replay_links.js";
import { loadPlayer } from "./replay_player.js";
import { prefersStillness } from "./replay_reel.js";

const { id, folder, table, seat } = byId("replay").dataset;

async function start() {
  const back = html("a.button.quiet", { href: `/sheets/${id}` }, "Back to the sheet");
  const exits = [pictureLink(id), tvControls({ id, table, seat }), back];
  const player = await loadPlayer(id, folder, exits);
  fill(byId("replay"), player.element);
  document.addEventListener("keydown", (event) => player.onKey(event));
  document.addEventListener("visibilitychange", () => document.hidden && player.reel.pause());
  player.start(!prefersStillness());
}

const waiting = byId("waiting");
attempt(byId("problem"), start).then(() => fill(waiting));
