// Keeps the page up to date: by WebSocket where one gets through, and by polling meanwhile.
import { expectWholeState } from "./versions.js";

const POLL_MS = 1000;
const SILENCE_MS = 40_000;
const SLOWEST_RETRY_MS = 30_000;
const SIGNED_OUT = 4001;

const path = document.body.dataset.live;
const status = /** @type {HTMLElement} */ (document.getElementById("connection"));

/** Tells the server which socket need not repeat what a response already carries. */
const tab = Math.random().toString(36).slice(2);

/** @type {WebSocket | null} */
let socket = null;
let socketWorks = false;
let heardAt = 0;
let retryAt = 0;
let retryMs = POLL_MS;
let polling = false;

/** @param {string} text */
function show(text) {
  setOnline(true);
  if (!text.trim()) return;
  htmx.swap({ sourceElement: document.body, target: document.body, swap: "none", text });
}

/** @param {boolean} online */
function setOnline(online) {
  if (online !== document.documentElement.classList.contains("offline")) return;
  document.documentElement.classList.toggle("offline", !online);
  status.textContent = online ? "" : status.dataset.message ?? "";
}

function connect() {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}?tab=${tab}`);
  heardAt = performance.now();
  socket.onmessage = ({ data }) => {
    [socketWorks, heardAt, retryMs] = [true, performance.now(), POLL_MS];
    show(data);
  };
  socket.onclose = ({ code }) => code === SIGNED_OUT ? reloadSoon() : drop();
}

/** Not at once: if this page has just signed out, it is already on its way elsewhere. */
function reloadSoon() {
  setTimeout(() => location.reload(), 300);
}

function drop() {
  if (socket) socket.onclose = socket.onmessage = null;
  socket?.close();
  [socket, socketWorks] = [null, false];
  retryAt = performance.now() + (retryMs === POLL_MS ? 0 : retryMs);
  retryMs = Math.min(retryMs * 2, SLOWEST_RETRY_MS);
}

async function poll() {
  polling = true;
  const trustAnswer = expectWholeState();
  const request = new AbortController();
  const timeout = setTimeout(() => request.abort(), 5000);
  try {
    const response = await fetch(`${path}`, { signal: request.signal });
    if ([403, 404, 409].includes(response.status)) return location.reload();
    if (!response.ok) throw new Error(`The server answered ${response.status}`);
    const text = await response.text();
    trustAnswer();
    // A socket that opened meanwhile has brought newer news.
    if (!socketWorks) show(text);
    if (!socket && performance.now() >= retryAt) connect();
  } catch {
    setOnline(socketWorks);
    retryAt = 0;
  } finally {
    clearTimeout(timeout);
    polling = false;
  }
}

function check() {
  if (socket && performance.now() - heardAt > SILENCE_MS) drop();
  if (!socketWorks && !polling) poll();
}

/** For when something may have been missed: a new socket begins with the whole state. */
function startOver() {
  drop();
  check();
}

/** Whether updates arrive by themselves, and not only once a second. */
export function isPushing() {
  return socketWorks;
}

if (path) {
  connect();
  setInterval(check, POLL_MS);
  addEventListener("offline", startOver);
  document.addEventListener("htmx:error", startOver);
  document.addEventListener("htmx:config:request", ({ detail }) => {
    detail.ctx.request.headers["X-Tab"] = tab;
  });
}

// Back can restore a frozen page, with a dead socket and an old board.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
