// A sheet that is a verb, such as the odds: its answer for the game as it stands, and its fields for any other question.

import { complain, wordsFor } from "./alerts.js";
import { byId, element, fill } from "./dom.js";
import { openDrawer } from "./drawer.js";
import { field, valuesOf } from "./fields.js";
import { get, post } from "./requests.js";
import { sheetContent } from "./sheet.js";
import { table } from "./table.js";
import { say } from "./words.js";

export async function openVerb({ id, title, verb: path }) {
  const answer = element("div.answer", { role: "status" }, element("p.faint", {}, say("loading")));
  const form = element("form.fields");
  openDrawer(id, title, [answer, form]);

  /** Above a long list of cards, the fields would otherwise be out of reach. */
  function show(sheet) {
    fill(answer, sheet && sheetContent(sheet, again));
    if (answer.querySelector(".card button")) answer.before(form);
  }

  /** A card's button leaves the reader where they are. */
  async function again(values) {
    const { scrollTop } = byId("drawer-content");
    try {
      show((await post("fill", { slot: table.slot, path, values })).sheet);
      const [first] = fields;
      if (first.name in values) first.control.value = values[first.name];
      byId("drawer-content").scrollTop = scrollTop;
    } catch (trouble) {
      complain(trouble);
    }
  }

  async function ask(values) {
    try {
      const { sheet } = await post("fill", { slot: table.slot, path, values });
      show(sheet);
    } catch (trouble) {
      fill(answer, wordsFor(trouble));
    }
    answer.scrollIntoView({ block: "nearest" });
  }

  ask({});
  const described = await get("form", { path }).catch(complain);
  const fields = described?.fields.map(field) ?? [];
  fill(form, fields.map(({ row }) => row), element("button.big.onward", {}, say("ask")));
  form.onsubmit = (event) => {
    event.preventDefault();
    ask(valuesOf(fields));
  };
}
