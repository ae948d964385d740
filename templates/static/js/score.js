// The Score page: a photo is chosen or dropped, and its result page opens.

import { byId, fill, html } from "./dom.js";
import { uploader } from "./uploader.js";
import { signed } from "./words.js";

function onReport({ sheets }) {
  if (sheets.length === 1) return location.assign(sheets[0].url);
  const link = (sheet, index) =>
    html(
      "li",
      html(
        "a.button.quiet.wide",
        { href: sheet.url, target: "_blank" },
        `Sheet ${index + 1}: ${signed(sheet.score.total)} points`,
      ),
    );
  fill(byId("several"), sheets.map(link));
}

const upload = uploader({
  destination: () => ({ path: "/api/score", fields: { draws: byId("draws").files[0] } }),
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
