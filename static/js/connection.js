// Whether the server can be reached, and what the page says while it cannot.

/** How many connections a browser keeps open to one server. */
const KEPT_CONNECTIONS = 6;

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

/**
 * A silent cut leaves the browser with dead connections, which it would try one after another.
 * Giving up on a request closes its connection, so this asks on all of them at once.
 * @param {number} patienceMs
 */
export function closeDeadConnections(patienceMs) {
  const probes = new AbortController();
  setTimeout(() => probes.abort(), patienceMs);
  for (let probe = 0; probe < KEPT_CONNECTIONS; probe++) {
    fetch("/health", { cache: "no-store", signal: probes.signal }).catch(() => {});
  }
}
