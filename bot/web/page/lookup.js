// Looking up rules and cards.

import { wordsFor } from "./alerts.js";
import { element, fill, latestOnly } from "./dom.js";
import { openDrawer } from "./drawer.js";
import { icon } from "./icons.js";
import { get } from "./requests.js";
import { sheetContent } from "./sheet.js";
import { say } from "./words.js";

/** With a query or an entry that has been found, it opens on that. */
export function openLookup({ query = null, entry = null } = {}) {
  const results = element("div.results", {}, element("p.faint", {}, say("lookup_advice")));
  const words = { type: "search", placeholder: say("search"), "aria-label": say("search"), maxlength: 300 };
  const input = element("input", { ...words, enterkeyhint: "search", oninput: () => ask(["suggestions", input.value]) });

  const showEntry = (sheet) => fill(results, element("h3.entry", {}, sheet.title), sheetContent(sheet));
  const hint = ({ label, value }) =>
    element("button.choice", { onclick: () => ask(["lookup", value]) }, element("span.words", {}, label), icon("forward"));

  const ask = latestOnly(async ([path, typed]) => {
    try {
      const found = await get(path, { query: typed });
      if (found.hints) fill(results, found.hints.map(hint));
      else showEntry(found);
    } catch (trouble) {
      fill(results, wordsFor(trouble));
    }
  });

  const onsubmit = (event) => {
    event.preventDefault();
    ask(["lookup", input.value]);
  };
  openDrawer("rules", say("rules_and_cards"), [element("form.search", { role: "search", onsubmit }, input), results]);

  if (entry) showEntry(entry);
  else if (query) {
    fill(results, element("p.faint", {}, say("loading")));
    ask(["lookup", query]);
  }
}
