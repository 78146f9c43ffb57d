// The map: the server's picture of the present or of a replayed moment, and what a tap on it does.

import { complain } from "./alerts.js";
import { take } from "./choices.js";
import { byId, fill, latestOnly, shape } from "./dom.js";
import { closeInspector, inspect } from "./inspector.js";
import { lights } from "./lights.js";
import { boxAround, distance, Regions } from "./regions.js";
import { get, Trouble } from "./requests.js";
import { on, table, tell, turnTo } from "./table.js";
import { Viewport } from "./viewport.js";

/** In pixels of the screen. */
const FINGER = 12;
const SMALLEST_TARGET = 11;
const COMFORTABLE_TARGET = 26;
/** Scales of the picture. */
const RECOGNISABLE = 0.2;
const READABLE = 0.3;
const CLOSE_UP = 0.45;
const CLOSEST = 0.6;
const FORGOTTEN = 410;

const board = byId("board");
const layers = { lights: shape("g"), marked: shape("polygon", { class: "marked" }), pointed: shape("polygon", { class: "pointed" }) };

let regions = new Regions();
let targets = new Map();
let shown = { key: null, listing: null, interest: null };
let inspected = null;

export const viewport = new Viewport(byId("viewport"), byId("plane"), { covered, onTap, onHold, onZoom: drawLights });

/** `listing` has the options that light up, if any do. */
export async function showMap(wanted) {
  board.ariaBusy = "true";
  await showLatest(wanted);
  board.ariaBusy = "false";
}

const showLatest = latestOnly(async ({ map, listing }) => {
  document.body.toggleAttribute("data-no-map", !map);
  if (!map) return;

  if (map.key !== shown.key && !(await load(map.key))) return;

  const isSameQuestion = listing?.stamp === shown.listing?.stamp;
  shown.listing = listing;
  targets = regions.targets(listing);
  drawLights();
  turnTowards(map);

  inspectRegion(isSameQuestion ? regions.get(inspected?.id) : null);
});

async function load(key) {
  const picture = Object.assign(new Image(), { id: "picture", draggable: false, src: `map/${key}.png` });
  try {
    const decoded = picture.decode().then(() => true, () => false);
    const found = await get(`map/${key}.json`);
    if (!(await decoded)) throw new Trouble(null);

    picture.alt = found.alt;
    regions = new Regions(found.regions);
  } catch (trouble) {
    if (trouble.status === FORGOTTEN) turnTo(table.slot);
    else if (!document.body.hasAttribute("data-offline")) complain(trouble);
    return false;
  }

  shown.key = key;
  byId("picture").replaceWith(picture);
  byId("overlay").setAttribute("viewBox", `0 0 ${picture.naturalWidth} ${picture.naturalHeight}`);
  if (viewport.hold(picture.naturalWidth, picture.naturalHeight, regions.whole)) shown.interest = null;
  return true;
}

function drawLights() {
  const pixel = 1 / viewport.scale;
  byId("overlay").style.setProperty("--pixel", `${pixel}px`);
  fill(layers.lights, lights(regions, targets, shown.listing, pixel));
}

/** Only when something else is of interest, and only if the viewer cannot see it well as it is. */
function turnTowards(map) {
  const obvious = [...targets].filter(([, choices]) => choices.some((choice) => choice.is_obvious));
  const goals = obvious.map(([, choices]) => choices[0].goal);
  const ids = obvious.length > 0 ? [...obvious.map(([region]) => region.id), ...goals] : map.focus;
  const wanted = [...new Set(ids.map((id) => regions.around(regions.get(id)).at(-1)).filter(Boolean))];

  const hasParts = obvious.some(([region]) => region.within);
  const interest = String([map.home, hasParts, ...wanted.map((region) => region.id).sort()]);
  if (interest === shown.interest) return;

  const isFirst = shown.interest === null;
  shown.interest = interest;
  if (isFirst || (wanted.length === 0 && viewport.framed)) showOverview(regions.get(map.home), !isFirst);
  if (wanted.length === 0) return;

  const box = boxAround(wanted.map((region) => region.box));
  const needed = Math.max(READABLE, ...obvious.map(([region]) => COMFORTABLE_TARGET / region.box.width));
  if (!viewport.isInView(box) || viewport.scale < 0.9 * Math.min(needed, viewport.scaleFor(box))) {
    const closest = Math.max(CLOSE_UP, Math.min(needed, CLOSEST), viewport.scaleFor(viewport.whole));
    viewport.show(box, { closest, glides: !isFirst });
  }
}

