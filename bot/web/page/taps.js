// A tap counts only for a question that the player can have seen. So a slow double click never answers the next one.

import { on, table } from "./table.js";

const TIME_TO_SEE = 300;
const SLOWEST_DOUBLE_TAP = 900;
const SAME_SPOT = 28;

let question = null;
let shownAt = 0;
let lastTap = null;
let isLeaving = false;
let settling = null;

export const questionOf = (state) => state?.panel?.listing?.stamp ?? state?.panel?.stamp ?? null;

on("state", ({ state }) => {
  if (questionOf(state) === question) return;

  question = questionOf(state);
  shownAt = performance.now();
  document.body.toggleAttribute("data-fresh", true);
  clearTimeout(settling);
  settling = setTimeout(() => document.body.toggleAttribute("data-fresh", false), TIME_TO_SEE);
});

/** Taps that `stay` on the question, as on a plus, may follow each other before the server has answered. */
export function counts(event, { stays = false } = {}) {
  const tap = { x: event.clientX, y: event.clientY, at: performance.now(), question };
  if (table.sending && (isLeaving || !stays)) return false;
  if (tap.at - shownAt < TIME_TO_SEE || isSecondHalf(tap)) return false;

  const isByKeyboard = event.type === "keydown" || (event.type === "click" && event.detail === 0);
  lastTap = isByKeyboard ? null : tap;
  isLeaving = !stays;
  return true;
}

function isSecondHalf(tap) {
  if (!lastTap || lastTap.question === tap.question) return false;

  return tap.at - lastTap.at < SLOWEST_DOUBLE_TAP && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < SAME_SPOT;
}
