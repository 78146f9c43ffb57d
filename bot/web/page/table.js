// Shows what the simulated Discord holds, and sends clicks and typed commands to it.

import { drawMessage, element } from "./messages.js";

const POLL_MILLISECONDS = 200;
const byId = (id) => document.getElementById(id);

let state = null;
let chosenTab = null; // The title of the tab that was clicked last.
let shownTab = null;
let homeShown = null;
let asked = 0;
let poll = null;
let used = false; // Whether a click or a tick has yet to show in the private messages.
let ticked = null; // The box that was ticked last, until its menu is drawn anew.

async function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return fetch(path, { method: "POST", headers, body: JSON.stringify(body) });
}

// Only the answer to the latest request is drawn. While the bot is still at work, the page asks again.
async function act(path, body = {}) {
  const number = ++asked;
  clearTimeout(poll);
  used ||= path === "/use";
  document.body.classList.toggle("sending", used || path !== "/state");

  try {
    const response = await post(path, body);
    const answer = response.ok ? await response.json() : { ...state, trouble: await response.text() };
    if (number !== asked) return;
    draw(answer);
    if (state.busy) poll = setTimeout(() => act("/state"), POLL_MILLISECONDS);
  } catch {
    used = false;
    showTrouble(document.body.dataset.lost);
  }
  document.body.classList.toggle("sending", used);
}

function showTrouble(words) {
  byId("trouble").hidden = !words;
  byId("trouble").textContent = words;
}

function draw(next) {
  const changed = (part) => JSON.stringify(state?.[part]) !== JSON.stringify(next[part]);

  // A tick that the bot has not taken must not stay in its box.
  if (changed("private") || (used && !next.busy)) {
    used = false;
    drawPrivate(next.private);
  }
  if (changed("log")) {
    byId("log").replaceChildren(...next.log.map((message) => drawMessage(message, use)));
  }
  byId("seats").replaceChildren(...next.people.map(drawSeat));
  showTrouble(next.trouble);

  if (closeUp(state)?.address !== closeUp(next)?.address) chosenTab = null;
  state = next;
  document.body.dataset.busy = state.busy;
  drawPicture();
}

function use(message, control, values) {
  act("/use", { message, control, values });
}

// After a tick, its menu stays open and in place for the next one.
function drawPrivate(messages) {
  const boxes = () => [...byId("private").querySelectorAll("input")];
  const index = boxes().indexOf(ticked);
  const top = ticked?.getBoundingClientRect().top;
  const scrolled = ticked?.closest(".items").scrollTop;
  ticked = null;

  byId("private").replaceChildren(...messages.map((message) => drawMessage(message, use)));
  byId("side").scrollTop = 0;

  const box = boxes()[index];
  if (!box) return;

  box.closest("details").open = true;
  box.closest(".items").scrollTop = scrolled;
  box.focus({ preventScroll: true });
  byId("side").scrollTop = box.getBoundingClientRect().top - top;
}

byId("private").onchange = (event) => (ticked = event.target);

function drawSeat(person, index) {
  const onclick = () => act("/sit", { person: index });
  const seat = element("button", { className: person.awaited ? "awaited" : "", onclick }, person.name);
  seat.setAttribute("aria-pressed", person.seated);
  return seat;
}

const tabs = () => Object.values(state.pictures);
const closeUp = (snapshot) => Object.values(snapshot?.pictures ?? {}).find((tab) => tab.is_close_up);

// Unless a tab has been chosen, the frame shows what the panel asks about, or else the game's first picture.
function drawPicture() {
  const shown = tabs().find((tab) => tab.title === chosenTab) ?? closeUp(state) ?? tabs()[0];
  drawTabs(shown);

  if (shown?.title !== shownTab) {
    shownTab = shown?.title;
    homeShown = null;
    byId("frame").className = shown === tabs()[0] || shown === state.pictures.panel ? "" : "wide";
    byId("frame").scrollTo(0, 0);
  }
  byId("frame").classList.toggle("close-up", Boolean(shown?.is_close_up));

  if (!shown) {
    byId("picture").removeAttribute("src");
  } else if (byId("picture").getAttribute("src") !== shown.address) {
    Object.assign(byId("picture"), { src: shown.address, alt: shown.alt });
  }
}

