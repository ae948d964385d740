// Sends the photo chosen in the page's uploader, and shows how far it has got.

import { attempt, call } from "./api.js";
import { byId, fill } from "./dom.js";

const MEGABYTE = 1e6;

/** `destination()` gives `{path, fields, token}`. `check()` may throw, to keep the camera shut. Returns the sender. */
export function uploader({ destination, onReport, onStart = () => {}, check = () => {} }) {
  const box = byId("uploader");
  const [bar, status, problem] = ["progress", ".status", ".problem"].map((part) => box.querySelector(part));

  function onProgress(share) {
    if (share < 1) bar.value = share;
    else bar.removeAttribute("value");
    fill(status, share < 1 ? `Sending the photo… ${Math.floor(share * 100)}%` : "Reading the sheet…");
  }

  function setBusy(busy) {
    box.classList.toggle("busy", busy);
    bar.hidden = !busy;
    fill(status);
  }

  async function post(photo) {
    check();
    const limit = Number(box.dataset.limit);
    if (photo.size > limit) throw new Error(`That file is over ${limit / MEGABYTE} MB. Send a smaller photo.`);
    const { path, fields, token } = destination();
    const body = new FormData();
    body.append("photo", photo);
    for (const [name, value] of Object.entries(fields)) if (value) body.append(name, value);
    onProgress(0);
    onReport(await call("POST", path, { body, token, onProgress, patient: true }));
  }

  async function upload(photo) {
    if (!photo || box.classList.contains("busy")) return;
    onStart();
    setBusy(true);
    await attempt(problem, () => post(photo));
    setBusy(false);
  }

  for (const input of box.querySelectorAll("input")) {
    input.addEventListener("click", (event) => {
      try {
        check();
      } catch (error) {
        event.preventDefault();
        fill(problem, error.message);
      }
    });
    input.addEventListener("change", async () => {
      await upload(input.files[0]);
      // So that choosing the same file again counts as a change.
      input.value = "";
    });
  }
  return upload;
}
