import { hash } from "node:crypto";
import { join } from "node:path";
import { ToolError } from "../tool_error.ts";
import launcher from "./launcher.sh" with { type: "text" };
import { bundleFlags } from "./run_flags.ts";
import { inScratchFolder, run } from "./run.ts";
import { denoFor, isWindows, osOf, SYSTEMS } from "./targets.ts";
import { packForWindows } from "./windows_file.ts";

const MAX_BYTES = 50_000_000;

/** Every program that the launcher calls. */
export const LAUNCHER_NEEDS: readonly string[] =
  "chmod find gzip id mkdir mktemp mv rm tail tar uname".split(" ");

/** Builds one file from the target's `deno` and a bundle of the program. */
export function buildSelfExtracting(target: string, output: string): Promise<void> {
  return inScratchFolder(async (folder) => {
    const bundle = join(folder, "armada.mjs");
    await run(Deno.execPath(), ["bundle", "--no-remote", "--output", bundle, "main.ts"]);
    await Deno.copyFile(await denoFor(target), join(folder, "deno"));
    await (isWindows(target) ? packForWindows(folder, output) : pack(folder, output, target));
    const { size } = await Deno.stat(output);
    if (size > MAX_BYTES) {
      throw new ToolError(`The file would take ${size} bytes, and the limit is ${MAX_BYTES}.`);
    }
  });
}

/** Writes the `sh` launcher, followed by the `deno` and `armada.mjs` that are in `folder`. */
export async function pack(
  folder: string,
  output: string,
  target = Deno.build.target,
): Promise<void> {
  const archive = join(folder, "payload.tar.gz");
  await run("tar", ["-czf", archive, "-C", folder, "deno", "armada.mjs"]);
  const payload = await Deno.readFile(archive);
  await Deno.writeTextFile(output, launcherFor(payload, target), { mode: 0o755 });
  await Deno.writeFile(output, payload, { append: true });
}

function launcherFor(payload: Uint8Array, target: string): string {
  const blanks: Record<string, string> = {
    // Named by content, so that an upgrade never runs what an older file unpacked.
    BUILD: hash("sha256", payload).slice(0, 16),
    MACHINE: SYSTEMS[target]!.uname!,
    PAYLOAD_LINE: String(launcher.split("\n").length),
    RUN_FLAGS: bundleFlags(osOf(target)).join(" "),
  };
  return launcher.replace(/@([A-Z_]+)@/g, (_, name: string) => blanks[name]!);
}
