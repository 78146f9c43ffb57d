// The game from its start, as the viewer saw it: a slider, with the map, the scores and the lines of each step.

import { complain } from "./alerts.js";
import { element, fill, latestOnly } from "./dom.js";
import { drawer, openDrawer } from "./drawer.js";
import { showHeader } from "./header.js";
import { icon, roundButton } from "./icons.js";
import { logLines } from "./log_lines.js";
import { showMap } from "./map.js";
import { get } from "./requests.js";
import { table } from "./table.js";
import { say } from "./words.js";

const PACE = 700;

export function openReplay() {
  const { last } = table.state.log;
  const lines = element("div");
  const slider = element("input", { type: "range", min: 0, max: last, value: last, "aria-label": say("replay") });
  const runner = roundButton("run", say("run_replay"), () => (isRunning ? halt() : run()), { "aria-pressed": "false" });
  const isOpen = () => drawer.part === "replay" && slider.isConnected;
  let isRunning = false;

  const show = latestOnly(async (point) => {
    const position = await get("position", { point }).catch(complain);
    if (!position || !isOpen()) return;

    const place = say("step_of", { step: point + 1, steps: Number(slider.max) + 1 });
    slider.ariaValueText = `${place}, ${position.moment}`;
    showHeader({ ...position, waits: place });
    fill(lines, logLines(position.log.lines, position.players));
    await showMap({ map: position.map && { ...position.map, home: null, focus: [] }, listing: null });
  });

  function goTo(point) {
    slider.value = point;
    return show(slider.valueAsNumber);
  }

  function halt() {
    isRunning = false;
    runner.ariaPressed = "false";
    fill(runner, icon("run"));
  }

  async function run() {
    const thisRun = (isRunning = Symbol());
    runner.ariaPressed = "true";
    fill(runner, icon("pause"));

    let point = slider.value === slider.max ? 0 : slider.valueAsNumber + 1;
    for (; point <= slider.max && isRunning === thisRun && isOpen(); point = slider.valueAsNumber + 1) {
      await Promise.all([goTo(point), new Promise((resolve) => setTimeout(resolve, PACE))]);
    }
    if (isRunning === thisRun) halt();
  }

  const stepper = (name, label, step) => roundButton(name, say(label), () => goTo(slider.valueAsNumber + step));
  const controls = element("div.replay", {}, runner, stepper("back", "earlier", -1), slider, stepper("forward", "later", +1));
  slider.addEventListener("input", () => show(slider.valueAsNumber));

  openDrawer("replay", say("replay"), [controls, lines], () => (slider.max = table.state.log.last));
  show(last);
}
