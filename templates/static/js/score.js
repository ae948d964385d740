// The Score page: a photo is chosen or dropped, and its result page opens. Several sheets, or a page that
// could not be read, give a list instead.

import { byId, fill, html } from "./dom.js";
import { uploader } from "./uploader.js";
import { signed } from "./words.js";

function onReport({ sheets, errors }) {
  if (sheets.length === 1 && !errors.length) return location.assign(sheets[0].url);
  const link = (sheet, index) =>
    html(
      "li",
      html(
        "a.button.quiet.wide",
        { href: sheet.url, target: "_blank" },
        `Sheet ${index + 1}: ${signed(sheet.score.total)} points`,
      ),
    );
  const unread = ({ message }) => html("li", html("p.problem", { role: "alert" }, message));
  fill(byId("several"), sheets.map(link), errors.map(unread));
}

const upload = uploader({
  destination: () => ({ path: "/api/score", fields: { draws: byId("draws").files[0] } }),
  onStart: () => fill(byId("several")),
  onReport,
});

for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    document.body.classList.toggle("dropping", type === "dragover");
    if (event.target === byId("draws")) return;
    event.preventDefault();
    if (type === "drop") upload(event.dataTransfer.files[0]);
  });
}
