// Short hints in a newcomer's first game. Each is shown until its question is answered, or it is dismissed.

import { byId, element, fill } from "./dom.js";
import { roundButton } from "./icons.js";
import { on, tell } from "./table.js";
import { say, settings } from "./words.js";

// A cookie, since the practice table's port changes with every start, and the browser's storage with it.
const COOKIE = "mecatol_hints";
const A_YEAR = 365 * 24 * 60 * 60;
const ALL = "all";

const box = byId("hint");
const seen = new Set(document.cookie.match(`${COOKIE}=([\\w.]*)`)?.[1].split("."));
let current = null;

const digest = (words) => [...words].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 46_649, 0).toString(36);

on("state", ({ state }) => {
  if (!settings.is_newcomer || seen.has(ALL)) return;

  const general = state.is_asked && (state.panel?.listing ? state.map && say("hint_map") : say("hint_draft"));
  const hint = state.panel?.hint ?? general;
  if (hint === current) return;

  if (current) dismiss(digest(current));
  if (hint && !seen.has(digest(hint))) show(hint);
});

function show(hint) {
  const never = element("button.link", { onclick: () => dismiss(ALL) }, say("no_more_hints"));
  fill(box, element("p", {}, hint, " ", never), roundButton("close", say("got_it"), () => dismiss(digest(hint))));
  current = hint;
  box.hidden = false;
}

function dismiss(which) {
  seen.add(which);
  document.cookie = `${COOKIE}=${[...seen].join(".")}; path=/; max-age=${A_YEAR}; samesite=strict`;
  current = null;
  box.hidden = true;
  tell("room on the map");
}
