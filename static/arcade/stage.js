// Each game is one form, and a key does what one of its buttons would.

export const stage = /** @type {HTMLFormElement} */ (document.getElementById("stage"));

/**
 * Moves reach the server in the order in which they are sent.
 * @param {string} move
 */
export function send(move) {
  return htmx.ajax("POST", stage.action, { source: stage, values: { do: move } });
}

/** @param {string} id */
export function phaseOf(id) {
  return document.getElementById(id)?.dataset.phase;
}
