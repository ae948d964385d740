// The ways from a legal sheet to its replay, its picture and the TV.

import { attempt, call } from "./api.js";
import { fill, html, icon } from "./dom.js";
import { tokenFor } from "./keyring.js";

const SHOW = "Show on the TV";
const POLL_MS = 2000;

const hasReplays = () => Boolean(document.querySelector("[data-has-replays]"));
const isPlaying = ({ replay }) => Boolean(replay) && !replay.ended;

export function pictureLink(id) {
  return html("a.button.quiet", { href: `/api/sheets/${id}/replay/picture`, download: true }, "Save a picture");
}

/** For a sheet's own page, from its view. */
export function replayLinks(sheet) {
  if (!hasReplays() || sheet.verdict !== "legal" || sheet.status === "draft") return null;
  const watch = html("a.button", { href: `/sheets/${sheet.id}/replay` }, icon("compass"), "Watch the replay");
  return html("div.buttons", watch, pictureLink(sheet.id), tvControls(sheet));
}

/** Offered to any device with a place at the sheet's table. The server says whose sheets it may show. */
export function tvControls({ id, table, seat }) {
  if (!table || !seat || !tokenFor(table)) return null;
  const problem = html("p.problem", { role: "alert" });
  const status = html("p.unseen", { role: "status" });
  const button = html("button.button.quiet", { type: "button", onclick: () => attempt(problem, ask) }, SHOW);
  let showing = false;
  let timer = null;

  async function ask() {
    const stopping = showing;
    showing = false;
    clearTimeout(timer);
    fill(button, SHOW);
    await askTv(table, stopping ? null : id);
    show(!stopping);
  }

  function show(isOn) {
    showing = isOn;
    fill(button, showing ? "Stop the TV's replay" : SHOW);
    fill(status, showing ? "The replay is on the TV." : "The replay is off the TV.");
    if (showing) timer = setTimeout(look, POLL_MS);
  }

  async function look() {
    const own = timer;
    const view = await call("GET", `/api/tables/${table}`).catch(() => null);
    if (!showing || timer !== own || !button.isConnected) return;
    if (view && !(isPlaying(view) && view.replay.sheet === id)) show(false);
    else timer = setTimeout(look, POLL_MS);
  }

  return [button, status, problem];
}

/** For a table's page, from its view: each legal sheet's replay, here or on the TV. */
export function replayList(view, table) {
  if (!hasReplays()) return null;
  const rows = view.leaderboard.rows.filter((row) => row.verdict === "legal");
  if (!view.over || !rows.length) return null;
  const problem = html("p.problem", { role: "alert" });
  const mayShow = (seat) => table.isHost || (table.seat && (table.seat === seat || !view.players[seat - 1].seated));
  const tv = (words, label, sheet) => {
    const onclick = () => attempt(problem, async () => table.take(await askTv(view.code, sheet)));
    return html("button.button.quiet", { type: "button", "aria-label": label, onclick }, words);
  };
  const entry = ({ name, seat, sheet }) =>
    html(
      "li",
      html("b", name),
      html("a.button.quiet", { href: `/sheets/${sheet}/replay`, "aria-label": `Watch ${name}'s replay` }, "Watch"),
      mayShow(seat) && tv("On the TV", `Show ${name}'s replay on the TV`, sheet),
    );
  const stop = isPlaying(view) && mayShow(view.replay.seat) && tv("Send the TV back to the leaderboard", null, null);
  return html("section.paper.panel.replay-list", html("h2", "Replays"), html("ul", rows.map(entry)), stop, problem);
}

function askTv(code, sheet) {
  const [path, token] = [`/api/tables/${code}/replay`, tokenFor(code)];
  return sheet ? call("PUT", path, { token, body: { sheet } }) : call("DELETE", path, { token });
}
