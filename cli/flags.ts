import { isIP } from "node:net";
import { readFlags, wholeNumber } from "./command_line.ts";
import { StartError } from "./start_error.ts";
import { words } from "./words.ts";

export const DEFAULT_PORT = 1234;
const DEFAULT_AI_DELAY_MS = 900;

export const USAGE = words.usage({ port: DEFAULT_PORT, delay: DEFAULT_AI_DELAY_MS });

export interface Flags {
  /** `desktop` is a double-click: find the room's Armada, or else be it. */
  readonly mode: "help" | "version" | "set-password" | "join" | "serve" | "desktop";
  readonly port: number;
  readonly host: string | undefined;
  readonly address: string | undefined;
  readonly data: string | undefined;
  readonly aiDelayMs: number;
  readonly rateLimited: boolean;
}

const OPTIONS = {
  serve: { type: "boolean" },
  join: { type: "boolean" },
  "set-password": { type: "boolean" },
  port: { type: "string" },
  host: { type: "string" },
  address: { type: "string" },
  data: { type: "string" },
  "ai-delay": { type: "string" },
  "no-rate-limit": { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
} as const;

export function parseFlags(args: readonly string[], inTerminal: boolean): Flags {
  const flags = readFlags(args, OPTIONS, StartError);
  const { port = `${DEFAULT_PORT}`, "ai-delay": aiDelay = `${DEFAULT_AI_DELAY_MS}` } = flags;
  return {
    mode: modeOf(Object.keys(flags), inTerminal),
    port: wholeNumber("--port", port, [0, 65_535], StartError),
    host: flags.host,
    address: hostName("--address", flags.address),
    data: flags.data,
    aiDelayMs: wholeNumber("--ai-delay", aiDelay, [0, 600_000], StartError),
    rateLimited: !flags["no-rate-limit"],
  };
}

function modeOf(given: readonly string[], inTerminal: boolean): Flags["mode"] {
  const named = (["help", "version", "join", "set-password"] as const)
    .find((mode) => given.includes(mode));
  const other = given.find((flag) => flag !== "join");
  if (named === "join" && other) {
    throw new StartError(words.flags.joinAlone({ flag: `--${other}` }));
  }
  return named ?? (given.length === 0 && inTerminal ? "desktop" : "serve");
}

function hostName(flag: string, text: string | undefined): string | undefined {
  if (text === undefined || isIP(text) || /^(?![\d.]+$)\w[\w.-]*$/.test(text)) return text;
  throw new StartError(words.flags.notBare({ flag, text }));
}
