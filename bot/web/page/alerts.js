// Refusals, warnings and a lost connection, shown just above whatever the viewer is working on.

import { byId, element, fill, prose } from "./dom.js";
import { roundButton } from "./icons.js";
import { Trouble } from "./requests.js";
import { on, tell } from "./table.js";
import { say, settings } from "./words.js";

const alert = byId("alert");
const connection = byId("connection");

export function wordsFor(trouble) {
  if (!(trouble instanceof Trouble)) throw trouble;

  if (trouble.html) return prose(trouble.html);
  return element("p", {}, say(trouble.status ? "not_taken" : "not_sent"));
}

export function showAlert(words, { rule = null, isError = false } = {}) {
  const reading = rule && element("button.link", { onclick: () => tell("look up", `rule/${rule}`) }, say("read_the_rule"));
  fill(alert, element("div", {}, words, reading), roundButton("close", say("close"), hideAlert));
  alert.classList.toggle("error", isError);
  alert.hidden = false;
}

export function hideAlert() {
  alert.hidden = true;
}

export function complain(trouble) {
  showAlert(wordsFor(trouble), { rule: trouble.rule, isError: true });
}

function showConnection(trouble) {
  connection.hidden = !trouble;
  document.body.toggleAttribute("data-offline", Boolean(trouble));
  if (!trouble) return;

  const isGone = [403, 404].includes(trouble.status);
  const lost = settings.is_practice ? "table_stopped" : "connection_lost";
  const words = trouble.html ? prose(trouble.html) : element("p", {}, say(isGone ? "gone" : lost));
  const wayOut = isGone && (settings.is_practice ? element("a", { href: "../../" }, say("your_games")) : say("new_link"));
  if (connection.textContent !== words.textContent) fill(connection, element("div", {}, words, wayOut));
}

/** It stays for as long as the game cannot go on. */
on("state", ({ state, before }) => {
  if (state.trouble === before?.trouble) return;

  byId("trouble").hidden = !state.trouble;
  fill(byId("trouble"), prose(state.trouble));
});
on("trouble", complain);
on("connection", showConnection);
