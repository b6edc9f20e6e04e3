// Whether the server can be reached, and what the page says while it cannot.

const status = /** @type {HTMLElement} */ (document.getElementById("connection"));

/** When the server was last heard. */
let heardAt = performance.now();

export const silenceMs = () => performance.now() - heardAt;
export const isOffline = () => document.documentElement.classList.contains("offline");

export function noteHeard() {
  heardAt = performance.now();
  setOffline(false);
}

/** @param {boolean} offline */
export function setOffline(offline) {
  if (offline === isOffline()) return;
  document.documentElement.classList.toggle("offline", offline);
  status.textContent = offline ? status.dataset.message ?? "" : "";
  document.dispatchEvent(new Event("armada:connection"));
}
