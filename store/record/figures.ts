import type { BotRecord } from "../../game/bots/record.ts";
import type { Lesson } from "../../game/classes/school_class.ts";
import type { ClassId, Player, PlayerId, PlayerKind, RatedPlayer } from "../../game/player.ts";
import type { CareerRecord, ResultLine } from "../../game/result.ts";
import { standings, type Tournament, type TournamentState } from "../../game/tournament.ts";
import type { Performance } from "../../game/tournaments/awards.ts";
import { type Tie, tiesOf } from "../../game/tournaments/playoff.ts";
import type { Database } from "../database.ts";
import { ratingBrought } from "./enrolments.ts";
import type { TournamentStore } from "./tournaments.ts";

type Flags = "assisted" | "walkover" | "leftEarly" | "counts";
type Row = Omit<ResultLine, Flags | "rivals"> & Record<Flags, number> & { rivals: string };
type Value = string | number | null;

const LINES = `
  SELECT r.match_id AS matchId, m.code, m.setup ->> '$.rules.name' AS rules, r.ended_at AS endedAt,
    m.assisted, m.lesson_id AS lesson, m.tournament_id AS tournament, m.round, m.reason,
    r.player_id AS player, r.verdict, r.place, r.score, r.shots, r.hits, r.misses, r.walkover,
    r.left_early AS leftEarly, r.correction, r.counts, iif(r.counts, r.points, 0) AS points,
    iif(r.counts, r.rating_change, NULL) AS ratingChange,
    (SELECT json_group_array(json_object(
        'id', id, 'kind', kind, 'place', place, 'score', score, 'hits', hits,
        'mate', m.setup ->> '$.melee.teams' IS 1 AND seat % 2 = r.seat % 2))
      FROM results CROSS JOIN players ON id = player_id
      WHERE match_id = r.match_id AND seat <> r.seat) AS rivals
  FROM results r JOIN kept_matches m ON m.id = r.match_id`;

/** Of player `?1` in class `?2`. */
export const OWN = "r.player_id = ?1 AND r.class_id IS ?2 AND r.counts";
const RIVAL = "JOIN results rival ON rival.match_id = r.match_id AND rival.seat <> r.seat";

const TO_REVIEW = `matches m JOIN results ON match_id = m.id JOIN players p ON p.id = player_id
  WHERE tournament_id = ? AND round IS NULL AND counts AND shots > 0 AND p.kind = 'person'`;

/** The one reader of the results. Every page and export asks here, and none adds up for itself. */
export class Figures {
  constructor(private readonly database: Database, private readonly tournaments: TournamentStore) {}

  /** By seat; empty until the match has ended. */
  ofMatch(code: string): ResultLine[] {
    return this.#lines("WHERE m.code = ? ORDER BY r.seat", code);
  }

  /** Those that count, newest first. */
  latestOf({ id, classId }: Player, limit: number, offset = 0): ResultLine[] {
    const clause = `WHERE ${OWN} ORDER BY r.ended_at DESC, r.match_id DESC LIMIT +?3 OFFSET +?4`;
    return this.#lines(clause, id, classId, limit, offset);
  }

