// The text area, made into an editor.
import { part } from "./page.js";

const area = /** @type {HTMLTextAreaElement} */ (part("source"));
const mode = new FormData(area.form ?? undefined).get("language");

export const code = CodeMirror.fromTextArea(area, {
  mode,
  theme: "armada",
  lineNumbers: true,
  lineWrapping: true,
  matchBrackets: true,
  indentUnit: mode === "python" ? 4 : 2,
  screenReaderLabel: area.getAttribute("aria-label"),
  extraKeys: {
    Tab: () => code.execCommand(code.somethingSelected() ? "indentMore" : "insertSoftTab"),
    "Shift-Tab": "indentLess",
    // Tab is taken, and the keyboard needs a way out.
    Esc: () => part("watch").focus(),
    "Ctrl-Enter": () => part("watch").click(),
    // Saving needs no key, and the browser's own would save the web page.
    "Ctrl-S": () => {},
    "Cmd-S": () => {},
  },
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

part("reset").addEventListener("click", () => {
  const { question, example = "" } = part("reset").dataset;
  if (confirm(question)) code.setValue(example);
});
