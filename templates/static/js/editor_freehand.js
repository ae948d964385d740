// The editor's tools for a map with no squares: lines along its printed edges, and numbers on its art.

import { nearest } from "./boxes.js";
import { html } from "./dom.js";
import { numberTools } from "./editor_number.js";

export function freehandTools({ tools }, editor) {
  return tools.map(({ label, lines, places }) => ({
    label,
    holds: (name) => places.some(({ field }) => field === name),
    ...(lines ? lineTool(places, editor) : spotTool(places, editor)),
  }));
}

function lineTool(places, editor) {
  const drawn = places.filter(({ field }) => editor.valueOf(field));
  return {
    hint: "Tap an edge to draw along it, or again to clear it.",
    tap: (point) => editor.toggle(nearest(places, point).field, true),
    focus: () => drawn.length > 0 && drawn[0].box,
    controls: () => html("div.stepper", html("output", html("b", drawn.length), " drawn")),
  };
}

function spotTool(places, editor) {
  const spot = places.find(({ field }) => field === editor.at.spot) || places[0];
  const [keypad] = numberTools({ fields: [spot.field], box: spot.box }, editor);
  return {
    ...keypad,
    hint: "Tap a place, and type the number that is written there.",
    tap: (point) => editor.remember({ spot: nearest(places, point).field, digits: null }),
    pointAt: (box) => box && { spot: nearest(places, [box[0] + box[2] / 2, box[1] + box[3] / 2]).field },
    chosen: () => spot.box,
  };
}