  /** The lines of a class's decided matches, corrected or not, the newest match first. */
  latestIn(classId: ClassId | null, matches: number, offset: number): ResultLine[] {
    return this.#lines(
      `WHERE m.id IN (SELECT id FROM kept_matches WHERE class_id IS ?
          AND EXISTS (SELECT 1 FROM results WHERE match_id = id AND verdict <> 'void')
          AND NOT EXISTS (SELECT 1 FROM lessons WHERE lessons.id = lesson_id AND deleted)
          ORDER BY lesson_id DESC, id DESC LIMIT +? OFFSET +?)
        ORDER BY m.id DESC, r.seat`,
      classId,
      matches,
      offset,
    );
  }

  ofLesson({ id, classId }: Lesson): ResultLine[] {
    return this.#lines(
      "WHERE m.class_id = ? AND m.lesson_id = ? ORDER BY m.id, r.seat",
      classId,
      id,
    );
  }

  /** Every line of the next few matches, for reading everything a part at a time. */
  after(matchId: number, matches: number): ResultLine[] {
    return this.#lines(
      `WHERE r.match_id IN (SELECT DISTINCT match_id FROM results
          WHERE match_id > ? AND match_id NOT IN erased_matches ORDER BY match_id LIMIT +?)
        ORDER BY r.match_id, r.seat`,
      matchId,
      matches,
    );
  }

  /** Whether there has ever been a play-off, a melee, and a walkover or a replay. Exports have columns for them. */
  oddities(): { playoff: boolean; notes: boolean; melee: boolean } {
    const exists = (rows: string): boolean =>
      this.database.get(`SELECT 1 FROM ${rows}`) !== undefined;
    return {
      playoff: exists("tournaments WHERE playoff IS NOT NULL"),
      melee: exists("results WHERE seat = 2 AND match_id NOT IN erased_matches"),
      notes: exists(
        "results WHERE (walkover OR correction = 'replaced') AND match_id NOT IN erased_matches",
      ),
    };
  }

  career(player: PlayerId, classId: ClassId | null): CareerRecord & { rating: number } {
    return this.database.get<CareerRecord & { rating: number }>(
      `SELECT total(verdict = 'win') AS wins, total(verdict = 'draw') AS draws,
        total(verdict = 'loss') AS losses, total(shots) AS shots, total(hits) AS hits,
        ${ratingBrought("?1", "?2")} + total(rating_change) AS rating
      FROM results r WHERE ${OWN}`,
      player,
      classId,
    )!;
  }

  /** Those who have a rated match in the class, best first. */
  ranked(
    classId: ClassId | null,
    kind: PlayerKind,
    limit: number,
  ): Pick<RatedPlayer, "id" | "wins" | "draws" | "losses">[] {
    return this.database.all(
      `SELECT id, wins, draws, losses FROM players
        WHERE class_id IS ? AND kind = ? AND rated > 0 AND NOT removed ORDER BY rating DESC LIMIT +?`,
      classId,
      kind,
      limit,
    );
  }

  /** Those signed in come first, by rating and then the newest. Removed bots are left out. */
  bots(classId: ClassId | null, limit: number, offset: number): BotRecord[] {
    return this.database.all<Omit<BotRecord, "against"> & { against: string }>(
      `SELECT bot, (SELECT owner_id FROM bot_owners WHERE bot_id = bot) AS owner,
        (SELECT json_group_object(level, json_object('won', won, 'played', played))
          FROM bot_records WHERE bot_id = bot AND played > 0) AS against
      FROM (SELECT id AS bot FROM players WHERE class_id IS ? AND kind = 'bot' AND NOT removed
        ORDER BY name_key IS NULL, rating DESC, id DESC LIMIT +? OFFSET +?)`,
      classId,
      limit,
      offset,
    ).map((row) => ({ ...row, against: JSON.parse(row.against) }));
  }

  /** How many matches a player has had with each rival, and how many of them were rated. */
  meetings(player: PlayerId, since: number): Map<PlayerId, { matches: number; rated: number }> {
    const rows = this.database.all<{ id: PlayerId; matches: number; rated: number }>(
      `SELECT rival.player_id AS id, count(*) AS matches, count(r.rating_change) AS rated
        FROM results r CROSS ${RIVAL} WHERE r.player_id = ? AND r.ended_at > ? GROUP BY 1`,
      player,
      since,
    );
    return new Map(rows.map((row) => [row.id, row]));
  }

  /** Who won each match that the host has made void, of this one and those before it in its series. */
  voidWinners(code: string): PlayerId[] {
    return this.database.all<{ player: PlayerId }>(
      `WITH RECURSIVE series AS (
         SELECT id, rematch_of, setup FROM matches WHERE code = ?
         UNION ALL
         SELECT m.id, m.rematch_of, m.setup FROM series JOIN matches m ON m.code = series.rematch_of
         WHERE series.setup -> '$.series' NOT NULL)
       SELECT player_id AS player FROM series CROSS JOIN results ON match_id = id
       WHERE verdict = 'win' AND correction NOT NULL`,
      code,
    ).map(({ player }) => player);
  }

  /** The names of the computer's levels beaten without the coach, under any rules that count. */
  levelsBeaten(player: PlayerId, classId: ClassId | null): string[] {
    return this.database.all<{ name: string }>(
      `SELECT DISTINCT level.name FROM results r CROSS ${RIVAL}
        JOIN players level ON level.id = rival.player_id JOIN matches m ON m.id = r.match_id
      WHERE ${OWN} AND r.verdict = 'win' AND level.kind = 'computer' AND NOT m.assisted
        AND m.setup ->> '$.rules.unrated' IS NULL AND m.setup -> '$.melee' IS NULL`,
      player,
      classId,
    ).map(({ name }) => name);
  }

  /** Any tournament, past or present. */
  tournament(id: number): TournamentState | null {
    const tournament = this.tournaments.byId(id);
    if (!tournament) return null;
    const entries = this.tournaments.entries(id);
    const results = this.#lines(
      "WHERE m.tournament_id = ? AND m.round IS NULL ORDER BY m.id, r.seat",
      id,
    );
    const table = standings([...entries.keys()], results);
    return { tournament, entries, results, standings: table, ties: this.tiesOf(tournament) };
  }

  tiesOf({ id, playoff }: Tournament): Tie[] {
    if (!playoff) return [];
    return tiesOf(playoff, this.#lines("WHERE m.tournament_id = ? AND m.round IS NOT NULL", id));
  }

  /** The points of the standings, without the cost of the rest. */
  pointsIn(tournament: number): Map<PlayerId, number> {
    const rows = this.database.all<{ player: PlayerId; points: number }>(
      `SELECT player_id AS player, total(points) AS points FROM matches JOIN results ON match_id = id
        WHERE tournament_id = ? AND counts GROUP BY 1`,
      tournament,
    );
    return new Map(rows.map(({ player, points }) => [player, points]));
  }

  /** Of those of a deal's melees that have ended. */
  scoresIn(deal: number): Map<PlayerId, number> {
    const rows = this.database.all<{ player: PlayerId; score: number }>(
      `SELECT player_id AS player, score FROM matches JOIN results ON match_id = matches.id
        JOIN players ON players.id = player_id WHERE deal_id = ? AND counts AND kind <> 'computer'`,
      deal,
    );
    return new Map(rows.map(({ player, score }) => [player, score]));
  }

  /** How many more of a tournament's matches this player has shot first in than second. */
  firstShotLead(player: PlayerId, tournament: number): number {
    return this.database.get<{ lead: number }>(
      `SELECT total(iif(r.seat = m.setup ->> '$.firstShooter', 1, -1)) AS lead
      FROM results r JOIN matches m ON m.id = r.match_id
      WHERE r.player_id = ? AND m.tournament_id = ? AND verdict <> 'void' AND correction IS NULL`,
      player,
      tournament,
    )!.lead;
  }

  /** In a tournament's matches before the bell that count and have been reviewed. */
  performances(tournament: number): Performance[] {
    return this.database.all<{ player: PlayerId; won: number; feats: string }>(
      `SELECT player_id AS player, verdict = 'win' AS won, feats FROM ${TO_REVIEW} AND feats NOT NULL`,
      tournament,
    ).map(({ player, won, feats }) => ({ ...JSON.parse(feats), player, won: won === 1 }));
  }

  /** Its matches before the bell in which a person has fired, and that have not been reviewed. */
  unreviewed(tournament: number): { id: number; code: string }[] {
    const sql = `SELECT DISTINCT m.id, code FROM ${TO_REVIEW} AND feats IS NULL`;
    return this.database.all(sql, tournament);
  }

  #lines(clause: string, ...values: Value[]): ResultLine[] {
    return this.database.all<Row>(`${LINES} ${clause}`, ...values).map((row) => ({
      ...row,
      assisted: row.assisted === 1,
      walkover: row.walkover === 1,
      leftEarly: row.leftEarly === 1,
      counts: row.counts === 1,
      rivals: JSON.parse(row.rivals),
    }));
  }
}
