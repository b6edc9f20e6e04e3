import { isIP } from "node:net";
import { parseArgs } from "node:util";
import { StartError } from "./start_error.ts";

const DEFAULT_AI_DELAY_MS = 900;

export const USAGE = `Armada: Battleship for a room full of computers.

Usage: armada [flags]      (from a clone: deno task serve [flags])

  --port NUMBER     the port to listen on (default 1234; 0 takes any free one)
  --host ADDRESS    listen on this address only (default: all interfaces)
  --address NAME    the address or name to give out (default: the likeliest adapter's)
  --data FOLDER     where to keep the database (default: your user's data folder)
  --ai-delay MS     the computer's pause before each shot (default ${DEFAULT_AI_DELAY_MS}; 0 for none)
  --no-rate-limit   lift the limits on rates and counts, for benchmarks and bot leagues
  --help            show this text
  --version         show the version`;

export interface Flags {
  readonly port: number;
  readonly host: string | undefined;
  readonly address: string | undefined;
  readonly data: string | undefined;
  readonly aiDelayMs: number;
  readonly rateLimited: boolean;
  readonly help: boolean;
  readonly version: boolean;
}

const OPTIONS = {
  port: { type: "string" },
  host: { type: "string" },
  address: { type: "string" },
  data: { type: "string" },
  "ai-delay": { type: "string" },
  "no-rate-limit": { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
} as const;

export function parseFlags(args: readonly string[]): Flags {
  // Not strict, because Node's own messages run to several sentences.
  const { values, tokens } = parseArgs({
    args: args.filter((arg) => arg !== "--"),
    options: OPTIONS,
    strict: false,
    tokens: true,
  });
  for (const token of tokens) {
    if (token.kind === "positional") throw unknown(token.value);
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(OPTIONS, token.name)) throw unknown(token.rawName);
    const wantsValue = OPTIONS[token.name as keyof typeof OPTIONS].type === "string";
    const hasValue = Boolean(token.value) && !token.value?.startsWith("--");
    if (wantsValue !== hasValue) {
      throw new StartError(`${token.rawName} ${wantsValue ? "needs a" : "takes no"} value.`);
    }
  }
  const text = (name: keyof typeof OPTIONS): string | undefined => values[name]?.toString();
  return {
    port: wholeNumber("--port", text("port"), 65_535) ?? 1234,
    host: text("host"),
    address: hostName("--address", text("address")),
    data: text("data"),
    aiDelayMs: wholeNumber("--ai-delay", text("ai-delay"), 600_000) ?? DEFAULT_AI_DELAY_MS,
    rateLimited: !values["no-rate-limit"],
    help: values.help === true,
    version: values.version === true,
  };
}

function unknown(flag: string): StartError {
  return new StartError(`Armada has no flag "${flag}"; --help lists the ones it has.`);
}

function hostName(flag: string, text: string | undefined): string | undefined {
  if (text === undefined || isIP(text) || /^(?![\d.]+$)\w[\w.-]*$/.test(text)) return text;
  throw new StartError(`${flag} must be a bare address or name, like 192.168.1.5, not "${text}".`);
}

function wholeNumber(flag: string, text: string | undefined, most: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new StartError(`${flag} must be a whole number from 0 to ${most}, not "${text}".`);
}
