// The scores on a phone while the host is keeping them back, and as they are revealed part by part.

import { html } from "./dom.js";
import { seatBadge } from "./table.js";
import { adjustment, signed } from "./words.js";

export function heldScores({ reveal: { step, parts }, leaderboard: { rows, missing }, players }, table) {
  const shown = parts.slice(0, step);
  const latest = shown[step - 1];
  const soFar = (row) => shown.reduce((sum, part) => sum + row.score.parts[part], 0);
  const line = (seat, ...cells) => html("li", seatBadge(seat), html("b.name", players[seat - 1].name), cells);
  const scored = (row) =>
    line(row.seat, html("span.hint", adjustment(row.score.parts[latest])), html("b.points", signed(soFar(row))));
  const awaited = ({ seat }) => line(seat, html("span.hint", missing.includes(seat) ? "still to come" : "is in"));
  return html(
    "section.paper.panel.held",
    html("h2", step ? table.parts[latest] : "Who has won?"),
    html("p.hint", step ? `Part ${step} of ${parts.length}` : "The host is keeping the scores for the reveal."),
    html(
      "ul",
      step
        ? [...rows].sort((one, other) => soFar(other) - soFar(one) || one.seat - other.seat).map(scored)
        : players.filter(({ left }) => !left).map(awaited),
    ),
  );
}
