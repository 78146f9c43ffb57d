// A sheet: sections of cards, words and pictures, with links into the rules and buttons that do something.

import { complain } from "./alerts.js";
import { byId, element, fill, latestOnly, prose } from "./dom.js";
import { openDrawer } from "./drawer.js";
import { get } from "./requests.js";
import { act, table, tell } from "./table.js";
import { say } from "./words.js";

/** It is fetched again whenever the game changes. */
export function openSheet(part, title, path, name) {
  const content = element("div", { "aria-busy": "true" }, element("p.faint", {}, say("loading")));
  const load = latestOnly(async () => {
    const sheet = await get(path, { name });
    const { scrollTop } = byId("drawer-content");
    if (!content.isConnected) return;

    fill(content, sheetContent(sheet));
    content.ariaBusy = "false";
    byId("drawer-content").scrollTop = scrollTop;
  });

  openDrawer(part, title, content, () => load().catch(complain));
  load().catch(complain);
}

/** `again` is given the values of a card's button. */
export function sheetContent(sheet, again = (values, path) => act("fill", { path, values })) {
  const link = ({ label, query }) => element("button.small", { onclick: () => tell("look up", query) }, label);
  const deed = ({ label, path, values }) =>
    element("button.big.onward", { onclick: () => act("fill", { path, values }) }, label);

  return [
    sheet.sections.map((each) => section(each, again)),
    sheet.deeds.length > 0 && element("div.row", {}, sheet.deeds.map(deed)),
    sheet.links.length > 0 && [element("h3.group", {}, say("see_also")), element("div.chips", {}, sheet.links.map(link))],
  ];
}

export function picture({ source, alt }) {
  return element("img.picture", { src: source, alt });
}

function section({ heading, cards, words, pictures }, again) {
  const listed = cards.map((each) => card(each, again));
  return element("section.part", {}, heading && element("h3.group", {}, heading), prose(words), listed, pictures.map(picture));
}

function card({ title, text, note, colour, is_spent: isSpent, marks, deeds }, again) {
  const deed = ({ label, path, values }) => {
    const name = `${label}: ${title}`;
    return element("button.small", { onclick: () => again(values, path), "aria-label": name, "data-key": name }, label);
  };
  const players = table.state.players.filter((player) => player.seat in marks);
  const mark = (player) =>
    element("li", { "--colour": player.colour }, element("span", {}, player.title), element("b", {}, marks[player.seat]));

  return element(
    "div.card",
    { "--colour": colour, "data-spent": isSpent },
    element("div.title", {}, element("strong", {}, title), isSpent && element("span.tag", {}, say("exhausted")), element("small", {}, note)),
    prose(text),
    players.length > 0 && element("ul.marks", {}, players.map(mark)),
    deeds.length > 0 && element("div.chips", {}, deeds.map(deed)),
  );
}
