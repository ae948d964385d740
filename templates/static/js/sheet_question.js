// One of the reader's questions: the spot in doubt, large, and a button for each answer.

import { centreOf, enclosing, grown } from "./boxes.js";
import { html, svg } from "./dom.js";
import { signPicture } from "./pen.js";
import { closeUp, rectangle } from "./sheet_picture.js";

const MARGIN_MM = 6;
/** Spots that lie within this much paper share one close-up. */
const TOGETHER_MM = [45, 34];
const NARROW_MM = 16;
const LIT_MM = 1;
const STEP_HALF_WIDTH_MM = 3.2;
const END_LABEL_MM = 5.8;
/** Longer than a double tap, whose second half would otherwise answer the next question unseen. */
const SETTLE_MS = 400;
const SHORT_ANSWER = 5;

let masks = 0;

export function questionCard(sheet, { onAnswer, onOther, onBack }) {
  const [prompt] = sheet.prompts;
  const all = sheet.answered + sheet.prompts.length;
  const buttons = prompt.answers.map(({ value, words, detail, sign }) => {
    const onclick = () => {
      buttons.forEach((button) => (button.disabled = true));
      onAnswer(prompt.field, value);
    };
    const attributes = { type: "button", "data-value": JSON.stringify(value), disabled: sheet.answered > 0, onclick };
    return html(
      "button.button",
      attributes,
      sign && signPicture(sign),
      html("b", words),
      detail && html("small", detail),
    );
  });
  if (sheet.answered > 0) setTimeout(() => buttons.forEach((button) => (button.disabled = false)), SETTLE_MS);
  return html(
    "section.paper.panel.asking",
    { "data-field": prompt.field },
    html("p.kicker", html("b", prompt.about), all > 1 ? `Question ${sheet.answered + 1} of ${all}` : "One question"),
    html("h2", prompt.words),
    closeUps(sheet, prompt.spots),
    html("div.answers", { class: prompt.answers.some(({ words }) => words.length > SHORT_ANSWER) && "wordy" }, buttons),
    html("p.hint", "Hard to see? Go by your paper."),
    html(
      "p.links",
      onBack && link("Go back", onBack),
      link("It is something else", () => onOther(prompt)),
    ),
  );
}

const link = (words, onclick) => html("button.link", { type: "button", onclick }, words);

function closeUps(sheet, spots) {
  const whole = enclosing(spots.map((spot) => spot.box));
  const view = (box, shape, shown) => closeUp(sheet, grown(box, MARGIN_MM), shape, spotlight(sheet, shown));
  if (spots.length === 1 || (whole[2] <= TOGETHER_MM[0] && whole[3] <= TOGETHER_MM[1])) return view(whole, 1.4, spots);
  const abreast = spots.every((spot) => spot.box[2] <= NARROW_MM);
  const views = spots.map((spot) => view(spot.box, abreast ? 0.9 : 2.6, [spot]));
  return html(abreast ? "div.crops.abreast" : "div.crops", views);
}

/** The rest of the page is dimmed. An outline would look like one more pen mark, in the very place of the doubt. */
function spotlight(sheet, spots) {
  const id = `spotlight-${(masks += 1)}`;
  const lit = ({ box, line }) => (line ? capsule(line) : rectangle(grown(box, LIT_MM)));
  const label = ([x, y], words) => svg("text", { x, y }, words);
  const labels = ({ box, caption, line, ends }) =>
    line
      ? ends.map((name, end) => label(beyond(line[end], line[1 - end]), name))
      : label([centreOf(box)[0], box[1] - 2], caption);
  return svg(
    "g.doubt",
    svg("mask", { id }, svg("g.dimmed", rectangle(sheet.page)), spots.map(lit)),
    svg("g.shade", { mask: `url(#${id})` }, rectangle(sheet.page)),
    spots.map(labels),
  );
}

/** Where a label goes to stand just past one end of a step. */
function beyond([x, y], [fromX, fromY]) {
  const share = END_LABEL_MM / Math.hypot(x - fromX, y - fromY);
  return [x + (x - fromX) * share, y + (y - fromY) * share + 1];
}

function capsule([[x1, y1], [x2, y2]]) {
  const [length, degrees] = [Math.hypot(x2 - x1, y2 - y1), (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI];
  const [x, y, width, height] = grown([x1, y1, length, 0], STEP_HALF_WIDTH_MM);
  return svg("rect", { x, y, width, height, rx: STEP_HALF_WIDTH_MM, transform: `rotate(${degrees} ${x1} ${y1})` });
}
