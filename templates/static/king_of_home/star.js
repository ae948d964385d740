// The Star, with what lies on each Side and the conflict in hand.

import { svg } from "../js/dom.js";
import { LETTERS, RESOURCES, counted, emblem, shieldAt } from "./heraldry.js";

const [REACH, RADIUS] = [70, 30];

function placeOf(letter) {
  const angle = (2 * Math.PI * LETTERS.indexOf(letter)) / LETTERS.length;
  return [REACH * Math.sin(angle), -REACH * Math.cos(angle)];
}

export function star(state, art) {
  const conflict = (state.scene && state.scene.conflict) || {};
  const onSide = (letter) => RESOURCES.map((each) => counted(state.houses[letter].side[each], each)).join(", ");
  const label = `The Star. ${LETTERS.map((letter) => `${art.houses[letter].name}'s Side: ${onSide(letter)}.`).join(" ")}`;
  return svg(
    "svg.koh-star",
    { viewBox: "-101 -105 202 198", role: "img", "aria-label": label },
    svg("path.koh-pentagram", { d: `M${[0, 2, 4, 1, 3].map((index) => placeOf(LETTERS[index])).join("L")}Z` }),
    emblem("crown", [0, 0], 26, { class: "koh-crown" }),
    LETTERS.map((letter) => [...art.houses[letter].beats].map((beaten) => arrow(letter, beaten, conflict))),
    LETTERS.map((letter) => side(letter, state.houses[letter].side, conflict, art)),
  );
}

function arrow(letter, beaten, { attack, defence }) {
  const [[x, y], [toX, toY]] = [letter, beaten].map(placeOf);
  const tip = Math.hypot(toX - x, toY - y) - RADIUS - 2;
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const isLit = [letter, beaten].includes(attack) && (!defence || [letter, beaten].includes(defence));
  const d = `M${RADIUS},-.7H${tip - 6}V-3.2L${tip},0L${tip - 6},3.2V.7H${RADIUS}Z`;
  return svg("path.koh-arrow", { d, class: isLit && "koh-lit", transform: `translate(${x} ${y}) rotate(${degrees})` });
}

function side(letter, pile, { attack, defence }, art) {
  const [x, y] = placeOf(letter);
  const role = (letter === attack && "Attack") || (letter === defence && "Defence");
  const held = RESOURCES.filter((resource) => pile[resource]);
  const token = (resource, index) => {
    const across = x + (index - (held.length - 1) / 2) * 11.5;
    return svg(
      "g",
      { class: `koh-${resource}` },
      emblem(resource, [across, y + 6.5], 9),
      svg("text.koh-count", { x: across, y: y + 19.5 }, pile[resource]),
    );
  };
  return svg(
    "g.koh-side",
    { class: role && "koh-lit" },
    svg("circle", { cx: x, cy: y, r: RADIUS, stroke: art.houses[letter].colour }),
    shieldAt(letter, [x, y - 18], 16, art),
    svg("text.koh-side-name", { x, y: y - 2 }, art.houses[letter].name),
    held.map(token),
    role && svg("g.koh-role", svg("rect", { x: x - 16, y: y + 23, width: 32, height: 10, rx: 5 }), svg("text", { x, y: y + 30.4 }, role)),
  );
}
