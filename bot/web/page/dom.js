// Building elements. Strings become text, so only `prose` ever takes markup, and only the server's.

export const byId = (id) => document.getElementById(id);

/** `element("button.round", { onclick, "aria-label": words }, child, ...)`. False and null are left out. */
export function element(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  return furnished(made, properties, children);
}

export function shape(tag, properties = {}, ...children) {
  return furnished(document.createElementNS("http://www.w3.org/2000/svg", tag), properties, children);
}

function furnished(made, properties, children) {
  for (const [name, value] of Object.entries(properties)) {
    if (value === false || value == null) continue;

    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) made.style.setProperty(name, value);
    else made.setAttribute(name, value === true ? "" : value);
  }

  fill(made, children);
  return made;
}

export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

/** Replaces what is in `parent`. The keyboard stays on the control with the same `data-key`. */
export function refill(parent, ...children) {
  const key = parent.contains(document.activeElement) ? document.activeElement.dataset.key : null;
  fill(parent, children);
  if (key) parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export function prose(html, kind = "div") {
  if (!html) return null;

  const made = element(`${kind}.prose`);
  made.innerHTML = html;
  return made;
}

/** Does `work` with the latest value, and never twice at once. Values that come in between are skipped. */
export function latestOnly(work) {
  let waiting = null;
  let running = null;

  async function run() {
    try {
      while (waiting) {
        const [value] = waiting;
        waiting = null;
        await work(value);
      }
    } finally {
      running = null;
    }
  }

  return (value) => {
    waiting = [value];
    return (running ??= Promise.resolve().then(run));
  };
}
