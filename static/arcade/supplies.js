import { closest, isSpokenFor, onChange } from "../js/dom.js";
import { isPushing } from "../js/live.js";
import { play } from "../js/sound.js";
import { onSteer, steering } from "./helm.js";
import { anticipate } from "./motion.js";
import { phaseOf, send, stage } from "./stage.js";

const HEADINGS = { left: -1, stop: 0, right: 1 };
const ASK_MS = 150;

const catcher = /** @type {HTMLElement} */ (document.getElementById("catcher"));
let unanswered = 0;

const isPlaying = () => phaseOf("interlude") === "playing";

function steer() {
  if (!isPlaying()) return;
  anticipate(HEADINGS[steering()]);
  unanswered++;
  send(steering()).finally(() => unanswered--);
}

onSteer(steer);

// Every answer holds the whole game, so steering again stands in for a blocked socket.
setInterval(() => {
  if (!isPushing() && unanswered === 0 && !document.querySelector(".offline")) steer();
}, ASK_MS);

addEventListener("keydown", (event) => {
  const spaceIsFree = event.key === " " && !closest(event, "button, summary");
  if (event.code !== "KeyP" && !spaceIsFree || isSpokenFor(event) || event.repeat) return;
  event.preventDefault();
  send(isPlaying() ? "pause" : "play");
});

// A beacon gets through even if the page is closing.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden || !isPlaying()) return;
  navigator.sendBeacon(stage.action, new URLSearchParams({ do: "pause" }));
});

// The focus follows the one thing to press next, so that Space always pauses or goes on.
onChange("data-phase", (_, phase) => {
  const focused = document.activeElement;
  if (focused === document.body || stage.contains(focused)) {
    document.getElementById(phase === "playing" ? "pause" : "play")?.focus({ preventScroll: true });
  }
  if (steering() === "stop") anticipate(0);
  else steer();
});

onChange("data-score", (_, score, before) => {
  if (Number(score) < Number(before)) return;
  play("placed");
  catcher.dataset.effect = "catch";
});
catcher.addEventListener("animationend", () => delete catcher.dataset.effect);
