import { existsSync, globSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ServerProcess } from "../server_process.ts";
import { ToolError } from "../tool_error.ts";
import type { Machine } from "./bare_machine.ts";

const MAX_LOOKS = 3000;

const OLDER_BUILD = ["0123456789abcdef/deno.exe", "armada-0123456789abcdef.mjs"];

/** Kills a Windows file while it unpacks, if it does, and then starts two copies at once. */
export async function disturbFirstStart(
  { command, options }: Machine,
  localAppData: string,
): Promise<void> {
  const start = (): ServerProcess => new ServerProcess([...command, "--version"], options);
  const isUnpacking = (): boolean => globSync("Armada*/*/*.part", { cwd: localAppData }).length > 0;

  const first = start();
  let ended = false;
  first.exit().then(() => ended = true);
  for (let look = 0; look < MAX_LOOKS && !ended && !isUnpacking(); look++) await sleep(10);
  await first.stop();
  if (isUnpacking()) console.log("Killed the first start while it was unpacking.");

  // Only the self-extracting file has this folder.
  const unpacked = join(localAppData, "Armada runtime");
  const older = existsSync(unpacked) ? OLDER_BUILD.map((file) => join(unpacked, file)) : [];
  for (const file of older) {
    Deno.mkdirSync(dirname(file), { recursive: true });
    Deno.writeTextFileSync(file, "");
  }

  const copies = [start(), start()];
  try {
    for (const copy of copies) await copy.waitFor(/^Armada \d/m);
  } catch (error) {
    throw new ToolError(`The file did not start. ${(error as Error).message}`);
  } finally {
    await Promise.all(copies.map((copy) => copy.stop()));
  }
  console.log("Started two copies at once.");
  const left = older.find((file) => existsSync(file));
  if (left) throw new ToolError(`An older build's ${left} was not cleared away.`);
}
