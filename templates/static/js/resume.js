// The way back to a game that is still going, for whoever closed its tab.

import { call } from "./api.js";
import { byId, html } from "./dom.js";
import { lastHosted, lastVisited, tokenFor } from "./keyring.js";

async function offer(code) {
  const view = await call("GET", `/api/tables/${code}`).catch(() => null);
  if (!view || (view.over && !view.rematch && !view.leaderboard.missing.length)) return;
  const where = view.over || !view.round ? "" : `, in round ${view.round}`;
  byId("resume").append(html("a.button.wide", { href: `/t/${code}` }, `Back to your table ${code}${where}`));
  byId("resume").hidden = false;
}

for (const code of new Set([lastHosted(), lastVisited()])) if (code && tokenFor(code)) offer(code);
