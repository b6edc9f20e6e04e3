// What the program prints, and what went wrong. All of it is the pupil's text, never markup.
import { pointAt } from "./code.js";
import { part, say } from "./page.js";

const KEPT_LINES = 500;

/** @type {string[]} */
let lines = [];
let drawing = false;

/** @param {string} line */
export function print(line) {
  lines.push(line);
  if (lines.length > KEPT_LINES) lines.shift();
  if (!drawing) requestAnimationFrame(draw);
  drawing = true;
}

function draw() {
  drawing = false;
  part("output").textContent = lines.join("\n");
  part("output").scrollTop = part("output").scrollHeight;
}

export function clearOutput() {
  lines = [];
  draw();
  part("fault").textContent = "";
  pointAt();
}

/** @param {{ message: string, line?: number }} fault */
export function showFault({ message, line }) {
  part("fault").textContent = line ? say("onLine", { line, message }) : message;
  pointAt(line);
  part("fault").scrollIntoView({ block: "nearest" });
}
