// Draws the bot's messages, with their buttons and menus.

const BUTTON = 2;

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// `use(message, custom_id, values)` is called for a click, or for a pick from a menu.
export function drawMessage(message, use) {
  const drawn = element("article", { className: message.is_panel ? "message panel" : "message" });

  // The server escapes all text, and turns only Markdown into tags.
  drawn.append(element("div", { className: "words", innerHTML: message.words }));
  for (const embed of message.embeds) {
    drawn.append(element("h3", { className: "title" }, embed.title), element("div", { innerHTML: embed.words }));
    if (embed.footer) drawn.append(element("p", { className: "footer" }, embed.footer));
  }
  for (const picture of message.pictures) {
    drawn.append(element("img", { loading: "lazy", src: picture.address, alt: picture.alt }));
  }

  // The green button must not float into sight ahead of a warning.
  drawn.classList.toggle("warns", drawn.textContent.includes("⚠"));

  const controls = message.rows.flat();
  const menus = controls.filter((control) => control.type !== BUTTON);
  const isOpen = menus.length === 1 && controls.length <= 6 && !controls.some((control) => [1, 3].includes(control.style));

  for (const row of message.rows) {
    const drawnRow = row.map((control) => {
      const send = (values) => use(message.id, control.custom_id, values);
      return control.type === BUTTON ? drawButton(control, send) : drawMenu(control, send, isOpen);
    });
    drawn.append(element("div", { className: "row" }, ...drawnRow));
  }
  return drawn;
}

function drawButton(button, send) {
  const properties = { className: `style-${button.style}`, disabled: button.disabled, onclick: () => send(null) };
  return element("button", properties, [button.emoji?.name, button.label].filter(Boolean).join(" "));
}

function drawMenu(menu, send, open) {
  const chosen = menu.options.filter((option) => option.default).map((option) => option.label);
  const items = element("div", { className: "items" });
  const summary = element("summary", {}, chosen.join(", ") || menu.placeholder || "…");
  const drawn = element("details", { open, name: "menu" }, summary, items);
  const caption = (option) => [option.label, element("small", {}, option.description ?? "")];

  if (menu.max_values === 1 && menu.min_values === 1) {
    for (const option of menu.options) {
      const className = option.default ? "item chosen" : "item";
      items.append(element("button", { className, onclick: () => send([option.value]) }, ...caption(option)));
    }
    return drawn;
  }

  // Each tick is sent at once, so that the buttons below always act on what is ticked.
  const isFull = chosen.length >= menu.max_values;
  for (const option of menu.options) {
    const disabled = isFull && !option.default;
    const box = element("input", { type: "checkbox", value: option.value, checked: option.default, disabled });
    items.append(element("label", { className: "item" }, box, ...caption(option)));
  }
  items.onchange = () => send([...items.querySelectorAll(":checked")].map((box) => box.value));
  return drawn;
}
