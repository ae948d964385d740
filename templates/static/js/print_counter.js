// What every tab of the Print page does: the preview follows the form, one request at a time, and the downloads match it.

import { attempt, send } from "./api.js";
import { byId, fill, html } from "./dom.js";
import { followWhens, recallPrinter } from "./print_form.js";
import { counted } from "./words.js";

const TYPING_PAUSE_MS = 450;
const GONE = 404;
const form = byId("options");
const leaf = byId("leaf");
const NO_SOURCE = { ready: async () => true, lost: null };

/**
 * `source.ready()` puts any uploads in the form, and is false while there is nothing to print. `source.lost()` is
 * told that the server has forgotten them. Returns the function to call when the source changes.
 */
export function openCounter(source = NO_SOURCE) {
  let [page, drawing, asked, timer] = [null, false, 0, null];

  /** Any upload that the server has lost is sent again, once. */
  async function fetched(ending, more) {
    const get = () => send("GET", `${form.dataset.address}${ending}?${query(more)}`, { type: "blob", patient: true });
    return get().catch(async (error) => {
      if (error.status !== GONE || !source.lost) throw error;
      source.lost();
      await source.ready();
      return get();
    });
  }

  async function draw() {
    fill(byId("notes"));
    if (!(await source.ready())) return showNothing();
    const answer = await fetched("/preview", page ? { page } : {});
    showPage(answer.response, JSON.parse(answer.getResponseHeader("X-Preview")), turnTo);
  }

  async function turnTo(number) {
    [page, asked] = [number, asked + 1];
    if (drawing) return;
    drawing = true;
    byId("preview").classList.add("stale");
    for (let drawn = 0; drawn !== asked; ) {
      drawn = asked;
      await attempt(byId("problem"), draw);
    }
    const failed = byId("problem").textContent !== "";
    byId("preview").classList.toggle("stale", failed);
    if (failed || leaf.hidden) fill(byId("advice"));
    byId("said").tabIndex = byId("said").textContent.trim() ? 0 : -1;
    offerDownloads(!failed && !leaf.hidden && !timer);
    drawing = false;
  }

  function changed({ target } = {}) {
    if (target && target.matches("#home, [type=file]")) return;
    followWhens();
    clearTimeout(timer);
    // What is typed or sent is not yet among the form's uploads.
    if (source.lost) offerDownloads(false);
    const redraw = () => {
      timer = null;
      turnTo(null);
    };
    timer = setTimeout(redraw, target && target.matches("textarea, .words, [type=number]") ? TYPING_PAUSE_MS : 0);
  }

  recallPrinter(changed);
  followWhens();
  form.addEventListener("input", changed);
  window.addEventListener("pageshow", () => turnTo(page));
  for (const button of form.querySelectorAll("[data-format]")) button.onclick = () => saveZip(button, fetched);
  return changed;
}

function query(more) {
  const asked = new URLSearchParams(new FormData(form));
  for (const [name, value] of Object.entries(more)) asked.set(name, value);
  return asked;
}

function offerDownloads(isReady) {
  for (const button of form.querySelectorAll("#get-pdf, [data-format]")) button.disabled = !isReady;
}

function showNothing() {
  leaf.hidden = byId("jump").hidden = byId("earlier").disabled = byId("later").disabled = true;
  byId("awaited").hidden = false;
  fill(byId("folio"));
}

function showPage(picture, { page, pages, sides, parts, summary, notes }, turnTo) {
  URL.revokeObjectURL(leaf.src);
  leaf.src = URL.createObjectURL(picture);
  [leaf.hidden, byId("awaited").hidden] = [false, true];
  fill(byId("folio"), `Page ${page} of ${pages}`);
  fill(byId("notes"), notes.map((note) => html("li", note)));
  fill(byId("advice"), summary && `${summary}. `, `Print ${counted(pages, "page")} at actual size`, sides && `, on ${sides}`, ".");
  byId("earlier").onclick = () => turnTo(page - 1);
  byId("later").onclick = () => turnTo(page + 1);
  byId("earlier").disabled = page === 1;
  byId("later").disabled = page === pages;
  const jump = fill(byId("jump"), parts.map(([title, first]) => html("option", { value: first }, title)));
  jump.selectedIndex = parts.filter(([, first]) => first <= page).length - 1;
  jump.hidden = parts.length < 2;
  jump.onchange = () => turnTo(Number(jump.value));
}

async function saveZip(button, fetched) {
  button.disabled = true;
  await attempt(byId("zipping"), async () => {
    fill(byId("zipping"), "Drawing the pictures…");
    const answer = await fetched(".zip", { format: button.dataset.format, home: byId("home").value });
    const [, download] = /filename="(.+)"/.exec(answer.getResponseHeader("Content-Disposition"));
    html("a", { href: URL.createObjectURL(answer.response), download }).click();
    fill(byId("zipping"), `Saved as ${download}.`);
  });
  button.disabled = false;
}
