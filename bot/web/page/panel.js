// The panel: the question on top, its options in the middle, and the buttons that answer it always in view below.

import { hideAlert } from "./alerts.js";
import { choiceRows } from "./choices.js";
import { byId, element, fill, prose, refill } from "./dom.js";
import { handOverButtons } from "./hot_seat.js";
import { icon, roundButton } from "./icons.js";
import { logLines } from "./log_lines.js";
import { showReview } from "./review.js";
import { act, on, tell } from "./table.js";
import { counts, questionOf } from "./taps.js";
import { say } from "./words.js";

const LATEST_LINES = 8;

const section = byId("panel");
const options = byId("options");
const latest = element("section.latest");

on("state", ({ state, before }) => {
  const isNew = questionOf(state) !== questionOf(before) || !before;
  const hadKeyboard = section.contains(document.activeElement);

  if (state.verdict) return showReview(state, before);

  const people = (shown) => String(shown?.players.map((player) => player.table && player.is_awaited));
  if (!state.panel) showWithoutSeat(state);
  else if (state.panel.stamp !== before?.panel?.stamp || people(state) !== people(before)) show(state);

  fill(byId("holdings"), state.panel && holdingsOf(state.panel));
  const lines = logLines(state.log.lines.slice(-LATEST_LINES), state.players);
  fill(latest, element("h3.group", {}, say("latest")), lines);

  if (isNew) options.scrollTop = 0;
  if (hadKeyboard && (isNew || !section.contains(document.activeElement))) byId("question").focus();
});

function holdingsOf({ purse, holdings }) {
  const amount = ({ figure, label, colour }) => element("span", { "--colour": colour }, element("b", {}, figure), ` ${label}`);
  return purse.length > 0 ? purse.map(amount) : holdings;
}

function showWithoutSeat(state) {
  byId("question").textContent = state.waits;
  byId("rule").hidden = true;
  fill(byId("back"));
  fill(options, latest);
  fill(byId("answer"));
}

function show(state) {
  const { panel } = state;
  const { listing, buttons } = panel;
  const back = buttons.find((button) => button.role === "back");
  const answers = buttons.filter((button) => button.role === "decline" || (!button.role && button.tone !== "plain"));
  const others = buttons.filter((button) => button !== back && !answers.includes(button));
  const isOnTheMap = panel.odds || listing?.choices.some((choice) => choice.regions.length > 0);

  byId("question").textContent = panel.title;
  byId("rule").hidden = !(panel.rule && state.has_library);
  byId("rule").onclick = () => tell("look up", `rule/${panel.rule}`);
  fill(byId("back"), back && roundButton("back", back.label, (event) => press(event, panel, back.key)));

  refill(
    options,
    panel.context && !isOnTheMap && contextOf(panel),
    listing && choiceRows(listing),
    panel.menus.map((menu) => menuRows(panel, menu)),
    listing && others.length > 0 && buttonRow(panel, others),
    isOnTheMap && prose(panel.context),
    prose(panel.odds, "div.odds-in-full"),
    prose(panel.body),
    !listing && others.length > 0 && buttonRow(panel, others),
    panel.slot === "turn" && latest,
  );

  const context = options.querySelector(".context");
  context?.toggleAttribute("data-long", context.scrollHeight > context.clientHeight + 2);

  const handOver = panel.slot === "turn" && !state.is_asked ? handOverButtons(state) : [];
  const row = [...ordered(answers).map((button) => answerButton(panel, button, answers)), ...handOver];
  const consequences = panel.consequences && element("p.consequences", {}, panel.consequences);
  refill(byId("answer"), forecastOf(panel), tallyOf(listing), consequences, row.length > 0 && element("div.row", {}, row));
}

/** It is cut to a few lines, so that the options stay in view, and a tap shows the rest. */
function contextOf(panel) {
  const onclick = ({ currentTarget }) => (currentTarget.ariaExpanded = String(currentTarget.ariaExpanded !== "true"));
  return element("button.context", { "aria-expanded": "false", "data-key": "context", onclick }, prose(panel.context, "span"));
}

/** Where room is short, only the figures of the odds stay by the buttons. Their whole text is below the options. */
function forecastOf(panel) {
  const properties = { tabindex: 0, role: "group", "aria-label": say("forecast") };
  const parts = [prose(panel.warnings, "div.warnings"), prose(panel.odds, "div.odds")];
  return parts.some(Boolean) && element("div.forecast", properties, parts);
}

/** A single choice is named, since its row may be out of view while the green button takes it. */
function tallyOf(listing) {
  const words = listing?.takes_one ? listing.choices.find((choice) => choice.count > 0)?.label : listing?.tally;
  if (!words) return null;

  return element("p.tally", { role: "status" }, listing.is_suggested && element("span.tag", {}, say("suggested")), words);
}

/** Declining on the left, and what goes furthest under the right thumb. */
function ordered(answers) {
  const rank = (button) => (button.role === "decline" ? 0 : button.tone === "final" ? 2 : 1);
  return answers.toSorted((one, other) => rank(one) - rank(other));
}

function answerButton(panel, button, answers) {
  const isMain = button === ordered(answers).at(-1) && button.role !== "decline";
  const look = isMain ? (button.tone === "final" ? "confirm" : "onward") : "plain";
  const properties = { "data-key": button.label, "data-tone": button.tone, "data-role": button.role };
  const onclick = (event) => press(event, panel, button.key);
  return element(`button.big.${look}`, { ...properties, onclick }, button.tone === "final" && icon("tick"), button.label);
}

function buttonRow(panel, buttons) {
  const small = (button) =>
    element(
      "button.small",
      { "data-key": button.label, "data-tone": button.tone, onclick: (event) => press(event, panel, button.key) },
      button.label,
    );
  return element("div.chips", {}, buttons.map(small));
}

function menuRows(panel, menu) {
  const row = (item, index) =>
    element(
      "button.choice",
      { onclick: (event) => press(event, panel, menu.key, [String(index)]) },
      element("span.words", {}, element("strong", {}, item.label), element("span.prose", {}, item.description)),
      icon("forward"),
    );
  return [element("h3.group", {}, menu.label), menu.items.map(row)];
}

function press(event, panel, key, values = []) {
  if (!counts(event)) return;

  hideAlert();
  act("press", { stamp: panel.stamp, key, values });
}
