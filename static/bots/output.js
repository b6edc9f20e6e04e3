// What the program prints, and what went wrong. All of it is the pupil's text, never markup.
import { code, pointAt } from "./code.js";
import { part, say } from "./page.js";
import { lookAlikeIn } from "./typing.js";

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
  const lookAlike = line && message.startsWith("SyntaxError") &&
    lookAlikeIn(code.getLine(line - 1) ?? "");
  const cause = lookAlike ? say(lookAlike) : message;
  part("fault").textContent = line ? say("onLine", { line, message: cause }) : cause;
  pointAt(line);
  part("fault").scrollIntoView({ block: "nearest" });
}
