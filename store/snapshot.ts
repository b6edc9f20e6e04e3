import { join } from "node:path";
import workerSource from "./copy_worker.js" with { type: "text" };
import { type Database, storageError } from "./database.ts";

/** Writes a consistent copy of the database to a new file, while play goes on. */
export async function copyInBackground(database: Database, to: string): Promise<void> {
  const from = database.path;
  // One in memory cannot be opened twice.
  if (from === null) return await database.copyTo(to);
  // From text, because a worker's file is left out of a bundle.
  const source = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  const worker = new Worker(source, { type: "module" });
  try {
    const failure = await new Promise<string | null>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        resolve(event.message);
      };
      worker.postMessage({ from, to });
    });
    if (failure !== null) throw storageError(failure);
  } finally {
    worker.terminate();
    URL.revokeObjectURL(source);
  }
}

/** A copy of the database, as one file that can stand in for it. */
export async function snapshotOf(database: Database): Promise<ReadableStream<Uint8Array>> {
  const folder = await Deno.makeTempDir({ prefix: "armada-backup-" });
  try {
    const path = join(folder, "copy.db");
    await copyInBackground(database, path);
    return (await Deno.open(path)).readable;
  } finally {
    // An open file outlives its name, so nothing is left behind if the download is broken off.
    await Deno.remove(folder, { recursive: true }).catch(() => {});
  }
}
