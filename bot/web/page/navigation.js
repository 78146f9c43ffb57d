// The tabs, what each part of the page opens, and how a phone's screen is shared between the map and the panel.

import { hideAlert } from "./alerts.js";
import { beginCommand } from "./command_line.js";
import { byId, element, refill } from "./dom.js";
import { closeDrawer, drawer, openDrawer } from "./drawer.js";
import { icon } from "./icons.js";
import { openLog } from "./log.js";
import { openLookup } from "./lookup.js";
import { viewport } from "./map.js";
import { openMenu } from "./menu.js";
import { openNewGame } from "./new_game.js";
import { openReplay } from "./replay.js";
import { openSheet, sheetContent } from "./sheet.js";
import { on, table, tell, turnTo } from "./table.js";
import { questionOf } from "./taps.js";
import { openVerb } from "./verb_form.js";
import { say } from "./words.js";

const MANY_OPTIONS = 3;

const PARTS = {
  turn: () => openSlot("turn"),
  aside: () => openSlot("aside"),
  orders: () => openSlot("orders"),
  hand: () => openSheet("hand", say("hand"), "sheet", "hand"),
  discards: () => openSheet("discards", say("discards"), "sheet", "discards"),
  log: openLog,
  rules: () => openLookup(),
  replay: openReplay,
  menu: openMenu,
  new: openNewGame,
  commands: () => beginCommand(),
  map: () => {
    closeDrawer();
    viewport.showAll();
  },
};

/** Whether the viewer has pushed the panel down, to see more of the map. */
let isLowered = false;
/** Whether the panel has gone on to an order by itself. It then comes back for a question. */
let isLed = false;

function open(part, values) {
  const sheet = table.state?.sheets.find(({ id }) => id === part);
  isLowered = false;
  hideAlert();

  if (!sheet) PARTS[part](values);
  else if (sheet.verb) openVerb(sheet);
  else openSheet(sheet.id, sheet.title, "sheet", sheet.id);
  arrange();
}

async function openSlot(slot) {
  isLed = false;
  if (slot !== table.slot) await turnTo(slot);
  closeDrawer();
}

function tab(part, label, iconName, isCalling = false) {
  const isCurrent = part === (drawer.part ?? table.slot);
  const properties = {
    "data-key": part,
    "aria-current": isCurrent && "true",
    "data-calling": isCalling && !isCurrent,
    onclick: () => (part === drawer.part ? closeDrawer() : open(part)),
  };
  return element("button.tab", properties, icon(iconName), element("span", {}, label));
}

function arrange() {
  const { state } = table;
  if (!state) return;

  const isSeated = state.players.some((player) => player.is_you);
  const sheets = state.sheets.map((sheet) => tab(sheet.id, sheet.title, sheet.icon));
  refill(byId("sheet-tabs"), state.map && sheets);
  refill(
    byId("tabs"),
    tab("turn", say(isSeated ? "play" : "watch"), "play", state.is_asked),
    isSeated && tab("hand", say("hand"), "cards"),
    state.slots.includes("aside") && tab("aside", say("deals"), "deals", state.has_offer),
    state.slots.includes("orders") && tab("orders", say("orders"), "orders"),
    !state.map && sheets,
    tab("log", say("log"), "log"),
    state.has_library && tab("rules", say("rules"), "book"),
  );

  document.body.dataset.part = drawer.part ?? table.slot;
  document.body.dataset.size = isLowered ? "low" : sizeFor(state);
  byId("grip").ariaPressed = String(isLowered);
}

function sizeFor({ panel, verdict }) {
  if (drawer.part) return drawer.part === "replay" ? "third" : "tall";

  const choices = panel?.listing?.choices ?? [];
  const isOffTheMap = choices.length > MANY_OPTIONS && !choices.some((choice) => choice.regions.length > 0);
  if (verdict || isOffTheMap || table.slot !== "turn") return "most";

  return panel?.listing?.takes_one === false || panel?.odds ? "more" : "half";
}

on("state", ({ state, before }) => {
  if (questionOf(state) !== questionOf(before)) isLowered = false;
  if (isLed && state.is_asked && !before.is_asked && table.slot !== "turn") openSlot("turn");
  arrange();
});

on("outcome", ({ sheet, opens, values, state }) => {
  if (sheet?.title) openLookup({ entry: sheet });
  else if (sheet) openDrawer("reply", say("reply"), sheetContent(sheet));
  else if (["turn", "aside", "orders"].includes(opens)) closeDrawer();
  else if (opens) open(opens, values);

  isLed = table.slot === "orders" && (isLed || !state.is_asked);
});

on("open", open);
on("drawer", arrange);
on("look up", (query) => openLookup({ query }));
on("open player", ({ seat, title, name }) => {
  const part = `player ${seat}`;
  if (drawer.part === part) closeDrawer();
  else openSheet(part, `${title} · ${name}`, "player", seat);
});

byId("menu").addEventListener("click", openMenu);
byId("grip").addEventListener("click", () => lower(!isLowered));
byId("grip").addEventListener("touchstart", ({ touches: [start] }) => {
  const onEnd = ({ changedTouches: [end] }) => Math.abs(end.clientY - start.clientY) > 20 && lower(end.clientY > start.clientY);
  byId("grip").addEventListener("touchend", onEnd, { once: true });
}, { passive: true });

function lower(wanted) {
  isLowered = wanted;
  arrange();
}

document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || byId("dialog").open) return;

  if (byId("inspector").hidden) closeDrawer();
  tell("escape");
});
