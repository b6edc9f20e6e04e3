import type { Lesson } from "../../game/classes/school_class.ts";
import type { Deal } from "../../game/melee.ts";
import type { ClassId, PlayerId } from "../../game/player.ts";
import type { EntryStatus, Tournament } from "../../game/tournament.ts";
import type { Playoff } from "../../game/tournaments/playoff.ts";
import type { Database } from "../database.ts";

interface Row extends Pick<Tournament, "id" | "clock" | "field" | "bellAt"> {
  readonly rules: string;
  readonly ended: number;
  readonly playoff: string | null;
}

const NOT_DELETED = "NOT EXISTS (SELECT 1 FROM lessons WHERE id = lesson_id AND deleted)";

/** The contests that the host holds: tournaments, and deals of melees. */
export class TournamentStore {
  constructor(private readonly database: Database) {}

  add(
    { rules, clock, field, bellAt }: Omit<Tournament, "id" | "ended">,
    lesson: Lesson | null,
  ): number {
    const sql = `INSERT INTO tournaments (rules, clock, field, bell_at, class_id, lesson_id)
      VALUES (?, ?, ?, ?, ?, ?)`;
    return this.database.run(
      sql,
      JSON.stringify(rules),
      clock,
      field,
      bellAt,
      lesson?.classId ?? null,
      lesson?.id ?? null,
    );
  }

  /** Oldest first, and without those of a lesson that was deleted. */
  ofClass(classId: ClassId | null): Tournament[] {
    const sql = `SELECT id FROM tournaments WHERE class_id IS ?
      AND ${NOT_DELETED} ORDER BY id`;
    return this.database.all<{ id: number }>(sql, classId).map(({ id }) => this.byId(id)!);
  }

  /** Those of the class's lesson that has not ended. */
  ofOpenLesson(classId: ClassId): number[] {
    const sql = `SELECT t.id FROM tournaments t JOIN lessons l ON l.id = lesson_id
      WHERE t.class_id = ? AND ended_at IS NULL`;
    return this.database.all<{ id: number }>(sql, classId).map(({ id }) => id);
  }

  byId(id: number): Tournament | undefined {
    const row = this.database.get<Row>(
      `SELECT id, rules, clock, field, bell_at AS bellAt, ended, playoff
       FROM tournaments WHERE id = ?`,
      id,
    );
    return row &&
      {
        ...row,
        rules: JSON.parse(row.rules),
        ended: row.ended === 1,
        playoff: row.playoff ? JSON.parse(row.playoff) : undefined,
      };
  }

  update({ id, bellAt, ended }: Tournament): void {
    const sql = "UPDATE tournaments SET bell_at = ?, ended = ? WHERE id = ?";
    this.database.run(sql, bellAt, Number(ended), id);
  }

  setPlayoff(id: number, playoff: Playoff | null): void {
    const sql = "UPDATE tournaments SET playoff = ? WHERE id = ?";
    this.database.run(sql, playoff && JSON.stringify(playoff), id);
  }

  addDeal(lesson: Lesson | null, at: number): number {
    const sql = "INSERT INTO deals (class_id, lesson_id, started_at) VALUES (?, ?, ?)";
    return this.database.run(sql, lesson?.classId ?? null, lesson?.id ?? null, at);
  }

  /** Oldest first. */
  dealsOf(classId: ClassId): Deal[] {
    const sql =
      `SELECT id, started_at AS startedAt FROM deals WHERE class_id = ? AND ${NOT_DELETED} ORDER BY id`;
    return this.database.all<Deal>(sql, classId);
  }

  entries(id: number): Map<PlayerId, EntryStatus> {
    const rows = this.database.all<{ player_id: PlayerId; status: EntryStatus }>(
      "SELECT player_id, status FROM entries WHERE tournament_id = ?",
      id,
    );
    return new Map(rows.map((row) => [row.player_id, row.status]));
  }

  setEntry(id: number, player: PlayerId, status: EntryStatus): void {
    const sql = "REPLACE INTO entries (tournament_id, player_id, status) VALUES (?, ?, ?)";
    this.database.run(sql, id, player, status);
  }
}
