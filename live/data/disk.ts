import { basename, dirname, resolve } from "node:path";
import type { DataNotice, Rescue } from "../../game/data_notice.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Database } from "../../store/database.ts";
import type { Backup } from "../../store/disk/backups.ts";
import { causeOf, isDiskError, opening } from "../../store/disk/files.ts";
import type { DataFolder } from "../../store/disk/folder.ts";
import { moveTo, parsePlace, PORTABLE_FOLDER, problemWithMoveTo } from "../../store/disk/places.ts";
import { scrubBackups } from "../../store/disk/scrubbing.ts";
import { SettingStore } from "../../store/settings.ts";
import { repeat } from "../runtime/repeat.ts";
import type { Services } from "../runtime/services.ts";
import type { Cancel } from "../runtime/time.ts";
import { DiskWatch } from "./disk_watch.ts";
import { Restores } from "./restores.ts";

const CHECK_MS = 1000;
const BACK_UP_MS = 10 * 60_000;
const RETRY_MS = 60_000;

/** What a room needs if its database is on a disk, and not in memory. */
export interface DiskOptions {
  readonly folder: DataFolder;
  /** Tells the host at the terminal. */
  readonly warn: (rescue: Rescue) => void;
  /** After a restore: must close this room, and open another on the folder's new database. */
  readonly reopen: () => void;
}

/** What the host has told Armada about this PC. It stays through a restore. */
interface Answers {
  /** That the PC is not wiped at restart. */
  readonly pcKeepsFiles?: boolean;
  /** That the data shall not go to the stick that Armada runs from. */
  readonly staysOffStick?: boolean;
  /** In the copy that a move has left behind: where the data went. */
  readonly wentTo?: string;
  /** The backups that need not be offered again. */
  readonly declined?: readonly string[];
}

export const ANSWERS = ["pc-keeps-files", "stay-off-stick", "decline-backups"] as const;

/** Looks after the data while the room is open, and knows what the host must be told about it. */
export class Disk {
  readonly watch: DiskWatch;
  readonly restores: Restores;
  readonly #folder: DataFolder;
  readonly #stopTicking: Cancel;
  #lastJob: Promise<unknown> = Promise.resolve();
  #jobs = 0;
  #backUpAt = 0;
  #scrubAgainAt = 0;
  #backupFailure: string | null = null;
  #movedTo: string | null = null;
  #answers: Answers;
  /** The backups that hold something that the live data lacks, as last looked at. */
  #notOutgrown: Backup[] = [];
  #noticesTold = "";

