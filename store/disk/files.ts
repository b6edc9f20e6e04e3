// The steps on whole database files. Each is written as a draft, and gets its name by a rename, so
// that a kill at any moment leaves the old file or the new.
import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { Database, storageError } from "../database.ts";
import workerSource from "./worker.js" with { type: "text" };

export const DRAFT = ".part";

export type Statement = readonly [sql: string, ...values: (string | number | null)[]];

/** What the worker does to `file`, in this order. Only a draft may be given statements. */
export interface Job {
  readonly file: string;
  readonly copyOf?: string;
  readonly statements?: readonly Statement[];
  readonly check?: "quick_check" | "integrity_check";
}

/** Does slow work on a file while play goes on. */
export async function inBackground(job: Job): Promise<void> {
  // SQLite would make a file that has gone anew, and empty.
  await Deno.stat(job.copyOf ?? job.file);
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
      worker.postMessage(job);
    });
    if (failure !== null) throw storageError(failure);
  } finally {
    worker.terminate();
    URL.revokeObjectURL(source);
  }
}

export function newDraftIn(folder: string): string {
  return join(folder, randomUUID() + DRAFT);
}

/** Gives `use` the path for a draft, and deletes whatever is left there afterwards. */
export async function withDraftIn<Value>(
  folder: string,
  use: (draft: string) => Value | Promise<Value>,
): Promise<Value> {
  const draft = newDraftIn(folder);
  try {
    return await use(draft);
  } finally {
    await Promise.allSettled(filesOf(draft).map((file) => Deno.remove(file)));
  }
}

/**
 * Clears away the drafts that a stopped server left. They are listed at once, so later ones are safe.
 * One that is locked waits for the next time.
 */
export function removeDraftsIn(folder: string): Promise<unknown> {
  const drafts = namesIn(folder).filter((name) => name.includes(DRAFT));
  return Promise.allSettled(drafts.map((name) => Deno.remove(join(folder, name))));
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** A database, and the files that SQLite may keep beside it. */
function filesOf(path: string): string[] {
  return ["", "-wal", "-shm", "-journal"].map((ending) => path + ending);
}

export function removeDatabase(path: string): void {
  for (const file of filesOf(path)) rmSync(file, { force: true });
}

/** SQLite replays a log that was left behind into whatever file then has the database's name. */
export function removeLogOf(path: string): void {
  for (const file of filesOf(path).slice(1)) rmSync(file, { force: true });
}

export function flush(path: string): void {
  using file = Deno.openSync(path, { write: true });
  file.syncDataSync();
}

/** Renames a draft that has been flushed, so that a power cut too leaves the old or the new. */
export function putInPlace(draft: string, path: string): void {
  Deno.renameSync(draft, path);
  try {
    using folder = Deno.openSync(dirname(path));
    folder.syncSync();
  } catch {
    // Windows cannot flush a folder. The rename has happened, so this is no failure.
  }
}

/** Holds everything else up until it is done. `finish` may change the copy before it is named. */
export function copyWhole(from: string, to: string, finish?: (draft: string) => void): void {
  const draft = newDraftIn(dirname(to));
  try {
    Deno.copyFileSync(from, draft);
    finish?.(draft);
    flush(draft);
    putInPlace(draft, to);
  } finally {
    removeDatabase(draft);
  }
}

/** For a backup or a draft. Opened read-only, it would be left with a log beside it. */
export function opening<Value>(
  path: string,
  use: (database: Database) => Value,
  readOnly = false,
): Value {
  if (!existsSync(path)) throw new Deno.errors.NotFound(path);
  const database = new Database(path, { readOnly });
  try {
    return use(database);
  } finally {
    database.close();
  }
}

/** For a file that must stay as it is: a connection that may write changes it even by closing. */
export function reading<Value>(path: string, use: (database: Database) => Value): Value {
  return opening(path, use, true);
}

/**
 * When SQLite moves a row to another page it may leave its bytes behind, where `secure_delete` never
 * comes. VACUUM would clear them, but needs every permission. The file must be closed, and whole.
 * Only the gap between a page's cell pointers and its cells is written: sqlite.org/fileformat.html.
 */
export function wipeUnusedSpace(path: string): void {
  // The three largest tables hold no names.
  const pages = opening(
    path,
    (database) =>
      database.all<{ pagetype: string; ncell: number; pgoffset: number; pgsize: number }>(
        `SELECT pagetype, ncell, pgoffset, pgsize FROM dbstat WHERE pagetype <> 'overflow' AND name IN (
         SELECT name FROM sqlite_schema WHERE tbl_name NOT IN ('events', 'results', 'matches'))`,
      ),
  );
  using file = Deno.openSync(path, { read: true, write: true });
  for (const { pagetype, ncell, pgoffset, pgsize } of pages) {
    const page = new Uint8Array(pgsize);
    file.seekSync(pgoffset, Deno.SeekMode.Start);
    file.readSync(page);
    const start = (pagetype === "leaf" ? 8 : 12) + 2 * ncell;
    const gap = page.subarray(start, new DataView(page.buffer).getUint16(5) || pgsize);
    if (!gap.some(Boolean)) continue;
    file.seekSync(pgoffset + start, Deno.SeekMode.Start);
    file.writeSync(gap.fill(0));
  }
  file.syncDataSync();
}

/** Whether this is the disk's failure, or SQLite's, as opposed to a bug. */
export function isDiskError(error: unknown): error is Error {
  return error instanceof Error &&
    ("code" in error || error instanceof Deno.errors.NotFound || /os error/.test(error.message));
}

/** What went wrong, without the paths that the system adds. */
export function causeOf({ message }: Error): string {
  return message.replace(/^E[A-Z]+: /, "").split(/ \(os error|[:,]/)[0]!;
}
