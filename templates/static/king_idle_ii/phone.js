// One player's hand, how near it is to a Kingdom, and their choices, which stay under the thumb.

import { button } from "../js/controls.js";
import { html } from "../js/dom.js";
import { story } from "../js/turns.js";
import { listed } from "../js/words.js";
import { effect, face, kingdomRow, titleOf } from "./cards.js";
import { askWords, cardsIn, playButton, waysToPlay } from "./choices.js";
import { inTheMiddle, piles, players, waitingWords } from "./middle.js";

const LINES = 6;
const OF_EVERY_TURN = ["draw", "declare", "end"];

export function stage(state, table) {
  if (state.result) return ending(state, table);
  if (!table.view.round) return null;
  return html(
    "div.idle",
    state.hand && [hand(state, table), progress(state, table)],
    html("section.paper.panel.the-table", { "aria-label": "The table" }, players(state, table), piles(state, table), story(state, table, LINES)),
    tray(state, table),
  );
}

function ending({ result, kingdoms }, table) {
  const holding = ({ seat }) => [html("h3", { dir: "auto" }, table.nameOf(seat)), kingdomRow(kingdoms[seat - 1], table.art)];
  return html("section.idle.paper.panel.kingdoms", html("h2", "The Kingdoms"), result.places.map(holding));
}

function progress({ kingdom, cursed, seat, must_wait: mustWait }, { art }) {
  const filled = Object.values(kingdom.slots).filter((cards) => cards.length).length;
  const bars = [...new Set(kingdom.barred_by)].map(titleOf).concat(cursed === seat ? ["the Witch"] : []);
  const warning = bars.length ? `Barred by ${listed(bars)}.` : mustWait && "You may declare from your next turn.";
  return html(
    "section.nearest",
    html("h2", filled ? `${titleOf(kingdom.territory)}: ${filled} of 5` : "Your Kingdom"),
    kingdomRow(kingdom, art),
    warning && html("p.barred", warning),
  );
}

function hand(state, table) {
  const card = (name, index) => {
    const isChosen = table.draft.index === index;
    const isLive = state.actions.some((action) => cardsIn(action).includes(name));
    const isNew = state.hand.slice(index).filter((each) => each === name).length <= state.fresh.filter((each) => each === name).length;
    const choose = () => table.pick({ index: isChosen ? null : index, type: null, target: null });
    const attributes = { "aria-pressed": String(isChosen), "data-focus": `card-${index}`, "data-card": name };
    return html("li", button(isLive ? "held.live" : "held", choose, attributes, face(name, table.art), isNew && html("span.new", "New")));
  };
  const cards = state.hand.length ? html("ul.hand", state.hand.map(card)) : html("p", "You have no cards.");
  return html("section.own-hand", html("h2", "Your hand"), cards);
}

function tray(state, table) {
  const chosen = state.hand && state.hand[table.draft.index];
  return html("section.paper.tray", { "aria-label": "Your choices" }, chosen ? aboutCard(chosen, state, table) : prompt(state, table));
}

function aboutCard(name, state, table) {
  const ways = state.actions.filter((action) => cardsIn(action).includes(name));
  const putBack = button("button.quiet", () => table.pick({ index: null, type: null, target: null }), {}, "Back");
  return [
    html("div.heading", html("h3", titleOf(name)), putBack),
    html("p.effect", effect(name, table.art)),
    ways.length > 0 && waysToPlay(ways, state, table),
  ];
}

function prompt(state, table) {
  const { actions, ask } = state;
  const card = inTheMiddle(state);
  const words = actions.length ? askWords(state, table) : waitingWords(state, table);
  const loose = actions.filter((action) => !OF_EVERY_TURN.includes(action.type) && (ask.step === "witch" || !cardsIn(action).length));
  return [
    html("p.latest", table.named(state.lines[state.lines.length - 1])),
    html("div.asked", card && face(card, table.art), html("p", words)),
    loose.length > 0 && html("div.buttons", loose.map((action) => playButton(action, state, table))),
    actions.some(({ type }) => OF_EVERY_TURN.includes(type)) && turnButtons(state, table),
  ];
}

/** Each keeps its own place, so that a double tap on Draw cannot end the turn. */
function turnButtons(state, table) {
  const offered = (type) => state.actions.find((action) => action.type === type);
  const step = (type, words) => (offered(type) ? playButton(offered(type), state, table, words) : button("button.quiet", null, { disabled: true }, words));
  return html("div.turn-buttons", offered("declare") && step("declare", "Kingdom!"), step("draw", "Draw"), step("end", "End turn"));
}
