// A table as one person sees it: their seat, the game, the host's controls if they have them, and the upload at the end.

import { attempt, call } from "./api.js";
import { drawClaims } from "./claims.js";
import { byId, fill, html, svg } from "./dom.js";
import { keysFor, remember, tokenFor } from "./keyring.js";
import { replayList } from "./replay_links.js";
import { Table, seatBadge } from "./table.js";
import { uploader } from "./uploader.js";

const table = new Table("phone", draw);
const { code, path } = table;
const SEVERAL = { seat: null, name: "Several in one photo", seated: false };
/** A seat; `null` for several; `undefined` until somebody says. */
let owner;
let seatedAt = -1;
let lastStep = null;

function draw(view) {
  if (table.seat && !view.players[table.seat - 1].seated && view.version >= seatedAt) {
    remember(code, { seat: null, seatToken: null });
  }
  document.body.classList.toggle("hosting", table.isHost);
  document.body.classList.toggle("opening", view.round === 0);
  document.body.classList.toggle("over", view.over);
  byId("hosting").hidden = !table.isHost;
  byId("seating").hidden = Boolean(table.seat || table.isHost || keysFor(code).watching || view.over);
  fill(byId("seats"), view.players.map(seatButton));
  fill(byId("roster"), view.players.map(rosterLine));
  fill(byId("replays"), replayList(view, table));
  drawHandIn(view);
  drawClaims(view, speaksFor);
  showNewStep(view);
}

/** A phone left scrolled down would miss the new card or dice. A battle or a new arrival does not move it. */
function showNewStep(view) {
  const step = `${table.game.moment(view)}/${table.game.nextLabel(view)}`;
  if (lastStep && step !== lastStep && byId("moment").getBoundingClientRect().top < 0) byId("moment").scrollIntoView();
  lastStep = step;
}

function seatButton({ seat, name }) {
  const onclick = () => sit(seat, "seat-problem");
  return html("button.button.quiet", { type: "button", onclick }, seatBadge(seat), name);
}

function rosterLine({ seat, name, seated }) {
  const mine = seat === table.seat;
  const link = (words, onclick) => html("button.link", { type: "button", onclick }, words);
  return html(
    "li",
    seatBadge(seat),
    html("span.name", name),
    seated && html("span.hint", mine ? "you" : "joined"),
    seated && (mine || table.isHost) && link(mine ? "Leave seat" : "Free seat", () => free(seat)),
    !seated && !table.seat && link("This is me", () => sit(seat, "roster-problem")),
  );
}

function sit(seat, problem) {
  return attempt(byId(problem), async () => {
    const { token, version } = await call("POST", `${path}/seats/${seat}`);
    seatedAt = version;
    remember(code, { seat, seatToken: token });
    table.draw();
  });
}

function free(seat) {
  return attempt(byId("roster-problem"), async () => {
    table.take(await call("DELETE", `${path}/seats/${seat}`, { token: tokenFor(code) }));
  });
}

const speaksFor = ({ seat, seated }) => table.isHost || seat === table.seat || !seated;

function drawHandIn(view) {
  byId("hand-in").hidden = !view.over;
  const isMissing = (seat) => view.leaderboard.missing.includes(seat);
  if (owner === undefined && isMissing(table.seat)) owner = table.seat;
  fill(byId("owners"), [...view.players, ...(view.players.length > 1 ? [SEVERAL] : [])].map(ownerChoice));
  const replaces = owner && !isMissing(owner);
  const advice = "Lay it flat in good light, with the whole page in view.";
  fill(byId("hand-in-hint"), replaces ? `A new photo replaces the one of ${table.nameOf(owner)}'s sheet.` : advice);
  byId("hand-in").classList.toggle("done", !view.leaderboard.missing.length);
}

function ownerChoice(player) {
  const choose = () => {
    owner = player.seat;
    fill(byId("typing-problem"));
    drawHandIn(table.view);
    byId("owners").querySelector(":checked").focus();
  };
  const radio = { type: "radio", name: "owner", checked: player.seat === owner, disabled: !speaksFor(player) };
  return html("label", html("input.unseen", { ...radio, onchange: choose }), html("span", player.name));
}

async function showHostLink() {
  const { url, qr } = await call("GET", `${path}/host-link`, { token: keysFor(code).host });
  const attributes = { viewBox: `0 0 ${qr.size} ${qr.size}`, role: "img", "aria-label": "The host's QR code" };
  fill(byId("host-qr"), svg("svg.qr", attributes, svg("path", { d: qr.path })));
  byId("host-url").value = url;
  byId("host-link").showModal();
}

/** The private link carries the host's token. It is kept only if the table honours it, and leaves the address bar. */
async function acceptHostLink() {
  const token = new URLSearchParams(location.hash.slice(1)).get("host");
  if (!token) return;
  const { host } = await call("GET", `${path}/me`, { token });
  if (host && remember(code, { host: token })) history.replaceState(null, "", location.pathname);
}

async function beginTyping() {
  if (!owner) throw new Error("Whose sheet is it? Tap one name, then type it in.");
  const body = { table: code, seat: owner, draft: true };
  location.assign((await call("POST", "/api/sheets", { body, token: tokenFor(code), patient: true })).url);
}

uploader({
  destination: (isAlone) => ({ path: `${path}/sheets`, fields: { seat: isAlone && owner }, token: tokenFor(code) }),
  isListed: (sheet) => Boolean(sheet.seat),
});
byId("type-in").addEventListener("click", () => attempt(byId("typing-problem"), beginTyping));
byId("just-watch").addEventListener("click", () => {
  remember(code, { watching: true });
  table.draw();
});
byId("show-host-link").addEventListener("click", () => attempt(byId("problem"), showHostLink));
byId("hide-host-link").addEventListener("click", () => byId("host-link").close());
window.addEventListener("hashchange", () => location.reload());
attempt(byId("seat-problem"), acceptHostLink).then(() => table.start());
