// Starts the page. Each module listens to the table for itself; this one joins those that the replay borrows.

import { showAlert } from "./alerts.js";
import { prose } from "./dom.js";
import { drawer } from "./drawer.js";
import { showHeader } from "./header.js";
import "./hints.js";
import { drawIconsOfTheFrame } from "./icons.js";
import { freshLines } from "./log_lines.js";
import { showMap } from "./map.js";
import "./navigation.js";
import "./panel.js";
import { keepWatching, on, table } from "./table.js";
import "./tray.js";

function showThePresent() {
  const { state } = table;
  if (!state || drawer.part === "replay") return;

  showHeader(state);
  const map = state.verdict && state.map ? { ...state.map, home: null } : state.map;
  showMap({ map, listing: drawer.part ? null : (state.panel?.listing ?? null) });
}

on("state", ({ state, before }) => {
  showThePresent();
  const warnings = freshLines(state, before).filter((line) => line.is_warning);
  if (warnings.length > 0) showAlert(warnings.map((line) => prose(line.words)));
});
on("drawer", showThePresent);
on("outcome", ({ notice }) => notice && showAlert(prose(notice)));

drawIconsOfTheFrame();
keepWatching();
