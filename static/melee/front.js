// Brings a rival's board forward. Only the player does that: no update ever changes the board in front.
import { cellAt, numberOf } from "../js/board.js";
import { closest, isSpokenFor, onSwap } from "../js/dom.js";

const page = /** @type {HTMLElement} */ (document.querySelector(".melee"));
const announcer = /** @type {HTMLElement} */ (document.getElementById("in-front"));

/** The rivals' cards, in the order of play. */
const cards = () => /** @type {HTMLAnchorElement[]} */ ([...page.querySelectorAll("a.card")]);

/** @param {HTMLAnchorElement} card */
const seatOf = (card) => new URL(card.href).searchParams.get("front") ?? "";

/** @param {HTMLAnchorElement} card */
const isInFront = (card) => seatOf(card) === page.dataset.front;

const frontBoard = () => page.querySelector(`#side-${page.dataset.front} .board`);

/** @param {HTMLAnchorElement} card */
function show(card) {
  page.dataset.front = seatOf(card);
  for (const field of page.querySelectorAll('[name="target"]')) {
    field.setAttribute("value", seatOf(card));
  }
  for (const each of cards()) each.setAttribute("aria-current", String(each === card));
}

/** The focus goes to the same cell of the new board, unless cells are being typed. @param {HTMLAnchorElement} card */
function bringForward(card) {
  const cell = document.activeElement?.closest("#fire .cell");
  show(card);
  history.replaceState(null, "", card.search);
  announcer.textContent = frontBoard()?.querySelector("table")?.getAttribute("aria-label") ?? "";
  if (document.activeElement?.id !== "typed-cell") focusFront(cell ? numberOf(cell) : 0);
}

/** @param {number} cell */
function focusFront(cell) {
  const [box, board] = [page.querySelector(".typing-only #typed-cell"), frontBoard()];
  const target = box instanceof HTMLElement ? box : board && cellAt(board, cell);
  target?.focus({ preventScroll: true });
}

/** The next that can be fired at, round the table. @param {boolean} backwards */
function nextOpen(backwards) {
  const all = backwards ? cards().reverse() : cards();
  const from = all.findIndex(isInFront) + 1;
  return [...all.slice(from), ...all.slice(0, from)].find((card) => card.querySelector(".open"));
}

onSwap(() => {
  const front = cards().find(isInFront);
  if (front) return show(front);
  // The battle has just begun.
  const first = nextOpen(false);
  if (!first) return;
  show(first);
  if (document.activeElement === document.body) focusFront(0);
});

document.addEventListener("click", (event) => {
  const card = closest(event, ".onward") ? nextOpen(false) : closest(event, "a.card");
  if (!(card instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  bringForward(card);
});

// No cell has an N in its name, so the key also works in the box for typing one.
document.addEventListener("keydown", (event) => {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  const isOurs = !isSpokenFor(event) || closest(event, "#typed-cell") && !modified;
  const card = isOurs && event.key.toLowerCase() === "n" && nextOpen(event.shiftKey);
  if (!card) return;
  event.preventDefault();
  bringForward(card);
});
