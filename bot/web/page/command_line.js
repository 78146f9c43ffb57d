// Typed commands, with suggestions. Tab takes the first, and the arrow keys go through them.

import { hideAlert } from "./alerts.js";
import { byId, element, fill, latestOnly } from "./dom.js";
import { post } from "./requests.js";
import { act } from "./table.js";

const form = byId("command");
const line = byId("line");
const completions = byId("completions");

const suggest = latestOnly(async (typed) => {
  // What is wrong with a line is said once it is sent.
  const { hints } = typed ? await post("hints", { line: typed }).catch(() => ({ hints: [] })) : { hints: [] };
  if (typed === line.value) offer(hints);
});

function offer(hints) {
  const row = ({ label, description, value }) =>
    element("button", { type: "button", onclick: () => beginCommand(value) }, element("strong", {}, label), description);
  fill(completions, hints.map(row));
  completions.hidden = hints.length === 0;
}

export function beginCommand(typed = "/") {
  document.body.toggleAttribute("data-typing", true);
  line.value = typed;
  line.focus();
  suggest(typed);
}

line.addEventListener("input", () => suggest(line.value));

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const typed = line.value;
  if (!typed.trim()) return;

  line.value = "";
  offer([]);
  hideAlert();
  if (await act("type", { line: typed })) document.body.toggleAttribute("data-typing", false);
  else line.value ||= typed;
});

form.addEventListener("keydown", (event) => {
  if (completions.hidden) return;

  const stops = [line, ...completions.children];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const first = completions.firstElementChild;

  if (step) stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
  else if (event.key === "Tab" && !event.shiftKey && event.target === line) first.click();
  else if (event.key === "Escape") {
    offer([]);
    line.focus();
  } else return;

  event.preventDefault();
  event.stopPropagation();
});

document.addEventListener("pointerdown", (event) => {
  if (form.contains(event.target)) return;

  offer([]);
  if (!line.value.replace("/", "")) document.body.toggleAttribute("data-typing", false);
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.closest("input, select, dialog")) return;

  event.preventDefault();
  beginCommand();
});
