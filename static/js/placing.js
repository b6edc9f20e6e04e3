// The ghost ship and dragging. The server lists where each ship may start, in `data-allowed`.
import { cellAt, numberOf, SIZE } from "./board.js";
import { closest, isSpokenFor, onSwap } from "./dom.js";

/** The cell under the pointer or the keyboard's focus; -1 when off the board. */
let aimed = -1;

/** Where the pointer went down. */
let pressed = -1;

/** @type {{ ship: SVGElement, grabbed: number } | null} */
let drag = null;
let justDragged = false;

const form = () => document.getElementById("place");

/** @param {Element | null} element */
function indexOf(element) {
  return element?.matches("#place .cell") ? numberOf(element) : -1;
}

/** @param {Element} ship @param {string} attribute */
const listIn = (ship, attribute) => ship.getAttribute(attribute)?.match(/\d+/g)?.map(Number) ?? [];

/** @param {number} cell */
function shipAt(cell) {
  const ships = /** @type {SVGElement[]} */ ([...document.querySelectorAll("#place [data-cells]")]);
  return ships.find((ship) => listIn(ship, "data-cells").includes(cell));
}

/** @param {SVGElement} ship @param {number} column @param {number} row */
function hover(ship, column, row) {
  const allowed = column >= 0 && listIn(ship, "data-allowed").includes(row * SIZE + column);
  ship.style.setProperty("--x", String(column));
  ship.style.setProperty("--y", String(row));
  ship.setAttribute("data-effect", allowed ? "allowed" : "refused");
}

/** @param {SVGElement} ship */
function settle(ship) {
  ship.style.removeProperty("--x");
  ship.style.removeProperty("--y");
  ship.removeAttribute("data-effect");
}

function draw() {
  const [column, row] = [aimed % SIZE, Math.floor(aimed / SIZE)];
  const ghost = document.querySelector("#ghost");
  if (ghost instanceof SVGElement) {
    if (aimed < 0 || drag || shipAt(aimed)) settle(ghost);
    else hover(ghost, column, row);
  }
  if (!drag || aimed < 0) return;
  const along = drag.grabbed - (listIn(drag.ship, "data-cells")[0] ?? 0);
  hover(drag.ship, column - along % SIZE, row - Math.floor(along / SIZE));
}

/** @param {number} cell */
function aim(cell) {
  if (cell === aimed) return;
  aimed = cell;
  draw();
}

/** @param {string} verb @param {number} cell @param {number} to */
async function send(verb, cell, to = cell) {
  const source = form();
  if (!source) return;
  const [from, end] = [cell, to].map((index) => cellAt(source, index)?.getAttribute("value"));
  const values = { do: verb, cell: from ?? "", to: end ?? "" };
  await htmx.ajax("POST", source.getAttribute("action") ?? "", { source, values });
}

/** Turns the ship in hand or, once all are placed, the one pointed at. */
function rotate() {
  send(!document.getElementById("ghost") && shipAt(aimed) ? "turn" : "rotate", aimed);
}

onSwap(draw);
document.addEventListener("focusin", (event) => aim(indexOf(closest(event, ".cell"))));

// A finger stays bound to the cell that it first touched, so the cell is looked up by position.
document.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (form()) aim(indexOf(document.elementFromPoint(clientX, clientY)));
});

document.addEventListener("pointerdown", (event) => {
  justDragged = false;
  aim(indexOf(closest(event, ".cell")));
  const ship = event.button === 0 && shipAt(aimed);
  if (ship) drag = { ship, grabbed: aimed };
  pressed = aimed;
});

document.addEventListener("pointerup", async (event) => {
  const [dropped, target] = [drag, aimed];
  drag = null;
  justDragged = event.button === 0 && pressed >= 0 && target >= 0 && target !== pressed;
  if (event.pointerType === "touch") aim(-1);
  // Sliding over open water carries the ghost, and puts it down where the slide ends.
  if (justDragged) await (dropped ? send("drag", dropped.grabbed, target) : put(target));
  if (dropped) settle(dropped.ship);
});

/** @param {number} cell */
function put(cell) {
  return document.getElementById("ghost") && !shipAt(cell) ? send("touch", cell) : undefined;
}

document.addEventListener("pointercancel", () => {
  if (drag) settle(drag.ship);
  drag = null;
  aim(-1);
});

document.addEventListener("click", (event) => {
  if (justDragged && event.detail > 0 && closest(event, "#place")) event.preventDefault();
}, true);

document.addEventListener("contextmenu", (event) => {
  if (!closest(event, "#place")) return;
  event.preventDefault();
  // A long press on a ship is the start of a drag, not a right-click.
  if (!drag) rotate();
});

document.addEventListener("keydown", (event) => {
  if (event.key.toLowerCase() === "r" && !isSpokenFor(event)) rotate();
});
