// Moves between the question and the board: the sheet on a phone, the focus on a keyboard.
import { closest, isSpokenFor, onSwap } from "../js/dom.js";

/** A second press any sooner was meant for the question before. */
const READING_MS = 400;

const byId = (/** @type {string} */ id) => document.getElementById(id);
const isInPanel = () => byId("quiz")?.contains(document.activeElement) ?? false;

function setOpen(/** @type {boolean} */ open) {
  byId("quiz-handle")?.toggleAttribute("open", open);
}

function toQuestion() {
  setOpen(true);
  (byId("answer") ?? byId("choice-1"))?.focus({ preventScroll: true });
}

function toBoard() {
  setOpen(false);
  const stops = '.typing-only #typed-cell, :is(#fire, #place) .cell[tabindex="0"]';
  for (const stop of document.querySelectorAll(stops)) {
    /** @type {HTMLElement} */ (stop).focus({ preventScroll: true });
  }
}

let [asked, need] = ["", ""];
let askedAt = -Infinity;
/** A morph may replace the control that had the focus, and then nothing has it. */
let hadFocus = false;

document.addEventListener("focusin", () => hadFocus = isInPanel());

onSwap(() => {
  const now = { asked: "", need: "", ...byId("quiz")?.dataset };
  if (now.asked !== asked && asked !== "") {
    askedAt = performance.now();
    const box = byId("answer");
    if (box instanceof HTMLInputElement) box.value = "";
    if (hadFocus && document.activeElement === document.body) toQuestion();
  }
  // A turn that comes in the middle of an answer does not take the question away.
  const justLoaded = now.need === "fire" && (need === "answer" || !isTyping());
  if (now.need !== need && (now.need === "answer" || justLoaded)) setOpen(now.need === "answer");
  ({ asked, need } = now);
});

function isTyping() {
  const box = byId("answer");
  return box instanceof HTMLInputElement && box.value !== "";
}

// Before htmx hears of it.
addEventListener("submit", (event) => {
  const isEarly = closest(event, "#choices") && performance.now() - askedAt < READING_MS;
  if (!isEarly && !closest(event, ".correcting")) return;
  event.preventDefault();
  event.stopPropagation();
}, true);

// The server says why it will not fire, and this shows what to do about it.
document.addEventListener("submit", (event) => {
  if (need === "answer" && closest(event, "#fire, #aim")) toQuestion();
});

document.addEventListener("keydown", (event) => {
  if (asked === "") return;
  if (event.key === "Escape" && isInPanel()) return toBoard();
  if (isSpokenFor(event) || event.repeat) return;
  if (event.key.toLowerCase() === "q") {
    event.preventDefault();
    toQuestion();
  } else if (isInPanel() && /^[1-6]$/.test(event.key)) {
    byId(`choice-${event.key}`)?.click();
  }
});
