import { hash } from "node:crypto";
import { join } from "node:path";
import { ToolError } from "../tool_error.ts";
import launcher from "./launcher.sh" with { type: "text" };
import { RUN_FLAGS } from "./run_flags.ts";
import { inScratchFolder, run } from "./run.ts";

const MAX_BYTES = 50_000_000;

/** Every program that the launcher calls. */
export const LAUNCHER_NEEDS: readonly string[] =
  "chmod find gzip id mkdir mktemp mv rm tail tar uname".split(" ");

/** Builds one file for this machine from the running `deno` and a bundle of the program. */
export function buildSelfExtracting(output: string): Promise<void> {
  return inScratchFolder(async (folder) => {
    const bundle = join(folder, "armada.mjs");
    await run(Deno.execPath(), ["bundle", "--no-remote", "--output", bundle, "main.ts"]);
    await Deno.symlink(Deno.execPath(), join(folder, "deno"));
    await pack(folder, output);
  });
}

/** Writes the launcher, followed by the `deno` and `armada.mjs` that are in `folder`. */
export async function pack(folder: string, output: string): Promise<void> {
  const archive = join(folder, "payload.tar.gz");
  await run("tar", ["-czhf", archive, "-C", folder, "deno", "armada.mjs"]);
  const payload = await Deno.readFile(archive);
  const header = new TextEncoder().encode(await launcherFor(payload));
  const bytes = header.length + payload.length;
  if (bytes > MAX_BYTES) {
    throw new ToolError(`The file would take ${bytes} bytes, and the limit is ${MAX_BYTES}.`);
  }
  await Deno.writeFile(output, header, { mode: 0o755 });
  await Deno.writeFile(output, payload, { append: true });
}

async function launcherFor(payload: Uint8Array): Promise<string> {
  const { stdout: machine } = await new Deno.Command("uname", { args: ["-sm"] }).output();
  const blanks: Record<string, string> = {
    // Named by content, so that an upgrade never runs what an older file unpacked.
    BUILD: hash("sha256", payload).slice(0, 16),
    MACHINE: new TextDecoder().decode(machine).trim(),
    PAYLOAD_LINE: String(launcher.split("\n").length),
    RUN_FLAGS: RUN_FLAGS.join(" "),
  };
  return launcher.replace(/@([A-Z_]+)@/g, (_, name: string) => blanks[name]!);
}
