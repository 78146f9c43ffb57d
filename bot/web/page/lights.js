// What is drawn over the map: the legal targets, how many of each are taken, and where they are going.

import { shape } from "./dom.js";

const COUNTER = 9;
const ARROW_HEAD = 9;

/** `pixel` is the length of one of the screen's pixels on the map. */
export function lights(regions, targets, listing, pixel) {
  const outlines = [...targets].map(([region, choices]) => outline(region, choices));
  const hasLit = [...targets.values()].flat().some((choice) => choice.is_obvious);
  const taken = listing?.takes_one ? [] : [...targets].filter(([, choices]) => countOf(choices) > 0);
  return [shape("g", { class: hasLit && "veiled" }, outlines), arrows(regions, taken, pixel), counters(regions, taken, pixel)];
}

const countOf = (choices) => choices.reduce((sum, choice) => sum + choice.count, 0);

function outline(region, choices) {
  const look = countOf(choices) > 0 ? "taken" : choices.some((choice) => choice.is_obvious) ? "lit" : "faint";
  return shape(
    "g",
    { class: `target ${look}`, "data-region": region.id },
    shape("polygon", { class: "halo", points: region.points }),
    shape("polygon", { points: region.points }),
  );
}

/** Where they would cover each other, those of one region are added up. */
function counters(regions, taken, pixel) {
  const wholeOf = (region) => regions.around(region).at(-1);
  const crowded = taken.filter(([region]) => region.box.width < 2 * COUNTER * pixel).map(([region]) => wholeOf(region));
  const places = new Map();
  for (const [region, choices] of taken) {
    const place = crowded.includes(wholeOf(region)) ? wholeOf(region) : region;
    places.set(place, [...(places.get(place) ?? []), ...choices]);
  }

  return [...places].map(([region, choices]) => counter(region, choices, pixel));
}

function counter({ box }, choices, pixel) {
  const words = choices.every((choice) => choice.most === 1) && countOf(choices) === 1 ? null : countOf(choices);
  const inset = Math.min(box.width, box.height) / 8;
  return shape(
    "g",
    { class: "counter", transform: `translate(${box.x + box.width - inset} ${box.y + inset - 4 * pixel}) scale(${pixel})` },
    shape("circle", { r: COUNTER }),
    words ? shape("text", { y: 4.5 }, words) : shape("path", { d: "M-4.5 0l3 3.5 6-7" }),
  );
}

/** One from each place that something leaves. */
function arrows(regions, taken, pixel) {
  const journeys = new Map();
  for (const [region, choices] of taken) {
    const [origin, goal] = [regions.around(region).at(-1), regions.get(choices[0].goal)];
    if (goal && goal !== origin) journeys.set(origin, goal);
  }

  return [...journeys].map(([origin, goal]) => {
    const [across, down] = [goal.centre.x - origin.centre.x, goal.centre.y - origin.centre.y];
    const [start, end] = [origin.box.height * 0.34, Math.hypot(across, down) - goal.box.height * 0.3];
    const head = ARROW_HEAD * pixel;
    const d = `M${start} 0H${end}M${end - head} ${-head}L${end} 0L${end - head} ${head}`;
    const transform = `translate(${origin.centre.x} ${origin.centre.y}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
    return shape("g", { class: "arrow", transform }, shape("path", { class: "halo", d }), shape("path", { d }));
  });
}
