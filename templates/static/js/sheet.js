// The result page: the score, the verdict, the questions, and what was found where.

import { attempt, call } from "./api.js";
import { byId, fill, html } from "./dom.js";
import { tokenFor } from "./keyring.js";
import { openEditor } from "./sheet_editor.js";
import { fieldList, fieldsAt, placeOf, wordsFor } from "./sheet_fields.js";
import { crop, picture } from "./sheet_picture.js";
import { counted, signed } from "./words.js";

const VERDICTS = {
  legal: ["Legal", "A legal game could have left this sheet."],
  unproven: [
    "No broken rule found",
    "Nothing here breaks a rule that was checked. That does not prove every move legal, so the verdict is “unproven”.",
  ],
  illegal: [
    "A rule looks broken",
    "The score is as written all the same. If a mark was misread, correct it and the verdict will follow.",
  ],
};

const path = `/api/sheets/${byId("sheet").dataset.id}`;
const labels = JSON.parse(byId("sheet").dataset.parts);
let sheet = null;
let fields = [];
let drawOverlay = null;
let saving = Promise.resolve();

const named = (names) => names.map((name) => fields.find((field) => field.name === name)).filter(Boolean);

/** Changes go one at a time, so that quick taps all count and in order. */
function save(name, value) {
  const change = async () => {
    const token = sheet.table && tokenFor(sheet.table);
    sheet = await call("PATCH", path, { body: { reading: { [name]: value() } }, token });
    draw();
  };
  saving = saving.then(change, change);
  return saving;
}

function edit(chosen) {
  if (chosen.fields.length) openEditor(chosen, () => sheet, save);
}

function draw() {
  const questions = sheet.questions.map((asked) => ({
    ...asked,
    kind: "question",
    pin: "?",
    boxes: [sheet.crops[asked.field]],
  }));
  const remarks = [
    ...sheet.findings.map((finding) => ({ ...finding, kind: "finding" })),
    ...sheet.notes.map((note) => ({ ...note, kind: "note" })),
  ].map((remark, index) => ({
    ...remark,
    pin: index + 1,
    boxes: remark.fields.map((name) => sheet.places[name]).filter(Boolean),
  }));
  fill(byId("total"), signed(sheet.score.total));
  fill(byId("parts"), partRows(sheet.score));
  fill(byId("verdict"), verdict());
  fill(byId("questions"), questions.map(questionCard));
  fill(byId("remarks"), remarks.map(remarkCard));
  fill(
    byId("fields"),
    fieldList(fields, sheet, (field) => edit({ fields: [field] })),
  );
  drawOverlay(sheet.marks, [...remarks, ...questions]);
}

function partRows({ parts, tie_breaks: tieBreaks }) {
  const row = ([part, points]) => html("tr", html("th", { scope: "row" }, labels[part]), html("td", signed(points)));
  const ties = Object.entries(tieBreaks).map(([name, value]) => `${labels[name].toLowerCase()} ${signed(value)}`);
  return [
    Object.entries(parts).map(row),
    ties.length > 0 && html("tr.tie-breaks", html("td", { colspan: 2 }, `In a tie: ${ties.join(", then ")}.`)),
  ];
}

function verdict() {
  const box = (kind, [title, words]) => html(`div.verdict.${kind}`, html("b", title), html("p.hint", words));
  const doubt = [
    `${counted(sheet.questions.length, "question")} for you`,
    "Until you answer, the score rests on a best guess.",
  ];
  return [sheet.questions.length > 0 && box("doubt", doubt), box(sheet.verdict, VERDICTS[sheet.verdict])];
}

function questionCard(question) {
  const [field] = named([question.field]);
  const problem = html("p.problem", { role: "alert" });
  const answer = (value) => {
    const onclick = () => attempt(problem, () => save(field.name, () => value));
    return html(
      "button.button",
      { type: "button", "data-value": JSON.stringify(value), onclick },
      wordsFor(field, value),
    );
  };
  return html(
    "section.paper.panel.remark.question",
    { "data-field": field.name },
    html(
      "h2",
      html("span.pin", question.pin),
      `${field.label}: ${field.holds === "count" ? "how many?" : "which is it?"}`,
    ),
    crop(sheet, question),
    html("div.buttons.answers", question.options.map(answer)),
    problem,
    html("button.link", { type: "button", onclick: () => edit({ fields: [field] }) }, "Something else"),
  );
}

function remarkCard(remark) {
  const involved = named(remark.fields);
  const boxes = involved.map((field) => placeOf(field, sheet.reading[field.name]));
  return html(
    `section.paper.panel.remark.${remark.kind}`,
    html("h2", html("span.pin", remark.pin), remark.kind === "note" ? "A note" : "A broken rule"),
    html("p", remark.message),
    involved.length > 0 && crop(sheet, { ...remark, boxes }),
    involved.length > 0 &&
      html("button.link", { type: "button", onclick: () => edit({ fields: involved }) }, "Misread? Correct it"),
  );
}

attempt(byId("problem"), async () => {
  [sheet, { fields }] = await Promise.all([call("GET", path), call("GET", `${path}/fields`)]);
  drawOverlay = picture(sheet, (point) => edit(fieldsAt(fields, point)));
  draw();
});
