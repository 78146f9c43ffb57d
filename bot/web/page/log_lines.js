// Lines of the log, with their dice and the pictures that go with them.

import { complain } from "./alerts.js";
import { element, prose } from "./dom.js";
import { get } from "./requests.js";
import { picture } from "./sheet.js";
import { say } from "./words.js";

export const idOf = (line) => `${line.point}.${line.place} ${line.words}`;

/** The lines that have come since the state before. */
export function freshLines(state, before) {
  if (!before) return [];

  const known = new Set(before.log.lines.map(idOf));
  return state.log.lines.filter((line) => line.point >= before.log.first && !known.has(idOf(line)));
}

export function logLines(lines, players) {
  return element("ol.log", {}, lines.map((line) => logLine(line, players)));
}

export function logLine(line, players) {
  const properties = {
    "--colour": players.find((player) => player.seat === line.player)?.colour,
    "data-heading": line.is_heading,
    "data-private": line.is_private,
  };
  return element(
    "li",
    properties,
    line.is_private && element("span.tag", {}, say("only_you")),
    prose(line.words),
    line.rolls.length > 0 && element("div.rolls", { "aria-hidden": "true" }, dice(line)),
    line.has_exhibit && element("button.small", { onclick: (event) => showExhibit(event.target, line) }, say("show_picture")),
  );
}

export function dice(line) {
  const die = ({ face, hits }, index) =>
    element("span.die", { "data-hit": hits === true, "data-miss": hits === false, "--order": index }, face);
  return line.rolls.map((roll) => element("span.roll", {}, element("small", {}, roll.label), roll.dice.map(die)));
}

function showExhibit(button, { point, place }) {
  get("exhibit", { point, place }).then((exhibit) => button.replaceWith(picture(exhibit)), complain);
}
