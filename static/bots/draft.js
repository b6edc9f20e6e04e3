// What the server does not have yet is also kept in this browser, for its writer's next visit.
import { part } from "./page.js";

/** A text, and the page that it was typed on. @typedef {{ source: string, revision: string, tab: string }} Draft */

const KEY = part("editor").dataset.draftKey ?? "";

/** A browser may be set to store nothing. @template Value @param {() => Value} use */
function withStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @returns {Draft | undefined} */
export function findDraft() {
  return withStorage(() => JSON.parse(localStorage.getItem(KEY) ?? ""));
}

/** Gives whether it could be kept. @param {Draft} draft */
export function keepDraft(draft) {
  return withStorage(() => (localStorage.setItem(KEY, JSON.stringify(draft)), true)) === true;
}

export function dropDraft() {
  withStorage(() => localStorage.removeItem(KEY));
}
