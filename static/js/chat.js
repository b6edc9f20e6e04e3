// Shows that a message has come while the chat's drawer is shut: its words, and then a dot.
import { closest, onChange } from "./dom.js";
import { play } from "./sound.js";

const SHOWN_MS = 6000;
let timer = 0;

onChange("data-heard", (chat, id, before) => {
  if (chat.querySelector("details")?.open) return;
  clearTimeout(timer);
  // The host has cleared the chat.
  if (Number(id) < Number(before)) return chat.removeAttribute("data-effect");
  chat.setAttribute("data-effect", "fresh");
  timer = Number(setTimeout(() => chat.setAttribute("data-effect", "unread"), SHOWN_MS));
  play("message");
});

document.addEventListener("toggle", (event) => {
  const chat = closest(event, ".chat");
  if (!chat?.querySelector("details")?.open) return;
  clearTimeout(timer);
  chat.removeAttribute("data-effect");
  chat.querySelector(".drawer")?.scrollIntoView({ block: "nearest" });
}, true);

document.addEventListener("keydown", (event) => {
  const chat = event.key === "Escape" ? closest(event, ".chat") : null;
  chat?.querySelector("details")?.removeAttribute("open");
  chat?.querySelector("summary")?.focus();
});