function drawTabs(shown) {
  const titles = tabs().map((tab) => tab.title);
  const buttons = () => [...byId("tabs").children];
  const drawTab = (title) => element("button", { onclick: () => chooseTab(title) }, title);

  if (String(titles) !== String(buttons().map((button) => button.textContent))) {
    byId("tabs").replaceChildren(...titles.map(drawTab));
  }
  for (const button of buttons()) button.setAttribute("aria-pressed", button.textContent === shown.title);
}

function chooseTab(title) {
  chosenTab = title;
  drawPicture();
}

// Zooming in centres the spot that was clicked.
byId("frame").onclick = (event) => {
  const [frame, image] = [byId("frame"), byId("picture")];
  const box = image.getBoundingClientRect();
  const scale = Math.min(box.width / image.naturalWidth, box.height / image.naturalHeight);
  const across = 0.5 + (event.clientX - box.x - box.width / 2) / (image.naturalWidth * scale);
  const down = 0.5 + (event.clientY - box.y - box.height / 2) / (image.naturalHeight * scale);

  frame.classList.toggle("zoomed");
  frame.scrollTo(across * image.width - frame.clientWidth / 2, down * image.height - frame.clientHeight / 2);
};

// On a phone the picture is taller than its frame. Bring one's home into sight, and then leave the scrolling alone.
function showHome() {
  const [frame, image] = [byId("frame"), byId("picture")];
  if (shownTab !== tabs()[0]?.title || homeShown === state.home_height) return;

  homeShown = state.home_height;
  frame.scrollTop = state.home_height * (image.height - frame.clientHeight);
}

byId("picture").addEventListener("load", showHome);

async function hint() {
  const line = byId("typed").value;
  const response = await post("/hints", { line });
  const hints = response.ok ? await response.json() : [];
  if (line !== byId("typed").value || document.activeElement !== byId("typed")) return;

  const drawHint = (offered) => {
    const item = element("button", { className: "item", type: "button" }, offered.label);
    item.append(element("small", {}, offered.description));
    item.onmousedown = (event) => event.preventDefault();
    item.onclick = () => {
      byId("typed").value = offered.line;
      hint();
    };
    return item;
  };
  byId("hints").replaceChildren(...hints.map(drawHint));
}

byId("typed").oninput = byId("typed").onfocus = hint;
byId("typed").onblur = () => byId("hints").replaceChildren();
byId("typed").onkeydown = (event) => {
  if (event.key === "Escape") byId("typed").blur();
  if (event.key === "Tab" && byId("typed").value && byId("hints").firstChild) {
    event.preventDefault();
    byId("hints").firstChild.click();
  }
};

byId("line").onsubmit = async (event) => {
  event.preventDefault();
  const line = byId("typed").value;
  if (!line.trim()) return;

  byId("typed").blur();
  await act("/type", { line });
  if (byId("trouble").hidden) byId("typed").value = "";
  byId("side").scrollTop = 0;
};

byId("new").onclick = () => byId("setup").showModal();

const wishes = byId("setup").querySelector("form");

// Each game has wishes of its own, and every person needs a seat.
function showWishes() {
  byId("wishes").replaceChildren(byId(`wishes-${wishes.elements.game.value}`).content.cloneNode(true));
  const { players, people } = wishes.elements;
  people.onchange = () => {
    if (+players.value < +people.value) players.value = [...players].find((count) => +count.value >= +people.value).value;
  };
  players.onchange = () => (people.value = Math.min(players.value, people.value));
}

wishes.elements.game.onchange = showWishes;
showWishes();
wishes.onsubmit = (event) => {
  if (event.submitter.value === "start") act("/new", Object.fromEntries(new FormData(event.target)));
};

window.onfocus = () => document.body.classList.contains("sending") || act("/state");
act("/state");
