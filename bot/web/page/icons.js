// Line drawings on a grid of 24.

import { element, shape } from "./dom.js";

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  back: "M14 5l-7 7 7 7",
  forward: "M10 5l7 7-7 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  help: "M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18v.1",
  send: "M5 12h14M13 6l6 6-6 6",
  history: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5",
  run: "M8 5l11 7-11 7z",
  pause: "M9 5v14M15 5v14",
  play: "M7 3.5h10l5 8.5-5 8.5H7L2 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  cards: "M9 4h10v15H9zM9 7L4 8.5l3.5 12 5-1.5",
  deals: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  orders: "M6 21V4M6 5h12l-3 4 3 4H6",
  log: "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1",
  book: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5v14",
  target: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M12 12v.1",
  flask: "M9 3h6M10 3v6l-5.5 10a1.3 1.3 0 0 0 1.2 2h12.6a1.3 1.3 0 0 0 1.2-2L14 9V3M7 15h10",
  scales: "M12 4v16M7 20h10M5 7h14M5 7l-3 7a3.2 3.2 0 0 0 6 0zM19 7l-3 7a3.2 3.2 0 0 0 6 0z",
  dice: "M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
};

export function icon(name) {
  return shape("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, shape("path", { d: PATHS[name] }));
}

export function roundButton(name, label, onclick, properties = {}) {
  return element("button.round", { type: "button", "aria-label": label, onclick, ...properties }, icon(name));
}

export function drawIconsOfTheFrame() {
  for (const button of document.querySelectorAll("[data-icon]")) {
    button.append(icon(button.dataset.icon));
    button.title = button.ariaLabel;
  }
}
