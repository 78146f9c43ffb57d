// The end of a game, in place of the panel: who has won, the standings, and the game's own chart.

import { complain } from "./alerts.js";
import { byId, element, fill } from "./dom.js";
import { get } from "./requests.js";
import { sheetContent } from "./sheet.js";
import { tell } from "./table.js";
import { say, settings } from "./words.js";

export function showReview(state, before) {
  if (before?.verdict === state.verdict) return;

  const chart = element("div");
  byId("question").textContent = state.verdict;
  byId("holdings").textContent = state.moment;
  byId("rule").hidden = true;
  fill(byId("back"));
  fill(byId("options"), element("ol.standings", {}, ranked(state.players).map(standing)), chart);

  const replay = element("button.big.plain", { onclick: () => tell("open", "replay") }, say("replay"));
  const another = element("button.big.onward", { onclick: () => tell("open", "new") }, say("new_game"));
  fill(byId("answer"), element("div.row", {}, replay, settings.is_practice && another));

  get("sheet", { name: "review" }).then((sheet) => fill(chart, sheetContent(sheet)), complain);
}

function ranked(players) {
  return players.toSorted((one, other) => other.has_won - one.has_won || other.score - one.score);
}

function standing(player) {
  return element(
    "li",
    { "--colour": player.colour, "data-won": player.has_won },
    element("strong", {}, player.title),
    element("span", {}, player.name),
    element("b", {}, player.standing),
  );
}
