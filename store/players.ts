import { firstEmblem } from "../game/career/emblems.ts";
import type { ClassId, Player, PlayerId, PlayerKind } from "../game/player.ts";
import { FIRST_RATING } from "../game/rating.ts";
import type { Database } from "./database.ts";

interface Row extends Omit<Player, "signedIn" | "muted" | "removed" | "classId" | "nameFixed"> {
  readonly name_key: string | null;
  readonly muted: number;
  readonly removed: number;
  readonly class_id: ClassId | null;
  readonly name_fixed: number;
}

function fromRow({ name_key, muted, removed, class_id, name_fixed, ...rest }: Row): Player {
  return {
    ...rest,
    signedIn: name_key !== null,
    muted: muted === 1,
    removed: removed === 1,
    classId: class_id,
    nameFixed: name_fixed === 1,
    emblem: rest.emblem ?? firstEmblem(rest.id),
  };
}

export class PlayerStore {
  constructor(private readonly database: Database) {}

  /** The player is not yet signed in. */
  add(kind: PlayerKind, name: string, classId: ClassId | null): PlayerId {
    const sql = "INSERT INTO players (kind, name, class_id, rating) VALUES (?, ?, ?, ?)";
    return this.database.run(sql, kind, name, classId, FIRST_RATING);
  }

  byId(id: PlayerId): Player | undefined {
    return this.#select("WHERE id = ?", id)[0];
  }

  byNameKey(nameKey: string): Player | undefined {
    return this.#select("WHERE name_key = ?", nameKey)[0];
  }

  byCredential(hash: string): Player | undefined {
    return this.#select("WHERE id = (SELECT player_id FROM credentials WHERE hash = ?)", hash)[0];
  }

  computer(level: string): Player | undefined {
    return this.#select("WHERE kind = 'computer' AND name = ? LIMIT 1", level)[0];
  }

  signedIn(): Player[] {
    return this.#select("WHERE name_key IS NOT NULL ORDER BY name_key");
  }

  /** Everyone who is signed in to this class, or could be again without saying who they are. */
  withAWayIn(classId: ClassId | null): Player[] {
    return this.#select(
      `WHERE class_id IS ? AND kind <> 'computer'
        AND (name_key IS NOT NULL OR id IN (SELECT player_id FROM credentials))`,
      classId,
    );
  }

  /** Whoever has a key is signed in, and holds that name. */
  setName(id: PlayerId, name: string, nameKey: string | null): void {
    this.database.run("UPDATE players SET name = ?, name_key = ? WHERE id = ?", name, nameKey, id);
  }

  setFlag(id: PlayerId, flag: "muted" | "removed" | "name_fixed", on: boolean): void {
    this.database.run(`UPDATE players SET ${flag} = ? WHERE id = ?`, Number(on), id);
  }

  setLanguage(id: PlayerId, language: string): void {
    this.database.run("UPDATE players SET language = ? WHERE id = ?", language, id);
  }

  /** A player has one credential at a time: a new one revokes the last. */
  setCredential(id: PlayerId, hash: string): void {
    this.#revoke(id);
    this.database.run("INSERT INTO credentials (hash, player_id) VALUES (?, ?)", hash, id);
  }

  credentialOf(id: PlayerId): string | undefined {
    const sql = "SELECT hash FROM credentials WHERE player_id = ?";
    return this.database.get<{ hash: string }>(sql, id)?.hash;
  }

  signOut(id: PlayerId): void {
    this.#revoke(id);
    this.database.run("UPDATE players SET name_key = NULL WHERE id = ?", id);
  }

  #revoke(id: PlayerId): void {
    this.database.run("DELETE FROM credentials WHERE player_id = ?", id);
  }

  #select(clause: string, ...values: (string | number | null)[]): Player[] {
    return this.database.all<Row>(`SELECT * FROM players ${clause}`, ...values).map(fromRow);
  }
}
