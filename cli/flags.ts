import { isIP } from "node:net";
import { readFlags, wholeNumber } from "./command_line.ts";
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
  const flags = readFlags(args, OPTIONS, StartError);
  const { port = "1234", "ai-delay": aiDelay = `${DEFAULT_AI_DELAY_MS}` } = flags;
  return {
    port: wholeNumber("--port", port, [0, 65_535], StartError),
    host: flags.host,
    address: hostName("--address", flags.address),
    data: flags.data,
    aiDelayMs: wholeNumber("--ai-delay", aiDelay, [0, 600_000], StartError),
    rateLimited: !flags["no-rate-limit"],
    help: flags.help ?? false,
    version: flags.version ?? false,
  };
}

function hostName(flag: string, text: string | undefined): string | undefined {
  if (text === undefined || isIP(text) || /^(?![\d.]+$)\w[\w.-]*$/.test(text)) return text;
  throw new StartError(`${flag} must be a bare address or name, like 192.168.1.5, not "${text}".`);
}
