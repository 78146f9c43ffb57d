// Several people at one screen. Each seat has an address of its own, so nothing of one stays on the page for the next.

import { openDialog } from "./dialog.js";
import { element } from "./dom.js";
import { on } from "./table.js";
import { say } from "./words.js";

const CURTAIN = "#curtain";

export function handOverButtons(state, { toAnyone = false } = {}) {
  const others = state.players.filter((player) => player.table);
  const awaited = others.filter((player) => player.is_awaited);
  const isStopped = !state.players.some((player) => player.is_awaited);

  return (toAnyone || isStopped ? others : awaited.slice(0, 1)).map((player) =>
    element(
      `a.big.${player.is_awaited ? "onward" : "plain"}`,
      { href: `../${player.table}/${CURTAIN}`, onclick: leaveNoWayBack },
      say("hand_over", { name: `${player.name} (${player.title})` }),
    ),
  );
}

function leaveNoWayBack(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;

  event.preventDefault();
  location.replace(event.currentTarget.href);
}

on("state", ({ state, before }) => {
  if (before || location.hash !== CURTAIN) return;

  const you = state.players.find((player) => player.is_you);
  const lift = element("form", { method: "dialog" }, element("button.big.onward", {}, say("show_my_seat")));
  const dialog = openDialog(say("screen_is_for", { name: `${you.name} (${you.title})` }), lift, "curtain");
  dialog.addEventListener("close", () => history.replaceState(null, "", location.pathname), { once: true });
});
