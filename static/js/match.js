import "./board.js";
import "./chat.js";
import "./clock.js";
import { closest } from "./dom.js";
import "./effects.js";
import "./pencil.js";
import "./placing.js";

// Hiding cannot wait for a round trip. The cookie lets the server hide it on the next load.
document.addEventListener("submit", (event) => {
  if (!closest(event, "#hide")) return;
  event.preventDefault();
  const hidden = document.documentElement.classList.toggle("fleet-hidden");
  document.cookie = `armada_fleet=hidden; Path=/; SameSite=Lax; Max-Age=${hidden ? 86_400 : 0}`;
});
