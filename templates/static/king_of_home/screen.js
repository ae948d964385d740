// The King of Home on the TV: the map in a Year and the Star in Winter, beside the story and the books.

import { html } from "../js/dom.js";
import { story } from "../js/turns.js";
import { happening, key, ledger, owed, sceneNotes, season, shownAgenda } from "./court.js";
import { homeMap } from "./map.js";
import { star } from "./star.js";

/** In a conflict or a guess, the story needs the room. */
const ACTING = ["frame", "agenda", "freeplay", "last-call"];

export const moment = ({ round, state }) => (round ? season(state) : "Set-up");

export function tv({ round, over, state }, table) {
  const { art } = table;
  const [large, small] = state.scene ? [star, homeMap] : [homeMap, star];
  const isPlaying = round > 0 && !over;
  return html(
    "div.koh-tv",
    { class: !isPlaying && "koh-narrow" },
    html("div.koh-picture", large(state, art)),
    isPlaying && html("section.koh-now", now(state, table)),
    html("section.koh-books", html("div.paper", ledger(state, table), key()), isPlaying && small(state, art)),
  );
}

function now(state, table) {
  const shown = shownAgenda(state, table.art);
  return [
    html("h2", happening(state, table)),
    shown ? html("div.paper", shown) : ACTING.includes(state.stage) && sceneNotes(state, table),
    owed(state, table),
    html("div.koh-story", story(state, table, 10)),
  ];
}
