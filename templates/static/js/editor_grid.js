// The editor's tools for a grid of squares: tracing the route, stamping signs, and putting one square right.

import { centreOf, grown, nearest } from "./boxes.js";
import { html } from "./dom.js";
import { signPicture } from "./pen.js";

export function gridTools(area, editor) {
  const named = (name) => area.squares.find((square) => square.name === name);
  const square = named(editor.at.square);
  const grid = { area, editor, named, square, at: (point) => nearest(area.squares, point) };
  const shared = { focus: () => (square ? square.box : null) };
  const tools = [
    Object.keys(area.steps).length > 0 && routeTool(grid),
    area.stamps.length > 0 && stampTool(grid),
    squareTool(grid),
  ];
  return tools.filter(Boolean).map((tool) => ({ ...shared, ...tool }));
}

/** It only ever adds steps, since a ship may sail back along its own wake. */
function routeTool({ area, editor, square: pen, at }) {
  function tap(point) {
    const { name, box } = at(point);
    const step = pen && area.steps[pen.name][name];
    if (step && !editor.valueOf(step)) editor.set(step, true, { then: { square: name } });
    else editor.remember({ square: name });
    editor.porthole.reveal(grown(box, box[2] * 0.7));
  }

  const lift = { type: "button", disabled: !pen, onclick: () => editor.remember({ square: null }) };
  return {
    label: "Route",
    hint: pen
      ? `The pen is on ${pen.name}. Tap the next square.`
      : "Tap where the route starts, then square after square.",
    tap,
    chosen: () => pen && pen.box,
    controls: () => html("div.buttons.options", html("button.button.quiet", lift, "Lift the pen")),
  };
}

function stampTool({ area, editor, at }) {
  const stamp = area.stamps[editor.at.stamp || 0];

  function tap(point) {
    const { name } = at(point);
    if (name in stamp.sets) editor.toggle(...stamp.sets[name], { then: { square: name } });
    else editor.remember({ warning: `“${stamp.label}” cannot go in ${name}.` });
  }

  const button = (each, index) => stampButton(each, each === stamp, () => editor.remember({ stamp: index }));
  return {
    label: "Signs",
    hint: "Choose a sign and tap its squares. Tap again to clear.",
    tap,
    controls: () => html("div.palette", area.stamps.map(button)),
  };
}

function squareTool({ area, editor, square, named, at }) {
  const sign = (stamp) => {
    const [field, value] = stamp.sets[square.name];
    return stampButton(stamp, editor.valueOf(field) === value, () => editor.toggle(field, value));
  };

  /** Each step is pictured as it leaves the middle of the square. */
  function step([toName, field]) {
    const [from, to] = [square, named(toName)].map(({ box }) => centreOf(box));
    const [across, down] = [0, 1].map((axis) => Math.sign(Math.round(to[axis] - from[axis])));
    const marks = [
      { path: `M5,5 ${5 + 4 * across},${5 + 4 * down}` },
      { path: "M4.4,5a.6,.6 0 1 0 0,-.01", filled: true },
    ];
    const attributes = { type: "button", "aria-label": `Step to ${toName}`, onclick: () => editor.toggle(field, true) };
    const button = html(
      "button.stamp",
      { ...attributes, "aria-pressed": String(Boolean(editor.valueOf(field))) },
      signPicture(marks),
    );
    button.style.gridArea = `${down + 2} / ${across + 2}`;
    return button;
  }

  /** The way to any square for a keyboard. */
  function menu() {
    const onchange = ({ target }) => editor.goTo({ ...editor.at, square: target.value });
    const options = area.squares.map(({ name }) => html("option", { selected: name === editor.at.square }, name));
    return html(
      "select",
      { "aria-label": "Square", onchange },
      !square && html("option", { selected: true, disabled: true }, "…"),
      options,
    );
  }

  return {
    label: "One square",
    hint: square
      ? `Switch the signs in ${square.name}, and its steps, on or off.`
      : "Tap a square to see what is in it.",
    holds: () => true,
    pointAt: (box) => ({ square: at(centreOf(box)).name }),
    tap: (point) => editor.remember({ square: at(point).name }),
    chosen: () => square && square.box,
    controls: () =>
      html(
        "div.one-square",
        html("div.palette", square && area.stamps.filter((stamp) => square.name in stamp.sets).map(sign)),
        html("div.pad", menu(), square && Object.entries(area.steps[square.name] || {}).map(step)),
      ),
  };
}

function stampButton({ label, sign }, pressed, onclick) {
  return html(
    "button.stamp",
    { type: "button", "aria-pressed": String(pressed), onclick },
    signPicture(sign),
    html("span", label),
  );
}
