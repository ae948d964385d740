// Draws a pen mark as the server describes it.

import { svg } from "./dom.js";

const TEXT_GAP_MM = 0.4;
const TEXT_DROP_MM = 1.4;

/** Writing goes beside its box, since the handwriting that it was read from may fill the box. */
export function penMark({ path, filled, text, box }) {
  if (path) return svg("path.pen", { d: path, class: filled && "filled" });
  return svg("text", { x: box[0] + box[2] + TEXT_GAP_MM, y: box[1] + box[3] / 2 + TEXT_DROP_MM }, text);
}
