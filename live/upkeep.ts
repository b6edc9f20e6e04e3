import type { Backups } from "../store/backups.ts";
import type { Mishap, Safekeeping } from "../store/safekeeping.ts";
import { snapshotOf } from "../store/snapshot.ts";
import { repeat } from "./runtime/repeat.ts";
import type { Services } from "./runtime/services.ts";
import type { Cancel } from "./runtime/time.ts";

const CHECK_MS = 1000;
const BACK_UP_MS = 10 * 60_000;

/** What a database on a disk has, and one in memory has not. */
export interface Disk {
  readonly backups: Backups;
  readonly safekeeping: Safekeeping;
  /** Tells the host at the terminal. */
  readonly warn: (mishap: Mishap) => void;
}

/** Looks after the data while the room is open: its backups, and its still being there. */
export class Upkeep {
  readonly #cancels: readonly Cancel[];

  constructor(private readonly services: Services, private readonly disk: Disk | undefined) {
    this.#cancels = !disk ? [] : [
      repeat(services, CHECK_MS, () => void this.check().catch(services.report)),
      repeat(services, BACK_UP_MS, () => void this.backUp()),
      services.hub.on(["erased"], () => {
        disk.backups.erase();
        void this.backUp();
      }),
    ];
  }

  get mishap(): Mishap | null {
    return this.disk?.safekeeping.mishap ?? null;
  }

  async check(): Promise<void> {
    await this.disk?.safekeeping.check((mishap) => {
      this.disk!.warn(mishap);
      this.services.announce("settings");
    });
  }

  async backUp(): Promise<void> {
    if (!this.disk) return;
    const today = new Date(this.services.time.wall()).toISOString().slice(0, 10);
    await this.#copying(this.disk.backups.refresh(today)).catch(this.services.report);
  }

  download(): Promise<ReadableStream<Uint8Array>> {
    return this.#copying(snapshotOf(this.services.store.database));
  }

  stop(): void {
    for (const cancel of this.#cancels) cancel();
  }

  /** While a copy is being read, the log cannot be emptied of what was erased meanwhile. */
  #copying<Value>(copy: Promise<Value>): Promise<Value> {
    let erased = false;
    const cancel = this.services.hub.on(["erased", "chat-cleared"], () => erased = true);
    return copy.finally(() => {
      cancel();
      if (erased) this.services.scrub();
    });
  }
}
