import { hash } from "node:crypto";
import { globSync } from "node:fs";
import { join } from "node:path";
import { ON_DISK } from "../../views/bots/on_disk.ts";
import { ToolError } from "../tool_error.ts";
import launcher from "./launcher.sh" with { type: "text" };
import { bundleFlags } from "./run_flags.ts";
import { inScratchFolder, run } from "./run.ts";
import { denoFor, isWindows, osOf, SYSTEMS } from "./targets.ts";
import { packForWindows } from "./windows_file.ts";

const MAX_BYTES = 55_000_000;

/** Every program that the launcher calls. */
export const LAUNCHER_NEEDS: readonly string[] =
  "chmod find gzip id mkdir mktemp mv rm tail tar uname".split(" ");

/** Builds one file from the target's `deno` and a bundle of the program. */
export function buildSelfExtracting(target: string, output: string): Promise<void> {
  return inScratchFolder(async (folder) => {
    const bundle = join(folder, "armada.mjs");
    await run(Deno.execPath(), ["bundle", "--no-remote", "--output", bundle, "main.ts"]);
    await putPackageFilesBeside(bundle);
    await Deno.copyFile(await denoFor(target), join(folder, "deno"));
    await (isWindows(target) ? packForWindows(folder, output) : pack(folder, output, target));
    const { size } = await Deno.stat(output);
    if (size > MAX_BYTES) {
      throw new ToolError(`The file would take ${size} bytes, and the limit is ${MAX_BYTES}.`);
    }
  });
}

/** The server reads some files from their packages. Here each is named after the bundle instead. */
async function putPackageFilesBeside(bundle: string): Promise<void> {
  const parts = (await Deno.readTextFile(bundle)).split(
    /import\.meta\.resolve\(`\$\{folder\d*\}\//,
  );
  if (parts.length !== 2) throw new ToolError("The bundle must look for packages in one place.");
  await Deno.writeTextFile(bundle, parts.join("(`${import.meta.url}."));
  for (const [name, { url }] of Object.entries(ON_DISK)) {
    await Deno.copyFile(url, `${bundle}.${name}`);
  }
}

/** Writes the `sh` launcher, followed by the `deno` and `armada.mjs*` that are in `folder`. */
export async function pack(
  folder: string,
  output: string,
  target = Deno.build.target,
): Promise<void> {
  const archive = join(folder, "payload.tar.gz");
  const program = globSync("armada.mjs*", { cwd: folder }).sort();
  await run("tar", ["-czf", archive, "-C", folder, "deno", ...program]);
  const payload = await Deno.readFile(archive);
  await Deno.writeTextFile(output, launcherFor(payload, ["deno", ...program], target), {
    mode: 0o755,
  });
  await Deno.writeFile(output, payload, { append: true });
}

function launcherFor(payload: Uint8Array, files: string[], target: string): string {
  const blanks: Record<string, string> = {
    // Named by content, so that an upgrade never runs what an older file unpacked.
    BUILD: hash("sha256", payload).slice(0, 16),
    FILES: files.join(" "),
    MACHINE: SYSTEMS[target]!.uname!,
    PAYLOAD_LINE: String(launcher.split("\n").length),
    RUN_FLAGS: bundleFlags(osOf(target)).join(" "),
  };
  return launcher.replace(/@([A-Z_]+)@/g, (_, name: string) => blanks[name]!);
}
