import type { Rescue } from "../../game/data_notice.ts";
import { isStorageError } from "../../store/database.ts";
import type { DataFolder } from "../../store/disk/folder.ts";
import { rescue } from "../../store/disk/places.ts";
import type { Time } from "../runtime/time.ts";

/** Making the file whole waits for the disk, so it is done only once nothing has changed for this long. */
const QUIET_MS = 3000;

/** Keeps the database's file whole, and notices when it has gone or cannot be written. */
export class DiskWatch {
  /** What became of the data, if its file has gone during this run. */
  rescue: Rescue | null = null;
  #seen: { readonly changes: number; readonly at: number };
  #changesInFile = -1;
  #changesAtFailure: number | null = null;
  #checking: Promise<void> | undefined;

  constructor(
    private readonly folder: DataFolder,
    private readonly time: Time,
    private readonly warn: (rescue: Rescue) => void,
  ) {
    this.#seen = { changes: -1, at: time.monotonic() };
  }

  /** From a write that fails until a later one has reached the file. */
  get isFailing(): boolean {
    return this.#changesAtFailure !== null;
  }

  get isLost(): boolean {
    return this.rescue?.kind === "lost";
  }

  noteFailure(error: unknown): void {
    if (isStorageError(error)) this.#changesAtFailure = this.folder.changes;
  }

  keepWhole(): void {
    const [{ changes }, now] = [this.folder, this.time.monotonic()];
    if (changes !== this.#seen.changes) this.#seen = { changes, at: now };
    if (changes === this.#changesInFile || now - this.#seen.at < QUIET_MS || this.isLost) return;
    if (!this.folder.makeWhole()) return;
    this.#changesInFile = changes;
    if (changes !== this.#changesAtFailure) this.#changesAtFailure = null;
  }

  /** Asked again meanwhile, it joins the check under way. */
  check(): Promise<void> {
    return this.#checking ??= this.#check().finally(() => this.#checking = undefined);
  }

  async #check(): Promise<void> {
    if (this.isLost || !await this.folder.hasVanished()) return;
    // Better to refuse a move than to take it and lose it. The new connection may write again.
    this.folder.database.exec("PRAGMA query_only = ON");
    this.rescue = await rescue(this.folder);
    this.warn(this.rescue);
  }
}
