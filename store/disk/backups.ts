import { existsSync, readFileSync } from "node:fs";
import { basename, isAbsolute, join, resolve } from "node:path";
import type { Contents } from "../../game/data_notice.ts";
import type { Database } from "../database.ts";
import { formatOf, MIGRATIONS } from "../schema.ts";
import { ScrubStore } from "../scrubs.ts";
import { SettingStore } from "../settings.ts";
import {
  carriesOnFrom,
  contentsOf,
  holdsAnybody,
  type Newest,
  newestIn,
  originOf,
  wasUpgraded,
} from "./contents.ts";
import {
  copyWhole,
  inBackground,
  namesIn,
  opening,
  putInPlace,
  removeDatabase,
  removeLogOf,
  type Statement,
  withDraftIn,
} from "./files.ts";

export const DATABASE_FILE = "armada.db";
export const BACKUP_FOLDER = "backups";
export const RESCUE_PREFIX = "Armada-rescued-";

/** In a folder that the data was moved or rescued to, this file holds the old folder's path. */
export const CAME_FROM = "came-from.txt";

const DAYS_KEPT = 5;

const KINDS = [
  ["daily", /^armada-[\d-]+\.db$/],
  ["beforeUpgrade", /^before-upgrade-/],
  ["beforeRestore", /^before-restore-/],
  ["damaged", /^damaged-/],
  ["left", /^armada\.db$/],
] as const;

export interface Backup {
  /** Its file's name, or its whole path if it is not in this data folder. */
  readonly name: string;
  readonly path: string;
  readonly isHere: boolean;
  /** `left` is the database of a folder that the data was rescued to, or moved from. */
  readonly kind: typeof KINDS[number][0] | "other";
  readonly madeAt: number;
  /** Counts the backups of a folder. Their order does not rest on the clock, which may be wrong. */
  readonly serial: number;
  /** Null if it cannot be read. */
  readonly holds: (Contents & { readonly newest: Newest; readonly origin: string | null }) | null;
}

/** Kept among the settings of a backup. */
type Label = Pick<Backup, "madeAt" | "serial">;

/** What backups need of the data folder. */
interface LiveData {
  readonly path: string;
  readonly file: string;
  readonly database: Database;
  readonly changes: number;
  readonly places: { readonly home?: string };
  mustBeWhole(): void;
}

/** The copies of the data that Armada has made. One is dropped only for one that carries on from it. */
export class Backups {
  /** The count of the database's changes at which the newest backup was made. */
  #changesCopied = -1;

  constructor(private readonly folder: LiveData) {}

  get directory(): string {
    return join(this.folder.path, BACKUP_FOLDER);
  }

  get isBehind(): boolean {
    return this.folder.changes !== this.#changesCopied && holdsAnybody(this.folder.database);
  }

  /** The likeliest first, with those in the folders that this data was rescued to or came from. */
  list(): Backup[] {
    return listBackups(this.folder.path, this.folder.places.home, originOf(this.folder.database));
  }

  /** Whether the live data has grown out of this backup, and so lacks nothing of it by accident. */
  isOutgrown({ holds }: Backup): boolean {
    return holds !== null && carriesOnFrom(this.folder.database, holds.newest);
  }

