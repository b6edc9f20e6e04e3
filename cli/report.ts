import { isStorageError } from "../store/database.ts";
import { words } from "./words.ts";

const REPEAT_AFTER_MS = 30_000;

/** Prints failures that the server survives. A full disk fails often, and is told of only rarely. */
export function reporter(
  print: (line: string) => void,
  now: () => number,
): (error: unknown) => void {
  const printedAt = new Map<string, number>();
  return (error) => {
    const text = isStorageError(error)
      ? words.databaseFailed({ reason: error.message })
      : error instanceof Error
      ? error.stack ?? error.message
      : String(error);
    for (const [earlier, at] of printedAt) {
      if (now() - at > REPEAT_AFTER_MS) printedAt.delete(earlier);
    }
    if (printedAt.has(text)) return;
    printedAt.set(text, now());
    print(text);
  };
}
