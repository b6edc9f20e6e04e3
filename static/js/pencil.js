// Private notes on the enemy's waters. They are kept by this tab, and never reach the server.
import { closest, isSpokenFor, onSwap } from "./dom.js";

/** What a cell's note becomes, each time that it is pencilled. @type {Record<string, string>} */
const NEXT = { none: "ship", ship: "water" };
const OPEN_CELL = '.playing #fire .cell[data-mark="unknown"]';
const LONG_PRESS_MS = 450;

/** The note on each cell, by its id: two at one screen have different ids. @type {Record<string, string>} */
const notes = JSON.parse(sessionStorage.getItem(location.pathname) ?? "{}");

/** @param {string} id */
function draw(id) {
  const [cell, note] = [document.getElementById(id), notes[id]];
  if (note && cell?.matches(OPEN_CELL)) {
    if (cell.dataset.pencil === note) return;
    cell.dataset.pencil = note;
    cell.setAttribute("aria-description", cell.closest("form")?.dataset[note] ?? "");
  } else {
    cell?.removeAttribute("data-pencil");
    cell?.removeAttribute("aria-description");
  }
}

/** @param {HTMLElement} cell */
function pencil({ id }) {
  const note = NEXT[notes[id] ?? "none"];
  if (note) notes[id] = note;
  else delete notes[id];
  draw(id);
  sessionStorage.setItem(location.pathname, JSON.stringify(notes));
}

onSwap(() => Object.keys(notes).forEach(draw));

let timer = 0;
/** Whether the present press has pencilled, and so may neither do it again nor fire. */
let spent = false;

/** @param {HTMLElement} cell */
function pencilOnce(cell) {
  if (!spent) pencil(cell);
  spent = true;
}

// Android calls a long press a context menu, and an iPhone does not.
document.addEventListener("pointerdown", (event) => {
  spent = false;
  clearTimeout(timer);
  const cell = event.pointerType !== "mouse" && closest(event, OPEN_CELL);
  if (cell) timer = Number(setTimeout(() => pencilOnce(cell), LONG_PRESS_MS));
});
for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, () => clearTimeout(timer));
}

document.addEventListener("contextmenu", (event) => {
  if (closest(event, ".playing #fire")) event.preventDefault();
  const cell = closest(event, OPEN_CELL);
  if (cell) pencilOnce(cell);
});

document.addEventListener("click", (event) => {
  if (spent && event.detail > 0 && closest(event, "#fire")) event.preventDefault();
}, true);

document.addEventListener("keydown", (event) => {
  spent = false;
  const cell = closest(event, OPEN_CELL);
  if (cell && event.key.toLowerCase() === "p" && !event.repeat && !isSpokenFor(event)) pencil(cell);
});
