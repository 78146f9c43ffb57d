// The options of a question as rows: one to tap, a box to tick, or a number to step.

import { hideAlert, showAlert } from "./alerts.js";
import { element, prose } from "./dom.js";
import { icon, roundButton } from "./icons.js";
import { act, tell } from "./table.js";
import { counts } from "./taps.js";
import { say } from "./words.js";

export function take(event, listing, choice, isMore = true) {
  if (!counts(event, { stays: !listing.takes_one })) return;

  if (isMore && !choice.can_add) return showAlert(element("p", {}, choice.obstacle));

  hideAlert();
  act("take", { stamp: listing.stamp, choice: choice.id, is_more: isMore });
}

export function choiceRows(listing, choices = listing.choices) {
  return choices.map((choice, index) => [
    choice.group && choice.group !== choices[index - 1]?.group && element("h3.group", {}, choice.group),
    rowFor(listing, choice),
  ]);
}

function rowFor(listing, choice) {
  const properties = {
    "data-choice": choice.id,
    "data-taken": choice.count > 0,
    // Beside a whole further list, these only lead on. The next screen has their text in full.
    "data-brief": listing.takes_one && !choice.group && listing.choices.some((each) => each.group),
    "data-faint": !choice.is_obvious && choice.regions.length > 0 && listing.choices.some((each) => each.is_obvious),
    onpointerenter: (event) => event.pointerType === "mouse" && tell("point at", choice),
    onpointerleave: () => tell("point at", null),
  };
  if (listing.takes_one) return alternative(listing, choice, properties);

  return (choice.most > 1 ? stepper : tickBox)(listing, choice, properties);
}

function wordsOf(choice, tag = null) {
  return element("span.words", {}, element("strong", {}, choice.label, tag), prose(choice.description, "span"));
}

function alternative(listing, choice, properties) {
  const tag = choice.count > 0 && listing.is_suggested && element("span.tag", {}, say("suggested"));
  const onclick = (event) => take(event, listing, choice);
  return element("button.choice", { ...properties, "data-key": choice.id, onclick }, wordsOf(choice, tag), icon("forward"));
}

function tickBox(listing, choice, properties) {
  const box = {
    role: "checkbox",
    "aria-checked": String(choice.count > 0),
    "data-key": choice.id,
    "data-blocked": !choice.count && !choice.can_add,
    onclick: (event) => take(event, listing, choice, !choice.count),
  };
  return element("button.choice", { ...properties, ...box }, wordsOf(choice), element("span.box", {}, icon("tick")));
}

function stepper(listing, choice, properties) {
  const step = (name, isMore, isPossible) =>
    roundButton(name, say(isMore ? "one_more" : "one_fewer", { thing: choice.label }), (event) => {
      if (isMore || isPossible) take(event, listing, choice, isMore);
    }, { "data-key": `${name} ${choice.id}`, "data-step": name, "aria-disabled": String(!isPossible) });

  const number = element("output", {}, element("b", {}, choice.count), element("small", {}, `/${choice.most}`));
  const steps = element("span.stepper", {}, step("minus", false, choice.can_remove), number, step("plus", true, choice.can_add));
  return element("div.choice", { ...properties, role: "group", "aria-label": choice.label }, wordsOf(choice), steps);
}
