// The map of Britain with all that lies on it, and the row of region cards.

import { html, svg } from "../js/dom.js";
import { FACTIONS, SUPPLY, disc, tally, titled } from "./pieces.js";

/**
 * `board` has a state's `followers`, `order`, `discs`, `pinned` and `instability_left`.
 * `changes` are pointed out, by place. `tappable` lists regions for `onTap`, and `focus` is one of them.
 * With `insets`, the order of the regions and the supply lie in the sea.
 */
export function britain(board, art, { changes = {}, tappable = [], onTap, focus, insets = true } = {}) {
  const taps = (region) => tappable.includes(region) && { onclick: () => onTap(region) };
  const kindOf = (region) => {
    if (region === focus) return "focus";
    return tappable.includes(region) ? "tappable" : tappable.length > 0 && "idle";
  };
  const plaques = Object.keys(art.map.regions).map((region) =>
    plaque(region, board, art, changes[region], taps(region), kindOf(region)),
  );
  return html(
    "div.britain",
    { role: "group", "aria-label": "The map" },
    land(board, art, taps, kindOf),
    plaques,
    insets && [struggles(board, art), html("div.supply", html("b", "Supply"), tally(board.followers[SUPPLY], art))],
    html(
      "div.france",
      html("b", "France"),
      Array.from({ length: board.instability_left }, () => disc("unstable", art)),
    ),
  );
}

function land({ order, discs }, { map, arms }, taps, kindOf) {
  const shores =
    Object.values(map.regions)
      .map(({ outline }) => outline)
      .join("") + map.france;
  const shape = ([region, { outline, colour }]) => {
    const held = discs[order.indexOf(region)];
    return [
      svg("path.region", { d: outline, fill: held ? "#cfcbc3" : colour, class: kindOf(region), ...taps(region) }),
      held && svg("path.held", { d: outline, fill: arms[held].colour }),
    ];
  };
  return svg(
    "svg.land",
    { viewBox: map.shown.join(" "), preserveAspectRatio: "none", "aria-hidden": "true" },
    [22, 9].map((width) => svg("path.shallows", { d: shores, "stroke-width": width })),
    svg("path.region.abroad", { d: map.france }),
    Object.entries(map.regions).map(shape),
    svg("path.borders", { d: map.borders }),
    map.crossings.map((transform) => svg("path.crossing", { d: map.arrow, transform })),
  );
}

function plaque(region, { followers, order, discs, result }, art, changes, taps, kind) {
  const place = order.indexOf(region);
  const isHome = Object.values(art.homes).includes(region) && !discs[place];
  const element = html(
    `${taps ? "button" : "div"}.plaque`,
    {
      class: discs[place] ? "decided" : kind,
      "data-region": region,
      ...(taps && { type: "button", "data-focus": region, ...taps }),
    },
    html("span.label", { class: place === discs.length && !result && "next" }, titled(region), isHome && homeSign()),
    discs[place] ? disc(discs[place], art) : tally(followers[region], art, changes),
  );
  const [[x, y], [left, top, width, height]] = [art.map.regions[region].plaque, art.map.shown];
  Object.assign(element.style, { left: `${(100 * (x - left)) / width}%`, top: `${(100 * (y - top)) / height}%` });
  return element;
}

const homeSign = () =>
  svg(
    "svg.home",
    { viewBox: "0 0 10 10", role: "img", "aria-label": "a home" },
    svg("path", { d: "M5 0L10 5H8.5V10H1.5V5H0Z" }),
  );

/** Who would take a region if its struggle were now. */
export function leaderOf(counts) {
  const most = Math.max(...FACTIONS.map((faction) => counts[faction]));
  const leaders = FACTIONS.filter((faction) => counts[faction] === most);
  return leaders.length === 1 ? leaders[0] : "unstable";
}

export function struggles({ order, discs, pinned, result }, art) {
  const row = (region, place) =>
    html(
      "li",
      { class: discs[place] ? "decided" : place === discs.length && !result && "next" },
      html("i", place + 1),
      html("span", titled(region)),
      discs[place] ? disc(discs[place], art) : pinned.includes(region) && disc("negotiation", art),
    );
  return html("ol.struggles", { "aria-label": "The order of the struggles" }, order.map(row));
}

/** How those shifts change each faction's number in each place. A follower that is in the air has no target yet. */
export function changesBy(shifts) {
  const changes = {};
  const add = (place, faction, step) => {
    const there = changes[place] || {};
    changes[place] = { ...there, [faction]: (there[faction] || 0) + step };
  };
  for (const [faction, source, target] of shifts) {
    add(source, faction, -1);
    if (target) add(target, faction, 1);
  }
  return changes;
}

/** What the last card did, and the summons after it. */
export function lastChanges({ players, by_last_card: order, result }) {
  const { shifts = [], summoned } = (order.length > 0 && !result && players[order[order.length - 1] - 1].top) || {};
  return changesBy(summoned ? [...shifts, summoned] : shifts);
}
