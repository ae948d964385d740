// Each player's court, cards left and top discard.

import { html } from "../js/dom.js";
import { seatBadge } from "../js/table.js";
import { counted } from "../js/words.js";
import { disc, dressed, tally } from "./pieces.js";

export function courts(state, table) {
  const { art } = table;
  const hasTeams = state.players.length === 2 * art.teams.length;
  const court = ({ court: counts, cards, has_disc: hasDisc, top, hand }, index) => {
    const seat = index + 1;
    const team = hasTeams && art.teams.find((each) => each.includes(seat));
    const remark = state.result ? hand.includes("plot") && "held Plot" : state.passed.includes(seat) && "passed";
    return html(
      "li.court",
      { class: (state.due.includes(seat) || (state.result && state.result.winners.includes(seat))) && "due" },
      html("p.who", seatBadge(seat), html("b.name", { dir: "auto" }, table.nameOf(seat))),
      tally(counts, art),
      html(
        "div.holding",
        team && html("span.team", html("span.unseen", "Team "), team.join("+")),
        hasDisc && disc("negotiation", art),
        html("p.facts", counted(cards, "card"), remark && ` · ${remark}`),
        top ? dressed(html("p.top"), top.card, art, top.copy) : html("p.top.unplayed", "No discard"),
      ),
    );
  };
  return html("ul.courts", { "aria-label": "The courts" }, state.players.map(court));
}
