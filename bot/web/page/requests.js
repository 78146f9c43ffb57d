// Asking the server. Addresses are relative to the page, which is at `table/<table>/`.

export class Trouble extends Error {
  /** `html` is the server's own explanation. Without a `status`, it could not be reached. */
  constructor(status, html = null, rule = null) {
    super(`The server answered ${status}`);
    Object.assign(this, { status, html, rule });
  }
}

export function get(path, query = {}, signal = null) {
  const search = String(new URLSearchParams(query));
  return answerTo(search ? `${path}?${search}` : path, { signal });
}

export function post(path, body) {
  return answerTo(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
}

async function answerTo(address, options) {
  let response, answer;
  try {
    response = await fetch(address, options);
    answer = response.headers.get("Content-Type")?.includes("json") ? await response.json() : null;
  } catch {
    throw new Trouble(null);
  }

  if (!response.ok) throw new Trouble(response.status, answer?.words, answer?.rule);
  return answer;
}
