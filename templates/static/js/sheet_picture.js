// The flattened photo with what was read drawn on it, and close-ups of parts of it.

import { centreOf, enclosing, windowOn } from "./boxes.js";
import { byId, fill, svg } from "./dom.js";
import { penMark } from "./pen.js";

const ZOOMS = [1, 2, 3.5];
const CROP_MARGIN_MM = 7;
const CROP_SHAPE = 2.2;
const CROP_LIMIT_MM = 80;
const PIN_MM = 3.2;

function photo(sheet) {
  const [, , width, height] = sheet.page;
  return svg("image", { href: `/api/sheets/${sheet.id}/picture`, width, height, preserveAspectRatio: "none" });
}

/** A spot is `{kind, pin, boxes}`: a finding, a note or a question, at its place. */
function outline({ kind, pin, boxes }) {
  const [left, top] = boxes[0];
  return svg(
    `g.spot.${kind}`,
    boxes.map(([x, y, width, height]) =>
      svg("rect", { x: x - 1, y: y - 1, width: width + 2, height: height + 2, rx: 1.2 }),
    ),
    pin && [svg("circle", { cx: left - 2, cy: top - 2, r: PIN_MM }), svg("text", { x: left - 2, y: top - 0.5 }, pin)],
  );
}

/** Numbers lie on top, where no outline can cross them. */
function layers(marks, spots, drawNumber = penMark) {
  return [
    svg("g.reading", marks.filter((mark) => mark.path).map(penMark)),
    spots.filter((spot) => spot.boxes.length).map(outline),
    svg("g.reading", marks.filter((mark) => !mark.path).map(drawNumber)),
  ];
}

/** The first box, with as many of the others as leave it large enough to read on a phone. */
function worthShowing([first, ...others]) {
  const fits = ([, , width, height]) => width <= CROP_LIMIT_MM && height <= CROP_LIMIT_MM / CROP_SHAPE;
  return others.reduce((whole, box) => (fits(enclosing([whole, box])) ? enclosing([whole, box]) : whole), first);
}

export function crop(sheet, { kind, boxes }, { withReading = false } = {}) {
  const whole = worthShowing(boxes);
  const height = whole[3] + 2 * CROP_MARGIN_MM;
  const view = windowOn(sheet.page, centreOf(whole), [
    Math.max(whole[2] + CROP_MARGIN_MM, height * CROP_SHAPE),
    height,
  ]);
  return svg(
    "svg.crop",
    { viewBox: view.join(" "), role: "img", "aria-label": "That part of the sheet" },
    photo(sheet),
    layers(withReading ? sheet.marks : [], [{ kind, boxes }]),
  );
}

/** Puts the picture in its porthole. `onTap` gets a point in millimetres. Returns the function that redraws it. */
export function picture(sheet, onTap) {
  const porthole = byId("porthole");
  const overlay = svg("g");
  const page = svg("svg", { viewBox: sheet.page.join(" "), onclick: tap }, photo(sheet), overlay);
  let zoom = 0;

  function tap(event) {
    const { left, top, width } = page.getBoundingClientRect();
    onTap([event.clientX - left, event.clientY - top].map((pixels) => (pixels * sheet.page[2]) / width));
  }

  /** A number stands beside its box, and a tap on it counts as one in the box. */
  function tappable(mark) {
    const onclick = (event) => {
      event.stopPropagation();
      onTap(centreOf(mark.box));
    };
    return svg("g", { onclick }, penMark(mark));
  }

  function zoomBy(steps) {
    const across = (porthole.scrollLeft + porthole.clientWidth / 2) / porthole.scrollWidth;
    const down = (porthole.scrollTop + porthole.clientHeight / 2) / porthole.scrollHeight;
    zoom += steps;
    page.style.width = `${ZOOMS[zoom] * 100}%`;
    porthole.scrollLeft = across * porthole.scrollWidth - porthole.clientWidth / 2;
    porthole.scrollTop = down * porthole.scrollHeight - porthole.clientHeight / 2;
    byId("zoom-out").disabled = zoom === 0;
    byId("zoom-in").disabled = zoom === ZOOMS.length - 1;
  }

  fill(porthole, page);
  byId("zoom-out").disabled = true;
  byId("zoom-out").addEventListener("click", () => zoomBy(-1));
  byId("zoom-in").addEventListener("click", () => zoomBy(1));
  byId("show-reading").addEventListener("change", (event) => porthole.classList.toggle("plain", !event.target.checked));
  return (marks, spots) => fill(overlay, layers(marks, spots, tappable));
}
