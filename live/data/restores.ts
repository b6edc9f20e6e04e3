import { basename } from "node:path";
import type { Contents } from "../../game/data_notice.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Database } from "../../store/database.ts";
import { type Backup, backupAt } from "../../store/disk/backups.ts";
import { contentsOf, type Flaw, flawBehind } from "../../store/disk/contents.ts";
import {
  causeOf,
  isDiskError,
  newDraftIn,
  removeDatabase,
  withDraftIn,
} from "../../store/disk/files.ts";
import type { DataFolder } from "../../store/disk/folder.ts";
import { carryOver, draftFrom, flawIn, type Today } from "../../store/disk/restoring.ts";
import type { Services } from "../runtime/services.ts";
import type { Cancel } from "../runtime/time.ts";

/** Some 130,000 matches. Six classes that play every week make about a tenth of that in a year. */
export const MAX_BACKUP_BYTES = 2 ** 30;

/** How long an uploaded file waits for the host to confirm. */
const UPLOAD_KEPT_MS = 30 * 60_000;

interface Surroundings {
  readonly reopen: () => void;
  readonly signEveryoneOut: (database: Database) => void;
  readonly inTurn: <Value>(job: () => Promise<Value>) => Promise<Value>;
  readonly settingsToKeep: () => Record<string, unknown>;
}

const refusalFor = (flaw: Flaw): Refusal => new Refusal(`backup-${flaw}`);

/** Replaces the data with a backup. Nothing changes until the backup has been checked and tried out. */
export class Restores {
  /** From then on this room is closed, and another has the data. */
  isDone = false;
  #upload: { readonly path: string; readonly cancelExpiry: Cancel } | undefined;

  constructor(
    private readonly services: Services,
    private readonly folder: DataFolder,
    private readonly surroundings: Surroundings,
  ) {}

  /** What a restore would replace. */
  get present(): Contents {
    return contentsOf(this.services.store.database);
  }

  /** Keeps a file in place of any earlier one, and gives the name under which it can be restored. */
  async receive(chunks: AsyncIterable<Uint8Array>): Promise<string | Refusal> {
    const path = newDraftIn(this.folder.path);
    try {
      await Deno.writeFile(path, ReadableStream.from(chunks), { mode: 0o600 });
    } catch (error) {
      removeDatabase(path);
      return this.#refusing(error);
    }
    this.dropUpload();
    const cancelExpiry = this.services.time.after(UPLOAD_KEPT_MS, () => this.dropUpload());
    this.#upload = { path, cancelExpiry };
    return basename(path);
  }

  dropUpload(): void {
    this.#upload?.cancelExpiry();
    try {
      if (this.#upload) removeDatabase(this.#upload.path);
    } catch (error) {
      this.services.report(error);
    }
    this.#upload = undefined;
  }

  /** The backup of this name, if it is fit to be restored. */
  examine(name: string): Promise<Backup | Refusal> {
    return this.surroundings.inTurn(() => this.#examine(name)).catch((error) =>
      this.#refusing(error)
    );
  }

  /** `hostSignIn` is asked at the last moment, and gives the one sign-in that stays. */
  restore(name: string, hostSignIn: () => string | undefined): Promise<MaybeRefusal> {
    const { folder } = this;
    const { reopen, signEveryoneOut, inTurn, settingsToKeep } = this.surroundings;
    const today: Today = (read) => read(folder.database);
    return inTurn(async () => {
      // The second half of a double click.
      if (this.isDone) return undefined;
      const backup = await this.#examine(name);
      if (backup instanceof Refusal) return backup;
      return await withDraftIn(folder.path, async (draft) => {
        await draftFrom(backup, draft, today, signEveryoneOut);
        // In one go, so that every action is either in the old data or in the new.
        return await folder.betweenFlushes(() => {
          const host = hostSignIn();
          if (host === undefined) return new Refusal("not-host");
          folder.backups.beforeRestore(this.services.time.wall());
          carryOver(draft, today, host, settingsToKeep());
          folder.replaceWith(draft);
          this.isDone = true;
          reopen();
        });
      });
    }).catch((error) => this.#refusing(error));
  }

  async #examine(name: string): Promise<Backup | Refusal> {
    if (this.isDone) return new Refusal("page-outdated");
    if (name === "") return new Refusal("no-backup-chosen");
    const upload = this.#upload && basename(this.#upload.path) === name ? this.#upload : undefined;
    const path = upload?.path ??
      this.folder.backups.list().find((each) => each.name === name && each.kind !== "damaged")
        ?.path;
    if (!path) return new Refusal("no-such-backup", name);
    const flaw = await flawIn(path);
    const backup = flaw ? undefined : backupAt(path, true);
    if (backup?.holds) return { ...backup, name };
    if (upload) this.dropUpload();
    return refusalFor(flaw ?? "damaged");
  }

  #refusing(error: unknown): Refusal {
    if (!isDiskError(error)) throw error;
    const flaw = flawBehind(error);
    return flaw ? refusalFor(flaw) : new Refusal("disk-refused", causeOf(error));
  }
}
