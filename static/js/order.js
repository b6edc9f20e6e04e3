// Answers and frames arrive in any order, or never. This decides which to show, and when.

/** Each update begins with its number on the socket's line, or 0, and the server's time. */
const HEADING = /^<!--(\d+)@(\d+)-->/;

/** @typedef {{ number: number, stamp: number, swaps: string }} Update */

/** @param {string} text @returns {Update | null} */
export function parseUpdate(text) {
  const heading = HEADING.exec(text);
  if (!heading) return null;
  const swaps = text.slice(heading[0].length);
  return { number: Number(heading[1]), stamp: Number(heading[2]), swaps };
}

export class Order {
  /** Names the present line. */
  tab = "";
  /** The server's time at the update that was shown last. */
  stamp = 0;
  #lastNumber = 0;
  #shown = 0;
  /** @type {Map<number, Update>} */
  #early = new Map();
  #show;

  /** @param {(swaps: string) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /** Whether the line has brought the whole state, and so is now the only source of news. */
  get onLine() {
    return this.#lastNumber > 0;
  }

  /** Whether some update is held back because an earlier one has not come. */
  get hasGap() {
    return this.#early.size > 0;
  }

  /** @param {string} tab */
  startLine(tab) {
    this.tab = tab;
    this.#lastNumber = 0;
    this.#early.clear();
  }

  /** To be called when asking for updates. Returns the function to hand them to. */
  expect() {
    const [tab, shownBefore] = [this.tab, this.#shown];
    return (/** @type {Update} */ update) => {
      if (update.number > 0 && tab === this.tab) return this.#takeInTurn(update);
      // With nothing shown meanwhile, it is the newest even if a restart has set the time back.
      const overtaken = this.#shown > shownBefore && update.stamp < this.stamp;
      if (!this.onLine && !overtaken) this.#take(update);
    };
  }

  /** @param {Update} update */
  #takeInTurn(update) {
    this.#early.set(update.number, update);
    for (let next; (next = this.#early.get(this.#lastNumber + 1));) {
      this.#early.delete(++this.#lastNumber);
      this.#take(next);
    }
  }

  /** @param {Update} update */
  #take({ stamp, swaps }) {
    this.stamp = stamp;
    this.#shown++;
    this.#show(swaps);
  }
}
