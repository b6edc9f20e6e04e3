// The text area, made into an editor.
import { part } from "./page.js";
import { indentAfter, indentBefore, indentOf, levelIn, TAB_SIZE, tidied } from "./typing.js";

const area = /** @type {HTMLTextAreaElement} */ (part("source"));
const mode = String(new FormData(area.form ?? undefined).get("language"));
const USUAL_LEVEL = mode === "python" ? 4 : 2;

export const code = CodeMirror.fromTextArea(area, {
  mode,
  theme: "armada",
  lineNumbers: true,
  lineWrapping: true,
  matchBrackets: true,
  tabSize: TAB_SIZE,
  // In Python, a guess at a line's indent is a guess at what the program does.
  electricChars: mode !== "python",
  screenReaderLabel: area.getAttribute("aria-label"),
  extraKeys: {
    Enter: breakLine,
    Backspace: unindent,
    Tab: () => code.somethingSelected() ? code.execCommand("indentMore") : insertLevel(),
    "Shift-Tab": "indentLess",
    // Tab is taken, and the keyboard needs a way out.
    Esc: () => part("watch").focus(),
    "Ctrl-Enter": () => part("watch").click(),
    // Saving needs no key, and the browser's own would save the web page.
    "Ctrl-S": () => {},
    "Cmd-S": () => {},
  },
});

const lines = () => code.getValue().split("\n");
const level = () => levelIn(lines(), USUAL_LEVEL);

function beforeCursor() {
  const { line, ch } = code.getCursor("from");
  return code.getLine(line)?.slice(0, ch) ?? "";
}

function breakLine() {
  code.replaceSelection(`\n${" ".repeat(indentAfter(beforeCursor(), level(), mode))}`);
}

function insertLevel() {
  code.replaceSelection(" ".repeat(level() - beforeCursor().length % level()));
}

function unindent() {
  if (code.somethingSelected() || !/^[ \t]+$/.test(beforeCursor())) return CodeMirror.Pass;
  const cursor = code.getCursor("from");
  const indent = indentBefore(lines().slice(0, cursor.line), indentOf(beforeCursor()), level());
  code.replaceRange(" ".repeat(indent), { ...cursor, ch: 0 }, cursor);
}

const followLevel = () => code.setOption("indentUnit", level());
code.on("changes", followLevel);
followLevel();

code.on("beforeChange", (_, change) => {
  const isInText = /string/.test(code.getTokenTypeAt(change.from) ?? "");
  if (!["paste", "drop"].includes(change.origin) || isInText && change.text.length === 1) return;
  change.update(change.from, change.to, change.text.map(tidied));
});

// So that it can be scrolled from the keyboard without moving the cursor.
code.getScrollerElement().tabIndex = 0;

/** @type {object | undefined} */
let faultyLine;

/** Marks a line, counted from 1, or none. @param {number} [number] */
export function pointAt(number) {
  if (faultyLine) code.removeLineClass(faultyLine, "wrap", "faulty");
  faultyLine = undefined;
  if (!number) return;
  const line = Math.min(number, code.lineCount()) - 1;
  faultyLine = code.addLineClass(line, "wrap", "faulty");
  code.scrollIntoView({ line, ch: 0 }, 60);
}

part("download").addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob([code.getValue()], { type: "text/plain" }));
  const download = mode === "python" ? "bot.py" : "bot.js";
  Object.assign(document.createElement("a"), { href, download }).click();
});

part("reset").addEventListener("click", () => {
  const { question, example = "" } = part("reset").dataset;
  if (confirm(question)) code.setValue(example);
});
