// The flattened photo with what was read drawn on it, and close-ups of parts of it.

import { centreOf, enclosing, grown, windowOn } from "./boxes.js";
import { svg } from "./dom.js";
import { penMark, typedMark } from "./pen.js";

const CROP_MARGIN_MM = 7;
const CROP_SHAPE = 2.2;
const CROP_LIMIT_MM = 80;
const PIN_MM = 3.2;

export function photo(sheet) {
  const [, , width, height] = sheet.page;
  return svg("image", { href: `/api/sheets/${sheet.id}/picture`, width, height, preserveAspectRatio: "none" });
}

export const rectangle = ([x, y, width, height]) => svg("rect", { x, y, width, height, rx: 1.2 });

/** A spot is `{kind, pin, boxes}`: a finding, a note or a question, at its place. */
function outline({ kind, pin, boxes }) {
  const [left, top] = boxes[0];
  return svg(
    `g.spot.${kind}`,
    boxes.map((box) => rectangle(grown(box, 1))),
    pin && [svg("circle", { cx: left - 2, cy: top - 2, r: PIN_MM }), svg("text", { x: left - 2, y: top - 0.5 }, pin)],
  );
}

/** Numbers lie on top, where no outline can cross them. */
export function layers({ marks, typed }, spots) {
  const layer = (some) => svg(typed ? "g.typed" : "g.reading", some.map(typed ? typedMark : penMark));
  return [
    layer(marks.filter((mark) => mark.path)),
    spots.filter((spot) => spot.boxes.length).map(outline),
    layer(marks.filter((mark) => !mark.path)),
  ];
}

/** That part of the picture, widened to a shape (width over height), with anything drawn on top. */
export function closeUp(sheet, box, shape, ...children) {
  const width = Math.max(box[2], box[3] * shape);
  const view = windowOn(sheet.page, centreOf(box), [width, width / shape]);
  const attributes = { viewBox: view.join(" "), role: "img", "aria-label": "That part of the sheet" };
  return svg("svg.crop", attributes, photo(sheet), children);
}

/** The first box, with as many of the others as leave it large enough to read on a phone. */
function worthShowing([first, ...others]) {
  const fits = ([, , width, height]) => width <= CROP_LIMIT_MM && height <= CROP_LIMIT_MM / CROP_SHAPE;
  return others.reduce((whole, box) => (fits(enclosing([whole, box])) ? enclosing([whole, box]) : whole), first);
}

/** A photo shows its own ink, and a typed sheet has only what was typed. */
export function remarkCrop(sheet, { kind, boxes }) {
  const inked = sheet.typed ? sheet : { marks: [] };
  return closeUp(sheet, grown(worthShowing(boxes), CROP_MARGIN_MM), CROP_SHAPE, layers(inked, [{ kind, boxes }]));
}

/** Where a pointer event fell on the picture of a whole page, in millimetres. */
export function pointOn(picture, page, { clientX, clientY }) {
  const { left, top, width } = picture.getBoundingClientRect();
  return [clientX - left, clientY - top].map((pixels) => (pixels * page[2]) / width);
}
