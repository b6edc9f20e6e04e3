// The controls with which Watch is slowed down, or taken one shot at a time.
import { part, valueOf } from "./page.js";

/** For each position of the slider. */
const DELAYS_MS = [1200, 500, 200, 60, 0];

let timer = 0;
/** Lets the waiting shot go. @type {((value?: unknown) => void) | undefined} */
let release;

const isPaused = () => part("pause").getAttribute("aria-pressed") === "true";

/** @param {boolean} paused */
export function setPaused(paused) {
  part("pause").setAttribute("aria-pressed", String(paused));
  schedule();
}

function schedule() {
  clearTimeout(timer);
  if (!isPaused()) {
    timer = Number(setTimeout(() => release?.(), DELAYS_MS[Number(valueOf("speed"))]));
  }
}

/** Resolves when the next shot is wanted. */
export function shotWanted() {
  return new Promise((resolve) => {
    release = resolve;
    schedule();
  });
}

part("pause").addEventListener("click", () => setPaused(!isPaused()));
part("speed").addEventListener("input", schedule);
part("next-shot").addEventListener("click", () => {
  setPaused(true);
  release?.();
});
