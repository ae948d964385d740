// A replay with its controls, the same on a page and on the TV.
//
// A game's `replay.js` exports `stage(script, backdrop)`. That gives the elements `scene`, `panel` and `points`, and
// `show(chapter, beat, moving)`.

import { call } from "./api.js";
import { fill, html, svg } from "./dom.js";
import { Reel } from "./replay_reel.js";

const NO_BACKDROP = "The replay's picture did not arrive. Try again.";
const LONG_TITLE = 16;
const LONG_SENTENCE = 140;
const GLYPHS = {
  back: "M2 1.5h1.2v7H2zM8.3 1.5v7L3.4 5z",
  on: "M8 1.5H6.8v7H8zM1.7 1.5v7L6.6 5z",
  Play: "M2.6 1.2v7.6L8.8 5z",
  Pause: "M2.2 1.5h2v7h-2zM5.8 1.5h2v7h-2z",
  "Play again": "M5 1.9V.3L2.4 2.5 5 4.7V3.1a2.5 2.5 0 1 1-2.5 2.6H1.3A3.7 3.7 0 1 0 5 1.9z",
};
const KEYS = {
  " ": "toggle",
  Enter: "toggle",
  MediaPlayPause: "toggle",
  ArrowRight: "stepOn",
  PageDown: "stepOn",
  MediaFastForward: "stepOn",
  ArrowLeft: "stepBack",
  PageUp: "stepBack",
  MediaRewind: "stepBack",
};

const glyph = (name) => svg("svg", { viewBox: "0 0 10 10", "aria-hidden": "true" }, svg("path", { d: GLYPHS[name] }));

/** `exits` are the buttons beside the controls, and `onChange(reel)` hears of every beat and every pause. */
export async function loadPlayer(sheet, folder, exits, onChange = () => {}) {
  const [script, game] = await Promise.all([
    call("GET", `/api/sheets/${sheet}/replay`),
    import(`../${folder}/replay.js`),
  ]);
  return new Player(script, game.stage(script, await loaded(script.backdrop)), exits, onChange);
}

function loaded(src) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(NO_BACKDROP));
    const image = html("img", { src, alt: "", onload: () => resolve(image), onerror });
  });
}

class Player {
  constructor(script, stage, exits, onChange) {
    Object.assign(this, { script, stage, shownChapter: null });
    this.reel = new Reel(script.chapters, (moving) => {
      this.draw(moving);
      onChange(this.reel);
    });
    this.moment = html("h2.replay-moment");
    this.sentence = html("p.replay-sentence");
    this.words = html("div.replay-words", { "aria-atomic": "true" }, this.moment, this.sentence);
    const title = html("h1", { class: script.title.length > LONG_TITLE && "long" }, script.title);
    this.element = html(
      "div.replay",
      html("header", html("div", html("p", script.subtitle), title), stage.points),
      html("div.replay-scene", stage.scene),
      this.controls(),
      this.words,
      html("div.replay-panel", stage.panel),
      html("footer", html("p.replay-caveat", script.caveat), html("div.replay-exits", exits)),
    );
  }

  controls() {
    const { reel } = this;
    const step = (label, name, onclick) =>
      html("button.button.quiet", { type: "button", "aria-label": label, onclick }, glyph(name));
    this.toggle = html("button.button.replay-toggle", { type: "button", onclick: () => reel.toggle() });
    this.slider = html("input", {
      type: "range",
      min: 0,
      max: this.script.chapters.length - 1,
      "aria-label": "Place in the replay",
      oninput: () => reel.seek(Number(this.slider.value)),
    });
    return html(
      "div.replay-controls",
      { role: "group", "aria-label": "Replay" },
      step("Step back", "back", () => reel.stepBack()),
      this.toggle,
      step("Step on", "on", () => reel.stepOn()),
      this.slider,
    );
  }

  draw(moving) {
    const { chapter, beat, playing, isOver } = this.reel;
    const { title, sentence } = this.script.chapters[chapter];
    const label = playing ? "Pause" : isOver ? "Play again" : "Play";
    if (label !== this.label) fill(this.toggle, glyph(label)).setAttribute("aria-label", label);
    this.label = label;
    // A screen reader could not keep up with a replay that is playing.
    this.words.setAttribute("aria-live", playing ? "off" : "polite");
    this.element.classList.toggle("over", isOver);
    if (chapter !== this.shownChapter) {
      this.shownChapter = chapter;
      fill(this.moment, title);
      fill(this.sentence, sentence).classList.toggle("long", sentence.length > LONG_SENTENCE);
      this.slider.value = chapter;
      this.slider.setAttribute("aria-valuetext", title);
      this.slider.style.setProperty("--done", `${(100 * chapter) / this.slider.max}%`);
    }
    this.stage.show(chapter, beat, moving);
  }

  start(playing) {
    this.reel.playing = playing;
    this.reel.begin(0);
  }

  /** A remote has only arrows and OK, so up and down reach the exits wherever they have nothing to scroll. */
  onKey(event) {
    const { key, target } = event;
    const presses = [" ", "Enter"].includes(key) && target.closest("a, button");
    const walks = ["ArrowUp", "ArrowDown"].includes(key) && document.documentElement.scrollHeight <= innerHeight;
    const seeks = ["Home", "End"].includes(key);
    if (event.altKey || event.ctrlKey || event.metaKey || presses || !(KEYS[key] || walks || seeks)) return;
    event.preventDefault();
    if (walks) this.moveFocus(key === "ArrowDown" ? 1 : -1);
    else if (seeks) this.reel.seek(key === "Home" ? 0 : Infinity);
    else if (!event.repeat || KEYS[key] !== "toggle") this.reel[KEYS[key]]();
  }

  moveFocus(by) {
    const exits = [...this.element.querySelectorAll(".replay-exits .button")].filter((exit) => !exit.hidden);
    const stops = [this.toggle, ...exits];
    stops[(Math.max(0, stops.indexOf(document.activeElement)) + by + stops.length) % stops.length].focus();
  }
}
