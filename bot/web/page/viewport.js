// Panning and zooming a picture by touch, mouse, wheel and keyboard. Boxes are `{ x, y, width, height }` in its pixels.

const CLOSEST = 1.6;
const WOBBLE = 8;
const MILLISECONDS_TO_HOLD = 450;
const KEY_STEP = 60;
const KEY_ZOOM = 1.35;
const MARGIN = 10;
const NEARLY_ALL = 0.8;

export class Viewport {
  /** `covered()` says how much of each side lies under controls. `onTap` and `onHold` get the event and the picture's point. */
  constructor(frame, plane, { covered, onTap, onHold, onZoom }) {
    Object.assign(this, { frame, plane, covered, onTap, onHold, onZoom });
    Object.assign(this, { x: 0, y: 0, scale: 1, size: null, framed: null, pointers: new Map(), travelled: 0 });
    this.room = { width: frame.clientWidth, height: frame.clientHeight };

    frame.addEventListener("pointerdown", (event) => this.#press(event));
    frame.addEventListener("pointermove", (event) => this.#drag(event));
    for (const kind of ["pointerup", "pointercancel"]) frame.addEventListener(kind, (event) => this.#release(event));
    frame.addEventListener("click", (event) => this.travelled < WOBBLE && onTap(event, this.pointOf(event)));
    frame.addEventListener("contextmenu", (event) => this.#askForMenu(event));
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    frame.addEventListener("keydown", (event) => this.#key(event));
    new ResizeObserver(() => this.#resized()).observe(frame);
  }

  /** `whole` is the part of the picture that has anything on it. Returns whether the size has changed. */
  hold(width, height, whole) {
    if (this.size?.width === width && this.size?.height === height) return false;

    this.size = { x: 0, y: 0, width, height };
    // Narrow margins stay in, since a heading may stand there.
    this.whole = whole && whole.width * whole.height < NEARLY_ALL * width * height ? whole : this.size;
    Object.assign(this.plane.style, { width: `${width}px`, height: `${height}px` });
    return true;
  }

  showAll() {
    if (this.size) this.show(this.whole);
  }

  /** The box stays framed, whatever becomes of the room, until the viewer moves the picture. */
  show(box, { closest = 1, glides = true } = {}) {
    const free = this.#free();
    this.framed = { box, closest };
    this.scale = Math.min(this.scaleFor(box), closest);
    this.x = free.x + free.width / 2 - (box.x + box.width / 2) * this.scale;
    this.y = free.y + free.height / 2 - (box.y + box.height / 2) * this.scale;
    this.#apply(glides);
  }

  reframe(glides = true) {
    if (this.framed) this.show(this.framed.box, { closest: this.framed.closest, glides });
  }

  scaleFor(box) {
    const free = this.#free();
    return Math.max(0.02, Math.min(free.width / box.width, free.height / box.height));
  }

  /** And under no control. */
  isInView(box) {
    const [left, top] = [this.x + box.x * this.scale, this.y + box.y * this.scale];
    const [right, bottom] = [left + box.width * this.scale, top + box.height * this.scale];
    const free = this.#free();
    const [across, down] = [free.x + free.width + MARGIN, free.y + free.height + MARGIN];
    return left >= free.x - MARGIN && top >= 0 && right <= across && bottom <= down;
  }

  pointOf({ clientX, clientY }) {
    const { left, top, width } = this.plane.getBoundingClientRect();
    const scale = width / (this.size?.width ?? 1);
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  }

  zoom(factor, x = this.room.width / 2, y = this.room.height / 2, glides = true) {
    if (!this.size) return;

    const scale = Math.min(CLOSEST, Math.max(0.85 * Math.min(1, this.scaleFor(this.size)), this.scale * factor));
    const change = scale / this.scale;
    Object.assign(this, { scale, x: x - (x - this.x) * change, y: y - (y - this.y) * change });
    this.#pan(0, 0, glides);
  }

  #free() {
    const { left, right, bottom } = this.covered();
    const [width, height] = [this.frame.clientWidth - left - right, this.frame.clientHeight - bottom];
    return { x: left + MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN };
  }

  /** The middle of the room never leaves the picture. */
  #pan(across, down, glides = false) {
    if (!this.size) return;

    const within = (value, middle, length) => Math.min(middle, Math.max(middle - length * this.scale, value));
    this.x = within(this.x + across, this.room.width / 2, this.size.width);
    this.y = within(this.y + down, this.room.height / 2, this.size.height);
    this.framed = null;
    this.#apply(glides);
  }

  #apply(glides) {
    this.plane.classList.toggle("gliding", glides);
    this.plane.style.transform = `translate(${this.x}px, ${this.y}px) scale(${this.scale})`;
    this.#settle();
  }

  #resized() {
    const before = this.room;
    this.room = { width: this.frame.clientWidth, height: this.frame.clientHeight };
    if (this.framed) this.reframe(false);
    else this.#pan((this.room.width - before.width) / 2, (this.room.height - before.height) / 2);
  }

  #press(event) {
    this.isByMouse = event.pointerType === "mouse";
    if (event.button !== 0) return;

    if (this.pointers.size === 0) this.travelled = 0;
    this.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    this.frame.setPointerCapture(event.pointerId);

    clearTimeout(this.holding);
    if (this.pointers.size === 1 && !this.isByMouse) this.holding = setTimeout(() => this.#held(event), MILLISECONDS_TO_HOLD);
  }

  /** Android sends this for a finger that is held, and iOS does not. */
  #askForMenu(event) {
    event.preventDefault();
    if (this.isByMouse) this.onHold(event, this.pointOf(event));
    else this.#held(event);
  }

  /** It counts once, and lifting the finger afterwards is no tap. */
  #held(event) {
    if (this.travelled >= WOBBLE) return;

    this.travelled = WOBBLE;
    this.onHold(event, this.pointOf(event));
  }

