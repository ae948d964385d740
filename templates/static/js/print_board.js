// The Print page's tab for a picture that is to be a board.

import { openCounter } from "./print_counter.js";
import { forgetUploads, lotOf, onFiles, sendLots, showFiles } from "./print_files.js";

let lots = [];
const changed = openCounter({ ready: () => sendLots(lots), lost: () => forgetUploads(lots) });

function use(chosen) {
  showFiles((lots = chosen));
  changed();
}

onFiles((files) => use([lotOf(files)]), () => use([]));
