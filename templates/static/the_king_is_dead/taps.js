// From a player's taps to one of the plays that the table offers. It knows no rules: it only narrows the list.
//
// A route is one order of taps that leads to a play. A tap takes a follower, puts one down, or picks a region card.

import { changesBy } from "./map.js";
import { SUPPLY } from "./pieces.js";

const take = (shift) => ({ kind: "take", place: shift[1], faction: shift[0], shift });
const put = (shift) => ({ kind: "put", place: shift[2], faction: shift[0], shift });
const card = (place) => ({ kind: "card", place });
export const keyOf = ({ kind, place, faction }) => [kind, place, faction].join();

function orders(items) {
  if (items.length < 2) return [items];
  const without = (index) => items.filter((_, other) => other !== index);
  return [].concat(...items.map((item, index) => orders(without(index)).map((rest) => [item, ...rest])));
}

/** On the map, all are picked up before any is put down. With the supply, they go one by one, in the card's order. */
function tapsFor({ shifts, swap }, placesDisc) {
  if (swap) return (placesDisc ? [swap] : orders(swap)).map((pair) => pair.map(card));
  if (!shifts.some((shift) => shift.includes(SUPPLY)))
    return orders(shifts).map((each) => [...each.map(take), ...each.map(put)]);
  const keepsOrder = (each) => each.every((shift, n) => shift[1] === shifts[n][1] && shift[2] === shifts[n][2]);
  // Assemble's three would come in six orders, and in any of them each is put down by itself.
  const isFixed = new Set(shifts.map(([faction]) => faction)).size > 2 && shifts.every((shift) => shift[1] === SUPPLY);
  return (isFixed ? [shifts] : orders(shifts).filter(keepsOrder)).map((each) =>
    [].concat(...each.map((shift) => [take(shift), put(shift)])),
  );
}

export function routesOf(plays, placesDisc) {
  return [].concat(...plays.map((play) => tapsFor(play, placesDisc).map((taps) => ({ play, taps }))));
}

/** After the taps that have those keys: all that is `made`, and either the `play` or the taps that may come `next`. */
export function progress(routes, keys) {
  const pending = [...keys];
  for (let step = 0; ; step += 1) {
    const [{ play, taps }] = routes;
    if (routes.every((route) => route.play === play)) return { play, made: taps, next: [] };
    const next = [...new Map(routes.map((route) => [keyOf(route.taps[step]), route.taps[step]])).values()];
    if (next.length > 1 && !pending.length) return { made: taps.slice(0, step), next };
    const key = next.length > 1 ? pending.shift() : keyOf(next[0]);
    routes = routes.filter((route) => keyOf(route.taps[step]) === key);
  }
}

/** The board as those taps leave it, and the changes that they make. */
export function preview(state, { play, made }, placesDisc) {
  const landed = made.filter(({ kind }) => kind === "put").map(({ shift }) => shift);
  const taken = made.filter(({ kind }) => kind === "take").map(({ shift }) => shift);
  const changes = changesBy(taken.map((shift) => (landed.includes(shift) ? shift : shift.slice(0, 2))));
  const followers = JSON.parse(JSON.stringify(state.followers));
  for (const [place, steps] of Object.entries(changes)) {
    for (const [faction, step] of Object.entries(steps)) followers[place][faction] += step;
  }
  const [first, second] = (play && play.swap) || [];
  const order = state.order.map((region) => (region === first ? second : region === second ? first : region));
  const pinned = placesDisc && made.length && made[0].kind === "card" ? [...state.pinned, made[0].place] : state.pinned;
  return { board: { ...state, followers, order, pinned }, changes };
}
