// Draws a pen mark as the server describes it.

import { svg } from "./dom.js";

const TEXT_DROP_MM = 3.6;

/** Writing goes in its box's top right corner, clear of the handwriting that it was read from. */
export function penMark({ path, filled, text, box }) {
  if (path) return svg("path.pen", { d: path, class: filled && "filled" });
  return svg("text", { x: box[0] + box[2] - 0.3, y: box[1] + TEXT_DROP_MM }, text);
}
