import type { ClassId } from "../game/classes/school_class.ts";
import type { PlayerId } from "../game/player.ts";
import type { EntryStatus, Tournament } from "../game/tournament.ts";
import type { Database } from "./database.ts";

type Row = Omit<Tournament, "rules" | "ended"> & { readonly rules: string; readonly ended: number };

export class TournamentStore {
  constructor(private readonly database: Database) {}

  add(
    { rules, clock, field, bellAt }: Omit<Tournament, "id" | "ended">,
    classId: ClassId | null,
  ): number {
    const sql =
      "INSERT INTO tournaments (rules, clock, field, bell_at, class_id) VALUES (?, ?, ?, ?, ?)";
    return this.database.run(sql, JSON.stringify(rules), clock, field, bellAt, classId);
  }

  /** Oldest first. */
  ofClass(classId: ClassId | null): Tournament[] {
    const sql = "SELECT id FROM tournaments WHERE class_id IS ? ORDER BY id";
    return this.database.all<{ id: number }>(sql, classId).map(({ id }) => this.byId(id)!);
  }

  byId(id: number): Tournament | undefined {
    const row = this.database.get<Row>(
      "SELECT id, rules, clock, field, bell_at AS bellAt, ended FROM tournaments WHERE id = ?",
      id,
    );
    return row && { ...row, rules: JSON.parse(row.rules), ended: row.ended === 1 };
  }

  update({ id, bellAt, ended }: Tournament): void {
    const sql = "UPDATE tournaments SET bell_at = ?, ended = ? WHERE id = ?";
    this.database.run(sql, bellAt, Number(ended), id);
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
