import { createInterface } from "node:readline";
import process from "node:process";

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
