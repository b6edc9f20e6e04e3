import { join } from "node:path";
import { readFlags } from "../../cli/command_line.ts";
import { PROJECT_ROOT } from "../server_process.ts";
import { ToolError } from "../tool_error.ts";
import { isWindows, SYSTEMS } from "./targets.ts";
import { typedPath } from "./typed_path.ts";

export const TARGETS: readonly string[] = Object.keys(SYSTEMS);

const SHORT_NAMES = new Map([
  ["windows", "x86_64-pc-windows-msvc"],
  ["linux", "x86_64-unknown-linux-gnu"],
  ["macos", "aarch64-apple-darwin"],
]);

export const USAGE = `Usage: deno task compile [--target TARGET] [--output FILE] [--offline]

  --target TARGET   the system to build for (default: this one): all, windows, linux, macos,
                    ${TARGETS.join(`\n${" ".repeat(20)}`)}
  --output FILE     where to put it (default: in dist/); with --target all, a folder
  --offline         build a self-extracting file from npm's packages,
                    without downloading the runtime of deno compile`;

export interface Job {
  readonly target: string;
  readonly output: string;
}

export interface Plan {
  readonly jobs: readonly Job[];
  readonly offline: boolean;
  readonly checksumFile: string | null;
}

const OPTIONS = {
  target: { type: "string" },
  output: { type: "string", short: "o" },
  offline: { type: "boolean" },
} as const;

/** What the flags ask for, on a machine whose own target is `here`. */
export function planBuild(args: readonly string[], here: string): Plan {
  const { target: asked, output: typed, offline = false } = readFlags(args, OPTIONS, ToolError);
  const output = typed && typedPath(typed);
  const dist = join(PROJECT_ROOT, "dist");
  const job = (target: string, path: string): Job => ({
    target,
    output: isWindows(target) && !/\.exe$/i.test(path) ? `${path}.exe` : path,
  });

  if (asked === "all") {
    const folder = output || dist;
    const jobs = TARGETS.map((target) => job(target, join(folder, `armada-${target}`)));
    return { jobs, offline, checksumFile: join(folder, "SHA256SUMS") };
  }
  const target = asked === undefined ? here : knownTarget(asked);
  const path = output || join(dist, asked ? `armada-${target}` : "armada");
  return { jobs: [job(target, path)], offline, checksumFile: null };
}

function knownTarget(name: string): string {
  const target = SHORT_NAMES.get(name) ?? name;
  if (TARGETS.includes(target)) return target;
  throw new ToolError(`There is no target "${name}".\n\n${USAGE}`);
}
