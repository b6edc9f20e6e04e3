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

  /** True if it has found something new to tell. */
  async check(): Promise<boolean> {
    const [path, known] = [this.#path, this.#identity];
    const found = await Promise.all([Deno.stat(path), Deno.stat(`${path}-wal`)])
      .then(([file]) => identityOf(file), () => "");
    // Another check may have dealt with it meanwhile.
    if (found === known || known !== this.#identity) return false;
    this.mishap = this.#rescue(dirname(path));
    this.#identity = this.mishap.outcome === "unsaved"
      ? found
      : identityOf(Deno.statSync(this.#path));
    return true;
  }

  /** Nothing is awaited, so that no move falls between the copy and the switch to it. */
  #rescue(home: string): Mishap {
    // Somebody else's file is left alone, and a stick that has gone has no folder to go back to.
    const canReturn = !existsSync(this.#path) && existsSync(dirname(home));
    for (const folderFor of canReturn ? [() => home, this.makeRefuge] : [this.makeRefuge]) {
      try {
        const folder = folderFor();
        this.#moveTo(folder);
        return { outcome: folder === home ? "restored" : "moved", folder };
      } catch {
        continue;
      }
    }
    // Better to refuse every move than to take one and lose it.
    this.data.database.exec("PRAGMA query_only = ON");
    return { outcome: "unsaved", folder: home };
  }

  #moveTo(folder: string): void {
    const draft = join(folder, `${DATABASE_FILE}.part`);
    Deno.mkdirSync(folder, { recursive: true, mode: 0o700 });
    rmSync(draft, { force: true });
    this.data.database.exec("PRAGMA query_only = OFF");
    this.data.database.copyTo(draft);
    flush(draft);
    this.data.adopt(draft);
  }
}

function identityOf({ dev, ino }: Deno.FileInfo): string {
  return `${dev} ${ino}`;
}
