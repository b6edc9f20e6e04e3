// Draws the drop between the server's frames, each of which says where things are and how fast
// they go. What is caught or missed is only ever the server's word.
import { onSwap } from "../js/dom.js";
import { phaseOf } from "./stage.js";

/** How long a drawing takes to close most of the gap to where the server says that it is. */
const CORRECTION_MS = 90;

const bay = /** @type {HTMLElement} */ (document.getElementById("bay"));
const catcher = /** @type {HTMLElement} */ (document.getElementById("catcher"));
const [columns = 1, lastRow = 1, tickMs = 1] = numbersIn(bay.dataset.grid);

/** @param {string | undefined} text */
function numbersIn(text = "") {
  return text.split(" ").map(Number);
}

/** A steady movement along one axis, from 0 to `end`. */
class Glide {
  perTick = 0;

  /** @param {number} place @param {number} end */
  constructor(place, end) {
    this.end = end;
    this.reckoned = place;
    this.drawn = place;
  }

  /**
   * A frame is a little old by the time it arrives, so small differences are not worth a stutter.
   * @param {number} place
   */
  correct(place) {
    if (Math.abs(place - this.reckoned) > 2 * Math.abs(this.perTick)) this.reckoned = place;
  }

  /** Returns how far along it is to be drawn, from 0 to 1. @param {number} ms */
  advance(ms) {
    /** @param {number} place */
    const moved = (place) => Math.max(0, Math.min(this.end, place + this.perTick * ms / tickMs));
    this.reckoned = moved(this.reckoned);
    this.drawn = moved(this.drawn);
    this.drawn += (this.reckoned - this.drawn) * Math.min(1, ms / CORRECTION_MS);
    return this.drawn / this.end;
  }
}

const boat = new Glide(0, columns - 1);
/** @type {Map<HTMLElement, Glide>} */
let falls = new Map();
let reading = "";
let drawnAt = 0;
let frame = 0;

/** Moves the boat at once, ahead of the server's answer. @param {number} heading */
export function anticipate(heading) {
  boat.perTick = heading;
}

/** @param {HTMLElement} sky @param {boolean} playing */
function read(sky, playing) {
  const [column = 0, heading] = numbersIn(sky.dataset.catcher);
  // A frame from before the latest press or release would pull the boat back.
  if (heading === boat.perTick) boat.correct(column);
  if (!playing || reading === "") boat.drawn = boat.reckoned = column;

  falls = new Map([...sky.querySelectorAll("i")].map((supply) => {
    const [column = 0, row = 0, perTick = 0] = numbersIn(supply.dataset.fall);
    const fall = playing && falls.get(supply) || new Glide(row, lastRow);
    fall.perTick = perTick;
    fall.correct(row);
    supply.style.setProperty("--x", String(column / (columns - 1)));
    return [supply, fall];
  }));
}

/** @param {number} ms The time since the last drawing. */
function draw(ms) {
  catcher.style.setProperty("--x", String(boat.advance(ms)));
  for (const [supply, fall] of falls) supply.style.setProperty("--y", String(fall.advance(ms)));
}

function animate() {
  const now = performance.now();
  draw(now - drawnAt);
  drawnAt = now;
  frame = requestAnimationFrame(animate);
}

onSwap(() => {
  const sky = /** @type {HTMLElement} */ (document.getElementById("sky"));
  const playing = phaseOf("interlude") === "playing";
  const places = [...sky.querySelectorAll("i")].map((supply) => supply.dataset.fall);
  const latest = [playing, sky.dataset.at, sky.dataset.catcher, ...places].join();
  // A swap of something else must not put the supplies back to where they last were.
  if (latest === reading) return;
  if (playing && frame) draw(performance.now() - drawnAt);
  read(sky, playing);
  [reading, drawnAt] = [latest, performance.now()];
  draw(0);
  cancelAnimationFrame(frame);
  frame = playing ? requestAnimationFrame(animate) : 0;
});
