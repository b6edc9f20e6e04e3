/** How many messages wait for a terminal that takes none. Older ones give way. */
export const MAX_WAITING = 100;

interface Output {
  write(bytes: Uint8Array): Promise<number>;
}

/**
 * Prints without ever making the server wait. `console.log` blocks, and the whole class with it,
 * while text is selected in a Windows console, after Ctrl+S, and when nobody reads a pipe.
 */
export class Printer {
  readonly #waiting: string[] = [];
  #writing: Promise<void> | undefined;

  constructor(private readonly output: Output) {}

  readonly print = (text: string): void => {
    if (this.#waiting.push(text) > MAX_WAITING) this.#waiting.shift();
    this.#writing ??= this.#writeWaiting();
  };

  /** Settles when all has been printed, which may be never. */
  async finished(): Promise<void> {
    await this.#writing;
  }

  async #writeWaiting(): Promise<void> {
    while (this.#waiting.length > 0) {
      const text = `${this.#waiting.splice(0).join("\n")}\n`;
      // A terminal that has gone leaves nobody to tell.
      await this.#write(new TextEncoder().encode(text)).catch(() => {});
    }
    this.#writing = undefined;
  }

  async #write(bytes: Uint8Array): Promise<void> {
    for (let done = 0; done < bytes.length;) done += await this.output.write(bytes.subarray(done));
  }
}
