// A table as one person sees it: their seat, the game, the host's controls if they have them, and the scores at the end.
//
// A game's `phone.js` exports `stage(view, table)`, which draws into `#stage`; `spoken(view, table)`, for a screen
// reader; `past(round, table)`; and `enter(view, table)`, which asks the host what was drawn.

import { attempt } from "./api.js";
import { drawClaims } from "./claims.js";
import { byId } from "./dom.js";
import { handingIn } from "./hand_in.js";
import { heldScores } from "./held_scores.js";
import { acceptHostLink, hosting } from "./hosting.js";
import { joining } from "./joining.js";
import { rememberVisit } from "./keyring.js";
import { followLeague } from "./league.js";
import { lookingUp } from "./looking_up.js";
import { readiness } from "./readiness.js";
import { replayList } from "./replay_links.js";
import { roster } from "./roster.js";
import { redraw, say } from "./steady.js";
import { Table } from "./table.js";

class PhoneTable extends Table {
  async start() {
    this.hand = await import(`../${this.folder}/phone.js`);
    await super.start();
  }

  drawStage(view) {
    say(byId("moment"), this.game.moment(view));
    say(byId("spoken"), this.hand.spoken(view, this));
    this.hand.stage(view, this);
    // A phone left scrolled down would miss the new card or dice. A battle or a new arrival does not move it.
    const isNew = this.steppedAt !== undefined && this.steppedAt !== view.stepped_at;
    if (isNew && byId("moment").getBoundingClientRect().top < 0) byId("moment").scrollIntoView();
    this.steppedAt = view.stepped_at;
  }

  nextLabel(view) {
    return view.state.entry && !view.over ? view.state.entry.words : super.nextLabel(view);
  }

  press(view, type) {
    return type === "next" && view.state.entry ? this.hand.enter(view, this) : super.press(view, type);
  }
}

const table = new PhoneTable("phone", draw);
const pieces = [joining, readiness, roster, hosting, handingIn].map((piece) => piece(table));

function draw(view) {
  const states = { hosting: table.isHost, opening: view.round === 0, over: view.over };
  for (const [name, holds] of Object.entries(states)) document.body.classList.toggle(name, holds);
  for (const drawPiece of pieces) drawPiece(view);
  drawClaims(view, table);
  const { rows } = view.leaderboard;
  const isHeld = view.over && Boolean(view.reveal);
  redraw(byId("held"), [isHeld, view.reveal, rows, view.players], () => isHeld && heldScores(view, table));
  const replays = [view.over, isHeld, rows, view.replay, view.players, table.isHost];
  redraw(byId("replays"), replays, () => !isHeld && replayList(view, table));
  byId("sequel").hidden = !view.rematch;
  byId("sequel").firstElementChild.href = `/t/${view.rematch}`;
  byId("dock").hidden = !table.isHost && byId("ready").hidden && !view.pace.countdown;
  if (table.seat) rememberVisit(table.code);
}

lookingUp(table);
followLeague(table, byId("league"));
window.addEventListener("hashchange", () => location.hash.startsWith("#host=") && location.reload());
attempt(byId("seat-problem"), () => acceptHostLink(table)).then(() => table.start());
