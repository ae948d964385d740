// A user's own game on a phone: the round's dice and cards, and all that they allow.

import { byId, html } from "../js/dom.js";
import { redraw } from "../js/steady.js";
import { CLOSING, draws, moves, opening } from "./pieces.js";

export { spoken } from "./pieces.js";

export function stage({ state }, table) {
  redraw(byId("stage"), [state.round, state.phase], () => past(state, table));
}

export function past(state, table) {
  if (state.phase !== "round") return state.phase === "over" ? html("p.own-closing", CLOSING) : opening(table);
  return html("div.own-round", draws(state, table), moves(state, true));
}
