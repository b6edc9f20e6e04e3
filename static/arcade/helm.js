// Turns held keys and buttons into one direction. Of several held at once, the latest counts.
import { closest, isSpokenFor } from "../js/dom.js";

/** @typedef {"left" | "right" | "stop"} Steering */

/** @type {Record<string, Steering | undefined>} */
const KEYS = { ArrowLeft: "left", KeyA: "left", ArrowRight: "right", KeyD: "right" };

/** @type {Map<string | number, Steering>} By key code or pointer id. */
const held = new Map();

/** @returns {Steering} */
export function steering() {
  return [...held.values()].pop() ?? "stop";
}

/** @param {Event} event */
function buttonOf(event) {
  return /** @type {Steering | undefined} */ (closest(event, "[data-steer]")?.dataset.steer);
}

/** @param {() => void} react */
export function onSteer(react) {
  /** @param {string | number} holder @param {Steering | undefined} direction */
  function hold(holder, direction) {
    if (!direction || held.has(holder)) return;
    held.set(holder, direction);
    react();
  }

  /** @param {string | number} holder */
  function release(holder) {
    if (held.delete(holder)) react();
  }

  addEventListener("keydown", (event) => {
    if (!KEYS[event.code] || isSpokenFor(event)) return;
    event.preventDefault();
    hold(event.code, KEYS[event.code]);
  });
  addEventListener("keyup", ({ code }) => release(code));
  addEventListener("pointerdown", (event) => hold(event.pointerId, buttonOf(event)));
  addEventListener("pointerup", ({ pointerId }) => release(pointerId));
  addEventListener("pointercancel", ({ pointerId }) => release(pointerId));
  addEventListener("contextmenu", (event) => buttonOf(event) && event.preventDefault());
  // A key that is let go in another window is never heard of.
  addEventListener("blur", () => [...held.keys()].forEach(release));

  // Enter and screen readers click without pressing first, which counts as a tap.
  addEventListener("click", (event) => {
    if (event.detail !== 0) return;
    hold("click", buttonOf(event));
    release("click");
  });
}
