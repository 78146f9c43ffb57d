// The way in from Discord. The token follows the `#` of the link, and leaves the address once it has been handed in.

import { post } from "./requests.js";

const entrance = document.getElementById("entrance");
const button = document.getElementById("take-seat");

function show(...ids) {
  for (const part of entrance.querySelectorAll("[id]")) part.hidden = !ids.includes(part.id);
}

async function enter() {
  button.disabled = true;
  try {
    await post("enter", { token: location.hash.slice(1) });
    location.replace("./");
  } catch ({ status }) {
    if (status === 404) show("spent", "advice");
    else if ("waits" in entrance.dataset) show("unreachable", "take-seat");
    else show("unreachable");
    button.disabled = false;
  }
}

function begin() {
  if (!location.hash) show("advice");
  else if ("waits" in entrance.dataset) show("invitation", "take-seat");
  else enter();
}

button.addEventListener("click", enter);
window.addEventListener("hashchange", begin);
begin();
