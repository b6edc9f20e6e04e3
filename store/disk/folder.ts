import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Database, isStorageError, storageError } from "../database.ts";
import { formatOf, migrate, MIGRATIONS } from "../schema.ts";
import { BACKUP_FOLDER, Backups, DATABASE_FILE } from "./backups.ts";
import {
  causeOf,
  isDiskError,
  putInPlace,
  reading,
  removeDraftsIn,
  removeLogOf,
  wipeUnusedSpace,
} from "./files.ts";

/** Checking every page takes time in proportion to the file, and start-up must not. */
const FULL_CHECK_BYTES = 32 * 2 ** 20;

/** In a larger file only these are checked. Damage to an old match is found when it is read. */
const VITAL_TABLES = ["sqlite_schema", "players", "credentials", "settings", "tournaments"];

const FLUSH_EVERY_MS = 1000;

export type FolderProblem = "unwritable" | "in-use" | "newer" | "damaged";

export class FolderError extends Error {
  constructor(readonly problem: FolderProblem, detail = "") {
    super(detail);
  }
}

/** What is known of this machine. */
export interface Places {
  /** The user's home, where the data goes if its own folder vanishes. */
  readonly home?: string;
  /** The file that was started, unless Armada runs from its source. */
  readonly program?: string;
  /** Whether that file is on a removable drive. Only Windows says. */
  readonly isOnStick?: boolean;
  /** In capital letters. */
  readonly networkDrives?: readonly string[];
}

type Report = (error: unknown) => void;

/** Takes sole charge of a data folder, or throws a `FolderError` with the database untouched. */
export function openDataFolder(path: string, report: Report, places: Places = {}): DataFolder {
  const lock = lockFolder(path);
  try {
    if (existsSync(join(path, DATABASE_FILE))) inspect(join(path, DATABASE_FILE));
    return new DataFolder(path, lock, report, places);
  } catch (error) {
    lock[Symbol.dispose]();
    throw isDiskError(error) ? new FolderError("unwritable", causeOf(error)) : error;
  }
}

/** The live database, and the folder that it is in. Either can change while Armada runs. */
export class DataFolder {
  readonly backups: Backups;
  #path: string;
  #lock: Disposable;
  #database: Database;
  #identity = "";
  #connections = 0;
  #stopFlushing = (): void => {};
  #flushing: Promise<void> | undefined;
  /** A start does not wait for it: deleting the draft of a large backup takes longer than the rest. */
  readonly #clearing: Promise<unknown>;

