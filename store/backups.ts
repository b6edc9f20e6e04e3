import { existsSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Database } from "./database.ts";
import { copyInBackground } from "./snapshot.ts";

export const BACKUP_FOLDER = "backups";

const DAYS_KEPT = 5;
const DAILY = /^armada-[\d-]+\.db$/;

/** A copy has this ending until it is whole. */
const DRAFT = ".part";

/** The automatic backups beside a database: one for each of its last days, and one for each upgrade. */
export class Backups {
  #latest: Promise<unknown> = Promise.resolve();
  #changesCopied = 0;
  #erasures = 0;

  constructor(private readonly database: Database) {}

  get #folder(): string {
    return join(dirname(this.database.path!), BACKUP_FOLDER);
  }

  /** Nothing is being served yet, so this one may block. */
  beforeUpgrade(format: number): void {
    const path = this.#prepare(`before-upgrade-from-format-${format}.db`);
    // Closed, the database is whole in its one file.
    const from = this.database.path!;
    this.database.switchTo(from, () => Deno.copyFileSync(from, path + DRAFT));
    flush(path + DRAFT);
    Deno.renameSync(path + DRAFT, path);
  }

  /** Makes today's anew, if anything has changed. One is made at a time. */
  refresh(today: string): Promise<void> {
    const done = this.#latest.then(() => this.#copy(`armada-${today}.db`));
    this.#latest = done.catch(() => {});
    return done;
  }

  /** Deletes them all. One that is being made is thrown away when it is done. */
  erase(): void {
    this.#erasures++;
    this.#changesCopied = -1;
    for (const name of this.#names().filter((name) => name.endsWith(".db"))) {
      Deno.removeSync(join(this.#folder, name));
    }
  }

  async #copy(name: string): Promise<void> {
    const { changes } = this.database.get<{ changes: number }>(
      "SELECT total_changes() AS changes",
    )!;
    if (changes === this.#changesCopied) return;
    const [path, erasures] = [this.#prepare(name), this.#erasures];
    try {
      await copyInBackground(this.database, path + DRAFT);
      using draft = await Deno.open(path + DRAFT, { write: true });
      await draft.syncData();
      if (erasures !== this.#erasures) return;
      Deno.renameSync(path + DRAFT, path);
      this.#changesCopied = changes;
    } finally {
      await Deno.remove(path + DRAFT).catch(() => {});
    }
    const old = this.#names().filter((each) => DAILY.test(each)).sort().slice(0, -DAYS_KEPT);
    for (const each of old) await Deno.remove(join(this.#folder, each));
  }

  /** Clears away the drafts of a server that was killed. */
  #prepare(name: string): string {
    // Not recursive: a data folder that has gone must not seem to be there.
    if (!existsSync(this.#folder)) Deno.mkdirSync(this.#folder, { mode: 0o700 });
    for (const each of this.#names()) if (each.includes(DRAFT)) rmSync(join(this.#folder, each));
    return join(this.#folder, name);
  }

  #names(): string[] {
    return existsSync(this.#folder) ? readdirSync(this.#folder) : [];
  }
}

export function flush(path: string): void {
  using file = Deno.openSync(path, { write: true });
  file.syncDataSync();
}
