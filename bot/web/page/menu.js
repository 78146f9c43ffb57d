// The menu: a new game and the games that are kept, other seats at this screen, commands, and the game's record.

import { complainInDialog, openDialog } from "./dialog.js";
import { byId, element, fill } from "./dom.js";
import { handOverButtons } from "./hot_seat.js";
import { roundButton } from "./icons.js";
import { get, post } from "./requests.js";
import { table, tell } from "./table.js";
import { say, settings } from "./words.js";

const PRACTICE = "../../practice";
const gameOf = (address) => address.split("-")[0];
const thisGame = () => gameOf(location.pathname.split("/").at(-2));

export function openMenu() {
  const games = element("div.games");
  const opens = (part) => () => {
    byId("dialog").close();
    tell("open", part);
  };
  const download = (name, label) => element("a.small", { href: `export?name=${name}`, download: true }, say(label));
  const others = table.state ? handOverButtons(table.state, { toAnyone: true }) : [];

  const content = element(
    "div.scroll",
    {},
    settings.is_practice && element("button.big.onward", { onclick: () => tell("open", "new") }, say("new_game")),
    others.length > 0 && [element("h3.group", {}, say("at_this_screen")), element("div.stack", {}, others)],
    element("h3.group", {}, say("this_game")),
    element(
      "div.chips",
      {},
      element("button.small", { onclick: opens("replay") }, say("replay")),
      element("button.small", { onclick: opens("commands") }, say("commands")),
      download("log.txt", "download_log"),
      download("record.json.gz", "download_record"),
      settings.can_sign_out && element("button.small", { onclick: signOut }, say("sign_out")),
    ),
    games,
  );
  openDialog(settings.is_practice ? say("practice_table") : (table.state?.name ?? "Mecatol"), content, "menu");
  if (settings.is_practice) get(`${PRACTICE}/games`).then((kept) => list(games, kept), complainInDialog);
}

function signOut() {
  post("sign-out", {}).then(() => location.replace("enter"), complainInDialog);
}

function list(place, { games }) {
  const row = (game) => {
    const words = element("span.words", {}, element("strong", {}, game.title), element("span.prose", {}, game.description));
    const link = element("a.choice", { href: `../${game.table}/`, "aria-current": gameOf(game.table) === thisGame() && "page" }, words);
    return element("div.kept", {}, link, roundButton("bin", say("delete_game", { game: game.title }), () => askToDelete(game)));
  };
  fill(place, element("h3.group", {}, say("your_games")), games.map(row));
}

function askToDelete(game) {
  async function remove() {
    await post(`${PRACTICE}/delete`, { id: game.id });
    if (gameOf(game.table) === thisGame()) location.replace("../../");
    else openMenu();
  }

  const keep = element("button.big.plain", { onclick: openMenu }, say("keep"));
  const confirm = element("button.big.danger", { onclick: () => remove().catch(complainInDialog) }, say("delete"));
  const content = element("div.scroll", {}, element("p", {}, say("deleting_is_final")), element("div.row", {}, keep, confirm));
  openDialog(say("delete_game", { game: game.title }), content, "menu");
  keep.focus();
}
