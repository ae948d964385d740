// Plays over the TV's leaderboard whichever replay the table asks for, and then gives the screen back.

import { attempt, call } from "./api.js";
import { byId, fill, html } from "./dom.js";
import { loadPlayer } from "./replay_player.js";

const LINGER_MS = 12000;
const BACK_KEYS = ["Backspace", "BrowserBack", "GoBack", "MediaStop"];

let asked;
let open = null;

/** Takes each view of the table. A request is played once, and never by a TV that came after the table moved on. */
export function followReplays(view, folder) {
  const version = view.replay && view.replay.version;
  if (version === asked) return;
  const isFirstView = asked === undefined;
  asked = version;
  if (open) open.close();
  if (!version || view.replay.ended) return;
  if (history.state === requestIn(view)) return sayEnded(view);
  if (isFirstView && version !== view.version) return;
  // The page's history outlasts a reload.
  history.replaceState(requestIn(view), "");
  open = theatre(view.replay.sheet, folder);
  open.addEventListener("close", () => asked === version && sayEnded(view));
}

const requestIn = ({ code, replay }) => `${code}/${replay.version}`;

/** So that phones stop offering to close it. If this is lost, that offer still works. */
function sayEnded({ code, replay }) {
  call("PUT", `/api/tables/${code}/replay/ended`, { body: { version: replay.version } }).catch(() => {});
}

function theatre(sheet, folder) {
  const leave = html("button.button.quiet", { type: "button", onclick: () => dialog.close() }, "Leaderboard");
  const waiting = html("p.replay-waiting", { role: "status" }, "Getting the replay ready…");
  const dialog = html("dialog.theatre", { "aria-label": "Replay" }, waiting);
  let player = null;
  let linger = null;

  function onChange(reel) {
    clearTimeout(linger);
    if (reel.isOver && dialog.open) linger = setTimeout(() => dialog.close(), LINGER_MS);
  }

  function onKey(event) {
    if (BACK_KEYS.includes(event.key)) dialog.close();
    else if (player) player.onKey(event);
  }

  async function start() {
    player = await loadPlayer(sheet, folder, leave, onChange);
    if (!dialog.open) return;
    fill(dialog, player.element);
    player.start(true);
    player.toggle.focus();
  }

  document.addEventListener("keydown", onKey);
  dialog.addEventListener("close", () => {
    document.removeEventListener("keydown", onKey);
    if (player) player.reel.pause();
    dialog.remove();
  });
  document.body.appendChild(dialog).showModal();
  attempt(byId("problem"), start).then(() => player || dialog.close());
  return dialog;
}