/** The whole map, or where that would be too small, the part between the viewer's home and the middle. */
function showOverview(home, glides) {
  const { whole } = viewport;
  if (!home || viewport.scaleFor(whole) >= RECOGNISABLE) return viewport.show(whole, { glides });

  const towardsHome = (own, middle) => own + (middle - own) * 0.7;
  const x = towardsHome(home.centre.x, whole.x + whole.width / 2);
  const y = towardsHome(home.centre.y, whole.y + whole.height / 2);
  viewport.show(boxAround([home.box, { x, y, width: 1, height: 1 }]), { closest: RECOGNISABLE * 1.15, glides });
}

function covered() {
  const [left, right] = ["sheet-tabs", "map-tools"].map((id) => byId(id).offsetWidth - FINGER);
  return { left, right, bottom: Math.min(byId("captions").offsetHeight, board.clientHeight / 3) };
}

function onTap(event, point) {
  const touched = regions.at(point);
  const target = smallTargetNear(point) ?? regions.around(touched).find(isLargeEnough);
  const [choice, ...others] = targets.get(target) ?? [];
  const isPlain = choice?.is_obvious && others.length === 0 && (choice.can_add || choice.most === 1);

  if (isPlain) {
    inspectRegion(null);
    take(event, shown.listing, choice, shown.listing.takes_one || choice.can_add || !choice.count);
  } else {
    lookAt(target ?? touched);
  }
}

function onHold(_event, point) {
  lookAt(regions.at(point));
}

function isLargeEnough(region) {
  return targets.has(region) && Math.max(region.box.width, region.box.height) * viewport.scale >= SMALLEST_TARGET;
}

function smallTargetNear(point) {
  const near = [...targets.keys()].filter(
    (region) => region.within && isLargeEnough(region) && distance(region, point) * viewport.scale < FINGER,
  );
  return near.toSorted((one, other) => distance(one, point) - distance(other, point))[0];
}

/** What is too small to be read is brought closer. */
function lookAt(region) {
  if (region && region === inspected) return inspectRegion(null);

  const whole = regions.around(region).at(-1);
  const isTiny = viewport.scale < READABLE * 0.8;
  inspectRegion(isTiny && !targets.has(region) ? whole : region);
  if (whole && isTiny) viewport.show(whole.box, { closest: CLOSE_UP });
}

function inspectRegion(region) {
  inspected = region ?? null;
  layers.marked.setAttribute("points", region?.points ?? "");
  if (!region) return closeInspector();

  const choices = [...targets].filter(([target]) => regions.around(target).includes(region)).flatMap(([, each]) => each);
  inspect(region, shown.listing, choices, () => inspectRegion(null));
}

fill(byId("overlay"), Object.values(layers));
byId("zoom-in").addEventListener("click", () => viewport.zoom(1.5));
byId("zoom-out").addEventListener("click", () => viewport.zoom(1 / 1.5));
byId("fit").addEventListener("click", () => viewport.showAll());
byId("open-replay").addEventListener("click", () => tell("open", "replay"));

on("point at", (choice) => layers.pointed.setAttribute("points", (choice && regions.of(choice)?.points) || ""));
on("drawer", () => inspectRegion(null));
on("room on the map", () => viewport.reframe());
on("escape", () => inspectRegion(null));
