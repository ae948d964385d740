// The editor's tools for rows of boxes: tracks, whose last box is tapped, and choices.

import { nearest } from "./boxes.js";
import { html } from "./dom.js";

const capitalised = (words) => words[0].toUpperCase() + words.slice(1);

export function trackTools(area, editor) {
  const boxAt = (point) =>
    nearest(
      area.boxes.map((box, index) => ({ box, index })),
      point,
    ).index;
  const countOf = ({ field, least }) => Math.max(editor.valueOf(field) || 0, least);
  const lastBox = (count) => area.boxes[Math.min(Math.max(countOf(count), 1), area.boxes.length) - 1];

  function countTool(count) {
    const now = countOf(count);
    const set = (to) => editor.set(count.field, Math.max(to, count.least) || null);
    const step = (sign, label, to) => {
      const onclick = () => {
        set(to);
        editor.porthole.reveal(lastBox(count));
      };
      const disabled = to < count.least || to > area.boxes.length;
      return html("button.button.quiet", { type: "button", "aria-label": label, disabled, onclick }, sign);
    };
    return {
      label: capitalised(count.done),
      sign: count.sign,
      hint: `Tap the last box that is ${count.done}.`,
      holds: (name) => name === count.field,
      // Tapping the last box again clears it, which is the only way back to none.
      tap: (point) => set(boxAt(point) + 1 === now ? now - 1 : boxAt(point) + 1),
      // What is spent usually ends close to what was gained.
      focus: () => lastBox(now ? count : area.counts[0]),
      chosen: () => now > 0 && lastBox(count),
      controls: () =>
        html(
          "div.stepper",
          step("−", "One fewer", now - 1),
          html("output", html("b", now), ` ${count.done}`),
          step("+", "One more", now + 1),
        ),
    };
  }

  function tickTool({ fields, done, sign }) {
    const ticked = fields.map((name, index) => editor.valueOf(name) && index + 1).filter(Boolean);
    return {
      label: capitalised(done),
      sign,
      hint: `Tap each box that is ${done}, or again to clear it.`,
      holds: (name) => fields.includes(name),
      tap: (point) => editor.toggle(fields[boxAt(point)], true),
      focus: () => area.boxes[(ticked[0] || 1) - 1],
      controls: () =>
        html("div.stepper", html("output", ticked.length ? html("b.list", ticked.join(", ")) : `None ${done}`)),
    };
  }

  return [...area.counts.map(countTool), ...(area.ticks ? [tickTool(area.ticks)] : [])];
}

export function choiceTools({ fields: [name], options, box }, editor) {
  const now = editor.valueOf(name);
  const button = ({ value, label }) => {
    const attributes = {
      type: "button",
      "aria-pressed": String(value === now),
      onclick: () => editor.set(name, value),
    };
    return html("button.button.quiet", attributes, label);
  };
  return [
    {
      hint: "Tap the box that is marked, if one is.",
      tap: (point) => editor.toggle(name, nearest(options, point).value),
      focus: () => box,
      controls: () => html("div.buttons.options", [...options, { value: null, label: "None" }].map(button)),
    },
  ];
}
