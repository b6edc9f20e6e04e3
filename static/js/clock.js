// Drains the bar from the time left that the server last gave. The PC's own clock plays no part.
import { onSwap } from "./dom.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

let reading = "";
let readAt = 0;
let timer = 0;

function draw() {
  const clock = document.querySelector(".clock");
  const [bar, seconds] = [clock?.querySelector("progress"), clock?.querySelector("b")];
  if (!bar || !seconds) return;
  const [given, running] = reading.split(" ");
  const msLeft = Math.max(0, Number(given) - (running === "true" ? performance.now() - readAt : 0));
  const wholeSeconds = Math.ceil(msLeft / 1000);
  // While the server is out of reach nobody is being charged.
  if (!document.documentElement.classList.contains("offline")) {
    bar.value = calm.matches ? wholeSeconds * 1000 : msLeft;
    if (seconds.textContent !== String(wholeSeconds)) seconds.textContent = String(wholeSeconds);
  }
  // A pixel at a time is as smooth as a bar can be, and spares an old PC the other frames.
  if (running === "true" && msLeft > 0) {
    timer = Number(setTimeout(draw, Math.min(200, bar.max / bar.offsetWidth)));
  }
}

onSwap(() => {
  const latest = document.querySelector(".clock")?.getAttribute("data-clock") ?? "";
  if (latest !== reading) [reading, readAt] = [latest, performance.now()];
  clearTimeout(timer);
  draw();
});
