import { existsSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { Backups } from "./backups.ts";
import { Database, isStorageError } from "./database.ts";
import { flushRegularly } from "./flush.ts";
import { formatOf, migrate, MIGRATIONS } from "./schema.ts";

export const DATABASE_FILE = "armada.db";

/** Checking every page takes time in proportion to the file, and start-up must not. */
const FULL_CHECK_BYTES = 32 * 2 ** 20;

/** In a larger file only these are checked. Damage to an old match is found when it is read. */
const VITAL_TABLES = ["sqlite_schema", "players", "credentials", "settings", "tournaments"];

export type FolderProblem = "unwritable" | "in-use" | "newer" | "damaged";

export class FolderError extends Error {
  constructor(readonly problem: FolderProblem, detail = "") {
    super(detail);
  }
}

export interface DataFolder {
  readonly database: Database;
  readonly backups: Backups;
  /** Carries on in `copy`, which becomes the database of the folder that it is in. */
  adopt(copy: string): void;
  close(): Promise<void>;
}

/** Takes sole charge of a data folder, or throws a `FolderError` with the database untouched. */
export function openDataFolder(folder: string, report: (error: unknown) => void): DataFolder {
  let lock = lockFolder(folder);
  const path = join(folder, DATABASE_FILE);
  try {
    if (existsSync(path)) inspect(path);
    const { database, backups } = openForWriting(path);
    let stopFlushing = flushRegularly(`${path}-wal`, report);
    return {
      database,
      backups,
      adopt(copy): void {
        const next = join(dirname(copy), DATABASE_FILE);
        lock[Symbol.dispose]();
        lock = lockFolder(dirname(copy));
        stopFlushing();
        database.switchTo(next, () => {
          // A log that was left behind would be replayed into the wrong file.
          for (const ending of ["-wal", "-shm"]) rmSync(next + ending, { force: true });
          Deno.renameSync(copy, next);
        });
        configure(database);
        beginWriting(database);
        stopFlushing = flushRegularly(`${next}-wal`, report);
      },
      async close(): Promise<void> {
        await stopFlushing();
        database.close();
        lock[Symbol.dispose]();
      },
    };
  } catch (error) {
    lock.close();
    throw error;
  }
}

/** The system drops this lock when the process dies, so a crash leaves nothing to clean up. */
function lockFolder(folder: string): Deno.FsFile {
  let lock: Deno.FsFile;
  try {
    Deno.mkdirSync(folder, { recursive: true, mode: 0o700 });
    lock = Deno.openSync(join(folder, "armada.lock"), { create: true, write: true });
  } catch (error) {
    throw new FolderError("unwritable", (error as Error).message.split(/ \(os error|:/)[0]);
  }
  if (lock.tryLockSync(true)) return lock;
  lock.close();
  throw new FolderError("in-use");
}

/** Read-only, because a connection that may write changes the file even by closing. */
function inspect(path: string): void {
  let database: Database | undefined;
  try {
    database = new Database(path, { readOnly: true });
    const format = formatOf(database);
    if (format > MIGRATIONS.length) throw new FolderError("newer", String(format));
    if (format === 0 && database.get("SELECT 1 FROM sqlite_schema")) {
      throw new FolderError("damaged", "it is not an Armada database");
    }
    for (const scope of Deno.statSync(path).size <= FULL_CHECK_BYTES ? ["1"] : VITAL_TABLES) {
      const verdict = database.get<{ quick_check: string }>(`PRAGMA quick_check(${scope})`);
      if (verdict?.quick_check !== "ok") throw new FolderError("damaged", "a page fails its check");
    }
  } catch (error) {
    if (!isStorageError(error)) throw error;
    const unreadable = /unable to open|readonly|disk I\/O|full/.test(error.message);
    throw new FolderError(unreadable ? "unwritable" : "damaged", error.message);
  } finally {
    database?.close();
  }
}

function openForWriting(path: string): Pick<DataFolder, "database" | "backups"> {
  try {
    const database = new Database(path);
    const [backups, format] = [new Backups(database), formatOf(database)];
    if (format > 0 && format < MIGRATIONS.length) backups.beforeUpgrade(format);
    configure(database);
    migrate(database);
    beginWriting(database);
    return { database, backups };
  } catch (error) {
    const fromDisk = isStorageError(error) || /os error/.test(String(error));
    throw fromDisk ? new FolderError("unwritable", (error as Error).message) : error;
  }
}

function configure(database: Database): void {
  // FULL would wait for the disk on every shot; `flushRegularly` waits in the background instead.
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  // A checkpoint does wait for the disk, so it is made rare: once in 16 MB of log.
  database.exec("PRAGMA wal_autocheckpoint = 4000");
}

/** SQLite falls back to read-only without a word: find out now, not at the first shot. */
function beginWriting(database: Database): void {
  database.exec(`PRAGMA user_version = ${formatOf(database)}`);
}