  #drag(event) {
    if (!this.pointers.has(event.pointerId)) return;

    const before = this.#grip();
    this.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    const after = this.#grip();

    this.travelled += this.pointers.size > 1 ? WOBBLE : Math.hypot(after.x - before.x, after.y - before.y);
    if (this.travelled < WOBBLE) return;

    this.plane.classList.add("held");
    this.#pan(after.x - before.x, after.y - before.y);
    if (before.spread > 0) this.zoom(after.spread / before.spread, after.x, after.y, false);
  }

  /** The middle of the fingers, and how far apart they are. */
  #grip() {
    const [one, other = one] = this.pointers.values();
    const { left, top } = this.frame.getBoundingClientRect();
    const spread = Math.hypot(one.x - other.x, one.y - other.y);
    return { x: (one.x + other.x) / 2 - left, y: (one.y + other.y) / 2 - top, spread };
  }

  #release(event) {
    clearTimeout(this.holding);
    this.pointers.delete(event.pointerId);
    if (this.pointers.size > 0) return;

    this.plane.classList.remove("held");
    this.#settle();
  }

  #settle() {
    if (this.pointers.size > 0 || this.scale === this.settledScale) return;

    this.settledScale = this.scale;
    this.onZoom();
  }

  #wheel(event) {
    event.preventDefault();
    const { left, top } = this.frame.getBoundingClientRect();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a trackpad comes as a wheel with the control key, in much smaller steps.
    this.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 450)), event.clientX - left, event.clientY - top, false);
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;

    const { left, top, width, height } = this.frame.getBoundingClientRect();
    const deed = {
      ArrowLeft: () => this.#pan(KEY_STEP, 0, true),
      ArrowRight: () => this.#pan(-KEY_STEP, 0, true),
      ArrowUp: () => this.#pan(0, KEY_STEP, true),
      ArrowDown: () => this.#pan(0, -KEY_STEP, true),
      "+": () => this.zoom(KEY_ZOOM),
      "=": () => this.zoom(KEY_ZOOM),
      "-": () => this.zoom(1 / KEY_ZOOM),
      0: () => this.showAll(),
      Enter: () => this.onTap(event, this.pointOf({ clientX: left + width / 2, clientY: top + height / 2 })),
    }[event.key];

    if (deed) event.preventDefault();
    deed?.();
  }
}
