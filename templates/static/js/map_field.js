// The "Surprise me" button beside a map's number, for a game that has maps.

import { byId } from "./dom.js";

/** A number that is quick to call out across a table. */
const HIGHEST_SURPRISE = 99;

function surprise() {
  const input = byId("map");
  const [least, most] = [Number(input.min), Math.min(Number(input.max), HIGHEST_SURPRISE)];
  input.value = least + Math.floor(Math.random() * (most - least + 1));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

if (byId("any-map")) byId("any-map").addEventListener("click", surprise);
