// Each game is one form, and a key does what one of its buttons would.

export const stage = /** @type {HTMLFormElement} */ (document.getElementById("stage"));

let lastMove = Promise.resolve();

/**
 * Moves reach the server in order. Resolves once this one has been answered, or has failed.
 * @param {string} move
 */
export function send(move) {
  const post = () => htmx.ajax("POST", stage.action, { source: stage, values: { do: move } });
  return lastMove = lastMove.then(post, post);
}

/** @param {string} id */
export function phaseOf(id) {
  return document.getElementById(id)?.dataset.phase;
}
