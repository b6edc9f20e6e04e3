import { existsSync } from "node:fs";
import { join } from "node:path";
import { carryHostOver, endEveryCredential } from "../access.ts";
import { type Database, storageError } from "../database.ts";
import { GuestPasswordStore } from "../guest_passwords.ts";
import { migrate } from "../schema.ts";
import { fingerprintOf, identityOf, type Scrub, ScrubStore } from "../scrubs.ts";
import { SettingStore } from "../settings.ts";
import { type Backup, DATABASE_FILE, dayOf, freePath, makeDirectory } from "./backups.ts";
import { type Flaw, flawBehind, flawInSchemaOf, originOf } from "./contents.ts";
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

/** Reads from the data that is being replaced. Undefined if that part of it is damaged. */
export type Today = <Value>(read: (database: Database) => Value) => Value | undefined;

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
  today: Today,
  signEveryoneOut: (draft: Database) => void,
): Promise<void> {
  const unlabel = "DELETE FROM settings WHERE name IN ('backup', 'backedUp')";
  await inBackground({ file: draft, copyOf: backup.path, statements: [[unlabel]] });
  for (const { deletion, backups } of scrubsDue(today)) {
    if (!backups?.includes(backup.name)) continue;
    const statements = opening(
      draft,
      (copy) => today((live) => statementsFor(deletion, copy, live)),
    );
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
  today: Today,
  hostSignIn: string | null,
  settings: Record<string, unknown> = {},
): void {
  opening(draft, (restored) => {
    restored.exec(`${AS_A_DRAFT}; DELETE FROM scrubs`);
    endEveryCredential(restored);
    new SettingStore(restored).write(settings);
    for (const { deletion, backups } of scrubsDue(today)) {
      new ScrubStore(restored).add(deletion, backups);
    }
    today((live) => carryHostOver(restored, live, hostSignIn));
    today((live) => carryPinsOver(restored, live));
  });
  flush(draft);
}

function scrubsDue(today: Today): Scrub[] {
  return today((live) => new ScrubStore(live).all()) ?? [];
}

/** A PIN is changed or taken away because somebody else knows it. One waits for a pupil who is off the list. */
function carryPinsOver(restored: Database, today: Database): void {
  const people = today.all<{ id: number; pin: string | null; hash: string | null }>(
    `SELECT id, hash, coalesce(pin,
       (SELECT e.pin FROM enrolments e WHERE e.player_id = players.id ORDER BY e.id DESC)) AS pin
     FROM players LEFT JOIN pupils ON pupils.player_id = id
     LEFT JOIN guest_passwords ON guest_passwords.player_id = id WHERE kind = 'person' AND name <> ''`,
  );
  const guests = new GuestPasswordStore(restored);
  for (const { id, pin, hash } of people) {
    if (!isSamePlayer(id, restored, today)) continue;
    for (const table of pin === null ? [] : ["pupils", "enrolments"]) {
      restored.run(`UPDATE ${table} SET pin = ? WHERE player_id = ? AND pin IS NOT NULL`, pin, id);
    }
    if (hash === null) guests.delete(id);
    else guests.save(id, hash);
  }
}

/** One who is too old for a fingerprint is known by their id in one school's data, or else by name. */
function isSamePlayer(id: number, a: Database, b: Database): boolean {
  return originOf(a) === originOf(b)
    ? fingerprintOf(a, "player", id) === fingerprintOf(b, "player", id)
    : identityOf(a, "player", id).proof === identityOf(b, "player", id).proof;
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
  const today: Today = (read) => {
    try {
      return reading(file, read);
    } catch {
      return undefined;
    }
  };
  await withDraftIn(folder, async (draft) => {
    await draftFrom(backup, draft, today, signEveryoneOut);
    carryOver(draft, today, null);
    copyWhole(file, kept);
    if (existsSync(`${file}-wal`)) copyWhole(`${file}-wal`, `${kept}-wal`);
    removeLogOf(file);
    putInPlace(draft, file);
  });
  return kept;
}
