// Rolling Seas in a replay: the chart, the round's card and dice, and the hold. The server's script has every number.

import { fill, html, icon, svg } from "../js/dom.js";
import { signed } from "../js/words.js";
import { card } from "./cards.js";
import { POINTS, die, windDie } from "./dice.js";
import { Chart } from "./replay_chart.js";
import { Tally } from "./replay_tally.js";

const HOLDS = { story: "Stories", gold: "Gold", provisions: "Provisions", wind: "Wind", cannons: "Cannons" };
const HOLD_ICONS = { cannons: "cannon" };

export const stage = (script, backdrop) => new Stage(script, backdrop);

class Stage {
  constructor(script, backdrop) {
    this.chapters = script.chapters;
    this.chart = new Chart(script, backdrop);
    this.table = { art: { signs: {} } };
    for (const [name, { pen }] of Object.entries(script.signs)) this.table.art.signs[name] = pen;
    this.score = new Tally();
    this.holds = Object.keys(HOLDS).map((name) => [name, new Tally()]);
    [this.card, this.dice] = [html("div.drawn-card"), html("div.rolled-dice")];
    [this.tales, this.reckoning] = [html("div.tales"), html("div.reckoning")];
    this.scene = this.chart.element;
    this.points = html("p.points-medal", this.score.element, html("small", "points"));
    const held = ([name, tally]) =>
      html(`li.${name}`, icon(HOLD_ICONS[name] || name), tally.element, html("small", HOLDS[name]));
    this.round = html("div.round-draws", this.card, this.dice, this.tales, html("ul.hold", this.holds.map(held)));
    this.panel = [this.round, this.reckoning];
  }

  show(chapter, index, moving) {
    const beat = this.chapters[chapter].beats[index];
    if (beat === this.shown && moving) return;
    this.shown = beat;
    if (moving) this.add(beat, index, true);
    else this.redraw(chapter, index);
    this.chart.describe();
    this.score.show(beat.points, moving);
    for (const [name, tally] of this.holds) tally.show(beat.holds[name], moving);
    this.showTales(beat.tales);
    this.round.hidden = Boolean(beat.reckoning);
    fill(this.reckoning, beat.reckoning && reckoning(beat.reckoning)).hidden = !beat.reckoning;
  }

  redraw(last, lastIndex) {
    this.chart.clear();
    this.chapters.slice(0, last + 1).forEach(({ beats }, chapter) => {
      const past = chapter === last ? beats.slice(0, lastIndex + 1) : beats;
      past.forEach((beat, index) => this.add(beat, index, false));
    });
  }

  add(beat, index, moving) {
    if (index === 0) {
      this.chart.nextChapter();
      fill(this.dice);
    }
    this.chart.add(beat, moving);
    if (beat.card) fill(this.card, card(beat.card, this.table)).classList.toggle("fresh", moving);
    if (beat.dice) fill(this.dice, dice(beat.dice)).classList.toggle("fresh", moving);
    if (beat.wind) this.dice.querySelector(`[data-wind=${beat.wind}]`).classList.add("used");
    if (beat.explores) this.dice.lastChild.classList.add("used");
  }

  showTales(tales) {
    if (tales.length === this.told) return;
    this.told = tales.length;
    const told = tales.length ? tales.map((points) => html("li", points)) : html("li.none", "None yet");
    fill(this.tales, html("h3", "Tales told"), html("ol", told));
  }
}

function dice({ winds, exploration }) {
  const wind = (point) => {
    const face = { viewBox: "-22 -22 44 44", role: "img", "aria-label": `Wind to the ${POINTS[point].toLowerCase()}` };
    return html("div", { "data-wind": point }, svg("svg", face, windDie(point)));
  };
  return [winds.map(wind), html("div", die(exploration))];
}

function reckoning({ parts, highlights }) {
  const part = ({ words, points }) => html("tr", html("th", { scope: "row" }, words), html("td", signed(points)));
  const boast = ({ subject, number, words }) => html("li", icon(subject), html("b", number), html("small", words));
  return [html("table.paper", html("tbody", parts.map(part))), html("ul.boasts", highlights.map(boast))];
}
