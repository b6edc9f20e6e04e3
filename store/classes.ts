import type { Lesson, SchoolClass } from "../game/classes/school_class.ts";
import type { ClassId, PlayerId } from "../game/player.ts";
import type { Database } from "./database.ts";

interface Row extends Pick<SchoolClass, "id" | "name"> {
  readonly uses_pins: number;
  readonly admits_guests: number;
  readonly archived: number;
}

const ATTENDED_LESSONS = `SELECT id, class_id AS classId, started_at AS startedAt FROM lessons
                          WHERE EXISTS (SELECT 1 FROM attendance WHERE lesson_id = id)`;

/** Classes, their lessons, and who came. */
export class ClassStore {
  constructor(private readonly database: Database) {}

  add(name: string): ClassId {
    return this.database.run("INSERT INTO classes (name) VALUES (?)", name);
  }

  all(): SchoolClass[] {
    return this.#select("");
  }

  byId(id: ClassId): SchoolClass | undefined {
    return this.#select("WHERE id = ?", id)[0];
  }

  update({ id, name, usesPins, admitsGuests, archived }: SchoolClass): void {
    this.database.run(
      "UPDATE classes SET name = ?, uses_pins = ?, admits_guests = ?, archived = ? WHERE id = ?",
      name,
      ...[usesPins, admitsGuests, archived].map(Number),
      id,
    );
  }

  addLesson(classId: ClassId, startedAt: number): Lesson {
    const sql = "INSERT INTO lessons (class_id, started_at) VALUES (?, ?)";
    return { id: this.database.run(sql, classId, startedAt), classId, startedAt };
  }

  /** Oldest first. One that nobody came to is no lesson. */
  lessons(classId: ClassId): Lesson[] {
    return this.database.all<Lesson>(`${ATTENDED_LESSONS} AND class_id = ? ORDER BY id`, classId);
  }

  /** Of any class. */
  lastLesson(): Lesson | undefined {
    return this.database.get<Lesson>(`${ATTENDED_LESSONS} ORDER BY id DESC LIMIT 1`);
  }

  markPresent(lesson: Lesson["id"], player: PlayerId): void {
    this.database.run("INSERT OR IGNORE INTO attendance VALUES (?, ?)", lesson, player);
  }

  lessonsAttended(player: PlayerId): Set<Lesson["id"]> {
    const sql = "SELECT lesson_id AS id FROM attendance WHERE player_id = ?";
    return new Set(this.database.all<{ id: number }>(sql, player).map(({ id }) => id));
  }

  #select(clause: string, ...values: number[]): SchoolClass[] {
    return this.database.all<Row>(`SELECT * FROM classes ${clause}`, ...values).map((row) => ({
      id: row.id,
      name: row.name,
      usesPins: row.uses_pins === 1,
      admitsGuests: row.admits_guests === 1,
      archived: row.archived === 1,
    }));
  }
}
