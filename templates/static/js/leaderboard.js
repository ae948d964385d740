// The standings at the end of a game, for the TV and for phones.

import { html, icon } from "./dom.js";
import { counted, listed, signed, statusWords } from "./words.js";

const ROOMY_ROWS = 4;

/** `labels` has the words for each part of a score and each tie-break. */
export function leaderboard(view, labels) {
  const { rows, missing, winners } = view.leaderboard;
  const parts = rows.length ? Object.keys(rows[0].score.parts) : [];
  const heads = [
    html("th.place", { scope: "col" }, html("span.unseen", "Place")),
    html("th.who", { scope: "col" }, html("span.unseen", "Player")),
    parts.map((part) => html("th.part", { scope: "col" }, labels[part])),
    html("th", { scope: "col" }, "Total"),
  ];
  return html(
    "section.standings.paper",
    { class: view.players.length > ROOMY_ROWS && "crowded" },
    html("h2", winners.length > 0 && icon("renown"), headline(view)),
    html("p.caveat", caveat(view)),
    html(
      "table",
      rows.length > 0 && html("thead", html("tr", heads)),
      html(
        "tbody",
        rows.map((row) => scoredRow(row, view.leaderboard, labels)),
        missing.map((seat) => awaitedRow(view.players[seat - 1], parts)),
      ),
    ),
  );
}

function headline({ leaderboard: { rows, winners } }) {
  const first = rows.filter((row) => row.place === 1).map((row) => row.name);
  const leaders = html("span.leaders", first.length > 3 ? `${first.length} players` : listed(first));
  if (!rows.length) return "Who has won?";
  if (!winners.length) return [leaders, first.length > 1 ? " lead so far" : " leads so far"];
  if (rows.length === 1) return [leaders, ` scores ${signed(rows[0].score.total)}`];
  return [leaders, first.length > 1 ? " share the win" : " wins"];
}

function caveat({ leaderboard: { rows, missing } }) {
  if (missing.length) return `${counted(missing.length, "sheet")} still to come.`;
  const asked = rows.filter((row) => row.status === "provisional");
  if (asked.length) return `Provisional until the questions on ${counted(asked.length, "sheet")} are answered.`;
  return rows.some((row) => row.status === "illegal") && "Scores are as written, even where a rule looks broken.";
}

function scoredRow(row, { rows, winners }, labels) {
  const shared = rows.some((other) => other !== row && other.place === row.place);
  return html(
    "tr",
    { class: winners.includes(row.seat) && "winner", "data-seat": row.seat },
    html("td.place", shared ? `=${row.place}` : row.place),
    who(html("a.name", { href: `/sheets/${row.sheet}` }, row.name), flags(row, labels)),
    Object.values(row.score.parts).map((points) => html("td.part", signed(points))),
    html("td.points", { class: row.status === "provisional" && "provisional" }, signed(row.score.total)),
  );
}

function who(name, remarks) {
  return html("th.who", { scope: "row" }, html("div", name, html("span.flags", remarks)));
}

function flags(row, labels) {
  const amiss = statusWords(row.status, row.questions);
  return [
    amiss && html(`span.flag.${row.status}`, amiss),
    row.tie_breaks_used.map((name) => html("span.flag", `${labels[name]}: ${signed(row.score.tie_breaks[name])}`)),
    row.corrected && html("span.flag", "Corrected"),
    row.typed && html("span.flag", "Typed in"),
  ];
}

function awaitedRow(player, parts) {
  return html(
    "tr.awaited",
    { "data-seat": player.seat },
    html("td.place", icon("camera")),
    who(html("span.name", player.name), "Waiting for a photo"),
    parts.map(() => html("td.part")),
    html("td.points", "…"),
  );
}
