import { ToolError } from "../tool_error.ts";
import { runFlags } from "./run_flags.ts";
import { run } from "./run.ts";
import { isWindows, osOf } from "./targets.ts";
import { ICON } from "./windows_file.ts";

/** `deno compile` could not get `denort`, the runtime that it joins to the program. */
export class RuntimeUnavailable extends ToolError {}

/** Runs `deno compile`, and returns its report of the files that it embedded. */
export async function compileNative(
  target: string,
  output: string,
  env?: Record<string, string>,
): Promise<string> {
  // The report is wanted here.
  const granted = runFlags(osOf(target)).filter((flag) => flag !== "--quiet");
  const flags = ["--no-remote", "--no-check", "--exclude-unused-npm", ...granted];
  if (isWindows(target)) flags.push("--icon", ICON);
  const args = ["compile", ...flags, "--target", target, "--output", output, "main.ts"];
  try {
    return (await run(Deno.execPath(), args, env)).stderr;
  } catch (error) {
    const aboutRuntime = error instanceof ToolError && isDownloadFailure(error.message);
    throw aboutRuntime ? new RuntimeUnavailable(error.message) : error;
  }
}

/** A download that worked is also reported, but ahead of the error. */
export function isDownloadFailure(report: string): boolean {
  return /^error:.*denort-[\w-]+\.zip/ms.test(report);
}
