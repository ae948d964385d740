// The steps in which scores are told, and how long each stands, which the TV and phones must agree on.

import { headline } from "./leaderboard.js";
import { adjustment, signed } from "./words.js";

export const STEP_MS = 3200;

/** Each step has every row's running total and what it has just gained, and `before`, which sorts two rows. */
export function stepsOf(board, labels) {
  const { rows } = board;
  const steps = [];
  let totals = rows.map(() => 0);

  function add(label, points) {
    const now = (totals = totals.map((total, index) => total + points[index]));
    steps.push({ title: label, label, totals: now, gains: points.map(adjustment), before: (a, b) => now[b] - now[a] });
  }

  steps.push({ title: "The scores", totals, gains: [], before: () => 0 });
  for (const part of Object.keys(rows[0].score.parts))
    add(
      labels[part],
      rows.map((row) => row.score.parts[part]),
    );
  const ruled = rows.map((row) => row.total - row.score.total);
  if (ruled.some(Boolean)) add("The host's rulings", ruled);
  steps.push(...tieBreaks(rows, labels, totals));
  const before = (a, b) => rows[a].place - rows[b].place;
  return [...steps, { title: headline(board), totals, gains: [], before, isLast: true }];
}

/** They have no stop, which would give away that a tie is coming. */
function tieBreaks(rows, labels, totals) {
  const names = Object.keys(rows[0].score.tie_breaks);
  const used = names.filter((name) => rows.some((row) => row.tie_breaks_used.includes(name)));
  return used.map((name, depth) => {
    const lead = (a, b) => (each) => rows[b].score.tie_breaks[each] - rows[a].score.tie_breaks[each];
    return {
      title: `${depth ? "Still tied" : "A tie"}: ${labels[name].toLowerCase()}`,
      words: "The higher number goes ahead.",
      totals,
      gains: rows.map((row) => row.tie_breaks_used.includes(name) && signed(row.score.tie_breaks[name])),
      before: (a, b) =>
        totals[b] - totals[a] ||
        used
          .slice(0, depth + 1)
          .map(lead(a, b))
          .find(Boolean),
    };
  });
}
