// Saves the program a moment after each change, and holds the page while that is under way.
import { code } from "./code.js";
import { part, say, sleep } from "./page.js";
import { postOnce, Refused } from "./server.js";

const QUIET_MS = 700;
const RETRY_MS = 2000;
const CONFLICT = 409;

const form = /** @type {HTMLFormElement} */ (part("program"));
/** @type {string | undefined} */
let saved = code.getValue();
let timer = 0;
/** One save at a time, so that an old text cannot overtake a new one. */
let saving = Promise.resolve();

const isSaved = () => code.getValue() === saved;

/** @param {string} message @param {boolean} [failed] */
function report(message, failed = false) {
  part("saved").textContent = message;
  part("saved").classList.toggle("failed", failed);
}

/** Resolves when the server has had one try. */
export function save() {
  clearTimeout(timer);
  return saving = saving.then(send);
}

async function send() {
  const source = code.getValue();
  if (source === saved) return report(say("saved"));
  const fields = new URLSearchParams({ source });
  for (const input of form.querySelectorAll("input")) fields.set(input.name, input.value);
  try {
    if (await postOnce(form.action, fields) === undefined) {
      // It may have arrived all the same, so now nothing is known to be on the server.
      saved = undefined;
      report(say("notSaved"), true);
      timer = Number(setTimeout(save, RETRY_MS));
      return;
    }
    saved = source;
    report(say(isSaved() ? "saved" : "saving"));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    report(error.status === CONFLICT ? say("changedElsewhere") : error.message, true);
  }
}

code.on("changes", () => {
  if (!part("saved").classList.contains("failed")) report(say("saving"));
  clearTimeout(timer);
  timer = Number(setTimeout(save, QUIET_MS));
});

// A link that is clicked just after typing waits for the save, and needs to ask nothing.
document.addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || link.target || isSaved()) return;
  event.preventDefault();
  await Promise.race([save(), sleep(RETRY_MS)]);
  location.assign(link.href);
});

addEventListener("beforeunload", (event) => {
  if (isSaved()) return;
  save();
  event.preventDefault();
  event.returnValue = true;
});