  constructor(
    path: string,
    lock: Disposable,
    private readonly report: Report,
    readonly places: Places,
  ) {
    [this.#path, this.#lock] = [path, lock];
    this.#clearing = Promise.all([path, join(path, BACKUP_FOLDER)].map(removeDraftsIn));
    const database = this.#database = new Database(this.file);
    this.backups = new Backups(this);
    try {
      const format = formatOf(database);
      if (format > 0 && format < MIGRATIONS.length) this.backups.beforeUpgrade(format);
      this.#connected();
      migrate(database);
      this.backups.resume();
      // SQLite falls back to read-only without a word: find out now, not at the first shot.
      database.exec(`PRAGMA user_version = ${formatOf(database)}`);
      this.makeWhole();
    } catch (error) {
      this.#stopFlushing();
      database.close();
      throw error;
    }
  }

  get path(): string {
    return this.#path;
  }

  get file(): string {
    return join(this.#path, DATABASE_FILE);
  }

  get database(): Database {
    return this.#database;
  }

  /** Grows with each row that is written, and with each new connection, which counts from nought. */
  get changes(): number {
    const { rows } = this.#database.get<{ rows: number }>("SELECT total_changes() AS rows")!;
    return this.#connections * 2 ** 32 + rows;
  }

  /** Moves the log into the file, which is then all the data. False while a copy is being read. */
  makeWhole(): boolean {
    return this.#database.get<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)")!.busy === 0;
  }

  /** The same, before the file is copied, closed or replaced. */
  mustBeWhole(): void {
    if (this.#hasVanished()) throw storageError("the database has gone");
    if (!this.makeWhole()) throw storageError("another program is reading the database");
  }

  /** SQLite does not notice that its file was deleted, replaced or unplugged, and writes on into it. */
  async hasVanished(): Promise<boolean> {
    const found = await Promise.all([Deno.stat(this.file), Deno.stat(`${this.file}-wal`)])
      .then(([file]) => identityOf(file), () => "");
    // Looked at again, in case Armada itself has replaced the file meanwhile.
    return found !== this.#identity && this.#hasVanished();
  }

  /** For whatever closes the database: Windows cannot replace a log that is being flushed. */
  async betweenFlushes<Value>(work: () => Value): Promise<Value> {
    await this.#flushing;
    return work();
  }

  /** Overwrites what is left in the file of rows that were deleted. */
  wipe(): void {
    this.mustBeWhole();
    this.#stopFlushing();
    this.#database.switchTo(":memory:", () => {});
    try {
      wipeUnusedSpace(this.file);
    } finally {
      this.#database.switchTo(this.file, () => {});
      this.#connected();
    }
  }

  /**
   * Puts other data in the place of this. The old `database` is left empty and read-only, so that a
   * request that is still under way cannot write what it knew of the old data into the new.
   */
  replaceWith(draft: string): void {
    const old = this.#database;
    this.mustBeWhole();
    this.#stopFlushing();
    old.switchTo(":memory:", () => {});
    try {
      removeLogOf(this.file);
      putInPlace(draft, this.file);
    } catch (error) {
      old.switchTo(this.file, () => {});
      this.#connected();
      throw error;
    }
    migrate(old);
    old.exec("PRAGMA query_only = ON");
    this.#database = new Database(this.file);
    this.#connected();
  }

  /** Carries on in the folder `path`. `arrive` must leave the same data there, whole. */
  async carryOnIn(path: string, arrive: () => void): Promise<void> {
    await this.#flushing;
    // A folder that was deleted and made again has a new lock.
    if (path === this.#path) this.#lock[Symbol.dispose]();
    arrive();
    const lock = lockFolder(path);
    this.#lock[Symbol.dispose]();
    [this.#path, this.#lock] = [path, lock];
    this.#stopFlushing();
    this.#database.switchTo(this.file, () => removeLogOf(this.file));
    this.#connected();
  }

  async close(): Promise<void> {
    await this.#clearing;
    await this.betweenFlushes(() => {
      this.#stopFlushing();
      this.#database.close();
      this.#lock[Symbol.dispose]();
    });
  }

  #hasVanished(): boolean {
    return !existsSync(this.file) || !existsSync(`${this.file}-wal`) ||
      identityOf(Deno.statSync(this.file)) !== this.#identity;
  }

  #connected(): void {
    const database = this.#database;
    // Without these, macOS leaves a flush in the disk's own cache. Other systems ignore them.
    database.exec("PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON");
    // FULL would wait for the disk on every shot; `flushRegularly` waits in the background instead.
    database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
    // A checkpoint does wait for the disk, so during play it is made rare: once in 16 MB of log.
    database.exec("PRAGMA wal_autocheckpoint = 4000");
    // The first read makes the log.
    formatOf(database);
    this.#connections++;
    this.#identity = identityOf(Deno.statSync(this.file));
    this.#flushRegularly();
  }

  /**
   * Forces the write-ahead log to the disk every second, off the main thread, which bounds what a
   * power cut can cost. SQLite holds no lock on this file, so a second handle is safe.
   */
  #flushRegularly(): void {
    const log = Deno.openSync(`${this.file}-wal`, { write: true });
    const timer = setInterval(() => {
      this.#flushing ??= log.syncData().catch(this.report).finally(() =>
        this.#flushing = undefined
      );
    }, FLUSH_EVERY_MS);
    this.#stopFlushing = () => {
      clearInterval(timer);
      log[Symbol.dispose]();
    };
  }
}

function identityOf({ dev, ino }: Deno.FileInfo): string {
  return `${dev} ${ino}`;
}

/** The system drops this lock when the process dies, so a crash leaves nothing to clean up. */
export function lockFolder(folder: string): Disposable {
  let lock: Deno.FsFile;
  try {
    Deno.mkdirSync(folder, { recursive: true, mode: 0o700 });
    lock = Deno.openSync(join(folder, "armada.lock"), { create: true, write: true });
  } catch (error) {
    throw new FolderError("unwritable", causeOf(error as Error));
  }
  const held = new DisposableStack();
  held.use(lock);
  if (!lock.tryLockSync(true)) {
    held.dispose();
    throw new FolderError("in-use");
  }
  // Closing alone would leave it locked for as long as a program that is being started shares it.
  held.defer(() => lock.unlockSync());
  return held;
}

function inspect(path: string): void {
  if (wasPutThereByHand(path)) rmSync(`${path}-wal`, { force: true });
  // A kill can leave this while a new or restored file is given its log, and it stops all reading.
  // It holds nothing but that change of the header, and the file is whole with or without it.
  rmSync(`${path}-journal`, { force: true });
  try {
    reading(path, (database) => {
      const format = formatOf(database);
      if (format > MIGRATIONS.length) throw new FolderError("newer", String(format));
      if (format === 0 && database.get("SELECT 1 FROM sqlite_schema")) {
        throw new FolderError("damaged", "it is not an Armada database");
      }
      for (const scope of Deno.statSync(path).size <= FULL_CHECK_BYTES ? ["1"] : VITAL_TABLES) {
        const verdict = database.get<{ quick_check: string }>(`PRAGMA quick_check(${scope})`);
        if (verdict?.quick_check !== "ok") {
          throw new FolderError("damaged", "a page fails its check");
        }
      }
    });
  } catch (error) {
    if (!isStorageError(error)) throw error;
    const unreadable = /unable to open|readonly|disk I\/O|full|locked/.test(error.message);
    throw new FolderError(unreadable ? "unwritable" : "damaged", error.message);
  }
}

/** A backup's header says that it keeps no log, so a log beside it is another file's, and would ruin it. */
function wasPutThereByHand(path: string): boolean {
  using file = Deno.openSync(path);
  const header = new Uint8Array(20);
  file.readSync(header);
  return header[18] === 1 && header[19] === 1;
}
