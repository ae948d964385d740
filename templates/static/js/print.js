// The Print page: the preview follows the options, one request at a time.

import { attempt, send } from "./api.js";
import { byId, fill } from "./dom.js";
import "./map_field.js";

const form = byId("options");
const leaf = byId("leaf");
let page = 1;
let drawing = false;

function wanted() {
  const query = new URLSearchParams(new FormData(form));
  query.set("page", page);
  return query;
}

async function draw(query) {
  if (!query.has("only")) throw new Error("Nothing is ticked. Choose at least one thing to print.");
  const answer = await send("GET", `${form.dataset.preview}?${query}`, { type: "blob", patient: true });
  const [shown, pages] = [Number(query.get("page")), Number(answer.getResponseHeader("X-Page-Count"))];
  URL.revokeObjectURL(leaf.src);
  leaf.src = URL.createObjectURL(answer.response);
  leaf.hidden = false;
  fill(byId("folio"), `Page ${shown} of ${pages}`);
  byId("earlier").onclick = () => turnTo(shown - 1);
  byId("later").onclick = () => turnTo(shown + 1);
  byId("earlier").disabled = shown === 1;
  byId("later").disabled = shown === pages;
}

async function turnTo(number) {
  page = number;
  if (drawing) return;
  drawing = true;
  byId("preview").classList.add("stale");
  let drawn = null;
  while (drawn !== String(wanted())) {
    drawn = String(wanted());
    await attempt(byId("problem"), () => draw(wanted()));
  }
  const failed = byId("problem").textContent !== "";
  byId("preview").classList.toggle("stale", failed);
  byId("get-pdf").disabled = failed;
  drawing = false;
}

form.addEventListener("input", () => turnTo(1));
window.addEventListener("pageshow", () => turnTo(page));
