// A pupil's program in a worker of its own. Whatever comes back from it is taken as plain text.
import { Fault, say } from "./page.js";

const THINKING_SECONDS = 3;
/** For the top level, where a slow PC may have large modules to import. */
const LOADING_SECONDS = 10;
const LONGEST_ANSWER = 30;

export class Sandbox {
  /** @param {string} script */
  constructor(script) {
    /** @type {(line: string) => void} */
    this.print = () => {};
    /** Takes the worker's next reply. @type {(report: Report) => void} */
    this.settle = () => {};
    this.worker = new Worker(script, { type: "module" });
    this.worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      if (data.printed !== undefined) this.print(String(data.printed));
      else if (data.overflowed) this.print(say("tooMuchOutput"));
      else this.settle(data);
    };
    // The worker reports the program's errors itself, so this is the language's own failure.
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.settle({ error: { message: say("crashed") } });
    };
  }

  /** Starts the language. Its files have all arrived, so a failure is the browser's. @param {Runtime} runtime */
  async start(runtime) {
    this.worker.postMessage(runtime);
    await this.reply().catch(() => {
      this.close();
      throw new Fault(say("tooOld"));
    });
  }

  /**
   * Runs the program's top level, so that most mistakes show before any match.
   * @param {string} source @param {(line: string) => void} print
   */
  async load(source, print) {
    this.print = print;
    this.worker.postMessage(source);
    await this.replyWithin(LOADING_SECONDS);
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
      const answer = await this.replyWithin(THINKING_SECONDS);
      answers.push(answer.slice(0, LONGEST_ANSWER).replace(/\s/g, " "));
    }
    return answers;
  }

  close() {
    this.worker.terminate();
  }

  /** @param {number} seconds */
  replyWithin(seconds) {
    const giveUp = () => this.settle({ error: { message: say("endless", { seconds }) } });
    const timer = setTimeout(giveUp, seconds * 1000);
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
