// The Adjudicator's corrections, and the log of them that everybody can read.

import { html } from "../js/dom.js";
import { folded, offered, picked, send, stepper, typed } from "./choosing.js";
import { LETTERS, RESOURCES, capital, counted } from "./heraldry.js";
import { placeName } from "./map.js";

const IN_A_YEAR = [["army", "Forces on the map"], ["penny", "A penny on a Power"]];
const ALWAYS = [["land", "Who holds a hex"], ["leader", "A new Leader"], ["ruling", "A ruling, in words"]];

export function corrections(state, table) {
  const [correct] = offered(state, "correct");
  const log = html("ol.koh-sums", state.corrections.map((line) => html("li", table.named(line))));
  return [
    correct && folded(table, "isCorrecting", "Correct something", html("div.koh-task", form(correct, state, table))),
    state.corrections.length > 0 && folded(table, "isLogOpen", `The Adjudicator's log (${state.corrections.length})`, log),
  ];
}

function form(correct, state, table) {
  const kinds = [...RESOURCES.map((each) => [each, capital(each)]), ...(state.turn ? IN_A_YEAR : []), ...ALWAYS];
  const what = table.draft.what || kinds[0][0];
  const [fields, values] = (FORMS[what] || holding)(table, what);
  return [
    picked(table, "what", "What", kinds),
    fields,
    typed(table, "why", what === "ruling" ? "The ruling" : "Why, if you like", { maxlength: 200 }),
    send(table, () => ({ ...correct, what, ...values(), why: table.draft.why || "" }), "Correct it, and log it"),
  ];
}

/** A list to pick from, and what is picked in it. */
function among(table, key, label, options) {
  const [value] = options.find(([each]) => each === table.draft[key]) || options[0];
  return [picked(table, key, label, options), value];
}

const houses = ({ art }) => LETTERS.map((letter) => [letter, art.houses[letter].name]);
const hexes = (table, isFit) => among(table, "hex", "Where", table.art.hexes.filter(isFit).map((hex) => [hex.name, placeName(hex)]));
const numberIn = ({ draft }, key, usual) => (key in draft ? draft[key] : usual);

function holding(table, resource) {
  const [whose, house] = among(table, "house", "Whose", houses(table));
  const [where, place] = among(table, "place", "Where", [["hand", "In hand"], ["star", "On its Side of the Star"]]);
  const by = numberIn(table, "by", 1);
  const words = `${by < 0 ? "Take" : "Give"} ${counted(Math.abs(by), resource)}`;
  return [[whose, where, stepper(table, "by", by, [-99, 99], words)], () => ({ house, star: place === "star", by })];
}

/** Each gives its fields, and a function for their values. */
const FORMS = {
  land(table) {
    const [where, hex] = hexes(table, ({ home }) => !home);
    const [whose, house] = among(table, "house", "Whose", [...houses(table), ["wild", "Nobody's"]]);
    return [[where, whose], () => ({ hex, house: house === "wild" ? null : house })];
  },
  army(table) {
    const [[where, hex], count] = [hexes(table, () => true), numberIn(table, "left", 0)];
    return [[where, stepper(table, "left", count, [0, 99], counted(count, "forces"))], () => ({ hex, count })];
  },
  penny(table) {
    const [where, hex] = hexes(table, ({ power }) => power);
    const [how, penny] = among(table, "penny", "The penny", [["on", "Put it on"], ["off", "Take it off"]]);
    return [[where, how], () => ({ hex, penny: penny === "on" })];
  },
  leader(table) {
    const [whose, house] = among(table, "house", "Whose", houses(table));
    return [[whose, typed(table, "heir", "The heir's name", { maxlength: 30 })], () => ({ house, name: table.draft.heir || "" })];
  },
  ruling: () => [[], () => ({})],
};
