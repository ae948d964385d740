// The Print page's tab for a game's kit.

import { byId } from "./dom.js";
import "./map_field.js";
import { openCounter } from "./print_counter.js";

async function ready() {
  if (!byId("options").querySelector("[name=only]:checked"))
    throw new Error("Nothing is ticked. Choose at least one thing to print.");
  return true;
}

openCounter({ ready, lost: null });
