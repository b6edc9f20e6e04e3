// Makes each board one tab stop, moved round with the arrow keys or by typing a cell's name.
import { closest, isSpokenFor, onSwap } from "./dom.js";

/** A smaller board is the top left of the full one, so cells are numbered as if it were that. */
export const SIZE = 10;

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-SIZE, 0],
  End: [SIZE, 0],
  PageUp: [0, -SIZE],
  PageDown: [0, SIZE],
};

/** @param {Element} board */
function cellsOf(board) {
  return /** @type {HTMLElement[]} */ ([...board.querySelectorAll(".cell")]);
}

/** @param {Element} cell */
export function numberOf(cell) {
  const { cellIndex, parentElement } = /** @type {HTMLTableCellElement} */ (cell.parentElement);
  return (/** @type {HTMLTableRowElement} */ (parentElement).rowIndex - 1) * SIZE + cellIndex - 1;
}

/** @param {Element} board @param {number} number */
export const cellAt = (board, number) => cellsOf(board).find((cell) => numberOf(cell) === number);

/** @param {Element} board @param {Element | null} stop */
function setTabStop(board, stop) {
  for (const cell of board.querySelectorAll('.cell:not([tabindex="-1"])')) {
    if (cell !== stop) cell.setAttribute("tabindex", "-1");
  }
  if (stop?.getAttribute("tabindex") !== "0") stop?.setAttribute("tabindex", "0");
}

onSwap(() => {
  for (const board of document.querySelectorAll(".board")) {
    setTabStop(board, board.querySelector('.cell[tabindex="0"]') ?? board.querySelector(".cell"));
  }
});

document.addEventListener("focusin", (event) => {
  const [board, cell] = [closest(event, ".board"), closest(event, ".cell")];
  if (board && cell) setTabStop(board, cell);
});

/** Where only typing fires, the box for it is where the focus belongs. */
const typedCell = () => document.querySelector(".typing-only #typed-cell");

function focusTypedCell() {
  const box = typedCell();
  if (box instanceof HTMLElement) box.focus({ preventScroll: true });
}

focusTypedCell();
document.addEventListener("click", (event) => closest(event, "#fire") && focusTypedCell());

// Pressing Ready, or taking the screen over, removes the button that had the focus: hand it to the
// board that matters next. On a phone, that button may have been far down the page.
let wasPreparing = false;
onSwap(() => {
  const target = typedCell() ?? document.querySelector(".enemy .cell");
  const preparing = document.querySelector(".placing, .hand-over") !== null;
  if (wasPreparing && !preparing) scrollTo(0, 0);
  if (
    wasPreparing && !preparing && target instanceof HTMLElement &&
    document.activeElement === document.body
  ) {
    target.focus({ preventScroll: true });
  }
  wasPreparing = preparing;
});

// The box for typing a cell is one key away, and so is the way back.
document.addEventListener("keydown", (event) => {
  const box = document.getElementById("typed-cell");
  if (event.key === "Escape" && event.target === box) {
    // Of a melee's boards, only the one on show can take it.
    for (const cell of document.querySelectorAll('#fire [tabindex="0"]')) {
      /** @type {HTMLElement} */ (cell).focus();
    }
  } else if (box && event.key.toLowerCase() === "t" && !isSpokenFor(event)) {
    event.preventDefault();
    box.focus();
  }
});

let previousKey = "";

document.addEventListener("keydown", (event) => {
  const [board, cell] = [closest(event, ".board"), closest(event, ".cell")];
  if (!board || !cell || isSpokenFor(event)) return;
  const index = numberOf(cell);
  // On axes a number is no row, and a letter is nothing.
  if (!STEPS[event.key] && board.querySelector(".axes")) return;
  const destination = destinationOf(event.key, index % SIZE, Math.floor(index / SIZE));
  previousKey = event.key;
  if (!destination) return;
  event.preventDefault();
  const last = Math.sqrt(cellsOf(board).length) - 1;
  const [column = 0, row = 0] = destination.map((line) => Math.max(0, Math.min(last, line)));
  cellAt(board, row * SIZE + column)?.focus();
});

/** @param {string} key @param {number} column @param {number} row */
function destinationOf(key, column, row) {
  const step = STEPS[key];
  if (step) return [column + step[0], row + step[1]];
  if (/^[a-j]$/i.test(key)) return ["abcdefghij".indexOf(key.toLowerCase()), row];
  if (/^[1-9]$/.test(key)) return [column, Number(key) - 1];
  return key === "0" && previousKey === "1" ? [column, SIZE - 1] : undefined;
}
