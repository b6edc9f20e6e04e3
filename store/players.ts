import type { Verdict } from "../game/outcome.ts";
import type { Player, PlayerId, PlayerKind, RatedPlayer } from "../game/player.ts";
import type { Database } from "./database.ts";

interface Row extends Omit<RatedPlayer, "signedIn" | "muted" | "removed"> {
  readonly name_key: string | null;
  readonly muted: number;
  readonly removed: number;
}

function fromRow({ name_key, muted, removed, ...rest }: Row): RatedPlayer {
  return { ...rest, signedIn: name_key !== null, muted: muted === 1, removed: removed === 1 };
}

export class PlayerStore {
  constructor(private readonly database: Database) {}

  add(kind: PlayerKind, name: string, nameKey: string | null, rating: number): PlayerId {
    const sql = "INSERT INTO players (kind, name, name_key, rating) VALUES (?, ?, ?, ?)";
    return this.database.run(sql, kind, name, nameKey, rating);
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

  ranked(kind: PlayerKind, limit: number): RatedPlayer[] {
    return this.#select(
      "WHERE kind = ? AND wins + draws + losses > 0 AND NOT removed ORDER BY rating DESC LIMIT ?",
      kind,
      limit,
    );
  }

  rename(id: PlayerId, name: string, nameKey: string): void {
    this.database.run("UPDATE players SET name = ?, name_key = ? WHERE id = ?", name, nameKey, id);
  }

  setFlag(id: PlayerId, flag: "muted" | "removed", on: boolean): void {
    this.database.run(`UPDATE players SET ${flag} = ? WHERE id = ?`, Number(on), id);
  }

  recordRated(id: PlayerId, verdict: Verdict, ratingChange: number): void {
    this.database.run(
      `UPDATE players SET rating = rating + ?1, wins = wins + (?2 = 'win'),
         draws = draws + (?2 = 'draw'), losses = losses + (?2 = 'loss')
       WHERE id = ?3`,
      ratingChange,
      verdict,
      id,
    );
  }

  /** A player has one credential at a time: a new one revokes the last. */
  setCredential(id: PlayerId, hash: string): void {
    this.#revoke(id);
    this.database.run("INSERT INTO credentials (hash, player_id) VALUES (?, ?)", hash, id);
  }

  signOut(id: PlayerId): void {
    this.#revoke(id);
    this.database.run("UPDATE players SET name_key = NULL WHERE id = ?", id);
  }

  #revoke(id: PlayerId): void {
    this.database.run("DELETE FROM credentials WHERE player_id = ?", id);
  }

  #select(clause: string, ...values: (string | number)[]): RatedPlayer[] {
    return this.database.all<Row>(`SELECT * FROM players ${clause}`, ...values).map(fromRow);
  }
}
