// Runs a Python program in MicroPython. The rest is in host.py.
import { printLine, serve } from "./host.js";

/** In words. The usual 2,048 is too shallow for a recursive search of the board. */
const STACK = 32 * 1024;
const LINE_FEED = 10;

/** The bytes of the line being printed. @type {number[]} */
const unfinished = [];

function finishLine() {
  printLine(new TextDecoder().decode(new Uint8Array(unfinished.splice(0))));
}

/** @param {Uint8Array} bytes */
function write(bytes) {
  for (const byte of bytes) {
    if (byte === LINE_FEED) finishLine();
    else unfinished.push(byte);
  }
}

/** MicroPython only takes its WebAssembly from `fetch`, which can reach nothing here. @param {Blob} [runtime] */
async function startPython(runtime) {
  const { fetch } = globalThis;
  globalThis.fetch = () => Promise.resolve(new Response(runtime));
  const python = await loadMicroPython({ pystack: STACK, linebuffer: false, stdout: write });
  globalThis.fetch = fetch;
  return python;
}

serve(async ({ source, runtime }) => {
  const python = await startPython(runtime);
  for (const [name, text] of Object.entries(PYTHON_FILES)) python.FS.writeFile(name, text);
  const host = python.pyimport("host");

  /** @param {string} report */
  function read(report) {
    if (unfinished.length > 0) finishLine();
    return JSON.parse(report);
  }
  return {
    prepare: () => read(host.prepare(source)),
    ask: (question) => read(host.ask(JSON.stringify(question))),
  };
});
