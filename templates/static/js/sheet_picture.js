// The flattened photo with what was read drawn on it, and close-ups of parts of it.

import { centreOf, enclosing, grown, windowOn } from "./boxes.js";
import { svg } from "./dom.js";
import { penMark, typedMark } from "./pen.js";

const CROP_MARGIN_MM = 7;
const CROP_SHAPE = 2.2;
const CROP_LIMIT_MM = 80;
const PIN_MM = 3.2;
const LIT_MM = 1;
const STEP_HALF_WIDTH_MM = 3.2;
const STEP_OUTLINE_MM = 2;
const END_LABEL_MM = 5.8;

let masks = 0;

export function photo(sheet) {
  const [, , width, height] = sheet.page;
  return svg("image", { href: `/api/sheets/${sheet.id}/picture`, width, height, preserveAspectRatio: "none" });
}

export const rectangle = ([x, y, width, height]) => svg("rect", { x, y, width, height, rx: 1.2 });

/** A spot is `{kind, pin, boxes, lines}`: a remark or a question at its place. A box with a line is a step. */
function outline({ kind, pin, boxes, lines = [] }) {
  const [left, top] = boxes[0];
  return svg(
    `g.spot.${kind}`,
    boxes.map((box, index) => (lines[index] ? capsule(lines[index], STEP_OUTLINE_MM) : rectangle(grown(box, 1)))),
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
export function remarkCrop(sheet, { kind, boxes, lines }) {
  const inked = sheet.typed ? sheet : { marks: [] };
  return closeUp(sheet, grown(worthShowing(boxes), CROP_MARGIN_MM), CROP_SHAPE, layers(inked, [{ kind, boxes, lines }]));
}

/** Where a pointer event fell on the picture of a whole page, in millimetres. */
export function pointOn(picture, page, { clientX, clientY }) {
  const { left, top, width } = picture.getBoundingClientRect();
  return [clientX - left, clientY - top].map((pixels) => (pixels * page[2]) / width);
}

/** The rest of the page is dimmed. An outline would look like one more pen mark, in the very place of the doubt. */
export function spotlight(sheet, spots) {
  const id = `spotlight-${(masks += 1)}`;
  const lit = ({ box, line }) => (line ? capsule(line) : rectangle(grown(box, LIT_MM)));
  const label = ([x, y], words) => svg("text", { x, y }, words);
  const labels = ({ box, caption, line, ends }) =>
    ends
      ? ends.map((name, end) => label(beyond(line[end], line[1 - end]), name))
      : caption && label([centreOf(box)[0], box[1] - 2], caption);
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

function capsule([[x1, y1], [x2, y2]], halfWidth = STEP_HALF_WIDTH_MM) {
  const [length, degrees] = [Math.hypot(x2 - x1, y2 - y1), (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI];
  const [x, y, width, height] = grown([x1, y1, length, 0], halfWidth);
  return svg("rect", { x, y, width, height, rx: halfWidth, transform: `rotate(${degrees} ${x1} ${y1})` });
}
