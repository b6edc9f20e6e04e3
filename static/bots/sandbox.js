// A pupil's program in a worker of its own. Whatever comes back from it is taken as plain text.
import { Fault, part, say } from "./page.js";

const THINKING_SECONDS = 3;
const LONGEST_ANSWER = 30;

const { workerSrc = "", runtimeSrc } = part("editor").dataset;

export class Sandbox {
  /** @param {(line: string) => void} print */
  constructor(print) {
    /** Takes the worker's next reply. @type {(report: Report) => void} */
    this.settle = () => {};
    this.worker = new Worker(workerSrc, { type: "module" });
    this.worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      if (data.printed !== undefined) print(String(data.printed));
      else if (data.overflowed) print(say("tooMuchOutput"));
      else this.settle(data);
    };
    // The worker reports the program's errors itself, so this means that it did not start.
    this.worker.onerror = () => this.settle({ error: { message: say("cannotRun") } });
  }

  /** Runs the program's top level, so that most mistakes show before any match. @param {Load} load */
  async load(load) {
    this.worker.postMessage(load);
    // Starting the language takes a slow PC a while, and is not the program's time.
    await this.reply().catch(() => {
      throw new Fault(say("cannotRun"));
    });
    this.worker.postMessage(null);
    await this.replyInTime();
  }

  /**
   * The questions go at once, since waiting for each answer would take longer than finding it.
   * @param {Question[]} questions
   * @param {(game: string) => void} onTurnTo Told which game the program is now thinking about.
   */
  async ask(questions, onTurnTo) {
    for (const question of questions) this.worker.postMessage(question);
    const answers = [];
    for (const { game } of questions) {
      onTurnTo(game);
      answers.push((await this.replyInTime()).slice(0, LONGEST_ANSWER).replace(/\s/g, " "));
    }
    return answers;
  }

  close() {
    this.worker.terminate();
  }

  replyInTime() {
    const giveUp = () =>
      this.settle({ error: { message: say("endless", { seconds: THINKING_SECONDS }) } });
    const timer = setTimeout(giveUp, THINKING_SECONDS * 1000);
    return this.reply().finally(() => clearTimeout(timer));
  }

  async reply() {
    /** @type {Report} */
    const { answer, error, missing } = await new Promise((resolve) => this.settle = resolve);
    if (error) throw new Fault(String(error.message), Number(error.line) || undefined);
    if (missing) throw new Fault(say("noFunction", { name: missing }));
    return String(answer);
  }
}

/** The WebAssembly that the page's language needs, if any. A worker cannot fetch it for itself. */
export async function fetchRuntime() {
  if (!runtimeSrc) return undefined;
  const runtime = await fetch(runtimeSrc)
    .then((response) => response.ok ? response.blob() : undefined)
    .catch(() => undefined);
  if (!runtime) throw new Fault(say("cannotRun"));
  return runtime;
}
