// From what the camera read to the actions that it stands for. Whether they are allowed is for the table to say.

const DEEDS = ["explore", "rest"];
const STRENGTHENS = { friendship: "provisions", fight: "sword", ignore: "shield" };

export const knightField = ({ livery }) => `knight.${livery}`;
const dueKnight = (state) => state.knights[state.turn - 1];

/** The fields that matter at this step. The last one is what completes a move. With none, the step is tapped. */
export function wantedFields(state) {
  if (state.step === "move" || state.step === "act") return [knightField(dueKnight(state)), "symbol"];
  if (state.step === "react") return ["card", "symbol"];
  return state.dice_due && state.real_dice ? ["dice"] : [];
}

/** Whether a value of a field means anything at this step. */
export const suits = (state, field, value) => field !== "symbol" || DEEDS.includes(value) !== (state.step === "react");

/** `{actions, words}`, or with no actions, what is still needed. `name(field, value)` gives a value's words. */
export function plan(state, reading, name) {
  const fields = wantedFields(state);
  if (!fields.length) return needs(state.dice_due ? "Rollwright rolls the dice at this table." : "This choice is tapped.");
  const symbol = reading.symbol && suits(state, "symbol", reading.symbol) && reading.symbol;
  if (fields.includes("dice")) return throwing(state, reading.dice || []);
  return state.step === "react" ? reacting(symbol, reading.card, name) : riding(state, symbol, reading, name);
}

const needs = (words) => ({ actions: [], words });

function riding(state, deed, reading, name) {
  const [knight, actions, words] = [dueKnight(state), [], []];
  const place = reading[knightField(knight)];
  if (place && place !== knight.place) {
    actions.push({ type: "move", place });
    words.push(`Ride to the ${name(knightField(knight), place)}`);
  }
  if (deed) {
    actions.push({ type: deed });
    words.push(actions.length > 1 ? name("symbol", deed).toLowerCase() : `${name("symbol", deed)} here`);
  }
  if (!actions.length) return needs(`Move the ${knight.livery} knight, or leave it, and cover an eye with your thumb.`);
  return { actions, words: words.join(" and ") };
}

function reacting(reaction, card, name) {
  if (!reaction) return needs("Lay a card on the board if you wish, and cover a reaction with your thumb.");
  if (card && STRENGTHENS[reaction] !== card) {
    return needs(`A ${name("card", card)} card does not strengthen ${name("symbol", reaction)}. Change one of them.`);
  }
  const words = name("symbol", reaction) + (card ? `, with a ${name("card", card)} card` : "");
  return { actions: [{ type: "react", reaction, card: Boolean(card) }], words };
}

function throwing({ dice_due: due }, dice) {
  if (dice.length !== due) return needs(`Throw ${due} dice into the tray.${dice.length ? ` It has ${dice.length}.` : ""}`);
  return { actions: [{ type: "throw", dice }], words: `Throw ${dice.map((face) => (face === 6 ? "lance" : face)).join(", ")}` };
}

/** The other knights whose pieces are not where the game has them. */
export function strays(state, reading, name) {
  const isStray = (knight) => reading[knightField(knight)] && reading[knightField(knight)] !== knight.place;
  return state.knights
    .filter((knight) => isStray(knight) && !wantedFields(state).includes(knightField(knight)))
    .map((knight) => `The ${knight.livery} knight belongs at the ${name(knightField(knight), knight.place)}.`);
}
