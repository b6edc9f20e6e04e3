// What a request leaves behind: a message that goes away by itself, or an emptied field.
import { onChange } from "./dom.js";

const SHOWN_MS = 6000;

const alertBox = /** @type {HTMLElement} */ (document.getElementById("alert"));
let timer = 0;

new MutationObserver(() => {
  clearTimeout(timer);
  if (alertBox.firstChild) timer = Number(setTimeout(() => alertBox.replaceChildren(), SHOWN_MS));
}).observe(alertBox, { childList: true });

document.addEventListener("htmx:config:request", () => alertBox.replaceChildren());

// "It is not your turn" must not outlast the turn that it was about.
onChange("data-cue", () => alertBox.replaceChildren());

export function showNotSent() {
  const message = document.createElement("p");
  message.textContent = document.getElementById("connection")?.dataset.notSent ?? "";
  alertBox.replaceChildren(message);
}

document.addEventListener("htmx:error", showNotSent);

// Only what was accepted is taken out of a field: refused text and text typed since then stay.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.response?.status !== 200 || !ctx.sourceElement.matches("[data-clears]")) return;
  for (const input of ctx.sourceElement.querySelectorAll("input")) {
    const sent = ctx.request.body?.get(input.name) ?? "";
    if (input.value.startsWith(sent)) input.value = input.value.slice(sent.length);
  }
});
