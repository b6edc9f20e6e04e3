// `--set-password`: gives a server that has no terminal its first host.
import process from "node:process";
import { createInterface } from "node:readline";
import { HostKey } from "../live/people/host_key.ts";
import { secureRandom } from "../live/people/secrets.ts";
import { servicesOn } from "../live/runtime/services.ts";
import { systemTime } from "../live/runtime/time.ts";
import { explain } from "../views/refusal.ts";
import { openData } from "./data_folder.ts";
import type { Flags } from "./flags.ts";
import { StartError } from "./start_error.ts";
import { TERMINAL_LANGUAGE, words } from "./words.ts";

export async function setPassword(flags: Flags): Promise<void> {
  const report = console.error;
  const data = await openData(flags.data, report);
  try {
    const services = servicesOn(data.database, {
      time: systemTime,
      random: secureRandom(),
      report,
    });
    const password = Deno.stdin.isTerminal() ? await askTwice() : await firstLine();
    const refusal = await new HostKey(services).setPassword(password);
    if (refusal) throw new StartError(explain(refusal, TERMINAL_LANGUAGE));
    console.log(words.passwordSet({ folder: data.path }));
  } finally {
    await data.close();
  }
}

/** Far more than any password, so that one which is too long is refused as that. */
const MOST_BYTES = 8192;

async function firstLine(): Promise<string> {
  const [bytes, byte] = [[] as number[], new Uint8Array(1)];
  while (bytes.length < MOST_BYTES && await Deno.stdin.read(byte) && byte[0] !== 0x0a) {
    bytes.push(byte[0]!);
  }
  return new TextDecoder().decode(Uint8Array.from(bytes));
}

/** With no output to echo to, the line can be edited but is not shown. */
async function askTwice(): Promise<string> {
  const keyboard = createInterface({ input: process.stdin, terminal: true });
  const lines = keyboard[Symbol.asyncIterator]();
  async function ask(question: string): Promise<string | undefined> {
    console.log(question);
    return (await lines.next()).value;
  }
  const first = await ask(words.askPassword);
  const second = first === undefined ? undefined : await ask(words.askAgain);
  keyboard.close();
  if (first === undefined || first !== second) throw new StartError(words.passwordsDiffer);
  return first;
}
