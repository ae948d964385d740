// Ambush battles: asking for one, and what came of it.

import { attempt } from "../js/api.js";
import { fill, html, icon } from "../js/dom.js";
import { counted } from "../js/words.js";
import { die } from "./dice.js";

const SIDES = ["ambusher", "victim"];
const RESULTS = { won: "wins", tied: "ties", lost: "loses" };

/** This round's battles, the latest first. */
export function battleReports(state, table) {
  const fought = state.battles.fought.filter((battle) => battle.round === state.round).reverse();
  return fought.length
    ? html(
        "div.battles",
        fought.map((battle) => report(battle, table)),
      )
    : null;
}

function report(battle, table) {
  const side = (role, index) =>
    html(
      `div.side.${battle.results[role]}`,
      html(
        "div.roll",
        index < battle.rolls.length && die(battle.rolls[index]),
        html(
          "div",
          html("h3", `${table.nameOf(battle[role])} ${RESULTS[battle.results[role]]}`),
          html("small", counted(battle.cannons[index], "cannon")),
        ),
      ),
      html("p", battle.spoils[role]),
    );
  return html(
    "article.battle.paper",
    html("h2", icon("ambush"), "Battle!"),
    html("p.reason", battle.reason),
    SIDES.map(side),
  );
}

/** For whoever drives the table, and for the two players in an ambush that is waiting. */
export function battleButton({ state }, table) {
  const mine = state.battles.open.filter((pair) => table.canDrive || SIDES.some((role) => pair[role] === table.seat));
  const onclick = () => askForBattle(mine, state, table);
  return (
    mine.length > 0 && html("button.button.quiet.fight", { type: "button", onclick }, icon("ambush"), "Fight an ambush")
  );
}

function askForBattle(pairs, state, table) {
  const words = (pair) => `${table.nameOf(pair.victim)} sailed into ${table.nameOf(pair.ambusher)}'s ambush`;
  const choice = html(
    "select",
    { "aria-label": "Which ambush", onchange: askCannons },
    pairs.map((pair) => html("option", words(pair))),
  );
  const [cannons, problem] = [html("div"), html("p.problem", { role: "alert" })];

  function askCannons() {
    const pair = pairs[choice.selectedIndex];
    fill(
      cannons,
      SIDES.map((role) => cannonCount(role, table.nameOf(pair[role]), state.battles.max_cannons)),
    );
  }

  async function roll() {
    const chosen = SIDES.map((role) => cannons.querySelector(`[name=${role}]:checked`));
    if (chosen.includes(null)) throw new Error("How many cannons has each side? Tap a number for both.");
    const counts = chosen.map((radio) => Number(radio.value));
    await table.act({ type: "battle", round: state.round, ...pairs[choice.selectedIndex], cannons: counts });
    dialog.close();
  }

  /** Both sides often open this form, and only one of them should roll. */
  function isWaiting({ state: now }) {
    const isChosen = (pair) => SIDES.every((role) => pair[role] === pairs[choice.selectedIndex][role]);
    const fought = ({ battles }) => battles.fought.filter(isChosen).length;
    return now.round === state.round && now.battles.open.some(isChosen) && fought(now) === fought(state);
  }

  const dialog = html(
    "dialog.paper.panel.battle-form",
    { "aria-label": "Fight an ambush" },
    html("h2", "Fight an ambush"),
    choice,
    cannons,
    problem,
    html(
      "div.buttons",
      html("button.button.quiet", { type: "button", onclick: () => dialog.close() }, "Cancel"),
      html("button.button", { type: "button", onclick: () => attempt(problem, roll) }, icon("dice"), "Roll the battle"),
    ),
  );
  askCannons();
  table.ask(dialog, isWaiting);
}

function cannonCount(role, name, most) {
  const option = (_, count) =>
    html("label", html("input.unseen", { type: "radio", name: role, value: count }), html("span", count));
  return html(
    "fieldset.field",
    html("legend", `${name}'s cannons`),
    html("div.segments", Array.from({ length: most + 1 }, option)),
  );
}
