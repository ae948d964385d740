// The Score page: photos are chosen or dropped, or a sheet is begun with no photo.

import { attempt, call } from "./api.js";
import { byId } from "./dom.js";
import { lastDraft, rememberDraft } from "./keyring.js";
import { uploader } from "./uploader.js";

const draws = () => byId("draws").files[0];
const upload = uploader({ destination: () => ({ path: "/api/score", fields: { draws: draws() } }) });

async function beginTyping() {
  const text = draws() ? await new Response(draws()).text() : null;
  const map = byId("map") ? Number(byId("map").value) : undefined;
  const body = { game: byId("typing").dataset.game, map, draws: text, draft: true };
  const sheet = await call("POST", "/api/sheets", { body, patient: true });
  rememberDraft(sheet.id);
  location.assign(sheet.url);
}

async function offerLastDraft() {
  const sheet = lastDraft() && (await call("GET", `/api/sheets/${lastDraft()}`).catch(() => null));
  byId("resume").hidden = !sheet || sheet.status !== "draft";
  if (sheet) byId("resume").href = sheet.url;
}

/** The files of a dropped entry, which may be a folder. Hidden ones are the system's own. */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const [reader, entries] = [entry.createReader(), []];
  const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await more(); some.length; some = await more()) entries.push(...some);
  entries.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  return [].concat(...(await Promise.all(entries.map(filesIn))));
}

async function drop({ items, files }) {
  const entries = [...items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  upload(entries.length ? [].concat(...(await Promise.all(entries.map(filesIn)))) : [...files]);
}

byId("type-in").addEventListener("click", () => {
  byId("typing").hidden = false;
  byId("typing").elements[0].focus();
  byId("typing").scrollIntoView({ block: "nearest" });
});
byId("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(byId("typing-problem"), beginTyping);
});
window.addEventListener("pageshow", offerLastDraft);
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    document.body.classList.toggle("dropping", type === "dragover");
    if (event.target === byId("draws")) return;
    event.preventDefault();
    if (type === "drop") drop(event.dataTransfer);
  });
}
