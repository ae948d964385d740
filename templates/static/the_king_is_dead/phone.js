// The King Is Dead on a phone: the map, a tray with the hand or the move being made, and the courts.
//
// The draft has `taps` made for the chosen card, the region in `focus`, `browsing` while the hand is shown again, and the
// card that is `peeked` at.

import { button } from "../js/controls.js";
import { html } from "../js/dom.js";
import { story } from "../js/turns.js";
import { courts } from "./courts.js";
import { hand, wording } from "./hand.js";
import { britain, lastChanges } from "./map.js";
import { SUPPLY, follower, titled } from "./pieces.js";
import { keyOf, preview, progress, routesOf } from "./taps.js";

const ofType = (state, type) => state.actions.filter((action) => action.type === type);

export function stage(state, table) {
  const own = state.seat && state.players[state.seat - 1];
  const [summonses, plays] = [ofType(state, "summon"), ofType(state, "play")];
  const step = summonses.length ? summoning : plays.length && !table.draft.browsing ? playing : waiting;
  const { board = state, tray, ...shown } = step(state, table, own);
  return html(
    "div.in-hand",
    britain(board, table.art, { changes: lastChanges(state), ...shown }),
    tray && html("section.paper.tray", { "aria-label": "Your move" }, tray),
    courts(state, table),
    story(state, table),
  );
}

const waiting = (state, table, own) => ({ tray: own && !state.result && hand(state, table, own) });

function summoning(state, table) {
  const taps = ofType(state, "summon").map((action) => ({
    kind: "take",
    place: action.region,
    faction: action.faction,
    action,
  }));
  const { controls, ...shown } = offering(taps, table, ({ action }) => table.play(action), true);
  const ask = shown.focus
    ? `Who joins your court from ${titled(shown.focus)}?`
    : "Now summon a follower. Tap its region.";
  return { ...shown, tray: [html("p.ask", { role: "status" }, ask), controls] };
}

function playing(state, table, own) {
  const { taps: keys = [], focus } = table.draft;
  const now = progress(routesOf(ofType(state, "play"), own.has_disc), keys);
  const { board, changes } = preview(state, now, own.has_disc);
  const onChoice = (tap) => table.pick({ taps: [...keys, keyOf(tap)], focus: null });
  const { controls, ...shown } = offering(now.next, table, onChoice, false);
  const { card, copy } = state.chosen;
  const back = () =>
    table.pick(focus ? { focus: null } : keys.length ? { taps: keys.slice(0, -1) } : { browsing: true });
  return {
    ...shown,
    board,
    changes,
    tray: [
      wording(copy || card, table.art),
      html("p.ask", { role: "status" }, asked(now, shown.focus, own.has_disc)),
      controls,
      html(
        "div.buttons",
        button("button.quiet", back, { "data-focus": "back" }, focus || keys.length ? "Back" : "Another card"),
        now.play &&
          button("button", () => table.play(now.play), { "data-focus": "play" }, `Play ${table.art.cards[card].label}`),
      ),
    ],
  };
}

/** A region is tapped on the map. If that leaves a choice of followers, or a tap is final, they are offered as buttons. */
function offering(taps, table, onChoice, isFinal) {
  const places = [...new Set(taps.map(({ place }) => place))];
  const at = (place) => taps.filter((tap) => tap.place === place);
  const focus = places.length === 1 ? places[0] : table.draft.focus;
  const onTap = (place) => (at(place).length > 1 || isFinal ? table.pick({ focus: place }) : onChoice(at(place)[0]));
  const choice = (tap) =>
    button(
      "button.quiet",
      () => onChoice(tap),
      { "data-focus": tap.faction },
      follower(tap.faction, table.art),
      titled(tap.faction),
    );
  const controls = focus && html("div.buttons.followers", at(focus).map(choice));
  return { tappable: places.filter((place) => place !== SUPPLY), onTap, focus, controls: controls || null };
}

function asked({ play, made, next }, focus, placesDisc) {
  if (play)
    return play.swap || play.shifts.length
      ? "The map shows how it will be."
      : "It can do nothing now, but you still summon.";
  const [{ kind, faction }] = next;
  if (kind === "card" && made.length) return `Tap the region to change places with ${titled(made[0].place)}.`;
  if (kind === "card")
    return placesDisc ? "Tap the region whose card will take your disc." : "Tap a region whose card will move.";
  if (focus) return focus === SUPPLY ? "Who comes from the supply?" : `Who leaves ${titled(focus)}?`;
  if (kind === "put") return `Tap the region for the ${titled(faction)}.`;
  return made.length ? "Tap the region of the next follower." : "Tap the region of a follower to move.";
}
