// The regions of a map: which lies under a finger, and which options belong to each.

export class Regions {
  constructor(regions = []) {
    this.byId = new Map(regions.map((region) => [region.id, measured(region)]));
  }

  get whole() {
    return this.byId.size > 0 ? boxAround([...this.byId.values()].map((region) => region.box)) : null;
  }

  get(id) {
    return this.byId.get(id);
  }

  /** The region itself, and then those that it lies in. */
  around(region) {
    return region ? [region, ...this.around(this.get(region.within))] : [];
  }

  at(point) {
    return [...this.byId.values()].findLast((region) => contains(region.corners, point));
  }

  of(choice) {
    return choice.regions.map((id) => this.get(id)).find(Boolean);
  }

  /** The regions that have options, each with them. */
  targets(listing) {
    const targets = new Map();
    for (const choice of listing?.choices ?? []) {
      const region = this.of(choice);
      if (region) targets.set(region, [...(targets.get(region) ?? []), choice]);
    }
    return targets;
  }
}

function measured(region) {
  const corners = region.points.split(" ").map((pair) => pair.split(",").map(Number));
  const box = boxAround(corners.map(([x, y]) => ({ x, y, width: 0, height: 0 })));
  return { ...region, corners, box, centre: { x: box.x + box.width / 2, y: box.y + box.height / 2 } };
}

export function boxAround(boxes) {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) - y;
  return { x, y, width, height };
}

export function distance({ box }, { x, y }) {
  return Math.hypot(Math.max(box.x - x, 0, x - box.x - box.width), Math.max(box.y - y, 0, y - box.y - box.height));
}

/** A ray from the point crosses the outline an odd number of times. */
function contains(corners, { x, y }) {
  const crossings = corners.filter(([x1, y1], index) => {
    const [x2, y2] = corners.at(index - 1);
    return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  });
  return crossings.length % 2 === 1;
}
