// The end of a game in turns on the TV. It stands where `Scores` does, but there are no sheets to wait for.

import { byId } from "./dom.js";
import { redraw } from "./steady.js";
import { resultPanel } from "./turns.js";

export class Ending {
  constructor(table) {
    Object.assign(this, { table, isTold: true, isTelling: false, isTimed: false, canTell: false });
  }

  draw({ state, players }) {
    const facts = [state.result, players.map(({ name }) => name)];
    redraw(byId("result"), facts, () => state.result && resultPanel(state, this.table));
  }

  moveOn() {
    return false;
  }

  showAll() {}
}
