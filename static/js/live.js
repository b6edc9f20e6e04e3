// Keeps the page up to date: by WebSocket where one gets through, and by polling meanwhile.
import { closeDeadConnections, isOffline, noteHeard, setOffline, silenceMs } from "./connection.js";
import { Order, parseUpdate } from "./order.js";

const CHECK_MS = 250;
const POLL_MS = 1000;
const POLL_TIMEOUT_MS = 4000;
/** The server sends something every two seconds, and counts the same silence as a cut. */
const SILENCE_MS = 5000;
/** How long an update waits for an earlier one before the whole state is fetched instead. */
const GAP_MS = 1000;
const SLOWEST_RETRY_MS = 30_000;
const REVOKED = 4001;
/** This is no longer the page that its address would give. */
const OUTDATED = [403, 404, 409];

const { live = "", pageVersion = "", stamp } = document.body.dataset;

const order = new Order((text) => {
  if (text) htmx.swap({ sourceElement: document.body, target: document.body, swap: "none", text });
});
order.stamp = Number(stamp);

/** @type {WebSocket | null} */
let socket = null;
let frameAt = 0;
let completeAt = 0;
let retryAt = 0;
let retryMs = 0;
let pollAt = performance.now() + POLL_MS;
let leaving = false;

function address() {
  const url = new URL(live, location.href);
  url.searchParams.set("pageVersion", pageVersion);
  url.searchParams.set("tab", order.tab);
  return url.href;
}

function connect() {
  drop();
  frameAt = performance.now();
  const receive = order.expect();
  try {
    socket = new WebSocket(`${address().replace("http", "ws")}&echo`);
  } catch {
    // Polling goes on, and another attempt is already planned.
    return;
  }
  socket.onmessage = ({ data }) => {
    const update = parseUpdate(data);
    if (!update) return;
    if (!update.swaps) socket?.send("");
    [frameAt, retryAt, retryMs] = [performance.now(), 0, 0];
    noteHeard();
    receive(update);
  };
  socket.onclose = ({ code }) => code === REVOKED ? checkSoon() : startOver();
}

/** Lets go of the socket and its line. The next poll, or socket, brings the whole state. */
function drop() {
  if (socket) socket.onclose = socket.onmessage = null;
  socket?.close();
  socket = null;
  order.startLine(Math.random().toString(36).slice(2));
}

function reconnectWhenDue() {
  if (socket || performance.now() < retryAt) return;
  retryMs = Math.min(retryMs * 2 || POLL_MS, SLOWEST_RETRY_MS);
  retryAt = performance.now() + retryMs;
  connect();
}

/** Not at once: the answer that signed this page in or out may be about to lead it elsewhere. */
function checkSoon() {
  drop();
  pollAt = performance.now() + 300;
}

async function poll() {
  pollAt = Infinity;
  const receive = order.expect();
  const request = new AbortController();
  const timeout = setTimeout(() => request.abort(), POLL_TIMEOUT_MS);
  try {
    const response = await fetch(address(), { signal: request.signal });
    if (OUTDATED.includes(response.status)) return leaving || location.reload();
    const update = parseUpdate(await response.text());
    if (!update) throw new Error(`The server answered ${response.status}`);
    noteHeard();
    receive(update);
    reconnectWhenDue();
  } catch {
    if (!order.onLine && !leaving) setOffline(true);
    if (request.signal.aborted) closeDeadConnections(POLL_MS);
    retryAt = 0;
  } finally {
    clearTimeout(timeout);
    pollAt = performance.now() + POLL_MS;
  }
}

function check() {
  const now = performance.now();
  if (!order.hasGap) completeAt = now;
  if (socket && (now - frameAt > SILENCE_MS || now - completeAt > GAP_MS)) drop();
  if (silenceMs() > SILENCE_MS && !document.hidden) setOffline(true);
  if (!order.onLine && now >= pollAt) poll();
}

function startOver() {
  drop();
  check();
}

/**
 * In a hidden tab, Chrome runs a timer that repeats, or that another has set, only once a minute.
 * One that is set on receiving a message starts no such chain, and runs within a second.
 */
function keepChecking() {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    setTimeout(() => port2.postMessage(null), CHECK_MS);
    check();
  };
  port2.postMessage(null);
}

/** Whether updates arrive by themselves, and not only once a second. */
export function isPushing() {
  return order.onLine && !isOffline();
}

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  ctx.request.headers["X-Tab"] = order.tab;
  // The server refuses a click that arrives late. While a question is open, nothing can be heard.
  if (!ctx.confirm) ctx.request.headers["X-Seen"] = String(order.stamp);
  ctx.receive = order.expect();
});

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  if (ctx.hx?.redirect) leaving = true;
  const update = parseUpdate(ctx.text ?? "");
  if (!update) return;
  event.preventDefault();
  noteHeard();
  ctx.receive?.(update);
});

// An answer that was lost may have been on the line, with nothing after it to show the gap.
document.addEventListener("htmx:error", drop);
addEventListener("offline", drop);
addEventListener("online", check);

// Back can restore a frozen page, with a dead socket and an old board.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

reconnectWhenDue();
keepChecking();
