// The Play page: names and options in, a table out.

import { attempt, call } from "./api.js";
import { byId, fill } from "./dom.js";
import { lastHosted, remember } from "./keyring.js";
import "./map_field.js";

const form = byId("setup");
const boxes = [...form.querySelectorAll("[name=player]")];
const names = () => boxes.map((box) => box.value.trim()).filter(Boolean);

/** There is always one empty line for the next name. */
function refresh() {
  boxes.forEach((box, index) => {
    if (boxes.slice(Math.max(index - 1, 0)).some((later) => later.value.trim())) box.parentElement.hidden = false;
  });
  const query = new URLSearchParams({ game: form.dataset.game, players: names().length || "", map: byId("map").value });
  byId("print-for-table").href = `/print?${query}`;
}

async function openTable() {
  if (!names().length) throw new Error("Nobody is playing yet. Type at least one name.");
  const options = { map: Number(byId("map").value) };
  for (const box of form.querySelectorAll("[data-switch]")) options[box.dataset.switch] = box.checked;
  const table = await call("POST", "/api/tables", { body: { game: form.dataset.game, players: names(), options } });
  const kept = remember(table.code, { host: table.host_token });
  location.assign(`/t/${table.code}${kept ? "" : `#host=${table.host_token}`}`);
}

async function offerLastTable(code) {
  const view = await call("GET", `/api/tables/${code}`).catch(() => null);
  if (!view || (view.over && !view.leaderboard.missing.length)) return;
  fill(byId("resume").firstElementChild, `Back to your table ${code}, in round ${view.round}`).href = `/t/${code}`;
  byId("resume").hidden = false;
}

form.addEventListener("input", refresh);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  byId("open").disabled = true;
  await attempt(byId("problem"), openTable);
  byId("open").disabled = false;
});
// Enter after a name asks for the next one; on an empty line it opens the table.
boxes.slice(0, -1).forEach((box, index) => {
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !box.value.trim()) return;
    event.preventDefault();
    boxes[index + 1].focus();
  });
});
window.addEventListener("pageshow", refresh);
if (lastHosted()) offerLastTable(lastHosted());
