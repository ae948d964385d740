// What the TV and a phone share: the live view, the game's own drawing of it, and the host's controls.
//
// A game's `screen.js` exports `moment(view)` and `nextLabel(view)`, which give words, and `tv`, `phone`, `course` and
// `hostTools`, which take `(view, table)` and give elements.

import { attempt, call } from "./api.js";
import { byId, fill, html } from "./dom.js";
import { keysFor, remember, tokenFor } from "./keyring.js";
import { leaderboard } from "./leaderboard.js";
import { follow } from "./live.js";

const CONFLICT = 409;
const FORBIDDEN = 403;
const KEYS = { " ": "next", Enter: "next", ArrowRight: "next", PageDown: "next", ArrowLeft: "undo", PageUp: "undo" };

export class Table {
  /** `surface` is "tv" or "phone". `onDraw(view)` adds whatever that page alone shows. */
  constructor(surface, onDraw) {
    const { code, folder, proof, parts, art } = byId("table").dataset;
    Object.assign(this, { surface, onDraw, code, folder, proof, parts: JSON.parse(parts), art: JSON.parse(art) });
    this.path = `/api/tables/${code}`;
    this.view = null;
    this.asking = null;
  }

  get isHost() {
    return Boolean(keysFor(this.code).host);
  }

  get seat() {
    return keysFor(this.code).seat || null;
  }

  nameOf(seat) {
    return this.view.players[seat - 1].name;
  }

  async start() {
    this.game = await import(`../${this.folder}/screen.js`);
    await Promise.all([
      this.checkKey("host", { host: null }),
      this.checkKey("seatToken", { seat: null, seatToken: null }),
    ]);
    for (const type of ["next", "undo"]) byId(type).addEventListener("click", () => this.move(type));
    const onBehind = (behind) => fill(byId("behind"), behind && "Out of touch with the table. Trying again…");
    this.take = follow(this.code, (view) => this.draw(view), onBehind);
  }

  /** Forgets a token that the table no longer honours. */
  async checkKey(name, forgotten) {
    const token = keysFor(this.code)[name];
    if (!token) return;
    await call("GET", `${this.path}/me`, { token }).catch((error) => {
      if (error.status === FORBIDDEN) remember(this.code, forgotten);
    });
  }

  draw(view = this.view) {
    this.view = view;
    byId("table").dataset.version = view.version;
    // The stage is left alone when somebody merely joins, so that its cards and dice do not move again.
    const scene = `${view.moved_at}/${this.seat}`;
    if (scene !== this.scene) {
      this.scene = scene;
      fill(byId("moment"), this.game.moment(view));
      fill(byId("stage"), this.game[this.surface](view, this));
    }
    fill(byId("leaderboard"), view.over && leaderboard(view, this));
    byId("helm").hidden = !this.isHost;
    byId("again").hidden = !view.over;
    byId("undo").disabled = !view.can_undo;
    fill(byId("next"), this.game.nextLabel(view)).hidden = view.over;
    if (this.asking && !this.asking.stillHolds(view)) this.asking.dialog.close();
    this.onDraw(view);
  }

  /** Shows a dialog that exists only while it is open, and closes it once `stillHolds(view)` is false. */
  ask(dialog, stillHolds) {
    this.asking = { dialog, stillHolds };
    document.body.appendChild(dialog);
    dialog.addEventListener("close", () => dialog.remove());
    dialog.showModal();
  }

  async act(action) {
    this.take(await call("POST", `${this.path}/actions`, { body: action, token: tokenFor(this.code) }));
  }

  /** A second press before the first has shown is dropped, so an impatient host draws one card. */
  async move(type) {
    const { view } = this;
    if (!this.isHost || !view || this.leaving === view.moved_at) return;
    if (type === "next" ? view.over : !view.can_undo) return;
    this.leaving = view.moved_at;
    await attempt(byId("problem"), () => this.moveFrom(view, type));
    if (this.leaving === view.moved_at) this.leaving = null;
  }

  async moveFrom(seen, type) {
    try {
      await this.act({ type, version: seen.version });
    } catch (error) {
      if (error.status !== CONFLICT) throw error;
      const now = await call("GET", this.path);
      this.take(now);
      if (now.version === seen.version) throw error;
      // If the change was only a phone joining, the host still means it. If the game moved, it is done already.
      if (now.moved_at === seen.moved_at) await this.moveFrom(now, type);
    }
  }

  /** The space bar, the arrows and a presenter's clicker drive the game. */
  listenToKeys() {
    document.addEventListener("keydown", (event) => {
      const pressesButton = [" ", "Enter"].includes(event.key) && event.target.closest("a, button");
      const modified = event.altKey || event.ctrlKey || event.metaKey;
      if (!this.isHost || !KEYS[event.key] || modified || pressesButton || document.querySelector("dialog[open]"))
        return;
      event.preventDefault();
      if (!event.repeat) this.move(KEYS[event.key]);
    });
    // Otherwise the space bar would undo again after a click on Undo.
    byId("helm").addEventListener("click", (event) => event.detail && document.activeElement.blur(), true);
  }
}

export function seatBadge(seat) {
  return html(`span.seat.seat-${seat}`, { "aria-hidden": "true" }, seat);
}
