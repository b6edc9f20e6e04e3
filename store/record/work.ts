import type { Lesson } from "../../game/classes/school_class.ts";
import type { ClassId, PlayerId } from "../../game/player.ts";
import type { Try } from "../../game/progress/grid.ts";
import { POINT_VERDICTS, type PointVerdict } from "../../game/progress/points.ts";
import { type Lately, LATELY_KEPT } from "../../game/progress/pulse.ts";
import type { Period, Work } from "../../game/progress/work.ts";
import type { Database } from "../database.ts";

/** Some of the counts of one player, who may be a crew, in one lesson. */
export interface Share extends Partial<Work> {
  readonly player: PlayerId;
  readonly lesson: Lesson["id"] | null;
}

/** The counts, and the facts that they add up. All facts have `player_id`, `class_id`, `lesson_id` and `at`. */
const SOURCES: readonly (readonly [counts: string, facts: string])[] = [
  ["count(*) AS tried, sum(solved) AS solved", "attempts"],
  [
    `sum(read) AS read, sum(off_board) AS offBoard, sum(unreadable) AS unreadable,
      sum(swapped) AS swapped`,
    "typed_points",
  ],
  [
    "count(*) AS matches, sum(verdict = 'win') AS wins, sum(shots) AS shots, sum(hits) AS hits",
    `(SELECT player_id, m.class_id, lesson_id, created_at AS at, verdict, shots, hits
      FROM kept_matches m JOIN results ON match_id = m.id WHERE counts)`,
  ],
  ['count(*) AS asked, sum(is_right) AS "right"', "first_tries"],
];

type Clause = readonly [sql: string, ...values: (string | number)[]];

/** Picks the facts of a period. */
export function during({ lesson, startedAt }: Period): Clause {
  return lesson
    ? ["class_id = ? AND lesson_id = ?", lesson.classId, lesson.id]
    : ["class_id IS NULL AND at >= ?", startedAt];
}

/** What was done in each lesson. */
export class WorkStore {
  constructor(private readonly database: Database) {}

  addPoints(player: PlayerId, period: Period, verdicts: readonly PointVerdict[]): void {
    const { lesson, startedAt } = period;
    this.database.run(
      `INSERT INTO typed_points VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
        read = read + excluded.read, off_board = off_board + excluded.off_board,
        unreadable = unreadable + excluded.unreadable, swapped = swapped + excluded.swapped,
        lately = substr(lately || excluded.lately, -${LATELY_KEPT})`,
      ...[player, lesson?.classId ?? null, lesson?.id ?? null, startedAt],
      ...POINT_VERDICTS.map((kind) => verdicts.filter((verdict) => verdict === kind).length),
      verdicts.slice(-LATELY_KEPT).map((verdict) => Number(verdict === "read")).join(""),
    );
  }

  sharesIn(period: Period): Share[] {
    return this.#shares(during(period));
  }

  sharesOfClass(classId: ClassId): Share[] {
    return this.#shares(["class_id = ?", classId]);
  }

  sharesOf(player: PlayerId, classId: ClassId): Share[] {
    return this.#shares(["player_id = ? AND +class_id = ?", player, classId]);
  }

  /** Oldest first. */
  triesIn(period: Period): Try[] {
    return this.#tries(during(period));
  }

  triesAt(period: Period, set: string, number: number): Try[] {
    const [where, ...values] = during(period);
    return this.#tries([`${where} AND set_code = ? AND number = ?`, ...values, set, number]);
  }

  latelyIn(period: Period): Map<PlayerId, Lately> {
    const [where, ...values] = during(period);
    const rows = this.database.all<{ player: PlayerId; kind: keyof Lately; lately: string }>(
      `SELECT player_id AS player, 'points' AS kind, lately FROM typed_points WHERE ${where}
        UNION ALL
        SELECT player_id, 'positions', substr(group_concat(solved, '' ORDER BY rowid), -${LATELY_KEPT})
        FROM attempts WHERE ${where} GROUP BY 1
        UNION ALL
        SELECT player_id, 'answers', deck ->> 'lately' FROM question_decks
        WHERE player_id IN (SELECT answerer_id FROM first_tries WHERE ${where})`,
      ...values,
      ...values,
      ...values,
    );
    const all = new Map<PlayerId, Lately>();
    for (const { player, kind, lately } of rows) {
      all.set(player, { ...all.get(player), [kind]: lately });
    }
    return all;
  }

  #tries([where, ...values]: Clause): Try[] {
    return this.database.all<Omit<Try, "solved"> & { solved: number }>(
      `SELECT player_id AS player, set_code AS "set", number, cell, solved FROM attempts
        WHERE ${where} ORDER BY rowid`,
      ...values,
    ).map((row) => ({ ...row, solved: row.solved === 1 }));
  }

  #shares([where, ...values]: Clause): Share[] {
    return SOURCES.flatMap(([counts, facts]) =>
      this.database.all<Share>(
        `SELECT player_id AS player, lesson_id AS lesson, ${counts} FROM ${facts}
          WHERE ${where} GROUP BY +player_id, 2`,
        ...values,
      )
    );
  }
}
