// The card that says what has been tapped on the map, with whatever can be done there.

import { choiceRows } from "./choices.js";
import { byId, element, refill } from "./dom.js";
import { roundButton } from "./icons.js";
import { table, tell } from "./table.js";
import { say } from "./words.js";

const card = byId("inspector");

export function inspect(region, listing, choices, close) {
  const lookUp = table.state.has_library && region.topic && roundButton("book", say("look_up"), () => tell("look up", region.topic));
  // The card says what they would.
  const brief = choices.map((choice) =>
    listing.takes_one && choices.length === 1
      ? { ...choice, group: "", label: say("choose", { thing: choice.label }), description: "", is_obvious: true }
      : { ...choice, group: "" },
  );

  refill(
    card,
    element("header", {}, element("h2", { id: "inspected" }, region.title), lookUp, roundButton("close", say("close"), close)),
    element(
      "div.scroll",
      { tabindex: 0, role: "status" },
      region.lines.map((line) => element("p", {}, line)),
      choices.length > 0 && choiceRows(listing, brief),
    ),
  );
  card.hidden = false;
  // The panel's buttons would seem to answer with what the card shows.
  document.body.toggleAttribute("data-weighing", choices.length > 0 && listing.takes_one);
}

export function closeInspector() {
  if (card.contains(document.activeElement)) byId("viewport").focus();
  card.hidden = true;
  document.body.toggleAttribute("data-weighing", false);
}
