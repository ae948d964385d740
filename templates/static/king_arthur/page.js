// Merlin's page: what he is telling, and at the end, what everybody did.

import { attempt } from "../js/api.js";
import { button } from "../js/controls.js";
import { byId, fill, html } from "../js/dom.js";
import { canSound, isSounding, switchSound } from "../js/sound.js";
import { arms, die, sign, titled } from "./pieces.js";
import { canSpeak, hush, tell } from "./voice.js";

const CONFLICT = 409;

export function heading({ page }, table) {
  return html("header", html("span.portrait", sign(page.who)), html("h2", page.title), soundSwitch(page.beats, table));
}

/** Turning it on tells the page again. */
export function soundSwitch(beats, table) {
  const words = () => (isSounding() ? "Hush" : canSpeak ? "Hear Merlin" : "Sound on");
  const toggle = () => {
    switchSound();
    hush();
    tell(beats, table);
    fill(control, words());
  };
  const control = button("button.quiet.voice", toggle, { "data-focus": "voice" }, words());
  return canSound && control;
}

export function botNote({ turn }, table) {
  if (!table.view.players[turn - 1].bot) return null;
  const mayHurry = table.canDrive || table.seat;
  return html(
    "div.bot-note",
    html("p.hint", "The bot waits for Merlin to finish."),
    mayHurry && button("button.quiet", () => hurry(table), { "data-focus": "hurry" }, "Skip"),
  );
}

/** If the bot has just moved by itself, or for somebody else's tap, there is nothing to complain of. */
function hurry(table) {
  const { countdown } = table.view.pace;
  const unlessLate = (error) => error.status === CONFLICT || Promise.reject(error);
  if (countdown) attempt(byId("problem"), () => table.act({ type: "hurry", since: countdown.since }).catch(unlessLate));
}

export function telling({ page }, table) {
  const beat = ({ kind, text, tone }, index) =>
    text &&
    kind !== "honour" &&
    html(
      `p.told-${kind}`,
      { class: tone, "data-heard": index < page.heard },
      kind === "lesson" && sign("owl"),
      /^harp/.test(tone) && sign("lyre"),
      kind === "throw" && thrown(page.throw),
      table.named(text),
    );
  return html("div.telling", page.beats.map(beat));
}

function thrown({ faces, bonus }) {
  return html("span.dice", faces.map(die), bonus > 0 && html("span.count.sword", sign("sword"), html("b", `+${bonus}`)));
}

export function statistics({ statistics: rows, knights, quest }, table) {
  const head = (row) =>
    html("th", { scope: "col" }, arms(knights[row.seat - 1], table), html("b", { dir: "auto" }, table.nameOf(row.seat)), html("small", row.epithet));
  const line = ([what, label]) =>
    rows.some((row) => row[what]) && html("tr", html("th", { scope: "row" }, label), rows.map((row) => html("td", row[what])));
  return [
    html("table.deeds", html("thead", html("tr", html("td"), rows.map(head))), html("tbody", Object.entries(table.art.statistics).map(line))),
    !table.view.options.unrecorded && questLine(quest, table),
  ];
}

export function questLine({ pieces, stage, is_found: isFound }, { art }) {
  const sought = stage ? `stage ${stage} is done` : `${pieces} of the map's ${art.map_pieces} pieces`;
  return html("p.quest-line", sign("holy-grail"), isFound ? " The Grail is found." : ` The Grail quest: ${sought}.`);
}

export function muster({ knights }, table) {
  const seated = knights.slice(0, table.view.players.length);
  const entry = (knight) => html("li", arms(knight, table), html("span", html("b", { dir: "auto" }, table.nameOf(knight.seat)), ` is ${knight.livery}`));
  return [
    html("ul.sights.muster", seated.map(entry)),
    html("p", `Stand your knights on the Stone. Each takes a crest and one of every card: ${Object.keys(knights[0].cards).map(titled).join(", ")}.`),
  ];
}
