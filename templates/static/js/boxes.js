// Boxes on a sheet, as [x, y, width, height] in millimetres.

export const centreOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];

export function enclosing(boxes) {
  const [left, top] = [0, 1].map((axis) => Math.min(...boxes.map((box) => box[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...boxes.map((box) => box[axis] + box[axis + 2])));
  return [left, top, right - left, bottom - top];
}

/** A box of that size about a point, moved if need be to stay on the page. */
export function windowOn(page, centre, size) {
  const [width, height] = size.map((length, axis) => Math.min(length, page[axis + 2]));
  const start = (axis, length) => Math.max(0, Math.min(centre[axis] - length / 2, page[axis + 2] - length));
  return [start(0, width), start(1, height), width, height];
}

export const grown = ([x, y, width, height], by) => [x - by, y - by, width + 2 * by, height + 2 * by];

/** 0 inside the box. */
export function distanceTo([x, y, width, height], [across, down]) {
  return Math.hypot(Math.max(x - across, 0, across - x - width), Math.max(y - down, 0, down - y - height));
}

/** Of things with a `box`, the one at a point or else the closest. */
export function nearest(things, point) {
  return things.reduce((best, thing) => (distanceTo(thing.box, point) < distanceTo(best.box, point) ? thing : best));
}
