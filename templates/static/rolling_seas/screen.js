// Rolling Seas on the TV. The server's view holds every rule and number; this only draws it.

import { html, icon } from "../js/dom.js";
import { listed } from "../js/words.js";
import { battleButton, battleReports } from "./battles.js";
import { card, cardBack, handovers, homePort, orders, turns } from "./cards.js";
import { POINTS, exploration, winds } from "./dice.js";

export function moment({ state }) {
  return { setup: "Set up", over: "Voyage's end" }[state.phase] || `Round ${state.round} of ${state.rounds}`;
}

export function nextLabel({ state }) {
  if (state.phase === "card") return "Roll the dice";
  if (state.phase === "setup") return "Set sail";
  return state.round === state.rounds ? "End the voyage" : "Next card";
}

/** The rounds, as a course that the ship sails along. */
export function course({ state }) {
  const stop = (_, index) =>
    html("li", { class: index < state.round && "sailed" }, index === state.round && icon("ship"));
  return html("ol.course", { "aria-hidden": "true" }, Array.from({ length: state.rounds + 1 }, stop));
}

export const hostTools = battleButton;

export function tv(view, table) {
  return SCENES[view.state.phase](view.state, table);
}

/** Beside a player's name: their place in the race to a third monolith. */
export function badge(seat, { state }) {
  const claim = state.monoliths.claims.find((each) => each.seat === seat);
  if (!claim) return null;
  const label = { role: "img", "aria-label": `Third monolith: ${claim.place}` };
  return html("span.claim", label, icon("monolith"), claim.rank);
}

export function news({ state }, before, table) {
  const isNew = ({ seat }) => !before.state.monoliths.claims.some((claim) => claim.seat === seat);
  const claim = state.monoliths.claims.find(isNew);
  if (!claim) return null;
  const place = claim.place === "later" ? "" : ` ${claim.place}`;
  return `${table.nameOf(claim.seat)} reached a third monolith${place}${claim.reward ? `: ${claim.reward}` : ""}.`;
}

/** For a screen reader, which would otherwise hear only the round. */
export function spoken({ state: { phase, cards, dice, instruction } }) {
  if (phase === "dice") {
    const directions = listed(dice.winds.map(({ direction }) => POINTS[direction]));
    return `The winds are ${directions}, and the exploration die shows ${dice.exploration}.`;
  }
  if (phase === "over" || !cards.length) return instruction;
  return cards.map((each) => `${each.name}. ${each.instruction}`).join(" ");
}

export const noise = ({ state: { phase } }) => ({ card: "card", dice: "dice" })[phase];

const numbered = (number, words) => html("h2.step", html("span", number), words);

function starter(drawn, index, table) {
  return html(
    "div.starter",
    numbered(index + 1, index ? "Then this one" : "Draw this shape"),
    card(drawn, table),
    html("div.starter-words", html("p", drawn.instruction), handovers(drawn, table)),
  );
}

/** With the box, or with a real deck, the cards lie on the table and not here. */
const ownDeck = (instruction) => [cardBack(), html("div.briefing", html("p.orders", instruction))];

const SCENES = {
  setup: ({ cards, instruction }, table) =>
    html(
      "div.scene-setup",
      cards.map((each, index) => starter(each, index, table)),
      cards.length
        ? homePort(table, numbered(cards.length + 1, "Then choose a home port"))
        : html("div.own-deck", ownDeck(instruction)),
    ),

  card: ({ cards: [drawn], instruction }, table) =>
    html(
      "div.scene-card",
      drawn
        ? [card(drawn, table), html("div.briefing", orders(drawn), turns(drawn, table), handovers(drawn, table))]
        : ownDeck(instruction),
    ),

  dice(state, table) {
    const reminder = [
      state.cards.length ? card(state.cards[0], table) : cardBack(),
      html("p.turn-words", state.instruction),
      state.battles.open.length > 0 &&
        html("p.ambush-words", icon("ambush"), "Ambushed? Fight from a phone or the menu."),
    ];
    return html(
      "div.scene-dice",
      winds(state.dice),
      exploration(state.dice),
      html("div.aside", battleReports(state, table) || reminder),
    );
  },

  over: (state) => html("p.scene-over", state.instruction),
};
