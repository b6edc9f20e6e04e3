// Finds an Armada that already runs on this PC.
import { get } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { DEFAULT_PORT } from "./flags.ts";

/** In the data folder while a server uses it, because that server may be on any port. */
const ADDRESS_FILE = "armada.address";

/** Windows takes two seconds to say that nothing listens. */
const PATIENCE_MS = 400;

export function noteAddress(folder: string, address: string): void {
  const file = join(folder, ADDRESS_FILE);
  const remove = (): void => Deno.removeSync(file);
  // The note is a convenience, and a full or vanished disk is reported elsewhere.
  attempt(() => Deno.writeTextFileSync(file, address));
  addEventListener("unload", () => attempt(remove));
}

/** The address of the server that uses `folder`, or else of the one on the usual port. */
export async function runningHere(folder: string): Promise<string | undefined> {
  const noted = attempt(() => Deno.readTextFileSync(join(folder, ADDRESS_FILE)));
  const candidates = [...new Set([noted, `http://localhost:${DEFAULT_PORT}`])]
    .filter((address): address is string => /^http:\/\/[\w.:[\]-]+$/.test(address ?? ""));
  const answers = await Promise.all(candidates.map(isArmada));
  return candidates.find((_, index) => answers[index]);
}

/** Not by `fetch`, which would ask a school's proxy about this very PC. */
function isArmada(address: string): Promise<boolean> {
  const health = `${address.replace("//localhost:", "//127.0.0.1:")}/health`;
  return new Promise<string>((resolve, reject) => {
    const options = { agent: false, signal: AbortSignal.timeout(PATIENCE_MS) };
    get(health, options, (response) => resolve(text(response))).on("error", reject);
  }).then((body) => body.startsWith("ok Armada "), () => false);
}

function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
