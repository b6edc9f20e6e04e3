import "./board.js";
import "./clock.js";
import { closest, onSwap } from "./dom.js";
import "./effects.js";
import "./placing.js";

onSwap(() => {
  const headline = document.querySelector("#turn h1")?.textContent;
  if (headline) document.title = `${headline} · Armada`;
});

// Hiding cannot wait for a round trip. The cookie lets the server hide it on the next load.
document.addEventListener("submit", (event) => {
  if (!closest(event, "#hide")) return;
  event.preventDefault();
  const hidden = document.documentElement.classList.toggle("fleet-hidden");
  document.cookie = `armada_fleet=hidden; Path=/; SameSite=Lax; Max-Age=${hidden ? 86_400 : 0}`;
});
