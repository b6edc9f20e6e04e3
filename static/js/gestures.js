// One gesture acts once, only on what the person saw, and only while they are still watching.
import { showNotSent } from "./alerts.js";
import { isOffline } from "./connection.js";
import { closest } from "./dom.js";

/** Less than it takes to notice that something has changed, and to mean to press it. */
const REFLEX_MS = 400;

/** How far a hand or a finger drifts between the halves of a double click. */
const DRIFT_PX = 24;

const CONTROLS = "button, a[href], summary";

/** @type {{ control: Element, purpose: string, x: number, y: number, at: number } | null} */
let lastPress = null;
let byFinger = false;

/** A morph may give an element another job, so controls are told apart by what they do. */
function purposeOf(/** @type {Element} */ control) {
  const form = control instanceof HTMLButtonElement ? control.form : null;
  return control.id || `${form?.getAttribute("action")} ${control.textContent}`;
}

/** Whether this click is only the tail of the one before. @param {MouseEvent} event @param {Element} control */
function isEcho(event, control) {
  if (!lastPress) return event.detail > 1;
  const soon = performance.now() - lastPress.at < REFLEX_MS;
  const same = purposeOf(control) === lastPress.purpose;
  // A second Enter goes wherever the focus has been handed to.
  if (event.detail === 0) return soon && !same && !lastPress.control.isConnected;
  const { x, y } = lastPress;
  const moved = Math.hypot(event.clientX - x, event.clientY - y) > DRIFT_PX;
  if (moved || !control.contains(document.elementFromPoint(x, y))) return false;
  // A slow PC gets round to the second click late, but the system has counted it as one.
  if (!same) return soon || event.detail % 2 === 0;
  // Not every phone counts its taps. Stepping through a review, say, changes nothing and may be quick.
  const second = byFinger ? soon : event.detail % 2 === 0;
  return second && control.matches('form[method="post"] button:not([type="button"])');
}

addEventListener("pointerdown", ({ pointerType }) => byFinger = pointerType === "touch", true);

addEventListener("click", (event) => {
  const control = closest(event, CONTROLS);
  if (!control || !event.isTrusted) return;
  if (isEcho(event, control)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const { clientX: x, clientY: y } = event;
  lastPress = { control, purpose: purposeOf(control), x, y, at: performance.now() };
}, true);

addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") lastPress = null;
  else if (event.repeat && closest(event, CONTROLS)) event.preventDefault();
}, true);

/** The forms that have been sent or queued, and not answered. @type {Map<RequestContext, string>} */
const unanswered = new Map();

/** Clicks that were waiting in the queue when the connection failed. @type {WeakSet<RequestContext>} */
const stranded = new WeakSet();

document.addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  const form = `${ctx.request.action} ${new URLSearchParams(ctx.request.body ?? "")}`;
  if (isOffline()) {
    event.preventDefault();
    showNotSent();
  } else if (ctx.sourceEvent?.type === "submit" && [...unanswered.values()].includes(form)) {
    event.preventDefault();
  } else if (ctx.request.method === "POST") {
    unanswered.set(ctx, form);
  }
});

document.addEventListener("htmx:before:request", (event) => {
  if (!stranded.has(event.detail.ctx)) return;
  event.preventDefault();
  showNotSent();
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  unanswered.delete(ctx);
  // A slow answer changes the page late, just as an impatient second click comes.
  if (lastPress && !byFinger) lastPress.at = performance.now();
});

function strandQueue() {
  for (const ctx of unanswered.keys()) stranded.add(ctx);
  unanswered.clear();
}

document.addEventListener("htmx:error", strandQueue);
document.addEventListener("armada:connection", () => isOffline() && strandQueue());
