// The one dialog in front of the table.

import { wordsFor } from "./alerts.js";
import { byId, element, fill } from "./dom.js";
import { roundButton } from "./icons.js";
import { say } from "./words.js";

const dialog = byId("dialog");

export function openDialog(title, content, kind = "") {
  const close = roundButton("close", say("close"), () => dialog.close());
  const heading = element("header", {}, element("h2", { id: "dialog-title" }, title), close);
  fill(dialog, heading, element("div.alert.error", { role: "alert", hidden: true }), content);

  dialog.className = kind;
  if (!dialog.open) dialog.showModal();
  return dialog;
}

export function complainInDialog(trouble) {
  const alert = dialog.querySelector(".alert");
  fill(alert, wordsFor(trouble));
  alert.hidden = false;
}

dialog.addEventListener("click", (event) => {
  if (event.target === dialog && dialog.className === "menu") dialog.close();
});
