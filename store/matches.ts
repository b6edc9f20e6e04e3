import type { Lesson } from "../game/classes/school_class.ts";
import type { MatchEvent } from "../game/event.ts";
import type { Reason } from "../game/outcome.ts";
import type { ClassId } from "../game/player.ts";
import type { Setup } from "../game/setup.ts";
import type { Database } from "./database.ts";

export interface MatchLog {
  readonly id: number;
  readonly setup: Setup;
  readonly events: readonly MatchEvent[];
  readonly touchedAt: number;
  readonly classId: ClassId | null;
  readonly putAside: boolean;
}

type Row = Pick<MatchLog, "id" | "classId" | "touchedAt"> & { setup: string; putAside: number };

/** Set-ups and logs. A log holds both fleets: only live/matches may read one. */
export class MatchStore {
  constructor(private readonly database: Database) {}

  add(setup: Setup, lesson: Lesson | null, at: number): number {
    return this.database.run(
      `INSERT INTO matches
        (code, setup, class_id, lesson_id, tournament_id, round, deal_id, rematch_of,
          created_at)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      setup.code,
      JSON.stringify(setup),
      lesson?.classId ?? null,
      lesson?.id ?? null,
      setup.tournament ?? null,
      setup.round ?? null,
      setup.deal ?? null,
      setup.rematch?.of ?? null,
      at,
    );
  }

  putAside(id: number): void {
    this.database.run("UPDATE matches SET put_aside = 1 WHERE id = ?", id);
  }

  takeUp(id: number, at: number): void {
    this.database.run("UPDATE matches SET put_aside = 0, taken_up_at = ? WHERE id = ?", at, id);
  }

  append(id: number, sequence: number, event: MatchEvent, at: number): void {
    const sql = "INSERT INTO events (match_id, sequence, at, event) VALUES (?, ?, ?, ?)";
    this.database.run(sql, id, sequence, at, JSON.stringify(event));
  }

  finish(id: number, reason: Reason, assisted: boolean, at: number): void {
    const sql = "UPDATE matches SET ended_at = ?, reason = ?, assisted = ? WHERE id = ?";
    this.database.run(sql, at, reason, Number(assisted), id);
  }

  log(code: string): MatchLog | undefined {
    const match = this.database.get<Row>(
      `SELECT id, setup, class_id AS classId, put_aside AS putAside,
        coalesce(taken_up_at, created_at) AS touchedAt FROM kept_matches WHERE code = ?`,
      code,
    );
    if (!match) return undefined;
    const rows = this.database.all<{ at: number; event: string }>(
      "SELECT at, event FROM events WHERE match_id = ? ORDER BY sequence",
      match.id,
    );
    return {
      id: match.id,
      setup: JSON.parse(match.setup),
      events: rows.map(({ event }) => JSON.parse(event)),
      touchedAt: Math.max(rows.at(-1)?.at ?? 0, match.touchedAt),
      classId: match.classId,
      putAside: match.putAside === 1,
    };
  }

  unfinishedCodes(classId: ClassId | null): string[] {
    const sql =
      "SELECT code FROM kept_matches WHERE ended_at IS NULL AND class_id IS ? ORDER BY id";
    return this.database.all<{ code: string }>(sql, classId).map(({ code }) => code);
  }

  unfinishedCodesOf({ id }: Lesson): string[] {
    const sql = "SELECT code FROM kept_matches WHERE ended_at IS NULL AND lesson_id = ?";
    return this.database.all<{ code: string }>(sql, id).map(({ code }) => code);
  }

  isCodeUsed(code: string): boolean {
    const sql = `SELECT 1 FROM matches WHERE code = ?1
                 UNION ALL SELECT 1 FROM retired_codes WHERE code = ?1`;
    return this.database.get(sql, code) !== undefined;
  }

  /**
   * The last of the rematches that follow from this match, or else itself. Lapsed offers are none.
   * Nor is a melee with no result, yet it can have a rematch, so melees are searched from their first.
   */
  latestOfSeries(code: string): { code: string; ended: boolean } {
    const latest = this.database.get<{ code: string; ended_at: number | null }>(
      `WITH RECURSIVE
         earlier AS (
           SELECT id, rematch_of, setup FROM matches WHERE code = ?1
           UNION ALL
           SELECT last.id, last.rematch_of, last.setup
           FROM earlier JOIN matches last ON last.code = earlier.rematch_of
           WHERE earlier.setup -> '$.melee' IS NOT NULL),
         series AS (
           SELECT code FROM matches WHERE id = (SELECT min(id) FROM earlier)
           UNION ALL
           SELECT next.code FROM series JOIN matches next ON next.rematch_of = series.code)
       SELECT code, ended_at FROM series CROSS JOIN matches USING (code)
       WHERE code = ?1 OR ended_at IS NULL
         OR iif(setup -> '$.melee' IS NULL,
           EXISTS (SELECT 1 FROM events WHERE match_id = matches.id AND event ->> 'type' = 'join'),
           reason IN ('sunk', 'bell', 'resigned', 'time', 'away'))
       ORDER BY ended_at IS NULL DESC, id DESC LIMIT 1`,
      code,
    )!;
    return { code: latest.code, ended: latest.ended_at !== null };
  }

  /** The code of this match's rematch, if one is on offer or being played. */
  unfinishedRematch(code: string): string | undefined {
    const sql = "SELECT code FROM matches WHERE rematch_of = ? AND ended_at IS NULL";
    return this.database.get<{ code: string }>(sql, code)?.code;
  }
}
