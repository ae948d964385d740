// A number that ticks to each new value, and says for a moment by how much it changed.

import { fill, html } from "../js/dom.js";
import { signed } from "../js/words.js";

const TICKING_MS = 600;

export class Tally {
  constructor() {
    this.digits = html("b");
    this.change = html("span", { "aria-hidden": "true" });
    this.element = html("span.tally", this.digits, this.change);
  }

  show(value, moving) {
    if (moving && value === this.value) return;
    const from = moving ? this.value : value;
    const began = performance.now();
    this.value = value;
    fill(this.change, moving && html(value > from ? "i.up" : "i.down", value > from && "+", signed(value - from)));
    cancelAnimationFrame(this.frame);
    const tick = () => {
      const share = Math.min(1, (performance.now() - began) / TICKING_MS);
      fill(this.digits, signed(Math.round(from + (value - from) * share)));
      if (moving && share < 1) this.frame = requestAnimationFrame(tick);
    };
    tick();
  }
}
