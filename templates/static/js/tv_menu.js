// The TV's menu, which has all that OK and the arrows do not do by themselves, and the code for a latecomer.

import { byId, fill, html } from "./dom.js";
import { canSound, isSounding, switchSound } from "./sound.js";

const menu = byId("menu");
const root = document.documentElement;
/** An old TV knows full screen only by its prefixed names. */
const [enter, leave, filled] = root.requestFullscreen
  ? ["requestFullscreen", "exitFullscreen", "fullscreenElement"]
  : ["webkitRequestFullscreen", "webkitExitFullscreen", "webkitFullscreenElement"];

export function openMenu(table, scores) {
  const { view, canDrive } = table;
  const choice = (words, onclick) => html("button.button.quiet", { type: "button", onclick }, words);
  const soundWords = () => `Turn sound ${isSounding() ? "off" : "on"}`;
  const sound = choice(soundWords(), (event) => {
    event.stopPropagation();
    switchSound();
    fill(sound, soundWords());
  });
  fill(
    byId("choices"),
    choice("Back to the game", () => {}),
    table.game.hostTools(view, table),
    view.over && canDrive && choice("Rematch", () => byId("again").click()),
    scores.canTell && choice(scores.isTold ? "Tell the scores again" : "Tell the scores so far", () => scores.tell()),
    canSound && sound,
    root[enter] && choice(document[filled] ? "Leave full screen" : "Full screen", switchFullScreen),
    html("a.button.quiet", { href: `/t/${table.code}` }, "Rules, seats and settings"),
  );
  menu.showModal();
}

function switchFullScreen() {
  // A browser may refuse, and the page is then as it was.
  Promise.resolve(document[filled] ? document[leave]() : root[enter]()).catch(() => {});
}

byId("choices").addEventListener("click", (event) => event.target.closest("button") && menu.close());
