// The foot of the TV: who is playing, who is ready, and when the table will move on by itself.

import { byId, fill, html, svg } from "./dom.js";
import { play } from "./sound.js";
import { seatBadge } from "./table.js";

/** What fits on one line beside the clock and the buttons, in letters. A seat's number takes the room of four. */
const ONE_LINE = 46;
const BADGE = 4;
const TICK_MS = 250;
const LAST_SECONDS = 5;
const RING = 2 * Math.PI * 9;

export function drawCrew(view, before, table) {
  const { players } = view;
  const crew = fill(
    byId("crew"),
    players.map((player) => member(player, view, table)),
  );
  const lines = players.reduce((room, { name }) => room + BADGE + name.length, 0) > ONE_LINE ? 2 : 1;
  crew.classList.toggle("crowded", lines > 1);
  crew.style.gridTemplateColumns = `repeat(${Math.ceil(players.length / lines) || 1}, minmax(0, max-content))`;
  if (before && readyAt(view).length > readyAt(before).length) play("ready");
}

const readyAt = ({ players }) => players.filter(({ ready }) => ready);

function member({ seat, name, seated, ready, left, bot }, view, table) {
  const [isReady, isAway] = [ready && !view.over, !seated && !bot];
  const isDue = table.isInTurns && view.state.due.includes(seat);
  const state = left ? "has left" : isReady ? "is ready" : bot ? "is a bot" : isAway && "has no phone";
  return html(
    "li",
    { class: isDue ? "due" : left ? "left" : isReady ? "ready" : isAway && "away" },
    isReady ? html("span.seat", tick()) : seatBadge(seat),
    html("span.name", { dir: "auto" }, name),
    state && html("span.unseen", ` ${state}`),
    table.game.badge(seat, view),
  );
}

const tick = () =>
  svg("svg.tick-mark", { viewBox: "0 0 10 10", "aria-hidden": "true" }, svg("path", { d: "M2 5.4l2 2 4-4.6" }));

/** Keeps the clock going. Returns the function to call with each new view. */
export function followPace(table) {
  const arc = svg("circle.arc", { r: 9, transform: "rotate(-90)", "stroke-dasharray": RING });
  const [digits, words] = [html("b"), html("p")];
  const face = svg("svg", { viewBox: "-10 -10 20 20", "aria-hidden": "true" }, svg("circle", { r: 9 }), arc);
  const clock = html("div.clock", { role: "timer", "aria-label": "Seconds left" }, face, digits);
  let timer = null;

  function draw() {
    clearTimeout(timer);
    const { view } = table;
    const left = view.pace.countdown && !table.isInTurns ? table.secondsLeft() : null;
    fill(words, paceWords(view));
    clock.hidden = left === null;
    byId("pace").hidden = clock.hidden && !words.textContent;
    if (left !== null) timer = setTimeout(draw, TICK_MS);
    if (left === null) return;
    const seconds = Math.max(Math.ceil(left), 0);
    const text = seconds > 99 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : `${seconds}`;
    const isLate = view.pace.countdown.why === "timer" && seconds <= LAST_SECONDS;
    if (isLate && seconds > 0 && text !== digits.textContent) play("tick");
    fill(digits, text).className = seconds > 99 ? "long" : "";
    clock.classList.toggle("late", isLate);
    arc.setAttribute("stroke-dashoffset", RING * (1 - Math.min(left / view.pace.countdown.seconds, 1)));
  }

  fill(byId("pace"), words, clock).hidden = true;
  return draw;
}

function paceWords(view) {
  const { pace, players, over, round } = view;
  const [ready, present] = [readyAt(view).length, players.filter(({ left }) => !left).length];
  if (over) return null;
  if (pace.paused && round > 0 && (pace.seconds || pace.when_ready)) return html("b", "Paused");
  return ready > 0 && [html("b", ready === present ? "All" : `${ready} of ${present}`), " ready"];
}
