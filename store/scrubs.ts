import { hash } from "node:crypto";
import type { ClassId, PlayerId } from "../game/player.ts";
import type { Database } from "./database.ts";
import { formatOf } from "./schema.ts";

type Subject = "player" | "class";

/** Tells a player or a class in a backup from another one that was given the same id. */
export interface Identity {
  readonly id: number;
  /** Its fingerprint, or the hash of its name if it is too old to have one. */
  readonly proof: string;
}

/** How a proof begins that is no fingerprint. */
const BY_NAME = "name:";

/** Something that the host has deleted, in terms that name nobody. */
export type Deletion =
  | { readonly of: "everything" }
  | { readonly of: "class"; readonly schoolClass: Identity; readonly members: readonly Identity[] }
  | { readonly of: "chat"; readonly messages: readonly (readonly [id: number, at: number])[] }
  | { readonly of: "name"; readonly player: Identity };

export interface Scrub {
  readonly id: number;
  readonly deletion: Deletion;
  /** The names of the backups that may still hold it; null until they have been listed. */
  readonly backups: readonly string[] | null;
}

export function fingerprintOf(database: Database, subject: Subject, id: number): string | null {
  if (formatOf(database) < 3) return null;
  const sql = "SELECT fingerprint FROM fingerprints WHERE subject = ? AND id = ?";
  return database.get<{ fingerprint: string }>(sql, subject, id)?.fingerprint ?? null;
}

/** In a database of any format that has this subject. The proof is empty if there is no such row. */
export function identityOf(database: Database, subject: Subject, id: number): Identity {
  const table = subject === "class" ? "classes" : "players";
  const row = database.get<{ name: string }>(`SELECT name FROM ${table} WHERE id = ?`, id);
  const proof = row && (fingerprintOf(database, subject, id) ?? BY_NAME + hash("sha256", row.name));
  return { id, proof: proof ?? "" };
}

/**
 * The deletions that backups have yet to follow. Each is noted in the transaction that deletes, so
 * that no kill can lose it. A class or a name must be noted while it is still there.
 */
export class ScrubStore {
  constructor(private readonly database: Database) {}

  ofEverything(): void {
    this.add({ of: "everything" });
  }

  ofClass(id: ClassId): void {
    const { database } = this;
    const schoolClass = identityOf(database, "class", id);
    // A class with no fingerprint may have had another name then, and is known by its pupils too.
    const members = !schoolClass.proof.startsWith(BY_NAME)
      ? []
      : database.all<{ id: PlayerId }>("SELECT id FROM players WHERE class_id = ?", id)
        .map((member) => identityOf(database, "player", member.id));
    this.add({ of: "class", schoolClass, members });
  }

  ofChat(messages: readonly { id: number; at: number }[]): void {
    this.add({ of: "chat", messages: messages.map(({ id, at }) => [id, at]) });
  }

  ofName(id: PlayerId): void {
    this.add({ of: "name", player: identityOf(this.database, "player", id) });
  }

  add(deletion: Deletion, backups: Scrub["backups"] = null): void {
    const sql = "INSERT INTO scrubs (deletion, backups) VALUES (?, ?)";
    this.database.run(sql, JSON.stringify(deletion), backups && JSON.stringify(backups));
  }

  /** Whether there is one that has not been tried yet. */
  get hasNew(): boolean {
    return this.database.get("SELECT 1 FROM scrubs WHERE backups IS NULL") !== undefined;
  }

  /** Oldest first. */
  all(): Scrub[] {
    const sql = "SELECT id, deletion, coalesce(backups, 'null') AS backups FROM scrubs ORDER BY id";
    return this.database.all<{ id: number; deletion: string; backups: string }>(sql)
      .map(({ id, deletion, backups }) => ({
        id,
        deletion: JSON.parse(deletion),
        backups: JSON.parse(backups),
      }));
  }

  /** The names of all backups that some scrub has yet to reach. */
  backupsLeft(): string[] {
    const sql = "SELECT DISTINCT value AS name FROM scrubs, json_each(backups)";
    return this.database.all<{ name: string }>(sql).map(({ name }) => name);
  }

  /** With none left, the scrub is forgotten. */
  setBackups(id: number, names: readonly string[]): void {
    if (names.length === 0) this.database.run("DELETE FROM scrubs WHERE id = ?", id);
    else this.database.run("UPDATE scrubs SET backups = ? WHERE id = ?", JSON.stringify(names), id);
  }
}
