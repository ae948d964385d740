// The result page: the questions, the score, the verdict, and what was found where.

import { attempt, call } from "./api.js";
import { byId, fill, html, svg } from "./dom.js";
import { SavedSheet } from "./saved_sheet.js";
import { Editor } from "./sheet_editor.js";
import { fieldList, placeOf } from "./sheet_fields.js";
import { layers, photo, pointOn, remarkCrop } from "./sheet_picture.js";
import { questionCard } from "./sheet_question.js";
import { signed } from "./words.js";

const STATUSES = {
  draft: ["Not checked yet", "The rules wait until you have typed everything."],
  provisional: ["Provisional", "This score rests on a best guess. The verdict comes once you have answered."],
  blank: [
    "This sheet is blank",
    "There is nothing to score yet. If you did play, check that it is the right sheet, or retake the photo.",
  ],
  unfinished: [
    "This game looks unfinished",
    "The score is what the sheet shows so far. If something is missing here, tap the sheet to add it.",
  ],
  "another-game": ["Is this the right sheet?", "It does not match the cards of this game. The score is as written."],
  legal: ["Legal", "A legal game could have left this sheet."],
  unproven: [
    "No broken rule found",
    "Nothing here breaks a rule that was checked. That does not prove every move legal, so the verdict is “unproven”.",
  ],
  illegal: [
    "A rule looks broken",
    "The score is as written all the same. If a mark here is not what your paper shows, correct it and the verdict will follow.",
  ],
};
const UNITS = { draft: "so far", provisional: "provisional", unfinished: "so far" };

const path = `/api/sheets/${byId("sheet").dataset.id}`;
const labels = JSON.parse(byId("sheet").dataset.parts);
const overlay = svg("g");
let saved = null;
let editor = null;

/** A doubt is no accusation, so nothing is said of the rules until the questions are answered. */
function remarksOn(sheet) {
  if (["provisional", "blank"].includes(sheet.status)) return [];
  const finding =
    sheet.status === "illegal"
      ? { kind: "finding", title: "A broken rule" }
      : { kind: "note", title: "What the sheet shows" };
  return [
    ...sheet.findings.map((each) => ({ ...each, ...finding })),
    ...sheet.notes.map((each) => ({ ...each, kind: "note", title: "A note" })),
  ].map((remark, index) => ({
    ...remark,
    pin: index + 1,
    boxes: remark.fields.map((name) => sheet.places[name]).filter(Boolean),
  }));
}

function spotsOn(sheet) {
  const doubts = sheet.prompts.map(({ spots }) => ({
    kind: "question",
    pin: "?",
    boxes: spots.map((spot) => spot.box),
  }));
  return [...remarksOn(sheet), ...doubts];
}

const edit = (field) => editor.openOn(field.name);

function onChange(refused) {
  if (!editor.dialog.open) draw();
  else if (refused) editor.remember({ digits: null });
  else editor.drawSheet();
}

function draw() {
  const sheet = saved.view;
  const [title, words] = STATUSES[sheet.status];
  const answering = {
    onAnswer: (name, value) => saved.set(name, value),
    onOther: ({ field, spots }) => editor.openOn(field, spots[0].box),
    onBack: saved.justAnswered && (() => saved.undo()),
  };
  byId("sheet").dataset.status = sheet.status;
  byId("drafting").hidden = sheet.status !== "draft";
  byId("undo").hidden = !saved.canUndo || sheet.status === "draft";
  fill(byId("problem"), saved.problem);
  fill(byId("questions"), sheet.prompts.length > 0 && questionCard(sheet, answering));
  fill(byId("total"), signed(sheet.score.total));
  fill(byId("unit"), UNITS[sheet.status] || "points");
  fill(byId("parts"), partRows(sheet.score));
  fill(byId("verdict"), html(`div.verdict.${sheet.status}`, html("b", title), html("p.hint", words)));
  fill(byId("remarks"), remarksOn(sheet).map(remarkCard));
  fill(byId("fields"), fieldList([...editor.fields.values()], sheet, edit));
  fill(overlay, layers(sheet, spotsOn(sheet)));
}

function partRows({ parts, tie_breaks: tieBreaks }) {
  const row = ([part, points]) => html("tr", html("th", { scope: "row" }, labels[part]), html("td", signed(points)));
  const ties = Object.entries(tieBreaks).map(([name, value]) => `${labels[name].toLowerCase()} ${signed(value)}`);
  return [
    Object.entries(parts).map(row),
    ties.length > 0 && html("tr.tie-breaks", html("td", { colspan: 2 }, `In a tie: ${ties.join(", then ")}.`)),
  ];
}

function remarkCard(remark) {
  const sheet = saved.view;
  const involved = remark.fields.map((name) => editor.fields.get(name)).filter(Boolean);
  const boxes = involved.map((field) => placeOf(field, sheet.reading[field.name]));
  const words = sheet.typed ? "Mistyped? Correct it" : "Misread? Correct it";
  return html(
    `section.paper.panel.remark.${remark.kind}`,
    html("h2", html("span.pin", remark.pin), remark.title),
    html("p", remark.message),
    involved.length > 0 && remarkCrop(sheet, { ...remark, boxes }),
    involved.length > 0 && html("button.link", { type: "button", onclick: () => edit(involved[0]) }, words),
  );
}

async function disown() {
  await call("PUT", `${path}/seat`, { body: { seat: null }, token: saved.token });
  location.assign(`/t/${saved.view.table}`);
}

function listen() {
  const clicks = {
    undo: () => saved.undo(),
    edit: () => editor.open(),
    "carry-on": () => editor.open(),
    finish: () => attempt(byId("problem"), () => saved.finish()),
    disown: () => attempt(byId("problem"), disown),
  };
  for (const [id, onclick] of Object.entries(clicks)) if (byId(id)) byId(id).addEventListener("click", onclick);
  byId("show-reading").addEventListener("change", (event) =>
    byId("sheet").classList.toggle("plain", !event.target.checked),
  );
  editor.dialog.addEventListener("close", () => {
    draw();
    window.scrollTo(0, 0);
  });
}

attempt(byId("problem"), async () => {
  const [sheet, layout] = await Promise.all([call("GET", path), call("GET", `${path}/fields`)]);
  saved = new SavedSheet(sheet, onChange);
  editor = new Editor(saved, layout, () => spotsOn(saved.view));
  const onclick = (event) => editor.openAt(pointOn(event.currentTarget, sheet.page, event));
  fill(byId("whole"), svg("svg", { viewBox: sheet.page.join(" "), onclick }, photo(sheet), overlay));
  listen();
  draw();
  if (sheet.status === "draft") editor.open();
});
