// Draws a pen mark as the server describes it.

import { centreOf } from "./boxes.js";
import { svg } from "./dom.js";

const TEXT_GAP_MM = 0.4;
const TEXT_DROP_MM = 1.4;
const TYPED_DROP_MM = 2.3;

/** Writing goes beside its box, since the handwriting that it was read from may fill the box. */
export function penMark({ path, filled, text, box }) {
  if (path) return svg("path.pen", { d: path, class: filled && "filled" });
  return svg("text", { x: box[0] + box[2] + TEXT_GAP_MM, y: box[1] + box[3] / 2 + TEXT_DROP_MM }, text);
}

/** On a blank page, writing goes in its box. */
export function typedMark(mark) {
  if (mark.path) return penMark(mark);
  const [x, y] = centreOf(mark.box);
  return svg("text", { x, y: y + TYPED_DROP_MM }, mark.text);
}

/** A sign of the legend, for a button. */
export const signPicture = (marks) =>
  svg("svg.glyph", { viewBox: "0 0 10 10", "aria-hidden": "true" }, marks.map(penMark));
