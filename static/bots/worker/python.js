// Runs a Python program in Pyodide, which is CPython. The rest is in host.py.
import { printLine, serve } from "./host.js";

const decoder = new TextDecoder();
let unfinishedLine = "";

/** @param {Uint8Array} bytes */
function write(bytes) {
  const lines = decoder.decode(bytes, { stream: true }).split("\n");
  lines[0] = unfinishedLine + lines[0];
  unfinishedLine = lines.pop() ?? "";
  lines.forEach(printLine);
  return bytes.length;
}

/** Pyodide takes its files from `fetch`, which can reach nothing here. @param {Runtime} files */
async function startPyodide(files) {
  // In a browser that is too old this throws, where Pyodide would wait for ever.
  await WebAssembly.compile(await new Response(files["pyodide.asm.wasm"]).arrayBuffer());
  const { fetch } = globalThis;
  globalThis.fetch = (url) => Promise.resolve(new Response(files[String(url).replace(/.*\//, "")]));
  const pyodide = await globalThis.loadPyodide({
    indexURL: "/",
    createPyodideModule: _createPyodideModule,
    lockFileContents: PYTHON.noPackages,
    stdin: () => null,
  });
  globalThis.fetch = fetch;
  return pyodide;
}

serve(async (files) => {
  const pyodide = await startPyodide(files);
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });
  pyodide.FS.writeFile("host.py", PYTHON.host);
  const host = pyodide.pyimport("host");

  /** @param {string} report */
  function read(report) {
    if (unfinishedLine) printLine(unfinishedLine);
    unfinishedLine = "";
    return JSON.parse(report);
  }
  return {
    prepare: (source) => read(host.prepare(source)),
    ask: (question) => read(host.ask(JSON.stringify(question))),
  };
});
