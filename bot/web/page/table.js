// The state of the table, kept up to date. One request for it is open at a time, so answers never overtake each other.

import { get, post } from "./requests.js";

const SECONDS_BETWEEN_TRIES = [0.5, 1, 2, 4];
const GONE = [403, 404];

/** Sends "state", "outcome", "connection" and "trouble", with the news in `detail`. */
const news = new EventTarget();

export const table = { state: null, slot: "turn", sending: 0 };

let queue = Promise.resolve();
let watch = null;

export function on(kind, listener) {
  news.addEventListener(kind, (event) => listener(event.detail));
}

export function tell(kind, detail) {
  news.dispatchEvent(new CustomEvent(kind, { detail }));
}

/** Does something at the table. Resolves to its outcome, or to null if it was refused. */
export function act(path, body) {
  return inTurn(async () => {
    const outcome = await post(path, { slot: table.slot, ...body });
    adopt(outcome.state);
    tell("outcome", outcome);
    return outcome;
  });
}

export function turnTo(slot) {
  return inTurn(async () => adopt(await get("state", { slot })));
}

function inTurn(request) {
  stopWatching();
  noteSending(+1);
  queue = queue
    .then(request)
    .catch((trouble) => tell("trouble", trouble) ?? null)
    .finally(() => {
      noteSending(-1);
      keepWatching();
    });
  return queue;
}

function noteSending(change) {
  table.sending += change;
  document.body.toggleAttribute("data-sending", table.sending > 0);
}

function adopt(state) {
  const before = table.state;
  Object.assign(table, { state, slot: state.panel?.slot ?? "turn" });
  Object.assign(document.body.dataset, { slot: table.slot, version: state.version });
  tell("state", { state, before });
}

function stopWatching() {
  watch?.abort();
  watch = null;
}

/** A page that is out of sight waits for nothing: a browser has only a few connections for all its tabs. */
export async function keepWatching() {
  if (watch || table.sending || (document.hidden && table.state)) return;

  const { signal } = (watch = new AbortController());
  let failures = 0;
  while (!signal.aborted) {
    let state;
    try {
      const since = table.state && !failures ? { since: table.state.version } : {};
      state = await get("state", { slot: table.slot, ...since }, signal);
    } catch (trouble) {
      if (signal.aborted) return;

      tell("connection", trouble);
      if (GONE.includes(trouble.status)) return;

      await pause(SECONDS_BETWEEN_TRIES[failures++] ?? SECONDS_BETWEEN_TRIES.at(-1));
      continue;
    }

    failures = 0;
    tell("connection", null);
    if (state && !signal.aborted) adopt(state);
  }
}

function pause(seconds) {
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000));
}

document.addEventListener("visibilitychange", () => (document.hidden ? stopWatching() : keepWatching()));
