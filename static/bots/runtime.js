// Fetches the language while the pupil reads, and keeps a worker started for the next run.
import { Fault, part, say } from "./page.js";
import { Sandbox } from "./sandbox.js";

/** The worker's script, and then what it needs. @type {{ name: string, path: string, size: number }[]} */
const FILES = JSON.parse(part("editor").dataset.runtime ?? "");

const bar = /** @type {HTMLProgressElement} */ (part("loaded"));

/** @type {Promise<Runtime> | undefined} */
let fetched;
/** @type {Promise<Sandbox> | undefined} */
let spare;

/** @param {string} path */
async function download(path) {
  const response = await fetch(path);
  if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}`);
  const reader = response.body.getReader();
  const pieces = [];
  for (let piece; (piece = (await reader.read()).value);) {
    pieces.push(piece);
    bar.value += piece.length;
  }
  return new Blob(pieces, { type: response.headers.get("content-type") ?? "" });
}

/** A worker cannot fetch these for itself. Its own script is then in the browser's cache. */
async function fetchAll() {
  bar.max = FILES.reduce((bytes, { size }) => bytes + size, 0);
  bar.value = 0;
  /** @type {Runtime} */
  const runtime = {};
  try {
    for (const { name, path } of FILES) runtime[name] = await download(path);
  } catch {
    fetched = undefined;
    throw new Fault(say("cannotLoad"));
  }
  return runtime;
}

async function startSandbox() {
  const runtime = await (fetched ??= fetchAll());
  // Starting has no measure.
  bar.removeAttribute("value");
  const sandbox = new Sandbox(FILES[0]?.path ?? "");
  await sandbox.start(runtime);
  return sandbox;
}

/** Python takes seconds to start, so that is done before anyone waits for it. */
export function warmUp() {
  if (spare) return spare;
  const starting = spare = startSandbox();
  starting.catch(() => spare === starting && (spare = undefined));
  return starting;
}

/** Shows the progress bar for as long as the language is not ready. @param {Promise<Sandbox>} starting */
export async function awaitInSight(starting) {
  part("loading").hidden = false;
  try {
    return await starting;
  } finally {
    part("loading").hidden = true;
  }
}

/**
 * Each run has a worker of its own, so that nothing an earlier version did can linger. A run that
 * has ended meanwhile takes none, so pressing again and again does not start the language anew.
 * @param {AbortSignal} ended
 */
export async function takeSandbox(ended) {
  while (!ended.aborted) {
    const starting = warmUp();
    const sandbox = await awaitInSight(starting);
    if (ended.aborted || spare !== starting) continue;
    spare = undefined;
    return sandbox;
  }
}
