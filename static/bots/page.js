// The page's parts and texts.

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function valueOf(id) {
  return /** @type {HTMLInputElement} */ (part(id)).value;
}

/** @type {Record<string, string>} */
const texts = JSON.parse(part("editor").dataset.texts ?? "");

/** @param {string} name @param {Record<string, string | number>} values */
export function say(name, values = {}) {
  return (texts[name] ?? "").replace(/\{(\w+)\}/g, (_, blank) => String(values[blank]));
}

/** Morphs, so that flames keep burning and a link keeps the focus. @param {string} id @param {string} text */
export function fill(id, text) {
  return htmx.swap({ sourceElement: document.body, target: part(id), swap: "innerMorph", text });
}

/** Why a run ended early, in words for the pupil. */
export class Fault extends Error {
  /** @param {string} message @param {number} [line] */
  constructor(message, line) {
    super(message);
    this.line = line;
  }
}

/** @param {number} ms */
export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
