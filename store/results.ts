import type { PlayerId } from "../game/player.ts";
import type { CareerRecord, Result, ResultLine } from "../game/result.ts";
import type { Rules } from "../game/rules.ts";
import type { Seat } from "../game/seat.ts";
import type { Database } from "./database.ts";

type Row = Omit<ResultLine, "assisted" | "againstComputer"> & {
  readonly assisted: number;
  readonly againstComputer: number;
};

const LINES = `
  SELECT r.match_id AS matchId, m.code, m.setup ->> '$.rules.name' AS rules, r.ended_at AS endedAt,
    m.assisted, m.tournament_id AS tournament, m.setup ->> '$.round' AS round, m.reason,
    r.player_id AS player,
    r.opponent_id AS opponent, o.kind = 'computer' AS againstComputer,
    r.verdict, r.overruled, r.score, r.shots, r.hits, r.misses,
    iif(r.overruled IS NULL, r.rating_change, NULL) AS ratingChange
  FROM results r JOIN matches m ON m.id = r.match_id JOIN players o ON o.id = r.opponent_id`;

export class ResultStore {
  constructor(private readonly database: Database) {}

  add(matchId: number, seat: Seat, result: Result, fleet: string | null, at: number): void {
    this.database.run(
      `INSERT INTO results (match_id, seat, player_id, opponent_id, ended_at, verdict,
         score, shots, hits, misses, rating_change, fleet)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      matchId,
      seat,
      result.player,
      result.opponent,
      at,
      result.verdict,
      result.score,
      result.shots,
      result.hits,
      result.misses,
      result.ratingChange,
      fleet,
    );
  }

  /** Makes a match's verdicts void, or gives them back. */
  overrule(matchId: number, voided: boolean): void {
    const change = voided
      ? "overruled = verdict, verdict = 'void'"
      : "verdict = overruled, overruled = NULL";
    this.database.run(`UPDATE results SET ${change} WHERE match_id = ?`, matchId);
  }

  /** By seat; empty until the match has ended. */
  ofMatch(code: string): ResultLine[] {
    return this.#lines("WHERE m.code = ? ORDER BY r.seat", code);
  }

  /** Oldest first. */
  ofTournament(id: number): ResultLine[] {
    return this.#lines("WHERE m.tournament_id = ? ORDER BY m.id, r.seat", id);
  }

  /** Newest first. */
  ofPlayer(player: PlayerId, limit: number, offset: number): ResultLine[] {
    const clause = `WHERE r.player_id = ? AND r.verdict <> 'void'
                    ORDER BY r.ended_at DESC, r.match_id DESC LIMIT ? OFFSET ?`;
    return this.#lines(clause, player, limit, offset);
  }

  /** Both lines of each of the next `matches` matches, for reading everything a part at a time. */
  after(matchId: number, matches: number): ResultLine[] {
    const clause = "WHERE r.match_id > ? ORDER BY r.match_id, r.seat LIMIT ?";
    return this.#lines(clause, matchId, matches * 2);
  }

  record(player: PlayerId): CareerRecord {
    return this.database.get<CareerRecord>(
      `SELECT total(verdict = 'win') AS wins, total(verdict = 'draw') AS draws,
         total(verdict = 'loss') AS losses, total(shots) AS shots, total(hits) AS hits
       FROM results WHERE player_id = ? AND verdict <> 'void'`,
      player,
    )!;
  }

  countRated(player: PlayerId, opponent: PlayerId, since: number): number {
    return this.database.get<{ rated: number }>(
      `SELECT count(rating_change) AS rated FROM results
       WHERE player_id = ? AND opponent_id = ? AND ended_at > ?`,
      player,
      opponent,
      since,
    )!.rated;
  }

  /** The names of the computer's levels beaten without the coach, under any rules that count. */
  levelsBeaten(player: PlayerId): string[] {
    return this.database.all<{ name: string }>(
      `SELECT DISTINCT o.name FROM results r
         JOIN players o ON o.id = r.opponent_id JOIN matches m ON m.id = r.match_id
       WHERE r.player_id = ? AND r.verdict = 'win' AND o.kind = 'computer' AND NOT m.assisted
         AND m.setup ->> '$.rules.unrated' IS NULL`,
      player,
    ).map(({ name }) => name);
  }

  /** How many more of a tournament's matches this player has shot first in than second. */
  firstShotLead(player: PlayerId, tournament: number): number {
    return this.database.get<{ lead: number }>(
      `SELECT total(iif(r.seat = m.setup ->> '$.firstShooter', 1, -1)) AS lead
       FROM results r JOIN matches m ON m.id = r.match_id
       WHERE r.player_id = ? AND m.tournament_id = ? AND r.verdict <> 'void'`,
      player,
      tournament,
    )!.lead;
  }

  /** In fleet notation. */
  lastFleet(player: PlayerId, rules: Rules["name"]): string | undefined {
    return this.database.get<{ fleet: string }>(
      `SELECT r.fleet FROM results r JOIN matches m ON m.id = r.match_id
       WHERE r.player_id = ? AND r.fleet IS NOT NULL AND m.setup ->> '$.rules.name' = ?
       ORDER BY r.ended_at DESC, r.match_id DESC LIMIT 1`,
      player,
      rules,
    )?.fleet;
  }

  #lines(clause: string, ...values: (string | number)[]): ResultLine[] {
    return this.database.all<Row>(`${LINES} ${clause}`, ...values).map((row) => ({
      ...row,
      assisted: row.assisted === 1,
      againstComputer: row.againstComputer === 1,
    }));
  }
}
