// "Try a sample": the server makes a simulated photo and reads it as it would any other.

import { attempt, call } from "./api.js";
import { byId, fill } from "./dom.js";

const box = byId("sample");
const [button, status, problem] = ["button", ".status", ".problem"].map((part) => box.querySelector(part));

button.addEventListener("click", async () => {
  button.disabled = true;
  fill(status, "A bot is playing a game and photographing its sheet. This takes a few seconds…");
  await attempt(problem, async () => {
    const report = await call("POST", "/api/samples?wait=0", { body: { game: box.dataset.game }, patient: true });
    location.assign(report.sheets[0].url);
  });
  button.disabled = false;
  fill(status);
});
