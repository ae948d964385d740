// The printed chart, with a voyage drawn on it beat by beat.

import { fill, html, icon, svg } from "../js/dom.js";
import { penMark } from "../js/pen.js";
import { degreesOf } from "./dice.js";

const SQUARE = 10;
const STREAKS = [8, 19, 33, 41, 56, 67, 78, 91];
const SIDE_SQUARES = 3;

const centre = (square) => square.map((count) => (count + 0.5) * SQUARE);

export class Chart {
  constructor({ chart, signs }, backdrop) {
    const { columns, rows, margin } = chart;
    Object.assign(this, { signs, columns, margin, size: [columns + 2 * margin, rows + 2 * margin] });
    const viewBox = [-margin, -margin, ...this.size].map((length) => length * SQUARE).join(" ");
    [this.marks, this.wake, this.route] = [svg("g"), svg("g.wake"), svg("g.route")];
    this.hull = html("div.hull");
    this.ship = html("div.ship", this.hull);
    this.ship.style.width = `${100 / this.size[0]}%`;
    this.ship.style.height = `${100 / this.size[1]}%`;
    this.breeze = html("div.breeze", STREAKS.map(streak));
    this.callouts = html("div");
    const drawing = svg("svg.drawn", { viewBox }, this.marks, this.wake, this.route);
    this.element = html("div.voyage-chart", { role: "img" }, backdrop, drawing, this.breeze, this.ship, this.callouts);
  }

  clear() {
    for (const layer of [this.marks, this.wake, this.route, this.callouts]) fill(layer);
    this.at = null;
    this.ship.hidden = true;
  }

  /** This round's route stands out from all that went before. */
  nextChapter() {
    this.wake.append(...this.route.childNodes);
    for (const leg of this.wake.querySelectorAll(".fresh")) leg.classList.remove("fresh");
    fill(this.callouts);
    this.blow(null);
  }

  add(beat, moving) {
    this.marks.append(...(beat.marks || []).map((mark) => this.sign(mark, moving)));
    if (beat.to) this.sail(beat.to, moving ? beat.ms : 0, beat.gust);
    if (beat.wind) this.blow(beat.wind);
    if (beat.callout) fill(this.callouts, this.callout(beat.callout));
    else if (beat.to) fill(this.callouts);
    if (beat.ship !== this.rig) fill(this.hull, icon((this.rig = beat.ship)));
  }

  describe() {
    const where = this.at ? `${String.fromCharCode("A".charCodeAt(0) + this.at[0])}${this.at[1] + 1}` : null;
    this.element.setAttribute("aria-label", where ? `The chart, with the ship at ${where}` : "The chart");
  }

  sign({ square, sign }, moving) {
    const { pen, colour, washed, icon: name } = this.signs[sign];
    return svg(
      "g.sign",
      { transform: `translate(${square.map((count) => count * SQUARE)})`, color: colour, "data-sign": sign },
      svg(
        "g",
        { class: moving && "fresh" },
        washed && svg("rect.wash", { x: 0.3, y: 0.3, width: 9.4, height: 9.4, rx: 1.2 }),
        name && svg("use", { href: `/icons.svg#${name}`, x: 2.8, y: 2.8, width: 4.4, height: 4.4 }),
        pen.map(penMark),
      ),
    );
  }

  sail(to, ms, gust) {
    if (this.at) {
      const leg = svg("path", { d: `M${centre(this.at)}L${centre(to)}`, pathLength: 1 });
      leg.classList.toggle("gust", Boolean(gust));
      leg.classList.toggle("fresh", ms > 0);
      leg.style.animationDuration = `${ms}ms`;
      this.route.append(leg);
      if (to[0] !== this.at[0]) this.hull.classList.toggle("westward", to[0] < this.at[0]);
    }
    this.ship.style.transitionDuration = `${this.at ? ms : 0}ms`;
    this.ship.style.transform = `translate(${to.map((count) => `${(count + this.margin) * 100}%`)})`;
    this.ship.hidden = false;
    this.at = to;
  }

  blow(wind) {
    this.breeze.hidden = !wind;
    if (wind) this.breeze.style.transform = `rotate(${degreesOf(wind)}deg)`;
  }

  /** Clear of its square and of the ship beside it, and leaning away from the chart's edge. */
  callout({ icon: name, words, square: [x, y] }) {
    const below = y < 2 || (this.at[1] < y && y < this.size[1] - SIDE_SQUARES);
    const edge = below ? y + 1 : Math.min(y, this.at[1]);
    const side = x < SIDE_SQUARES ? "west" : x >= this.columns - SIDE_SQUARES ? "east" : "middle";
    const element = html(`div.callout.${side}`, { class: below && "below" }, html("p", icon(name), words));
    element.style.left = `${(100 * (x + 0.5 + this.margin)) / this.size[0]}%`;
    element.style.top = `${(100 * (edge + this.margin)) / this.size[1]}%`;
    return element;
  }
}

function streak(across, index) {
  const element = html("i");
  element.style.left = `${across}%`;
  element.style.animationDelay = `${-((index * 7) % 16) / 10}s`;
  return element;
}
