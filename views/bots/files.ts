import { hash } from "node:crypto";
import microPython from "@micropython/micropython-webassembly-pyscript/micropython.mjs" with {
  type: "text",
};
import microPythonWasm from "@micropython/micropython-webassembly-pyscript/micropython.wasm" with {
  type: "bytes",
};
import matchBrackets from "codemirror/addon/edit/matchbrackets.js" with { type: "text" };
import codeMirrorCss from "codemirror/lib/codemirror.css" with { type: "text" };
import codeMirror from "codemirror/lib/codemirror.js" with { type: "text" };
import javaScriptMode from "codemirror/mode/javascript/javascript.js" with { type: "text" };
import pythonMode from "codemirror/mode/python/python.js" with { type: "text" };
import editorCss from "../../static/bots/editor.css" with { type: "text" };
import codeJs from "../../static/bots/code.js" with { type: "text" };
import editorJs from "../../static/bots/editor.js" with { type: "text" };
import outputJs from "../../static/bots/output.js" with { type: "text" };
import paceJs from "../../static/bots/pace.js" with { type: "text" };
import pageJs from "../../static/bots/page.js" with { type: "text" };
import runJs from "../../static/bots/run.js" with { type: "text" };
import sandboxJs from "../../static/bots/sandbox.js" with { type: "text" };
import savingJs from "../../static/bots/saving.js" with { type: "text" };
import serverJs from "../../static/bots/server.js" with { type: "text" };
import hostJs from "../../static/bots/worker/host.js" with { type: "text" };
import hostPy from "../../static/bots/worker/host.py" with { type: "text" };
import javaScriptJs from "../../static/bots/worker/javascript.js" with { type: "text" };
import pythonJs from "../../static/bots/worker/python.js" with { type: "text" };
import randomPy from "../../static/bots/worker/random.py" with { type: "text" };

/** A worker may fetch nothing, not even its own imports, so its modules are joined into one. */
function joined(...modules: string[]): string {
  return modules.join("\n").replace(/^import .* from "\.\/.*";$/gm, "");
}

const TEXT_FILES = {
  "editor.css": [codeMirrorCss, editorCss].join("\n"),
  "codemirror.js": [codeMirror, matchBrackets, javaScriptMode, pythonMode].join("\n"),
  "code.js": codeJs,
  "editor.js": editorJs,
  "output.js": outputJs,
  "pace.js": paceJs,
  "page.js": pageJs,
  "run.js": runJs,
  "sandbox.js": sandboxJs,
  "saving.js": savingJs,
  "server.js": serverJs,
  "javascript_worker.js": joined(hostJs, javaScriptJs),
  "python_worker.js": joined(
    microPython,
    hostJs,
    `const PYTHON_FILES = ${JSON.stringify({ "host.py": hostPy, "random.py": randomPy })};`,
    pythonJs,
  ),
};

/** What only the editor loads. */
export const EDITOR_FILES: ReadonlyMap<string, Uint8Array<ArrayBuffer>> = new Map([
  ...Object.entries(TEXT_FILES).map(([name, text]) =>
    [name, new TextEncoder().encode(text)] as const
  ),
  ["micropython.wasm", microPythonWasm],
]);

export const EDITOR_VERSION = hash(
  "sha256",
  [...EDITOR_FILES.values()].map((bytes) => hash("sha256", bytes)).join(""),
).slice(0, 8);

export function editorFile(name: string): string {
  if (!EDITOR_FILES.has(name)) throw new Error(`The editor has no file ${name}`);
  return `/static/${EDITOR_VERSION}/bots/${name}`;
}
