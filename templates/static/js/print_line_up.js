// The Print page's tab that measures a printer's back offset, and remembers it for the others.

import { byId, fill } from "./dom.js";
import { rememberPrintChoices } from "./keyring.js";
import { openCounter } from "./print_counter.js";
import { offsetInWords } from "./print_form.js";

const offset = byId("options").elements.back_offset;
const moves = [byId("right"), byId("down")];

function say(isKept) {
  const moved = offsetInWords(offset.value);
  if (!isKept) return fill(byId("kept"), "This browser keeps nothing, so it cannot remember these.");
  fill(byId("kept"), moved && `Kept. Backs printed from this browser move ${moved}. To check, print the sheet again.`);
}

function measured() {
  if (!moves.every((move) => move.checkValidity()))
    return fill(byId("kept"), `Not kept. Give numbers from ${moves[0].min} to ${moves[0].max}.`);
  offset.value = moves.map((move) => Number(move.value)).join(",");
  say(rememberPrintChoices({ back_offset: offset.value }));
}

openCounter();
offset.value.split(",").forEach((mm, index) => (moves[index].value = mm));
for (const move of moves) move.addEventListener("input", measured);
say(true);
