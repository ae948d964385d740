// The small controls of which a phone's page is made.

import { attempt } from "./api.js";
import { html } from "./dom.js";

export const button = (kinds, onclick, attributes, ...words) =>
  html(`button.${kinds}`, { type: "button", onclick, ...attributes }, words);

/** A form that calls `work()`, shows why that failed if it does, and is not sent twice at once. */
export function onSubmit(form, problem, work) {
  let isBusy = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    await attempt(problem, work);
    isBusy = false;
  });
  return form;
}

/** A dialog with its title and a way out always in view. */
export function drawer(title, ...contents) {
  const dialog = html(
    "dialog.paper.drawer",
    { "aria-label": title },
    html(
      "header",
      html("h2", title),
      button("button.quiet", () => dialog.close(), {}, "Close"),
    ),
    html("div.panel", { tabindex: "0", role: "group", "aria-label": title }, contents),
  );
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  return dialog;
}

/** One of a row of `.segments`. */
export function segment(attributes, ...words) {
  return html("label", html("input.unseen", { type: "radio", ...attributes }), html("span", words));
}
