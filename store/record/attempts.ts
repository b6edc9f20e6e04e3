import type { Lesson } from "../../game/classes/school_class.ts";
import type { ClassId, PlayerId } from "../../game/player.ts";
import type { Attempt } from "../../game/practice/progress.ts";
import type { Database } from "../database.ts";

type Row = Omit<Attempt, "solved"> & { readonly solved: number };

const IN_OWN_CLASS = "player_id = ?1 AND +class_id IS (SELECT class_id FROM players WHERE id = ?1)";

export class AttemptStore {
  constructor(private readonly database: Database) {}

  /** A second try at the same position is passed over. */
  add(player: PlayerId, lesson: Lesson | null, set: string, attempt: Attempt, at: number): void {
    this.database.run(
      `INSERT INTO attempts (player_id, class_id, lesson_id, set_code, number, cell, solved, at)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
      ...[player, lesson?.classId ?? null, lesson?.id ?? null],
      ...[set, attempt.number, attempt.cell, Number(attempt.solved), at],
    );
  }

  ofPlayer(player: PlayerId, classId: ClassId): Attempt[] {
    return this.#select("WHERE player_id = ? AND +class_id = ?", player, classId);
  }

  inSet(player: PlayerId, set: string): Attempt[] {
    return this.#select(`WHERE ${IN_OWN_CLASS} AND set_code = ?2`, player, set);
  }

  /** The sets that a player has begun, the one last worked on first. */
  setsOf(player: PlayerId): { set: string; tried: number }[] {
    const sql =
      `SELECT set_code AS "set", count(*) AS tried FROM attempts WHERE ${IN_OWN_CLASS} GROUP BY set_code ORDER BY max(at) DESC`;
    return this.database.all(sql, player);
  }

  #select(clause: string, ...values: (string | number)[]): Attempt[] {
    return this.database.all<Row>(`SELECT number, cell, solved FROM attempts ${clause}`, ...values)
      .map((row) => ({ ...row, solved: row.solved === 1 }));
  }
}
