// Dice, cards and moves, as the TV and a phone both draw them. Every word here is the game's author's, and stays text.

import { html, icon, svg } from "../js/dom.js";
import { listed } from "../js/words.js";

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const MOST_VALUES = 6;
const PALE = 150;

/** With `*bold*` in it. */
export const prose = (words) => words.split("*").map((piece, index) => (index % 2 ? html("b", piece) : piece));

/** Sets `--hue`, `--on-hue` for what is drawn on it, and `--deep-hue` for words on parchment. */
export function tinted(element, colour) {
  const parts = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  const brightness = 0.3 * parts[0] + 0.59 * parts[1] + 0.11 * parts[2];
  const deep = parts.map((part) => Math.round(part * Math.min(1, 70 / Math.max(brightness, 1))));
  element.style.setProperty("--hue", colour);
  element.style.setProperty("--on-hue", brightness > PALE ? "#17293a" : "#fff");
  element.style.setProperty("--deep-hue", `rgb(${deep})`);
  return element;
}

function sign(strokes) {
  const lines = strokes.map((points) => svg("polyline", { points: points.join(" ") }));
  return svg("svg.own-sign.pen", { viewBox: "0 0 100 100", "aria-hidden": "true" }, lines);
}

const signFor = (value, { art }) => Object.keys(art.signs).includes(value) && sign(art.signs[value]);

function pips(count) {
  const pip = (place) => svg("circle", { cx: 5 + (place % 3) * 5, cy: 5 + Math.floor(place / 3) * 5, r: 1.85 });
  return svg("svg.own-pips", { viewBox: "0 0 20 20" }, PIPS[count - 1].map(pip));
}

function die({ label, face, colour, icon: picture, pips: hasPips, is_named: isNamed }, table) {
  const plain = html(String(face).length > 2 ? "small" : "b", face);
  const shown = hasPips ? pips(face) : picture ? icon(picture) : signFor(face, table) || plain;
  const isWord = typeof face === "string" && shown !== plain;
  return html(
    "li.own-die",
    tinted(html("span.own-face", { role: "img", "aria-label": `A die showing ${face}` }, shown), colour),
    (isNamed || isWord) && html("span.own-name", isWord ? face : label),
  );
}

function card({ label, hint, icon: picture, colour, value }, table) {
  const drawn = signFor(value, table);
  const art = picture ? icon(picture) : drawn || html("b", typeof value === "number" ? value : label[0]);
  const words = html("p", picture && drawn, html("span", prose(hint)));
  return tinted(html("li.own-card", html("h2", label), html("div.own-art", art), words), colour);
}

export function draws({ dice, cards }, table) {
  const crowd = dice.length + 2 * cards.length;
  return (
    crowd > 0 &&
    html(
      "ul.own-draws",
      { class: crowd > 9 ? "packed" : crowd > 6 && "crowded" },
      cards.map((each) => card(each, table)),
      dice.map((each) => die(each, table)),
    )
  );
}

function offer({ label, icon: picture, colour, values, where }) {
  const some = values.length > MOST_VALUES ? [...values.slice(0, MOST_VALUES), "…"] : values;
  const what = [some.join(" · "), where].filter(Boolean).join(", in ");
  return tinted(html("li", picture && icon(picture), html("span", label), what && html("b", what)), colour);
}

/** Each with what this round's dice and cards let it mark. */
export function moves(state, hasOffers) {
  const move = ({ say, times, offers }) =>
    html(
      "li",
      { class: !offers.length && "idle" },
      html("p", prose(say), times > 1 && html("b", ` × ${times}`), !offers.length && html("i", " Not this round.")),
      hasOffers && offers.length > 0 && html("ul.own-offers", offers.map(offer)),
    );
  return state.moves.length > 0 && html("ol.own-moves.paper", state.moves.map(move));
}

export function opening({ art }) {
  const emblem = html("div.own-emblem", icon(art.icon || "dice"));
  const steps = art.steps.length ? art.steps : ["Take a sheet and a pen."];
  return html(
    "section.own-opening.paper",
    tinted(html("header", emblem, html("div", html("h2", art.label), html("p", art.hint))), art.colour),
    html(
      "ol",
      steps.map((step) => html("li", prose(step))),
    ),
  );
}

export const CLOSING = "Add up your score, and then photograph your sheet.";

/** For a screen reader, which would otherwise hear only the round. */
export function spoken({ state: { phase, dice, cards } }) {
  if (phase !== "round") return phase === "over" ? CLOSING : "Take a sheet and a pen.";
  const faces = dice.map(({ label, face, is_named: isNamed }) => (isNamed ? `${label} ${face}` : String(face)));
  const turned = cards.length ? `${listed(cards.map(({ label }) => label))}. ` : "";
  return turned + (faces.length ? `The dice show ${listed(faces)}.` : "");
}
