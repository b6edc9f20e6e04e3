// Saves the program as it is typed. The host may close or move the page at any moment.
import { code } from "./code.js";
import { dropDraft, findDraft, keepDraft } from "./draft.js";
import { part, say, sleep } from "./page.js";
import { postOnce, Refused } from "./server.js";

const EVERY_MS = 1000;
const RETRY_MS = 2000;
const CONFLICT = 409;

const form = /** @type {HTMLFormElement} */ (part("program"));
/** @param {string} name */
const input = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @type {string | undefined} */
let saved = code.getValue();
let timer = 0;
/** One save at a time, so that an old text cannot overtake a new one. */
let saving = Promise.resolve();
/** Whether the page can close without losing anything, even if the server hears no more of it. */
let hasDraft = false;

const isSaved = () => code.getValue() === saved;

/** @param {string} message @param {boolean} [failed] */
function report(message, failed = false) {
  part("saved").textContent = message;
  part("saved").classList.toggle("failed", failed);
}

function fields() {
  const all = new URLSearchParams({ source: code.getValue() });
  for (const name of ["language", "revision", "tab", "writer"]) all.set(name, input(name).value);
  return all;
}

/** Resolves when the server has had one try. */
export function save() {
  clearTimeout(timer);
  timer = 0;
  return saving = saving.then(send);
}

/** @param {number} ms */
function saveWithin(ms) {
  timer ||= Number(setTimeout(save, ms));
}

async function send() {
  const source = code.getValue();
  try {
    if (source !== saved && await postOnce(form.action, fields()) === undefined) {
      // It may have arrived all the same, so now nothing is known to be on the server.
      saved = undefined;
      report(say("notSaved"), true);
      return saveWithin(RETRY_MS);
    }
    saved = source;
    if (isSaved()) dropDraft();
    report(say(isSaved() ? "saved" : "saving"));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (error.status !== CONFLICT) return report(error.message, true);
    // Loading the page again must bring the other text.
    dropDraft();
    hasDraft = false;
    report(say("changedElsewhere"), true);
  }
}

code.on("changes", () => {
  const [revision, tab] = [input("revision").value, input("tab").value];
  hasDraft = keepDraft({ source: code.getValue(), revision, tab });
  if (!part("saved").classList.contains("failed")) report(say("saving"));
  saveWithin(EVERY_MS);
});

// A link that is clicked just after typing waits for the save.
document.addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || link.target || isSaved()) return;
  event.preventDefault();
  await Promise.race([save(), sleep(RETRY_MS)]);
  location.assign(link.href);
});

addEventListener("beforeunload", (event) => {
  if (isSaved()) return;
  postOnce(form.action, fields(), { keepalive: true }).catch(() => {});
  // A question would hold up a class that is being sent on, and leave the page open for the next.
  if (hasDraft) return;
  event.preventDefault();
  event.returnValue = true;
});

// This page goes on as the one that the draft was typed on, so it cannot wipe out later work.
const draft = findDraft();
if (draft?.source === saved) dropDraft();
else if (draft) {
  input("revision").value = draft.revision;
  input("tab").value = draft.tab;
  code.setValue(draft.source);
}
