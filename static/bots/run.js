// One press of Watch, Test or Enter: carries the server's questions to the program, and back.
import { print, showFault } from "./output.js";
import { Fault, fill, say, sleep } from "./page.js";
import { takeSandbox, warmUp } from "./runtime.js";
import { nextStep, postOnce } from "./server.js";

/** @typedef {import("./sandbox.js").Sandbox} Sandbox */

/**
 * @typedef {object} Plan
 * @property {string} path Where the run begins.
 * @property {Record<string, string>} fields
 * @property {string} panel The id of the element that shows it.
 * @property {(game: string) => boolean} prints Whether a game's printing is shown as it comes.
 * @property {() => Promise<unknown>} [pace] What each round of questions waits for.
 * @property {() => void} onBegin Called once the program has loaded without a fault.
 * @property {() => void} onEnd
 */

export class Run {
  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
    this.stopper = new AbortController();
    /** The game that the program is thinking about; none while it loads. */
    this.game = "";
    /** What each game's latest shot printed unseen, in case it went wrong. @type {Map<string, string[]>} */
    this.unseen = new Map();
    /** @type {Sandbox | undefined} */
    this.sandbox = undefined;
    /** @type {string | undefined} */
    this.quitPath = undefined;
  }

  get ended() {
    return this.stopper.signal.aborted;
  }

  /** @param {string} source */
  async start(source) {
    try {
      this.sandbox = await takeSandbox(this.stopper.signal);
      if (!this.sandbox) return;
      await this.sandbox.load(source, (line) => this.print(line));
      if (this.ended) return;
      this.plan.onBegin();
      warmUp();
      await this.follow(this.sandbox);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (this.ended) return;
      this.report(error, this.game);
      await this.quit(this.game);
    } finally {
      this.end();
    }
  }

  /** Ends the run, and tells the server. @param {string} [game] */
  async quit(game = "") {
    if (this.ended) return;
    this.end();
    const text = this.quitPath &&
      await postOnce(this.quitPath, game, { keepalive: true }).catch(() => "");
    if (text && game) await fill(this.plan.panel, JSON.parse(text).panel);
  }

  /** Ends the run, and leaves its match for the next to take up. */
  end() {
    if (this.ended) return;
    this.stopper.abort();
    this.sandbox?.close();
    this.plan.onEnd();
    if (this.sandbox) warmUp();
  }

  /** @param {Sandbox} sandbox */
  async follow(sandbox) {
    const { path, fields, panel, pace } = this.plan;
    const { signal } = this.stopper;
    let step = await nextStep(path, new URLSearchParams(fields), signal);
    while (step && !this.ended) {
      this.quitPath = step.quit;
      await fill(panel, step.panel);
      if (step.fault) this.report(step.fault, step.fault.game);
      if (!step.next) return;
      if (step.pauseMs) await sleep(step.pauseMs);
      if (!this.ended) await pace?.();
      if (this.ended) return;
      const answers = await sandbox.ask(step.questions ?? [], (game) => {
        this.game = game;
        this.unseen.set(game, []);
      });
      step = await nextStep(step.next, answers.join("\n"), signal);
    }
  }

  /** @param {string} line */
  print(line) {
    if (this.game === "" || this.plan.prints(this.game)) print(line);
    else this.unseen.get(this.game)?.push(line);
  }

  /** @param {{ message: string, line?: number }} fault */
  report(fault, game = "") {
    const lines = this.unseen.get(game) ?? [];
    if (lines.length > 0) [say("failedShot"), ...lines].forEach(print);
    showFault(fault);
  }
}