  constructor(
    private readonly services: Services,
    options: DiskOptions,
    signEveryoneOut: (database: Database) => void,
  ) {
    this.#folder = options.folder;
    this.#answers = services.store.settings.read().aboutThisPc ?? {};
    this.watch = new DiskWatch(options.folder, services.time, (rescue) => {
      this.#backUpAt = 0;
      options.warn(rescue);
    });
    this.restores = new Restores(services, options.folder, {
      reopen: options.reopen,
      signEveryoneOut,
      inTurn: (job) => this.#inTurn(job),
      settingsToKeep: () => ({ aboutThisPc: { ...this.#answers, declined: this.#allNames() } }),
    });
    this.#lookAtBackups();
    this.#stopTicking = repeat(
      services,
      CHECK_MS,
      () => void this.watch.check().catch(services.report),
      () => this.watch.keepWhole(),
      () => this.#startWhatIsDue(),
      () => this.#tellOfNotices(),
    );
  }

  get path(): string {
    return this.#folder.path;
  }

  /** Whether the data is beside the program, and goes where that goes. */
  get isPortable(): boolean {
    return basename(this.path) === PORTABLE_FOLDER;
  }

  /** The folder of the program, if that is on a stick. */
  get stick(): string | null {
    const { program, isOnStick } = this.#folder.places;
    return program && isOnStick ? dirname(program) : null;
  }

  backups(): Backup[] {
    return this.#folder.backups.list();
  }

  /** The names of the backups that still hold something that the host has deleted. */
  unscrubbed(): string[] {
    return this.services.store.scrubs.backupsLeft();
  }

  /** The most urgent first. This is cheap: the console asks whenever it is drawn. */
  notices(): DataNotice[] {
    const { watch, path: folder, stick } = this;
    const { pcKeepsFiles, staysOffStick, declined, wentTo } = this.#answers;
    const unscrubbed = this.unscrubbed().length;
    const offer = this.#notOutgrown.find(({ name }) => !declined?.includes(name));
    const asksStick = !this.isPortable && stick !== null && !staysOffStick;
    const asksWiped = !this.isPortable && !asksStick && !pcKeepsFiles &&
      this.services.store.classes.all().length > 0;
    const notices: (DataNotice | false | null | undefined)[] = [
      watch.rescue,
      watch.isFailing && !watch.isLost && { kind: "cannotSave", folder },
      this.#backupFailure !== null && { kind: "noBackup", folder, cause: this.#backupFailure },
      unscrubbed > 0 && { kind: "unscrubbed", count: unscrubbed },
      offer && { kind: "offer", backup: offer.name, madeAt: offer.madeAt, holds: offer.holds! },
      this.#movedTo !== null && { kind: "moved", folder: this.#movedTo },
      wentTo !== undefined && !this.isPortable && { kind: "oldCopy", folder: wentTo },
      asksStick && { kind: "askStick", place: stick },
      asksWiped && { kind: "askWiped" },
    ];
    return notices.filter((notice) => !!notice);
  }

  answer(answer: typeof ANSWERS[number]): void {
    const given: Answers = answer === "decline-backups"
      ? { declined: this.#allNames() }
      : answer === "pc-keeps-files"
      ? { pcKeepsFiles: true }
      : { staysOffStick: true, wentTo: undefined };
    const aboutThisPc = { ...this.#answers, ...given };
    this.services.commit((change) => {
      this.services.store.settings.write({ aboutThisPc });
      change.remember(() => this.#answers = aboutThisPc);
      change.tell("settings");
    });
  }

  /** Makes today's backup anew, if anything has changed. */
  backUp(): Promise<void> {
    return this.#inTurn(async () => {
      const { backups } = this.#folder;
      const { time, report, store } = this.services;
      if (this.restores.isDone || this.watch.isLost || !backups.isBehind) return;
      try {
        // Or the new backup would be taken for one from before the deleting.
        if (store.scrubs.hasNew) await this.#scrub();
        await backups.refresh(time.wall());
        this.#backupFailure = null;
        this.#backUpAt = time.monotonic() + BACK_UP_MS;
      } catch (error) {
        this.#backupFailure = causeOf(error as Error);
        this.#backUpAt = time.monotonic() + RETRY_MS;
        report(isDiskError(error) ? `A backup failed (${this.#backupFailure}).` : error);
      }
    });
  }

  get hasNewScrub(): boolean {
    return this.services.store.scrubs.hasNew;
  }

  /** Deletes from the backups what the host has deleted here. What fails is left in `unscrubbed`. */
  scrub(): Promise<void> {
    return this.#inTurn(() => this.#scrub()).catch(this.services.report);
  }

  /** A backup that cannot be reached any more is only given up. */
  remove(name: string): Promise<MaybeRefusal> {
    return this.#asked(() => {
      const { backups } = this.#folder;
      const { commit, store } = this.services;
      if (![...this.#allNames(), ...this.unscrubbed()].includes(name)) {
        return new Refusal("no-such-backup", name);
      }
      backups.remove(resolve(backups.directory, name));
      commit(() => {
        for (const { id, backups } of store.scrubs.all()) {
          if (backups) store.scrubs.setBackups(id, backups.filter((each) => each !== name));
        }
      });
      this.#lookAtBackups();
    });
  }

  /** Copies the program and the data to a folder or a drive, and carries on there. */
  move(typed: string): Promise<MaybeRefusal> {
    return this.#asked(async () => {
      const place = parsePlace(typed);
      // The second half of a double click.
      if (place === this.#movedTo) return;
      const problem = problemWithMoveTo(place, this.#folder.places);
      if (problem) return new Refusal(problem, place);
      await this.#scrub();
      const { file } = this.#folder;
      await moveTo(this.#folder, place);
      this.#movedTo = place;
      try {
        const aboutThisPc: Answers = { ...this.#answers, wentTo: place };
        opening(file, (old) => new SettingStore(old).write({ aboutThisPc }));
      } catch (error) {
        // The move has happened, so it must not be answered with a refusal.
        this.services.report(causeOf(error as Error));
      }
    });
  }

  stop(): void {
    this.#stopTicking();
    this.restores.dropUpload();
  }

  /** Before Armada stops. The file comes first, because a closing window leaves only seconds. */
  async finish(): Promise<void> {
    if (this.watch.isLost) return;
    this.#folder.makeWhole();
    await this.backUp();
    this.#folder.backups.noteStop();
  }

  /** One job on the files at a time. */
  #inTurn<Value>(job: () => Value | Promise<Value>): Promise<Value> {
    this.#jobs++;
    const done = this.#lastJob.then(job).finally(() => this.#jobs--);
    this.#lastJob = done.catch(() => {});
    return done;
  }

  #asked(job: () => MaybeRefusal | Promise<MaybeRefusal>): Promise<MaybeRefusal> {
    return this.#inTurn(() => this.restores.isDone ? new Refusal("page-outdated") : job())
      .catch((error) => {
        if (!isDiskError(error)) throw error;
        return new Refusal("disk-refused", causeOf(error));
      });
  }

  async #scrub(): Promise<void> {
    if (this.restores.isDone || this.watch.isLost) return;
    this.#scrubAgainAt = this.services.time.monotonic() + RETRY_MS;
    if (this.hasNewScrub) this.restores.dropUpload();
    await scrubBackups(this.#folder);
    this.#lookAtBackups();
  }

  #startWhatIsDue(): void {
    if (this.#jobs > 0) return;
    const now = this.services.time.monotonic();
    if (this.hasNewScrub || now >= this.#scrubAgainAt && this.unscrubbed().length > 0) {
      void this.scrub();
    }
    if (now >= this.#backUpAt) void this.backUp();
  }

  #tellOfNotices(): void {
    const notices = JSON.stringify(this.notices());
    if (notices !== this.#noticesTold) this.services.announce("settings");
    this.#noticesTold = notices;
  }

  #allNames(): string[] {
    return this.backups().map(({ name }) => name);
  }

  #lookAtBackups(): void {
    this.#notOutgrown = this.backups()
      .filter((backup) => backup.holds?.players && !this.#folder.backups.isOutgrown(backup));
  }
}
