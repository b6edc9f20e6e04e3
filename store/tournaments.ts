import type { ClassId, PlayerId } from "../game/player.ts";
import type { Seat } from "../game/seat.ts";
import type { EntryStatus, Tournament } from "../game/tournament.ts";
import type { Feats, Performance } from "../game/tournaments/awards.ts";
import type { Playoff } from "../game/tournaments/playoff.ts";
import type { Database } from "./database.ts";

interface Row extends Pick<Tournament, "id" | "clock" | "field" | "bellAt"> {
  readonly rules: string;
  readonly ended: number;
  readonly strict: number;
  readonly playoff: string | null;
}

const TO_REVIEW = `matches m JOIN results ON match_id = m.id JOIN players p ON p.id = player_id
  WHERE tournament_id = ? AND setup ->> '$.round' IS NULL AND verdict <> 'void' AND shots > 0
    AND p.kind = 'person'`;

export class TournamentStore {
  constructor(private readonly database: Database) {}

  add(
    { rules, clock, field, bellAt }: Omit<Tournament, "id" | "ended">,
    classId: ClassId | null,
  ): number {
    const sql = `INSERT INTO tournaments (rules, clock, field, bell_at, class_id, is_strict)
                 VALUES (?, ?, ?, ?, ?, 1)`;
    return this.database.run(sql, JSON.stringify(rules), clock, field, bellAt, classId);
  }

  /** Oldest first. */
  ofClass(classId: ClassId | null): Tournament[] {
    const sql = "SELECT id FROM tournaments WHERE class_id IS ? ORDER BY id";
    return this.database.all<{ id: number }>(sql, classId).map(({ id }) => this.byId(id)!);
  }

  byId(id: number): Tournament | undefined {
    const row = this.database.get<Row>(
      `SELECT id, rules, clock, field, bell_at AS bellAt, ended, is_strict AS strict, playoff
       FROM tournaments WHERE id = ?`,
      id,
    );
    return row &&
      {
        ...row,
        rules: JSON.parse(row.rules),
        ended: row.ended === 1,
        strict: row.strict === 1,
        playoff: row.playoff ? JSON.parse(row.playoff) : undefined,
      };
  }

  update({ id, bellAt, ended }: Tournament): void {
    const sql = "UPDATE tournaments SET bell_at = ?, ended = ? WHERE id = ?";
    this.database.run(sql, bellAt, Number(ended), id);
  }

  setPlayoff(id: number, playoff: Playoff | null): void {
    const sql = "UPDATE tournaments SET playoff = ? WHERE id = ?";
    this.database.run(sql, playoff && JSON.stringify(playoff), id);
  }

  /** In any tournament. */
  hasHadPlayoff(): boolean {
    return this.database.get("SELECT 1 FROM tournaments WHERE playoff IS NOT NULL") !== undefined;
  }

  setFeats(matchId: number, seat: Seat, feats: Feats): void {
    const sql = "UPDATE results SET feats = ? WHERE match_id = ? AND seat = ?";
    this.database.run(sql, JSON.stringify(feats), matchId, seat);
  }

  /** In the matches before the bell that stand and have been reviewed. */
  performances(id: number): Performance[] {
    return this.database.all<{ player: PlayerId; won: number; feats: string }>(
      `SELECT player_id AS player, verdict = 'win' AS won, feats FROM ${TO_REVIEW} AND feats NOT NULL`,
      id,
    ).map(({ player, won, feats }) => ({ ...JSON.parse(feats), player, won: won === 1 }));
  }

  /** The matches before the bell in which a person has fired, and that have not been reviewed. */
  unreviewed(id: number): { id: number; code: string }[] {
    return this.database.all(`SELECT DISTINCT m.id, code FROM ${TO_REVIEW} AND feats IS NULL`, id);
  }

  entries(id: number): Map<PlayerId, EntryStatus> {
    const rows = this.database.all<{ player_id: PlayerId; status: EntryStatus }>(
      "SELECT player_id, status FROM entries WHERE tournament_id = ?",
      id,
    );
    return new Map(rows.map((row) => [row.player_id, row.status]));
  }

  setEntry(id: number, player: PlayerId, status: EntryStatus): void {
    const sql = "REPLACE INTO entries (tournament_id, player_id, status) VALUES (?, ?, ?)";
    this.database.run(sql, id, player, status);
  }
}
