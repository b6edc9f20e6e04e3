// Ripples, explosions and sinkings: the style sheet animates `data-effect` while it is set.
import { onChange } from "./dom.js";
import { play } from "./sound.js";

const LONGEST_MS = 1700;

/** @param {Element} element @param {string} effect */
export function animate(element, effect) {
  element.setAttribute("data-effect", effect);
  setTimeout(() => {
    if (element.getAttribute("data-effect") === effect) element.removeAttribute("data-effect");
  }, LONGEST_MS);
}

onChange("data-mark", (element, mark) => {
  if (mark === "afloat" || mark === "unknown") return;
  animate(element, mark);
  // A sinking changes many cells, and only the one fired on makes a sound. A volley has its own.
  if (element.matches(".last:not(.together)")) play(mark);
});

onChange("data-cue", (element, cue) => {
  if (element.matches(".result")) animate(element, cue);
});

onChange("data-fleet", () => play("placed"));
