import type { Lesson } from "../../game/classes/school_class.ts";
import type { ClassId, PlayerId } from "../../game/player.ts";
import type { Database } from "../database.ts";

const LESSONS = "SELECT id, class_id AS classId, started_at AS startedAt FROM lessons";
/** One that nobody came to is no lesson. */
const HELD = "NOT deleted AND EXISTS (SELECT 1 FROM attendance WHERE lesson_id = id)";

/** When each lesson began and ended, and who came. */
export class LessonStore {
  constructor(private readonly database: Database) {}

  add(classId: ClassId, startedAt: number): Lesson {
    const sql = "INSERT INTO lessons (class_id, started_at) VALUES (?, ?)";
    return { id: this.database.run(sql, classId, startedAt), classId, startedAt };
  }

  byId(id: Lesson["id"]): Lesson | undefined {
    return this.database.get<Lesson>(`${LESSONS} WHERE id = ? AND NOT deleted`, id);
  }

  /** Oldest first. */
  held(classId: ClassId): Lesson[] {
    return this.database.all<Lesson>(
      `${LESSONS} WHERE class_id = ? AND ${HELD} ORDER BY id`,
      classId,
    );
  }

  /** Of any class. */
  lastHeld(): Lesson | undefined {
    return this.database.get<Lesson>(`${LESSONS} WHERE ${HELD} ORDER BY id DESC LIMIT 1`);
  }

  hasEnded(id: Lesson["id"]): boolean {
    return this.database.get("SELECT 1 FROM lessons WHERE id = ? AND ended_at NOT NULL", id) !==
      undefined;
  }

  /** With null it is on again. */
  setEnded(id: Lesson["id"], at: number | null): void {
    this.database.run("UPDATE lessons SET ended_at = ?, interruption = NULL WHERE id = ?", at, id);
  }

  interrupt(id: Lesson["id"], howToGoOn: object): void {
    const sql = "UPDATE lessons SET interruption = ? WHERE id = ?";
    this.database.run(sql, JSON.stringify(howToGoOn), id);
  }

  /** The caller vouches for the type of what it saved. */
  interruptions<HowToGoOn>(): HowToGoOn[] {
    const sql = "SELECT interruption FROM lessons WHERE interruption IS NOT NULL";
    return this.database.all<{ interruption: string }>(sql).map((row) =>
      JSON.parse(row.interruption)
    );
  }

  delete({ id, classId }: Lesson): void {
    this.database.run("UPDATE lessons SET deleted = 1 WHERE id = ?", id);
    this.database.run("DELETE FROM attendance WHERE lesson_id = ?", id);
    for (const table of ["attempts", "typed_points", "first_tries"]) {
      this.database.run(`DELETE FROM ${table} WHERE class_id = ? AND lesson_id = ?`, classId, id);
    }
  }

  setPresent(id: Lesson["id"], player: PlayerId, present: boolean): void {
    const sql = present
      ? "INSERT OR IGNORE INTO attendance VALUES (?, ?)"
      : "DELETE FROM attendance WHERE lesson_id = ? AND player_id = ?";
    this.database.run(sql, id, player);
  }

  whoCame(id: Lesson["id"]): Set<PlayerId> {
    const sql = "SELECT player_id AS player FROM attendance WHERE lesson_id = ?";
    return new Set(this.database.all<{ player: PlayerId }>(sql, id).map(({ player }) => player));
  }
}
