// Dice on the map as they are rolled, one roll after the other. They stay while the viewer has to act on them.

import { byId, element } from "./dom.js";
import { dice, freshLines } from "./log_lines.js";
import { on, table } from "./table.js";

const BETWEEN_ROLLS = 700;
const LINGERING = 3500;
const ROLLS_IN_VIEW = 2;
const LONGEST_QUEUE = 8;

const tray = byId("tray");
let queue = [];
let timer = null;
let isRolling = false;

on("state", ({ state, before }) => {
  queue = [...queue, ...freshLines(state, before).filter((line) => line.rolls.length > 0)].slice(-LONGEST_QUEUE);
  if (!isRolling) rollOn();
});

function rollOn() {
  const line = queue.shift();
  clearTimeout(timer);
  isRolling = Boolean(line);

  if (line) {
    show(line);
    timer = setTimeout(rollOn, BETWEEN_ROLLS);
  } else if (!isAwaitingAnAnswer()) {
    timer = setTimeout(clear, LINGERING);
  }
}

function isAwaitingAnAnswer() {
  const { is_asked: isAsked, log } = table.state;
  return isAsked && log.lines.findLast((line) => line.rolls.length || line.is_heading || line.has_exhibit)?.rolls.length;
}

function show(line) {
  const player = table.state.players.find((each) => each.seat === line.player);
  tray.append(element("div.rolls", { "--colour": player?.colour }, element("strong", {}, player?.title), dice(line)));
  while (tray.children.length > ROLLS_IN_VIEW) tray.firstElementChild.remove();
  tray.hidden = false;
}

function clear() {
  tray.hidden = true;
  tray.replaceChildren();
}
