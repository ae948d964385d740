// One of the reader's questions: the spot in doubt, large, and a button for each answer.

import { enclosing, grown } from "./boxes.js";
import { html } from "./dom.js";
import { signPicture } from "./pen.js";
import { closeUp, spotlight } from "./sheet_picture.js";

const MARGIN_MM = 6;
/** Spots that lie within this much paper share one close-up. */
const TOGETHER_MM = [45, 34];
const NARROW_MM = 16;
/** Longer than a double tap, whose second half would otherwise answer the next question unseen. */
const SETTLE_MS = 400;
const SHORT_ANSWER = 5;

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
