import { fileURLToPath } from "node:url";
import { ToolError } from "../tool_error.ts";
import { run } from "./run.ts";

interface System {
  /** The name under `@deno/` of the npm package in which Deno's makers publish `deno` for it. */
  readonly npm: string;
  /** What `uname -sm` prints there. */
  readonly uname?: string;
}

export const SYSTEMS: Readonly<Record<string, System>> = {
  "x86_64-pc-windows-msvc": { npm: "win32-x64" },
  "aarch64-pc-windows-msvc": { npm: "win32-arm64" },
  "x86_64-unknown-linux-gnu": { npm: "linux-x64-glibc", uname: "Linux x86_64" },
  "aarch64-unknown-linux-gnu": { npm: "linux-arm64-glibc", uname: "Linux aarch64" },
  "x86_64-apple-darwin": { npm: "darwin-x64", uname: "Darwin x86_64" },
  "aarch64-apple-darwin": { npm: "darwin-arm64", uname: "Darwin arm64" },
};

export function isWindows(target: string): boolean {
  return target.includes("windows");
}

/** The path of this version of `deno` for a target. Another system's is fetched once, from npm. */
export async function denoFor(target: string): Promise<string> {
  if (target === Deno.build.target) return Deno.execPath();
  const name = `@deno/${SYSTEMS[target]!.npm}@${Deno.version.deno}`;
  const manifest = JSON.stringify(`npm:${name}/package.json`);
  const locate = `import ${manifest} with { type: "json" };
    console.log(import.meta.resolve(${manifest}));`;
  const { stdout } = await run(Deno.execPath(), ["eval", "--no-config", "--no-lock", locate])
    .catch((error: Error) => {
      throw new ToolError(`Build once where npm can be reached, for ${name}.\n${error.message}`);
    });
  return fileURLToPath(new URL(isWindows(target) ? "deno.exe" : "deno", stdout));
}

/** As `Deno.build.os` names it. */
export function osOf(target: string): string {
  return /windows|darwin|linux/.exec(target)![0];
}
