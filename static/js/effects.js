// Ripples and explosions: the style sheet animates `data-effect` while it is set.
import { onChange } from "./dom.js";
import { showEnding, showSinking } from "./moments.js";
import { play } from "./sound.js";

const LONGEST_MS = 1700;

/** @param {Element} element @param {string} effect */
export function animate(element, effect) {
  element.setAttribute("data-effect", effect);
  setTimeout(() => {
    if (element.getAttribute("data-effect") === effect) element.removeAttribute("data-effect");
  }, LONGEST_MS);
}

onChange("data-mark", (element, mark, before) => {
  if (element.matches(".ship")) return mark === "sunk" && showSinking(element);
  // A sinking changes many cells, of which only one was fired on.
  if (before !== "unknown" || mark === "clear") return;
  animate(element, mark);
  // A volley or a weapon has a sound of its own.
  if (element.matches(".last:not(.together)")) play(mark);
});

onChange("data-cue", (banner, cue) => {
  if (cue === "win" || cue === "loss") showEnding(banner, cue);
});

onChange("data-fleet", () => play("placed"));
