// The whole log. It grows at its end as the game goes on, and at its beginning on request.

import { complain } from "./alerts.js";
import { byId, element, fill } from "./dom.js";
import { openDrawer } from "./drawer.js";
import { idOf, logLine } from "./log_lines.js";
import { get } from "./requests.js";
import { table, tell } from "./table.js";
import { say } from "./words.js";

const NEAR_THE_END = 80;

export function openLog() {
  const scroller = byId("drawer-content");
  const list = element("ol.log");
  const earlier = element("button.small", { onclick: () => readBack().catch(complain) }, say("earlier"));
  const discards = element("button.small", { onclick: () => tell("open", "discards") }, say("discards"));
  const replay = element("button.small", { onclick: () => tell("open", "replay") }, say("replay"));

  let log = table.state.log;
  let shown = new Map();

  function draw() {
    const items = log.lines.map((line) => [idOf(line), shown.get(idOf(line)) ?? logLine(line, table.state.players)]);
    shown = new Map(items);
    fill(list, [...shown.values()]);
    earlier.hidden = log.first === 0;
  }

  async function readBack() {
    const page = await get("log", { point: log.first - 1 });
    const fromTheEnd = scroller.scrollHeight - scroller.scrollTop;
    log = joined(page, log);
    draw();
    scroller.scrollTop = scroller.scrollHeight - fromTheEnd;
  }

  function follow() {
    const isAtTheEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_THE_END;
    log = joined(log, table.state.log);
    draw();
    if (isAtTheEnd) scroller.scrollTop = scroller.scrollHeight;
  }

  draw();
  openDrawer("log", say("log"), [element("div.chips", {}, earlier), list, element("div.chips", {}, replay, discards)], follow);
  scroller.scrollTop = scroller.scrollHeight;
}

/** Where the two overlap the later one holds, since an undo may have come between. After a gap it stands alone. */
function joined(earlier, later) {
  if (later.first > earlier.last + 1) return later;

  const kept = earlier.lines.filter((line) => line.point < later.first);
  return { first: Math.min(earlier.first, later.first), last: later.last, lines: [...kept, ...later.lines] };
}
