// The form for a new practice game. The server says what each game offers with the sets that are ticked.

import { complainInDialog, openDialog } from "./dialog.js";
import { element, latestOnly, refill } from "./dom.js";
import { field, valuesOf } from "./fields.js";
import { post } from "./requests.js";
import { say } from "./words.js";

const PRACTICE = "../../practice";
const ON_OR_OFF = [[false, ""], [true, ""]];

export function openNewGame(given = {}) {
  const rows = element("div.scroll.fields");
  const start = element("button.big.confirm", { disabled: true }, say("start"));
  const form = element("form", { onsubmit: begin, oninput: () => (wishes = read()), onchange: changed }, rows, element("footer", {}, start));

  let wishes = { sets: [], options: {}, players: 4, people: 1, faction: "", way: "", values: {}, ...given };
  let read = () => wishes;

  const ask = latestOnly(async () => show(await post(`${PRACTICE}/offer`, wishes)));

  function show(offer) {
    const way = offer.ways.find(({ path }) => path === wishes.way) ?? offer.ways[0];
    const players = offer.players.includes(wishes.players) ? wishes.players : offer.players.at(-1);
    const choice = (name, choices, preset = wishes[name]) => field({ name, label: say(name), choices, default: preset });
    const numbers = (counts) => counts.map((count) => [count, count]);

    const main = [
      choice("game", offer.games, offer.game),
      choice("players", numbers(offer.players), players),
      choice("people", numbers(Array.from({ length: players }, (_, index) => index + 1))),
      wishes.people < players && choice("level", offer.levels),
      offer.factions.length > 0 && choice("faction", [["", say("random")], ...offer.factions]),
      way && choice("way", offer.ways.map(({ path, label }) => [path, label]), way.path),
    ].filter(Boolean);
    const values = (way?.fields ?? []).map((each) => field({ ...each, default: wishes.values[each.name] }));
    const sets = offer.sets.map((each) => field({ ...each, choices: ON_OR_OFF, default: wishes.sets.includes(each.name) }));
    const options = offer.options.map((each) => field({ ...each, default: wishes.options[each.name] ?? each.default }));

    read = () => ({
      ...valuesOf(main),
      values: Object.fromEntries(Object.entries(valuesOf(values)).filter(([, words]) => words)),
      sets: sets.filter((each) => each.read()).map((each) => each.name),
      options: valuesOf(options),
    });

    const group = (label, fields) => fields.length > 0 && [element("h3.group", {}, say(label)), fields.map(({ row }) => row)];
    refill(
      rows,
      main[0].row,
      offer.presets.length > 0 && element("div.chips", {}, offer.presets.map(presetButton)),
      group("sets", sets),
      offer.objection && element("p.objection", { role: "alert" }, offer.objection),
      group("this_game", [...main.slice(1), ...values]),
      group("options", options),
    );
    start.disabled = Boolean(offer.objection);
  }

  function presetButton({ label, sets, options }) {
    return element("button.small", { type: "button", "data-key": label, onclick: () => wish({ ...read(), sets, options }) }, label);
  }

  function wish(wanted) {
    wishes = { faction: "", way: "", ...wanted };
    ask().catch(complainInDialog);
  }

  function changed({ target }) {
    if (target.name === "game") wish({ ...read(), sets: [], options: {}, faction: "", way: "", values: {} });
    else if (target.type === "checkbox" || ["players", "people", "way"].includes(target.name)) wish(read());
  }

  async function begin(event) {
    event.preventDefault();
    start.disabled = true;
    try {
      location.assign(`../${(await post(`${PRACTICE}/begin`, read())).table}/`);
    } catch (trouble) {
      start.disabled = false;
      complainInDialog(trouble);
    }
  }

  openDialog(say("new_game"), form, "form");
  wish(wishes);
}
