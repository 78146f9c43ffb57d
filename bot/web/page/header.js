// What is always in view: the round, who is awaited, and every player's score.

import { byId, element, refill } from "./dom.js";
import { tell } from "./table.js";
import { say } from "./words.js";

export function showHeader({ moment, players, waits, is_asked: isAsked = false }) {
  byId("moment").textContent = moment;
  if (byId("waits").textContent !== waits) byId("waits").textContent = waits;
  byId("top").toggleAttribute("data-asked", isAsked);
  document.title = `${waits} · Mecatol`;
  refill(byId("players"), players.map(badge));
}

function badge(player) {
  const facts = [player.title, player.name, player.standing, player.is_you && say("you"), player.is_awaited && say("awaited"), player.is_resting && say("resting")];
  const properties = {
    "--colour": player.colour,
    "data-key": player.seat,
    "data-you": player.is_you,
    "data-awaited": player.is_awaited || player.has_won,
    "data-resting": player.is_resting,
    "aria-label": facts.filter(Boolean).join(", "),
    title: facts.filter(Boolean).join(" · "),
    onclick: () => tell("open player", player),
  };
  const score = player.score === null ? element("small", {}, player.standing) : element("b", {}, player.score);
  return element("button.badge", properties, score, element("span", {}, player.title));
}
