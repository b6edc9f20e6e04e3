import { createHash } from "node:crypto";
import matchBrackets from "codemirror/addon/edit/matchbrackets.js" with { type: "text" };
import codeMirrorCss from "codemirror/lib/codemirror.css" with { type: "text" };
import javaScriptMode from "codemirror/mode/javascript/javascript.js" with { type: "text" };
import pythonMode from "codemirror/mode/python/python.js" with { type: "text" };
import codeMirror from "codemirror/package.json" with { type: "json" };
import pyodideLoader from "pyodide/pyodide.js" with { type: "text" };
import pyodideLock from "pyodide/pyodide-lock.json" with { type: "json" };
import type { ProgramLanguage } from "../../game/bots/program.ts";
import editorCss from "../../static/bots/editor.css" with { type: "text" };
import codeJs from "../../static/bots/code.js" with { type: "text" };
import draftJs from "../../static/bots/draft.js" with { type: "text" };
import editorJs from "../../static/bots/editor.js" with { type: "text" };
import outputJs from "../../static/bots/output.js" with { type: "text" };
import paceJs from "../../static/bots/pace.js" with { type: "text" };
import pageJs from "../../static/bots/page.js" with { type: "text" };
import runJs from "../../static/bots/run.js" with { type: "text" };
import runtimeJs from "../../static/bots/runtime.js" with { type: "text" };
import sandboxJs from "../../static/bots/sandbox.js" with { type: "text" };
import savingJs from "../../static/bots/saving.js" with { type: "text" };
import serverJs from "../../static/bots/server.js" with { type: "text" };
import typingJs from "../../static/bots/typing.js" with { type: "text" };
import hostJs from "../../static/bots/worker/host.js" with { type: "text" };
import hostPy from "../../static/bots/worker/host.py" with { type: "text" };
import javaScriptJs from "../../static/bots/worker/javascript.js" with { type: "text" };
import pythonJs from "../../static/bots/worker/python.js" with { type: "text" };
import { type Bytes, bytesOf, ON_DISK } from "./on_disk.ts";

/** A worker may fetch nothing, not even its own imports, so its modules are joined into one. */
function joined(...modules: string[]): string {
  return ["", ...modules].join("\n").replace(/^import .* from "\.\/.*";$|^\/\/# .*/gm, "");
}

const PYTHON = { host: hostPy, noPackages: { info: pyodideLock.info, packages: {} } };

const TEXTS = {
  "editor.css": [codeMirrorCss, editorCss].join("\n"),
  "codemirror_modes.js": [matchBrackets, javaScriptMode, pythonMode].join("\n"),
  "code.js": codeJs,
  "draft.js": draftJs,
  "editor.js": editorJs,
  "output.js": outputJs,
  "pace.js": paceJs,
  "page.js": pageJs,
  "run.js": runJs,
  "runtime.js": runtimeJs,
  "sandbox.js": sandboxJs,
  "saving.js": savingJs,
  "server.js": serverJs,
  "typing.js": typingJs,
  "javascript_worker.js": joined(hostJs, javaScriptJs),
  "python_worker.js": joined(
    pyodideLoader,
    hostJs,
    `const PYTHON = ${JSON.stringify(PYTHON)};`,
    pythonJs,
  ),
};

/** What only the editor loads. Each file is its parts, one after the other. */
export const EDITOR_FILES: ReadonlyMap<string, readonly Bytes[]> = new Map([
  ...Object.entries(TEXTS).map(([name, text]): [string, Bytes[]] => [name, [bytesOf(text)]]),
  ["codemirror.js", [ON_DISK["codemirror.js"]]],
  ["python_worker.js", [ON_DISK["pyodide.asm.mjs"], bytesOf(TEXTS["python_worker.js"])]],
  ["pyodide.asm.wasm", [ON_DISK["pyodide.asm.wasm"]]],
  ["python_stdlib.zip", [ON_DISK["python_stdlib.zip"]]],
]);

/** It covers the files on disk too: Pyodide's loader names its build. */
export const EDITOR_VERSION = [...Object.values(TEXTS), codeMirror.version]
  .reduce((hash, text) => hash.update(text), createHash("sha256")).digest("hex").slice(0, 8);

const RUNTIMES: Record<ProgramLanguage, string[]> = {
  python: ["python_worker.js", "pyodide.asm.wasm", "python_stdlib.zip"],
  javascript: ["javascript_worker.js"],
};

export function editorFile(name: string): string {
  if (!EDITOR_FILES.has(name)) throw new Error(`The editor has no file ${name}`);
  return `/static/${EDITOR_VERSION}/bots/${name}`;
}

export function sizeOf(name: string): number {
  return EDITOR_FILES.get(name)!.reduce((bytes, { size }) => bytes + size, 0);
}

/** The script of the language's worker, and then what that needs. */
export function runtimeOf(
  language: ProgramLanguage,
): { name: string; path: string; size: number }[] {
  return RUNTIMES[language].map((name) => ({ name, path: editorFile(name), size: sizeOf(name) }));
}
