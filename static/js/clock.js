// Counts down from the times that the server last gave. The PC's own clock plays no part.
import { isOffline, silenceMs } from "./connection.js";
import { onSwap } from "./dom.js";

const connection = /** @type {HTMLElement} */ (document.getElementById("connection"));

/** Says, while this page is cut off, how long its player's clock will wait. */
const promise = document.createElement("span");
promise.setAttribute("role", "timer");

let reading = "";
let readAt = 0;
let timer = 0;

/** @param {Element | null} element @param {string} text */
function write(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}

/** @param {number} ms */
const seconds = (ms) => Math.max(0, Math.ceil(ms / 1000));

function draw() {
  clearTimeout(timer);
  const clock = /** @type {HTMLElement | null} */ (document.querySelector(".clock"));
  const bar = clock?.querySelector("progress");
  if (!clock || !bar) return;
  if (isOffline()) explainWait(clock.dataset.grace);
  const msLeft = isOffline() ? 0 : drain(clock, bar);
  // The bar moves with the figure, once a second: each move makes an old PC paint the page.
  timer = Number(setTimeout(draw, msLeft % 1000 || 1000));
}

/** Returns the time left, if it is running out. @param {Element} clock @param {HTMLProgressElement} bar */
function drain(clock, bar) {
  const [given, running] = reading.split(" ");
  const passed = performance.now() - readAt;
  const msLeft = Math.max(0, Number(given) - (running === "true" ? passed : 0));
  bar.value = seconds(msLeft) * 1000;
  write(clock.querySelector("b"), String(seconds(msLeft)));
  const countdown = document.querySelector("[data-countdown]");
  write(countdown, String(seconds(Number(countdown?.getAttribute("data-countdown")) - passed)));
  return running === "true" ? Math.ceil(msLeft) : 0;
}

/** The wait is used up only on one's own turn, so this is the least that is left of it. */
function explainWait(/** @type {string | undefined} */ graceMs) {
  if (graceMs === undefined) return;
  const left = seconds(Number(graceMs) - silenceMs());
  const { waits = "", runs = "" } = connection.dataset;
  write(promise, ` ${left > 0 ? waits.replace("%", String(left)) : runs}`);
  if (!promise.isConnected) connection.append(promise);
}

onSwap(() => {
  const latest = ["data-clock", "data-countdown"]
    .map((name) => document.querySelector(`[${name}]`)?.getAttribute(name)).join(" ");
  if (latest !== reading) [reading, readAt] = [latest, performance.now()];
  draw();
});
document.addEventListener("armada:connection", draw);
