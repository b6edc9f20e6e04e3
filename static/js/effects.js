// Sights, ripples and explosions: the style sheet animates `data-effect` while it is set.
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

onChange("data-left", (side, left) => {
  if (left !== "1") return;
  animate(side, "last-ship");
  if (side.matches(".own")) play("alarm");
});

/** The cells that have been pressed, and not yet answered. @type {Map<RequestContext, Element>} */
const pressed = new Map();

document.addEventListener("htmx:config:request", ({ detail: { ctx }, defaultPrevented }) => {
  const cell = /** @type {SubmitEvent | undefined} */ (ctx.sourceEvent)?.submitter;
  if (defaultPrevented || !cell?.matches('[data-cue="turn"] ~ .enemy [data-mark="unknown"]')) {
    return;
  }
  cell.setAttribute("data-effect", "fired");
  pressed.set(ctx, cell);
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  const cell = pressed.get(ctx);
  if (cell?.getAttribute("data-effect") === "fired") cell.removeAttribute("data-effect");
  pressed.delete(ctx);
});

onChange("data-cue", (banner, cue) => {
  if (cue === "win" || cue === "loss") showEnding(banner, cue);
});

onChange("data-fleet", () => play("placed"));
