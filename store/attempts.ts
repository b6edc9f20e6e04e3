import type { PlayerId } from "../game/player.ts";
import type { Attempt } from "../game/practice/progress.ts";
import type { Database } from "./database.ts";

type Row = Omit<Attempt, "solved"> & { readonly solved: number };

export class AttemptStore {
  constructor(private readonly database: Database) {}

  /** A second try at the same position is passed over. */
  add(player: PlayerId, set: string, { number, cell, solved }: Attempt, at: number): void {
    const sql = `INSERT INTO attempts (player_id, set_code, number, cell, solved, at)
                 VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`;
    this.database.run(sql, player, set, number, cell, Number(solved), at);
  }

  ofPlayer(player: PlayerId): Attempt[] {
    return this.#select("WHERE player_id = ?", player);
  }

  inSet(player: PlayerId, set: string): Attempt[] {
    return this.#select("WHERE player_id = ? AND set_code = ?", player, set);
  }

  /** The sets that a player has begun, the one last worked on first. */
  setsOf(player: PlayerId): { set: string; tried: number }[] {
    const sql = `SELECT set_code AS "set", count(*) AS tried FROM attempts WHERE player_id = ?
                 GROUP BY set_code ORDER BY max(at) DESC`;
    return this.database.all(sql, player);
  }

  #select(clause: string, ...values: (string | number)[]): Attempt[] {
    return this.database.all<Row>(`SELECT number, cell, solved FROM attempts ${clause}`, ...values)
      .map((row) => ({ ...row, solved: row.solved === 1 }));
  }
}
