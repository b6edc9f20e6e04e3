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
}

/** Set-ups and logs. A log holds both fleets: only live/matches may read one. */
export class MatchStore {
  constructor(private readonly database: Database) {}

  add(setup: Setup, at: number): number {
    return this.database.run(
      `INSERT INTO matches (code, setup, tournament_id, rematch_of, created_at)
       VALUES (?, ?, ?, ?, ?)`,
      setup.code,
      JSON.stringify(setup),
      setup.tournament ?? null,
      setup.rematch?.of ?? null,
      at,
    );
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
    const match = this.database.get<{ id: number; setup: string; created_at: number }>(
      "SELECT id, setup, created_at FROM matches WHERE code = ?",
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
      touchedAt: rows.at(-1)?.at ?? match.created_at,
    };
  }

  /** A match belongs to the class of whoever created it. */
  unfinishedCodes(classId: ClassId | null): string[] {
    const sql =
      `SELECT code FROM matches CROSS JOIN players ON players.id = setup ->> '$.creator.id'
                 WHERE ended_at IS NULL AND class_id IS ? ORDER BY matches.id`;
    return this.database.all<{ code: string }>(sql, classId).map(({ code }) => code);
  }

  isCodeUsed(code: string): boolean {
    const sql = `SELECT 1 FROM matches WHERE code = ?1
                 UNION ALL SELECT 1 FROM retired_codes WHERE code = ?1`;
    return this.database.get(sql, code) !== undefined;
  }

  /** The last of the rematches that follow from this match, or else itself. Lapsed offers are none. */
  latestOfSeries(code: string): { code: string; ended: boolean } {
    const latest = this.database.get<{ code: string; ended_at: number | null }>(
      `WITH RECURSIVE series AS (
         SELECT id, code, ended_at FROM matches WHERE code = ?
         UNION ALL
         SELECT next.id, next.code, next.ended_at
         FROM series JOIN matches next ON next.rematch_of = series.code
         WHERE next.ended_at IS NULL
           OR EXISTS (SELECT 1 FROM events WHERE match_id = next.id AND event ->> 'type' = 'join'))
       SELECT code, ended_at FROM series ORDER BY id DESC LIMIT 1`,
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
