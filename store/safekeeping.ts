import { existsSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { flush } from "./backups.ts";
import { DATABASE_FILE, type DataFolder } from "./folder.ts";

/** What became of the data after its file had gone. */
export interface Mishap {
  readonly outcome: "restored" | "moved" | "unsaved";
  /** Where it is now, or where it was if it could not be saved. */
  readonly folder: string;
}

/**
 * Notices that the database's file has been deleted, replaced or unplugged. SQLite does not, and
 * writes on into a file with no name. What it can still read of that is all that can be saved.
 */
export class Safekeeping {
  mishap: Mishap | null = null;
  #identity: string;
  #checking: Promise<void> | undefined;

  constructor(
    private readonly data: DataFolder,
    /** Makes a new folder on another disk. */
    private readonly makeRefuge: () => string,
  ) {
    this.#identity = identityOf(Deno.statSync(this.#path));
  }

  get #path(): string {
    return this.data.database.path!;
  }

  /** Calls `tell` if it finds something new. Asked again meanwhile, it joins the check under way. */
  check(tell: (mishap: Mishap) => void): Promise<void> {
    return this.#checking ??= this.#check(tell).finally(() => this.#checking = undefined);
  }

  async #check(tell: (mishap: Mishap) => void): Promise<void> {
    const found = await this.#identify();
    if (found === this.#identity) return;
    // Better to refuse a move than to take it and lose it. The new connection may write again.
    this.data.database.exec("PRAGMA query_only = ON");
    this.mishap = await this.#rescue(dirname(this.#path));
    this.#identity = this.mishap.outcome === "unsaved" ? found : await this.#identify();
    tell(this.mishap);
  }

  #identify(): Promise<string> {
    return Promise.all([Deno.stat(this.#path), Deno.stat(`${this.#path}-wal`)])
      .then(([file]) => identityOf(file), () => "");
  }

  async #rescue(home: string): Promise<Mishap> {
    // Somebody else's file is left alone, and a stick that has gone has no folder to go back to.
    const canReturn = !existsSync(this.#path) && existsSync(dirname(home));
    for (const folderFor of canReturn ? [() => home, this.makeRefuge] : [this.makeRefuge]) {
      try {
        const folder = folderFor();
        await this.#moveTo(folder);
        return { outcome: folder === home ? "restored" : "moved", folder };
      } catch {
        continue;
      }
    }
    return { outcome: "unsaved", folder: home };
  }

  async #moveTo(folder: string): Promise<void> {
    const draft = join(folder, `${DATABASE_FILE}.part`);
    Deno.mkdirSync(folder, { recursive: true, mode: 0o700 });
    rmSync(draft, { force: true });
    await this.data.database.copyTo(draft);
    flush(draft);
    this.data.adopt(draft);
  }
}

function identityOf({ dev, ino }: Deno.FileInfo): string {
  return `${dev} ${ino}`;
}
