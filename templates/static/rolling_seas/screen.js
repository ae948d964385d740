// Rolling Seas on the TV and on a phone. The server's view holds every rule and number; this only draws it.

import { html, icon } from "../js/dom.js";
import { battleButton, battleReports } from "./battles.js";
import { card, handovers, homePort, orders, turns } from "./cards.js";
import { exploration, winds } from "./dice.js";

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

export function phone(view, table) {
  return [tv(view, table), battleButton(view, table)];
}

const SCENES = {
  setup: (state, table) =>
    html(
      "div.scene-setup",
      state.cards.map((each) =>
        html(
          "div.starter",
          card(each, table),
          html("div.starter-words", html("p", each.instruction), handovers(each, table)),
        ),
      ),
      homePort(table),
    ),

  card: ({ cards: [drawn] }, table) =>
    html(
      "div.scene-card",
      card(drawn, table),
      html("div.briefing", orders(drawn), turns(drawn, table), handovers(drawn, table)),
    ),

  dice(state, table) {
    const battles = battleReports(state, table);
    return html(
      "div.scene-dice",
      winds(state.dice),
      exploration(state.dice),
      html("div.aside", battles || [card(state.cards[0], table), html("p.turn-words", state.instruction)]),
    );
  },

  over: (state) => html("p.scene-over", state.instruction),
};
