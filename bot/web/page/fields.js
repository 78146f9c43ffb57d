// The fields of a form, as the server describes them.

import { element } from "./dom.js";

let made = 0;

/** `read()` gives its value: words, or the value of the choice. */
export function field({ name, label, description, choices, is_optional: isOptional = true, is_long: isLong, default: preset }) {
  const id = `field-${++made}`;
  const about = description && element("small", { id: `${id}-about` }, description);
  const properties = { id, name, "data-key": name, "aria-describedby": about && about.id };

  let control, read;
  if (choices?.length === 2 && choices.every(([value]) => typeof value === "boolean")) {
    control = element("input", { ...properties, type: "checkbox", role: "switch", checked: preset === true });
    read = () => control.checked;
  } else if (choices) {
    const option = ([value, words]) => element("option", { selected: value === preset }, words);
    control = element("select", properties, choices.map(option));
    read = () => choices[control.selectedIndex][0];
  } else {
    const typing = { autocapitalize: "off", spellcheck: "false", required: !isOptional, value: preset };
    control = element(isLong ? "textarea" : "input", { ...properties, ...typing });
    read = () => control.value;
  }

  return { name, read, control, row: element("div.field", {}, element("label", { for: id }, label), control, about) };
}

export function valuesOf(fields) {
  return Object.fromEntries(fields.map(({ name, read }) => [name, read()]));
}
