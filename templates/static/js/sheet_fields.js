// A sheet's fields: the words for their values, which of them lie under a finger, and the list of them all.

import { centreOf, contains } from "./boxes.js";
import { html } from "./dom.js";
import { signed } from "./words.js";

const FINGER_MM = 2.5;
const LONGEST_OPEN_GROUP = 4;

/** A field whose value is a place, such as the home port, has a box for each choice. */
export const isPlace = (field) => Boolean(field.choices && field.choices[0].box);

export function wordsFor(field, value) {
  if (value === null || value === undefined) return { count: "0", number: "Empty" }[field.holds] || "Nothing";
  const choice = (field.choices || []).find((each) => each.value === value);
  return choice ? choice.label : signed(value);
}

/** The fields at a point, and the square that it falls in, if any. A square also has the steps that leave it. */
export function fieldsAt(fields, point) {
  const boxed = fields.filter((field) => !isPlace(field) && !field.line);
  const choiceAt = (field) => field.choices.find((choice) => contains(choice.box, point));
  const places = fields.filter((field) => isPlace(field) && choiceAt(field));
  let found = boxed.filter((field) => contains(field.box, point));
  if (!found.length && !places.length) found = boxed.filter((field) => contains(field.box, point, FINGER_MM));
  const box = places.length ? choiceAt(places[0]).box : found.length && found[0].box;
  const steps = box ? fields.filter((field) => field.line && field.line.some((end) => contains(box, end))) : [];
  return { fields: [...found, ...steps, ...places], square: places.length || steps.length ? box : null };
}

/** Where to look to check a value. On a track, that is the last box marked. */
export function placeOf(field, value) {
  if (field.boxes) return field.boxes[Math.max(value || 0, 1) - 1];
  const choice = isPlace(field) && field.choices.find((each) => each.value === value);
  return choice ? choice.box : field.box;
}

/** Which way a step leaves a square, as [across, down], each from -1 to 1. */
export function headingOf(field, square) {
  const far = field.line.find((end) => !contains(square, end));
  return centreOf(square).map((middle, axis) => Math.round((far[axis] - middle) / square[axis + 2]));
}

/** Every field with its value. Of a chart's hundreds, those that hold something are listed and the rest offered. */
export function fieldList(fields, sheet, edit) {
  const groups = new Map();
  for (const field of fields) groups.set(field.group, [...(groups.get(field.group) || []), field]);
  const inUse = (field) => field.name in sheet.reading || field.name in sheet.corrected;

  function entry(field) {
    const was =
      field.name in sheet.corrected && html("span.hint", ` (read as ${wordsFor(field, sheet.corrected[field.name])})`);
    const attributes = { type: "button", "data-field": field.name, onclick: () => edit(field) };
    return html(
      "button.entry",
      attributes,
      html("span", field.label, was),
      html("b", wordsFor(field, sheet.reading[field.name])),
    );
  }

  function longGroup(members) {
    const rest = members.filter((field) => !inUse(field));
    const prompt = `${members[0].group_label}…`;
    const onchange = ({ target }) => {
      edit(rest[target.selectedIndex - 1]);
      target.selectedIndex = 0;
    };
    const options = [`Add: ${prompt}`, ...rest.map((field) => field.label)].map((words) => html("option", words));
    return [members.filter(inUse).map(entry), html("select", { onchange, "aria-label": `Add: ${prompt}` }, options)];
  }

  return [...groups.values()].map((members) =>
    members.length > LONGEST_OPEN_GROUP ? longGroup(members) : members.map(entry),
  );
}
