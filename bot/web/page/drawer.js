// The drawer takes the panel's place for whatever is read: a sheet, the log, a rule.

import { byId, fill } from "./dom.js";
import { on, tell } from "./table.js";

/** `part` is the name of what is open, or null while the panel shows. */
export const drawer = { part: null };

let onChange = null;
/** A selector, since the control itself may have been drawn anew. */
let opener = null;

export function openDrawer(part, title, content, whenTheGameChanges = null) {
  if (drawer.part === null) opener = `[data-key="${CSS.escape(document.activeElement.dataset.key)}"]`;

  onChange = whenTheGameChanges;
  byId("drawer-title").textContent = title;
  fill(byId("drawer-content"), content);
  show(part);
  byId("drawer-content").scrollTop = 0;
  if (document.activeElement !== byId("line")) byId("drawer-title").focus({ preventScroll: true });
}

export function closeDrawer() {
  if (drawer.part === null) return;

  const hadKeyboard = byId("drawer").contains(document.activeElement);
  onChange = null;
  show(null);
  fill(byId("drawer-content"));
  if (hadKeyboard) (document.querySelector(opener) ?? byId("question")).focus();
}

function show(part) {
  drawer.part = part;
  byId("drawer").hidden = part === null;
  byId("panel").hidden = part !== null;
  tell("drawer", part);
}

byId("close-drawer").addEventListener("click", closeDrawer);
on("state", () => onChange?.());
