import type { ClassId, PlayerId } from "../../game/player.ts";
import type { Correction, Result } from "../../game/result.ts";
import type { Seat } from "../../game/seat.ts";
import type { Feats } from "../../game/tournaments/awards.ts";
import type { Database } from "../database.ts";
import { ratingBrought } from "./enrolments.ts";

/**
 * Writes the results, and alone writes the totals that are kept of them for speed: a player's
 * rating and counts, and a bot's record against each level. Totals are of the present class.
 */
export class ResultStore {
  constructor(private readonly database: Database) {}

  /** `seats` are in order. A fleet is in notation, or null if it was never locked. */
  add(matchId: number, seats: readonly (Result & { fleet: string | null })[], at: number): void {
    for (const [seat, result] of seats.entries()) {
      const { player, verdict, place, score, shots, hits, misses, points, walkover } = result;
      this.database.run(
        `INSERT INTO results (match_id, class_id, seat, ended_at, player_id, verdict, place, score,
          shots, hits, misses, points, walkover, left_early, rating_change, fleet)
        SELECT id, class_id, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM matches WHERE id = ?`,
        ...[seat, at, player, verdict, place, score, shots, hits, misses, points],
        ...[Number(walkover), Number(result.leftEarly), result.ratingChange, result.fleet, matchId],
      );
    }
    if (seats.some(({ place }) => place !== null)) this.#addToTotals(matchId, 1);
  }

  /** Takes a match out of the record, or with null puts it back. */
  correct(matchId: number, correction: Correction | null): void {
    this.#addToTotals(matchId, -1);
    this.database.run("UPDATE results SET correction = ? WHERE match_id = ?", correction, matchId);
    this.#addToTotals(matchId, 1);
  }

  setFeats(matchId: number, seat: Seat, feats: Feats): void {
    const sql = "UPDATE results SET feats = ? WHERE match_id = ? AND seat = ?";
    this.database.run(sql, JSON.stringify(feats), matchId, seat);
  }

  /** Puts a player in a class, where their totals are what that class's record says of them. */
  setClass(player: PlayerId, classId: ClassId | null): void {
    this.database.run("UPDATE players SET class_id = ? WHERE id = ?", classId, player);
    for (const sql of recounting("?1")) this.database.run(sql, player);
  }

  #addToTotals(matchId: number, sign: 1 | -1): void {
    for (const sql of addingToTotals("r.match_id = ?1", sign)) this.database.run(sql, matchId);
  }
}

/** SQL that counts the totals of `players` from nothing. It is also run on backups. */
export function recounting(players: string): string[] {
  return [
    `UPDATE players SET rated = 0, wins = 0, draws = 0, losses = 0,
      rating = ${ratingBrought("players.id", "players.class_id")} WHERE id IN (${players})`,
    `DELETE FROM bot_records WHERE bot_id IN (${players})`,
    ...addingToTotals(`r.player_id IN (${players})`, 1),
  ];
}

/** Adds those of the results that count. A `sign` of -1 takes them off. */
function addingToTotals(results: string, sign: 1 | -1): string[] {
  const counted = `results r JOIN players p ON p.id = r.player_id AND p.class_id IS r.class_id
    AND ${results} AND r.counts`;
  return [
    `UPDATE players SET rating = rating + ${sign} * more.change, rated = rated + ${sign} * more.changes,
      wins = wins + ${sign} * more.won, draws = draws + ${sign} * more.drawn,
      losses = losses + ${sign} * more.lost
    FROM (SELECT player_id, total(rating_change) AS change, count(rating_change) AS changes,
        total(verdict = 'win') AS won, total(verdict = 'draw') AS drawn,
        total(verdict = 'loss') AS lost
      FROM ${counted} WHERE kind <> 'computer' GROUP BY player_id) more
    WHERE id = more.player_id`,
    `INSERT INTO bot_records
      SELECT p.id, level.name, ${sign} * sum(r.verdict = 'win'), ${sign} * count(*) FROM ${counted}
        CROSS JOIN results rival ON rival.match_id = r.match_id
        CROSS JOIN players level ON level.id = rival.player_id AND level.kind = 'computer'
      WHERE p.kind = 'bot' AND NOT EXISTS (SELECT 1 FROM results WHERE match_id = r.match_id AND seat = 2)
      GROUP BY p.id, level.name
    ON CONFLICT DO UPDATE SET won = won + excluded.won, played = played + excluded.played`,
  ];
}
