import { join } from "node:path";
import type { Database } from "./database.ts";

/** A consistent copy of the database, as one file that can stand in for it. */
export async function snapshotOf(database: Database): Promise<ReadableStream<Uint8Array>> {
  const folder = await Deno.makeTempDir({ prefix: "armada-backup-" });
  try {
    const path = join(folder, "copy.db");
    await database.copyTo(path);
    return (await Deno.open(path)).readable;
  } finally {
    // An open file outlives its name, so nothing is left behind if the download is broken off.
    await Deno.remove(folder, { recursive: true }).catch(() => {});
  }
}
