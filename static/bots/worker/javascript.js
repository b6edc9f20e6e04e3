// Runs a JavaScript program. Its errors are left uncaught: only then do browsers tell the line.
import { printLine, send, serve } from "./host.js";

const NAME = "chooseCell";
const FILE = "bot.js";

/** Under another name, `eval` sees only the globals. */
const evaluate = eval;

/** @param {unknown} value */
function describe(value) {
  if (typeof value !== "object" || value instanceof Error || value instanceof Promise) {
    return String(value);
  }
  try {
    return JSON.stringify(value instanceof Set || value instanceof Map ? [...value] : value);
  } catch {
    return String(value);
  }
}

/** @param {unknown[]} values */
function print(...values) {
  printLine(values.map(describe).join(" "));
}

Object.assign(console, { log: print, info: print, warn: print, error: print, debug: print });
Object.assign(globalThis, { print });

addEventListener("error", (event) => {
  event.preventDefault();
  // The event's own line is wrong where a built-in threw, as `JSON.parse` does.
  const [, called] = new RegExp(`${FILE}:(\\d+)`).exec(event.error?.stack) ?? [];
  const line = Number(called ?? event.lineno);
  send({ error: { message: event.message.replace(/^Uncaught /, ""), line } });
});

/** Parses without running, and without the wrapping that would blur a missing brace. @param {string} source */
function checkSyntax(source) {
  const parsed = "parsed";
  try {
    evaluate(`"use strict"; throw "${parsed}"; ${source}`);
  } catch (thrown) {
    // Thrown again it would lose its line, so the parser is made to throw it anew.
    if (thrown !== parsed) evaluate(`"use strict"; ${source}`);
  }
}

serve(() => {
  // A browser that holds a worker to its page's policy fails here, and is not the program's fault.
  evaluate("");

  /** @typedef {(board: string[], ships: number[]) => unknown} Chooser */
  /** @type {Map<string, Chooser>} */
  const games = new Map();
  /** @type {Chooser[]} */
  const spare = [];
  let source = "";

  /** Strict, or a variable that was never declared would be shared by all the games. @returns {Chooser} */
  const copy = () =>
    evaluate(
      `(function () { "use strict"; ${source}\n; return typeof ${NAME} === "function" && ${NAME} })` +
        `\n//# sourceURL=${FILE}`,
    )();

  return {
    prepare(program) {
      source = program;
      checkSyntax(source);
      spare.push(copy());
      return spare[0] ? {} : { missing: NAME };
    },
    ask({ game, board, ships }) {
      const choose = games.get(game) ?? spare.pop() ?? copy();
      games.set(game, choose);
      return { answer: describe(choose(board, ships)) };
    },
  };
});
