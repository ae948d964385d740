// The scores on a phone while the host is keeping them back, and as they are revealed part by part.

import { html } from "./dom.js";
import { leaderboard } from "./leaderboard.js";
import { adjustment, signed } from "./words.js";

export function heldScores(view, table) {
  const { step, parts } = view.reveal;
  // Questions are answered and slips settled before the reveal, so each sheet must still be in reach.
  if (!step) return leaderboard(view, table, true);
  const shown = parts.slice(0, step);
  const latest = shown[step - 1];
  const soFar = (row) => shown.reduce((sum, part) => sum + row.score.parts[part], 0);
  const line = (row) =>
    html(
      "li",
      html("b.name", row.name),
      html("span.hint", adjustment(row.score.parts[latest])),
      html("b.points", signed(soFar(row))),
    );
  const rows = [...view.leaderboard.rows].sort((one, other) => soFar(other) - soFar(one) || one.seat - other.seat);
  return html(
    "section.paper.panel.held",
    html("h2", table.parts[latest]),
    html("p.hint", `Part ${step} of ${parts.length}`),
    html("ul", rows.map(line)),
  );
}
