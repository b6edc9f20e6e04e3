import type { Lesson } from "../../game/classes/school_class.ts";
import type { PlayerId } from "../../game/player.ts";
import { type MissedQuestion, type Score, tallyWrong } from "../../game/questions/report.ts";
import type { Question } from "../../game/questions/reader.ts";
import { wordingOf } from "../../game/questions/sets.ts";
import type { Database } from "../database.ts";

export interface Try {
  readonly sitting: string;
  readonly lesson: Lesson | null;
  readonly tournament: number | null;
  readonly answerer: PlayerId;
  /** The answerer, or the members of that crew. */
  readonly pupils: readonly PlayerId[];
  readonly question: Question;
  readonly answer: string;
  readonly isRight: boolean;
  readonly at: number;
}

/** The name under which a lesson's tries are kept. */
export const sittingOf = ({ id }: Pick<Lesson, "id">): string => `lesson ${id}`;

type MissedRow = Score & { id: number; wording: string; wrong: string };

/** Each pupil's first try at each question in each lesson. */
export class AnswerStore {
  constructor(private readonly database: Database) {}

  /** A second try is passed over. */
  add({ sitting, lesson, tournament, answerer, pupils, question, answer, isRight, at }: Try): void {
    const wording = wordingOf(question);
    this.database.run("INSERT OR IGNORE INTO asked_questions (wording) VALUES (?)", wording);
    for (const pupil of pupils) {
      this.database.run(
        `INSERT OR IGNORE INTO first_tries
          SELECT ?, ?, id, ?, ?, ?, ?, ?, ?, ? FROM asked_questions WHERE wording = ?`,
        ...[sitting, pupil, answerer, lesson?.classId ?? null, lesson?.id ?? null, tournament],
        ...[answer, Number(isRight), at, wording],
      );
    }
  }

  scores(sitting: string): Map<PlayerId, Score> {
    const rows = this.database.all<Score & { player: PlayerId }>(
      `SELECT player_id AS player, count(*) AS asked, sum(is_right) AS "right"
        FROM first_tries WHERE sitting = ? GROUP BY player_id`,
      sitting,
    );
    return new Map(rows.map(({ player, asked, right }) => [player, { asked, right }]));
  }

  /** The most missed first; of two that were missed as often, the one that fewer got right. */
  missed(sitting: string): MissedQuestion[] {
    return this.database.all<MissedRow>(
      `SELECT id, wording, count(*) AS asked, sum(is_right) AS "right",
          json_group_array(json_object('answer', answer, 'at', at))
            FILTER (WHERE NOT is_right) AS wrong
        FROM first_tries JOIN asked_questions ON id = question_id WHERE sitting = ?
        GROUP BY question_id HAVING asked > "right" ORDER BY asked - "right" DESC, "right", id`,
      sitting,
    ).map(({ id, wording, asked, right, wrong }) => {
      const question: Question = JSON.parse(wording);
      return { id, question, asked, right, wrongAnswers: tallyWrong(question, JSON.parse(wrong)) };
    });
  }

  /** Counts as right each wrong try at this question that `isAccepted` picks. */
  accept(sitting: string, question: number, isAccepted: (answer: string) => boolean): void {
    const WRONG = "sitting = ? AND question_id = ? AND NOT is_right";
    const given = this.database.all<{ answer: string }>(
      `SELECT DISTINCT answer FROM first_tries WHERE ${WRONG}`,
      ...[sitting, question],
    );
    for (const { answer } of given.filter(({ answer }) => isAccepted(answer))) {
      const sql = `UPDATE first_tries SET is_right = 1 WHERE ${WRONG} AND answer = ?`;
      this.database.run(sql, sitting, question, answer);
    }
  }

  /** For each entrant, how many questions they got right at the first try. */
  rightIn(tournament: number): Map<PlayerId, number> {
    const rows = this.database.all<{ player: PlayerId; count: number }>(
      `SELECT answerer_id AS player, count(DISTINCT question_id) AS count
        FROM first_tries WHERE tournament_id = ? AND is_right GROUP BY answerer_id`,
      tournament,
    );
    return new Map(rows.map(({ player, count }) => [player, count]));
  }
}
