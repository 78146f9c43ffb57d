// The page's own words, in the viewer's language, and what the server says about this table.

const given = JSON.parse(document.body.dataset.given);

export const settings = given.settings;

export function say(name, values = {}) {
  return given.words[name].replace(/\{(\w+)\}/g, (_gap, key) => values[key]);
}
