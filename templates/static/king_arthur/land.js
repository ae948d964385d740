// The map, with the knights on it, and the strip that shows what each of them has.

import { html } from "../js/dom.js";
import { arms, cardCounts, dueKnight, lureBadge, luresAt, placeName, sign, unseen } from "./pieces.js";

const ITEMS = ["horse", "armour", "lance"];

/** A place that can be moved to takes a tap, as its button among the choices does. */
export function landMap(state, table, actions) {
  const knight = dueKnight(state);
  const place = ([key, { name, at }]) => {
    const move = actions.find((action) => action.place === key);
    const ware = state.castles[key];
    const spot = html(
      `div.place${move ? ".open" : ""}${key === knight.place ? ".here" : ""}`,
      { onclick: () => move && table.play(move), "data-place": key },
      ware && html("span.price", sign(ware.item), cardCounts(ware.price)),
      html("span.lures", luresAt(key, state, knight).filter(({ kind }) => kind !== "ware").map(lureBadge)),
      html("span.standing", state.knights.filter((each) => each.place === key).map((each) => arms(each, table))),
      html("span.label", name),
    );
    Object.assign(spot.style, { left: `${at[0]}%`, top: `${at[1]}%` });
    return spot;
  };
  const where = state.knights.map((each) => `${table.nameOf(each.seat)} is at the ${placeName(each.place, table)}.`);
  return html("div.land", { role: "img", "aria-label": where.join(" ") }, Object.entries(table.art.places).map(place));
}

export function knightStrip(state, table) {
  const entry = (knight) =>
    html(
      `li.${knight.livery}`,
      { class: knight.seat === state.turn && "due" },
      html("p.called", arms(knight, table), html("b", { dir: "auto" }, table.nameOf(knight.seat))),
      html(
        "p.might",
        html("span.count", sign("strength"), html("b", knight.strength), unseen(" strength, ")),
        html("span.dice-count", `(${knight.dice} dice)`),
        html("span.kit", ITEMS.map((item) => equipment(item, knight.items.includes(item)))),
      ),
      html("p.hand", cardCounts(knight.cards)),
    );
  return html("ul.knights", state.knights.map(entry));
}

function equipment(item, isOwned) {
  return html(isOwned ? "span.owned" : "span", sign(item), isOwned && unseen(` ${item} `));
}

export function wares(state, table) {
  const row = ([castle, { item, price }]) =>
    html("li", lureBadge({ kind: "ware", name: item }), html("span", html("b", placeName(castle, table)), ` sells the ${item}`), cardCounts(price));
  return html("ul.sights", Object.entries(state.castles).map(row));
}

/** What the badges on the map mean, for this knight. */
export function sights(state, table, knight) {
  const row = (place) => (lure) =>
    lure.kind !== "ware" && html("li", lureBadge(lure), html("span", html("b", placeName(place, table)), `: ${lure.words}`));
  return html("ul.sights", Object.keys(table.art.places).map((place) => luresAt(place, state, knight).map(row(place))));
}
