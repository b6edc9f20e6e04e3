import { createInterface } from "node:readline";
import process from "node:process";

const [CTRL_C, CTRL_D] = ["\x03", "\x04"];

/** Hands over each line typed. A service has no standard input, and must run all the same. */
export function onTypedLine(handle: (line: string) => void): void {
  try {
    createInterface({ input: process.stdin, terminal: false })
      .on("line", handle)
      .on("error", () => {});
  } catch {
    // Nobody can type, so there is nothing to hear.
  }
}

/** A terminal's keys as they are pressed, unseen. It ends at Ctrl+C, or when the terminal goes. */
export async function* pressedKeys(): AsyncGenerator<string> {
  const [buffer, decoder] = [new Uint8Array(1), new TextDecoder()];
  Deno.stdin.setRaw(true);
  try {
    while (await Deno.stdin.read(buffer).catch(() => null)) {
      const key = decoder.decode(buffer, { stream: true });
      if (key === CTRL_C || key === CTRL_D) return;
      if (key) yield key;
    }
  } finally {
    if (Deno.stdin.isTerminal()) Deno.stdin.setRaw(false);
  }
}