  /** A start with no news must not cost an older day its backup, so a clean stop leaves word. */
  resume(): void {
    const { database } = this.folder;
    const word = database.get("DELETE FROM settings WHERE name = 'backedUp' RETURNING name");
    if (word && this.#outgrownDays().length > 0) this.#changesCopied = this.folder.changes;
  }

  /** To be called last before a clean stop. */
  noteStop(): void {
    if (this.folder.changes !== this.#changesCopied) return;
    new SettingStore(this.folder.database).write({ backedUp: true });
  }

  /** Makes today's anew, and drops those of days that are too long ago. */
  async refresh(now: number): Promise<void> {
    const { changes, file, database } = this.folder;
    const label = this.#labelFor(now);
    await withDraftIn(makeDirectory(this.folder.path), async (draft) => {
      await inBackground({
        file: draft,
        copyOf: file,
        statements: labelling(label),
        check: "quick_check",
      });
      const [stem, [last]] = [`armada-${dayOf(now)}`, this.#outgrownDays()];
      // A scrub that is still due would take the new backup for the old.
      const unscrubbed = new ScrubStore(database).backupsLeft();
      const isTodays = last?.name.startsWith(stem) && !unscrubbed.includes(last.name);
      const path = isTodays ? last!.path : freePath(this.directory, stem, unscrubbed);
      removeLogOf(path);
      putInPlace(draft, path);
    });
    this.#changesCopied = changes;
    for (const { path } of this.#outgrownDays().slice(DAYS_KEPT)) await Deno.remove(path);
  }

  /** Nothing is being served yet, so this one may block. It stays as the older release left it. */
  beforeUpgrade(format: number): void {
    const stem = `before-upgrade-from-format-${format}`;
    const earlier = this.list().find(({ name }) => name === `${stem}.db`);
    const directory = makeDirectory(this.folder.path);
    const path = earlier && this.isOutgrown(earlier) ? earlier.path : freePath(directory, stem);
    // Closed, the database is whole in its one file.
    this.folder.database.switchTo(this.folder.file, () => copyWhole(this.folder.file, path));
  }

  /** This blocks, so that nothing can be added between the copy and the restore. */
  beforeRestore(now: number): void {
    if (!holdsAnybody(this.folder.database)) return;
    const statements = labelling(this.#labelFor(now));
    const unscrubbed = new ScrubStore(this.folder.database).backupsLeft();
    const path = freePath(
      makeDirectory(this.folder.path),
      `before-restore-${dayOf(now)}`,
      unscrubbed,
    );
    this.folder.mustBeWhole();
    copyWhole(this.folder.file, path, (draft) =>
      opening(draft, (copy) => {
        copy.exec("PRAGMA journal_mode = MEMORY");
        for (const [sql, ...values] of statements) copy.run(sql, ...values);
      }));
  }

  /** Scrubs name a folder's own backups without it, so they must be told when the data leaves it. */
  leftBehindIn(path: string): void {
    const scrubs = new ScrubStore(this.folder.database);
    for (const { id, backups } of scrubs.all()) {
      const there = backups?.map((name) => resolve(path, BACKUP_FOLDER, name));
      if (there) scrubs.setBackups(id, [...new Set([...backups!, ...there])]);
    }
  }

  remove(path: string): void {
    if (basename(path) === DATABASE_FILE) assertUnused(path);
    removeDatabase(path);
    this.#changesCopied = -1;
  }

  #outgrownDays(): Backup[] {
    return backupsIn(this.folder.path, true)
      .filter((backup) => backup.kind === "daily" && this.isOutgrown(backup));
  }

  #labelFor(madeAt: number): Label {
    const serials = backupsIn(this.folder.path, true).map(({ serial }) => serial);
    return { madeAt, serial: Math.max(0, ...serials) + 1 };
  }
}

/** A copy of the database for the host to keep, as one file that can stand in for it. */
export async function snapshotOf(
  database: Database,
  now: number,
): Promise<ReadableStream<Uint8Array>> {
  const folder = await Deno.makeTempDir({ prefix: "armada-backup-" });
  try {
    const [file, copyOf] = [join(folder, "copy.db"), database.path ?? undefined];
    // One in memory cannot be opened twice.
    if (!copyOf) await database.copyTo(file);
    await inBackground({ file, copyOf, statements: labelling({ madeAt: now, serial: 0 }) });
    return (await Deno.open(file)).readable;
  } finally {
    // An open file outlives its name, so nothing is left behind if the download is broken off.
    await Deno.remove(folder, { recursive: true }).catch(() => {});
  }
}

/** `origin` is that of the folder's database; undefined if that cannot be read. */
export function listBackups(
  folder: string,
  home?: string,
  origin?: string | null,
): Backup[] {
  const own = backupsIn(folder, true);
  // A restore can change the origin, and the backup from before it has the earlier one.
  const origins = [origin, ...own.map(({ holds }) => holds?.origin)].flatMap((each) => each ?? []);
  const rescues = namesIn(home ?? "").filter((name) => name.startsWith(RESCUE_PREFIX))
    .map((name) => join(home!, name));
  const others = [...new Set([...rescues, cameFrom(folder)])]
    .filter((other) => other !== "" && other !== folder)
    .flatMap((other) => {
      const found = [backupAt(join(other, DATABASE_FILE), false) ?? [], backupsIn(other, false)]
        .flat();
      // Two servers can share a PC, and two PCs a path. Neither may erase what is the other's.
      const isOurs = cameFrom(other) === folder ||
        found.some(({ holds }) => holds?.origin && origins.includes(holds.origin)) ||
        // An older release left no word of whose data it had rescued.
        rescues.includes(other) && cameFrom(other) === "" && origins.some(wasUpgraded);
      return isOurs ? found : [];
    });
  const left = others.filter(({ kind }) => kind === "left").sort(newestFirst);
  return [...left, ...own, ...others.filter(({ kind }) => kind !== "left")];
}

function cameFrom(folder: string): string {
  try {
    const path = readFileSync(join(folder, CAME_FROM), "utf8");
    return isAbsolute(path) ? path : "";
  } catch {
    return "";
  }
}

function backupsIn(folder: string, isHere: boolean): Backup[] {
  const directory = join(folder, BACKUP_FOLDER);
  return namesIn(directory).filter((name) => name.endsWith(".db"))
    .flatMap((name) => backupAt(join(directory, name), isHere) ?? []).sort(newestFirst);
}

function newestFirst(a: Backup, b: Backup): number {
  return b.serial - a.serial || b.madeAt - a.madeAt || b.name.localeCompare(a.name);
}

/** Undefined if there is no such file. */
export function backupAt(path: string, isHere: boolean): Backup | undefined {
  if (!existsSync(path)) return undefined;
  const kind = KINDS.find(([, name]) => name.test(basename(path)))?.[0] ?? "other";
  const madeAt = Deno.statSync(path).mtime?.getTime() ?? 0;
  const unread = {
    name: isHere ? basename(path) : path,
    path,
    isHere,
    kind,
    madeAt,
    serial: 0,
    holds: null,
  } as const;
  // Opening it would write its log into it, and somebody may yet want to repair it.
  if (kind === "damaged") return unread;
  try {
    return opening(path, (database) => {
      if (formatOf(database) > MIGRATIONS.length) return unread;
      const label = kind === "left"
        ? {}
        : new SettingStore(database).read().backup as Partial<Label> | undefined;
      const holds = {
        ...contentsOf(database),
        newest: newestIn(database),
        origin: originOf(database),
      };
      return {
        ...unread,
        madeAt: Number(label?.madeAt) || madeAt,
        serial: Number(label?.serial) || 0,
        holds,
      };
    });
  } catch {
    return unread;
  }
}

/** A log that outlasts our own connection is that of another program, which has the file open. */
export function assertUnused(path: string): void {
  backupAt(path, false);
  if (existsSync(`${path}-wal`)) throw new Deno.errors.Busy("another program is using it");
}

/** A backup must not bring the scrubs back with it: they would meet backups that are newer. */
function labelling(label: Label): Statement[] {
  return [
    ["REPLACE INTO settings VALUES ('backup', ?)", JSON.stringify(label)],
    ["DELETE FROM scrubs"],
  ];
}

/** Not recursive: a data folder that has gone must not seem to be there. */
export function makeDirectory(folder: string): string {
  const directory = join(folder, BACKUP_FOLDER);
  if (!existsSync(directory)) Deno.mkdirSync(directory, { mode: 0o700 });
  return directory;
}

export function freePath(
  directory: string,
  stem: string,
  reserved: readonly string[] = [],
): string {
  for (let count = 1;; count++) {
    const name = `${stem}${count > 1 ? `-${count}` : ""}.db`;
    if (!existsSync(join(directory, name)) && !reserved.includes(name)) {
      return join(directory, name);
    }
  }
}

/** By the local calendar, as the teacher counts days. */
export function dayOf(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
