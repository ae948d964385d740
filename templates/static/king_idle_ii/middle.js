// What everybody can see: the piles, the players, and what the table is waiting for.

import { html } from "../js/dom.js";
import { seatBadge } from "../js/table.js";
import { counted } from "../js/words.js";
import { back, face, titleOf } from "./cards.js";

const MOST_BACKS = 12;

export const people = (count) => counted(count, "person", "people");

export function piles({ pickup, discards, top_discards: top }, { art }) {
  const empty = () => html("span.idle-card.gap", "Empty");
  const pile = (kind, cards, words, count) => html(`div.pile.${kind}`, html("div.cards", cards), html("p", `${words} `, html("b", count)));
  return html(
    "div.piles",
    pile("pickup", pickup ? back() : empty(), "Pickup", pickup),
    pile("discards", top.length ? top.map((name) => face(name, art)) : empty(), "Discards", discards),
  );
}

export function players(state, table) {
  const player = (size, index) => {
    const seat = index + 1;
    const isOut = state.out.includes(seat);
    return html(
      "li",
      { class: state.due.includes(seat) && "is-due" },
      html("p.who", seatBadge(seat), html("b", { dir: "auto" }, table.nameOf(seat))),
      html("div.backs", fan(Math.min(size, MOST_BACKS))),
      html("p.holds", isOut ? "Out" : counted(size, "card"), state.cursed === seat && html("b.cursed", "Cursed")),
      state.cursed === seat && html("div.curse", face("witch", table.art)),
    );
  };
  return html("ul.rivals", { "aria-label": "Hands" }, state.hand_sizes.map(player));
}

function fan(count) {
  return Array.from({ length: count }, (_, index) => {
    const card = back();
    card.style.transform = `rotate(${(index - (count - 1) / 2) * Math.min(12, 70 / count)}deg)`;
    return card;
  });
}

/** The card that the table is dealing with, if there is one. */
export const inTheMiddle = ({ ask }) => (ask.step === "witch" ? "witch" : ask.card);

export function waitingWords({ ask }, table) {
  const [name, other] = [table.nameOf(ask.seat), ask.other && table.nameOf(ask.other)];
  const [card, left] = [ask.card && titleOf(ask.card), ask.number - ask.done];
  const standing = ask.leader ? `${table.nameOf(ask.leader)} has bid ${ask.number}.` : "No bids yet.";
  return {
    draw: `${name} is to draw.`,
    play: `${name} may play a card.`,
    played: `${name} is finishing the turn.`,
    lose: `${card}! ${name} must lose ${people(left)}.`,
    witch: `The Witch has come for ${name}.`,
    ransom: `${name} demands a ransom of ${other}.`,
    trade: `${name} is trading with ${other}.`,
    salvage: `${name} is picking over the discards.`,
    offer: `${other} offers ${name} the Benefice.`,
    barter: `${name} is paying for the Benefice.`,
    auction: `${name} has two Realms, and must sell one.`,
    bid: `Auction! ${standing} Does ${name} bid?`,
    pay: `Sold to ${name}, for ${counted(ask.number, "card")}.`,
    shed: `${name} is over the hand limit.`,
  }[ask.step];
}
