import type { Enrolment, FormerPupil, Pupil } from "../../game/classes/school_class.ts";
import type { ClassId, PlayerId } from "../../game/player.ts";
import { FIRST_RATING } from "../../game/rating.ts";
import type { Database } from "../database.ts";

/** SQL for where a player's rating in a class stands, before the results there are added. */
export function ratingBrought(player: string, classId: string): string {
  return `(SELECT ${FIRST_RATING} + total(opening_rating - rating_before)
    FROM enrolments WHERE player_id = ${player} AND class_id IS ${classId})`;
}

const LAST_LESSON = "SELECT coalesce(max(id), 0) FROM lessons WHERE class_id = ?2";
const LAST_ENDED_LESSON = `${LAST_LESSON} AND ended_at IS NOT NULL`;

/** Who was in which class, and when. A lesson under way counts only if the pupil comes to it. */
export class EnrolmentStore {
  constructor(private readonly database: Database) {}

  /** `ratingBefore` is what the class's own results give the pupil, who may have been in it before. */
  begin(player: PlayerId, classId: ClassId, openingRating: number, ratingBefore: number): void {
    // Someone who is put straight back has missed nothing, so today's lesson is theirs as before.
    this.database.run(
      `INSERT INTO enrolments (player_id, class_id, after_lesson, opening_rating, rating_before)
      VALUES (?1, ?2, coalesce(
        (SELECT iif(last_lesson = (${LAST_ENDED_LESSON}), max(after_lesson, last_lesson), NULL)
          FROM enrolments WHERE player_id = ?1 AND class_id = ?2 ORDER BY id DESC),
        (${LAST_LESSON})), ?3, ?4)`,
      player,
      classId,
      openingRating,
      ratingBefore,
    );
  }

  /** Takes the pupil off the list, and keeps their line as it stood. */
  end({ id, classId }: Pupil, why: FormerPupil["why"]): void {
    this.database.run(
      `UPDATE enrolments SET why_left = ?3, last_lesson = (${LAST_ENDED_LESSON}),
        (place, listed_name, number, pin) =
          (SELECT place, listed_name, number, pin FROM pupils WHERE player_id = ?1)
      WHERE player_id = ?1 AND why_left IS NULL`,
      id,
      classId,
      why,
    );
    this.database.run("DELETE FROM pupils WHERE player_id = ?", id);
  }

  /** In every list that the pupil has left, so that a rude name does not live on there. */
  rename(player: PlayerId, name: string): void {
    const sql = "UPDATE enrolments SET listed_name = ? WHERE player_id = ? AND why_left NOT NULL";
    this.database.run(sql, name, player);
  }

  ofClass(classId: ClassId): Enrolment[] {
    return this.database.all<Enrolment>(
      `SELECT player_id AS player, after_lesson AS afterLesson, last_lesson AS lastLesson
      FROM enrolments WHERE class_id = ?`,
      classId,
    );
  }

  /** Those whose latest stay in the class has ended, in the order in which they came to it. */
  formerPupils(classId: ClassId): FormerPupil[] {
    return this.database.all<FormerPupil>(
      `SELECT player_id AS id, class_id AS classId, listed_name AS name, number, pin, place,
        why_left AS why
      FROM enrolments WHERE why_left IS NOT NULL
        AND enrolments.id IN (SELECT max(id) FROM enrolments WHERE class_id = ? GROUP BY player_id)
      ORDER BY enrolments.id`,
      classId,
    );
  }
}
