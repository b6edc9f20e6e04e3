import { existsSync } from "node:fs";
import { join } from "node:path";
import { carryAccessOver } from "../access.ts";
import { type Database, storageError } from "../database.ts";
import { GuestPasswordStore } from "../guest_passwords.ts";
import { migrate } from "../schema.ts";
import { identityOf, ScrubStore } from "../scrubs.ts";
import { SettingStore } from "../settings.ts";
import { type Backup, DATABASE_FILE, dayOf, freePath, makeDirectory } from "./backups.ts";
import { type Flaw, flawBehind, flawInSchemaOf } from "./contents.ts";
import {
  copyWhole,
  flush,
  inBackground,
  isDiskError,
  opening,
  putInPlace,
  reading,
  removeLogOf,
  wipeUnusedSpace,
  withDraftIn,
} from "./files.ts";
import { lockFolder } from "./folder.ts";
import { statementsFor } from "./scrubbing.ts";

/** A draft needs no journal, and is flushed once at the end. */
const AS_A_DRAFT = "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF";

/** Reads every page of a file. Throws only if the disk fails. */
export async function flawIn(path: string): Promise<Flaw | undefined> {
  try {
    const flaw = opening(path, flawInSchemaOf);
    if (!flaw) await inBackground({ file: path, check: "integrity_check" });
    return flaw;
  } catch (error) {
    const flaw = isDiskError(error) && flawBehind(error);
    if (flaw) return flaw;
    throw error;
  }
}

/** Copies a backup to `draft` in today's format, without what should have been scrubbed from it. */
export async function draftFrom(
  backup: Backup,
  draft: string,
  today: Database | null,
  signEveryoneOut: (draft: Database) => void,
): Promise<void> {
  const unlabel = "DELETE FROM settings WHERE name IN ('backup', 'backedUp')";
  await inBackground({ file: draft, copyOf: backup.path, statements: [[unlabel]] });
  for (const { deletion, backups } of today ? new ScrubStore(today).all() : []) {
    if (!backups?.includes(backup.name)) continue;
    const statements = opening(draft, (copy) => statementsFor(deletion, copy, today!));
    await inBackground({ file: draft, statements });
    wipeUnusedSpace(draft);
  }
  opening(draft, (restored) => {
    restored.exec(AS_A_DRAFT);
    try {
      migrate(restored);
      signEveryoneOut(restored);
    } catch (error) {
      // Sound pages can hold rows that make no sense.
      throw isDiskError(error) ? error : storageError(`a row is malformed (${error})`);
    }
  });
}

/** Gives a draft what must not go back in time: who may sign in, and the scrubs that are due. */
export function carryOver(
  draft: string,
  today: Database | null,
  hostSignIn: string | null,
  settings: Record<string, unknown> = {},
): void {
  opening(draft, (restored) => {
    restored.exec(`${AS_A_DRAFT}; DELETE FROM scrubs`);
    carryAccessOver(restored, today, hostSignIn);
    new SettingStore(restored).write(settings);
    if (!today) return;
    for (const { deletion, backups } of new ScrubStore(today).all()) {
      new ScrubStore(restored).add(deletion, backups);
    }
    carryPinsOver(restored, today);
  });
  flush(draft);
}

/** A PIN is changed or taken away because somebody else knows it. */
function carryPinsOver(restored: Database, today: Database): void {
  const people = today.all<{ id: number; pin: string | null; hash: string | null }>(
    `SELECT id, pin, hash FROM players LEFT JOIN pupils ON pupils.player_id = id
     LEFT JOIN guest_passwords ON guest_passwords.player_id = id WHERE kind = 'person' AND name <> ''`,
  );
  const guests = new GuestPasswordStore(restored);
  for (const { id, pin, hash } of people) {
    if (identityOf(today, "player", id).proof !== identityOf(restored, "player", id).proof) {
      continue;
    }
    if (pin !== null) restored.run("UPDATE pupils SET pin = ? WHERE player_id = ?", pin, id);
    if (hash === null) guests.delete(id);
    else guests.save(id, hash);
  }
}

/** For a folder that cannot be opened. The damaged file is kept, and its new path returned. */
export async function restoreOverDamaged(
  folder: string,
  backup: Backup,
  now: number,
  signEveryoneOut: (draft: Database) => void,
): Promise<string> {
  using _lock = lockFolder(folder);
  const file = join(folder, DATABASE_FILE);
  const kept = freePath(makeDirectory(folder), `damaged-${dayOf(now)}`);
  await withDraftIn(folder, async (draft) => {
    await draftFrom(backup, draft, null, signEveryoneOut);
    try {
      reading(file, (damaged) => carryOver(draft, damaged, null));
    } catch {
      // Today's password is lost with the rest, and the terminal's code is the way in.
      carryOver(draft, null, null);
    }
    copyWhole(file, kept);
    if (existsSync(`${file}-wal`)) copyWhole(`${file}-wal`, `${kept}-wal`);
    removeLogOf(file);
    putInPlace(draft, file);
  });
  return kept;
}
