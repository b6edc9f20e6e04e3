// The worker's side of the talk with the page, for either language.

/**
 * @typedef {object} Interpreter
 * @property {(source: string) => Report} prepare Runs a copy of the program, for the first game.
 * @property {(question: Question) => Report} ask
 */

const LINES_PER_SHOT = 200;
const LONGEST_LINE = 1000;

let linesPrinted = 0;

/** @param {Report} report */
export function send(report) {
  postMessage(report);
}

/** Sent at once, since the next thing may be an endless loop; and capped for the same reason. @param {string} line */
export function printLine(line) {
  linesPrinted++;
  if (linesPrinted <= LINES_PER_SHOT) send({ printed: line.slice(0, LONGEST_LINE) });
  else if (linesPrinted === LINES_PER_SHOT + 1) send({ overflowed: true });
}

/**
 * The page sends the language's files, then the program, and then questions.
 * @param {(runtime: Runtime) => Interpreter | Promise<Interpreter>} start
 */
export function serve(start) {
  /** @type {Interpreter | undefined} */
  let interpreter;
  /** @param {Runtime} runtime */
  async function begin(runtime) {
    try {
      interpreter = await start(runtime);
      send({});
    } catch (error) {
      send({ error: { message: String(error) } });
    }
  }
  addEventListener("message", ({ data }) => {
    linesPrinted = 0;
    if (!interpreter) begin(data);
    else send(typeof data === "string" ? interpreter.prepare(data) : interpreter.ask(data));
  });
}
