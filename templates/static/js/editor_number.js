// The editor's keypad. A phone's own would cover the sheet, and on an iPhone it has no minus.

import { html } from "./dom.js";
import { signed } from "./words.js";

const KEYS = ["1", "2", "3", "Backspace", "4", "5", "6", "-", "7", "8", "9", "0"];
const FACES = { Backspace: ["⌫", "Delete"], "-": ["−", "Minus"] };

export function numberTools({ fields: [name], box }, editor) {
  const { least, most, label } = editor.fields.get(name);
  const now = editor.valueOf(name);
  const isTyping = typeof editor.at.digits === "string";
  const shown = isTyping ? editor.at.digits : now === null ? "" : String(now);

  /** The first digit replaces what was there. */
  function after(key) {
    if (key === "Backspace") return shown.slice(0, -1);
    if (key === "-") return shown.startsWith("-") ? shown.slice(1) : `-${shown}`;
    return `${isTyping ? shown : ""}${key}`.replace(/^(-?)0(?=\d)/, "$1");
  }

  function key(pressed) {
    if (!KEYS.includes(pressed) || (pressed === "-" && least >= 0)) return false;
    const digits = after(pressed);
    const value = /\d/.test(digits) ? Number(digits) : null;
    if (value !== null && (value < least || value > most)) {
      editor.remember({ warning: `${label} can be from ${signed(least)} to ${most}.` });
    } else {
      editor.set(name, value, { then: { digits }, joined: isTyping });
    }
    return true;
  }

  function button(pressed) {
    const [face, words] = FACES[pressed] || [pressed, null];
    const attributes = { type: "button", "aria-label": words, disabled: pressed === "-" && least >= 0 };
    return html("button.button.quiet", { ...attributes, onclick: () => key(pressed) }, face);
  }

  const display = html(
    "output",
    { "aria-label": label, class: !isTyping && "untouched" },
    shown ? html("b", signed(shown)) : "Empty",
  );
  return [
    {
      hint: "Type the number as written, or leave it empty.",
      tap: () => editor.remember({ digits: null }),
      key,
      focus: () => box,
      controls: () => html("div.keypad", display, KEYS.map(button)),
    },
  ];
}
