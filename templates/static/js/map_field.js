// The "Surprise me" button beside a map's number.

import { byId } from "./dom.js";

/** A number that is quick to call out across a table. */
const HIGHEST_SURPRISE = 99;

byId("any-map").addEventListener("click", () => {
  const input = byId("map");
  const [least, most] = [Number(input.min), Math.min(Number(input.max), HIGHEST_SURPRISE)];
  input.value = least + Math.floor(Math.random() * (most - least + 1));
  input.dispatchEvent(new Event("input", { bubbles: true }));
});
