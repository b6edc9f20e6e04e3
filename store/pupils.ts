import type { Pupil } from "../game/classes/school_class.ts";
import type { ClassId, PlayerId } from "../game/player.ts";
import type { Database } from "./database.ts";

const PUPILS = `SELECT id, class_id AS classId, listed_name AS name, number, pin
                FROM players JOIN pupils ON player_id = id`;

/** The class lists, and the crews that pupils have formed. */
export class PupilStore {
  constructor(private readonly database: Database) {}

  /** In the list's order. */
  ofClass(id: ClassId): Pupil[] {
    return this.database.all<Pupil>(`${PUPILS} WHERE class_id = ? ORDER BY place`, id);
  }

  byId(id: PlayerId): Pupil | undefined {
    return this.database.get<Pupil>(`${PUPILS} WHERE id = ?`, id);
  }

  /** Adds a player to a list, or changes their line. */
  save({ id, name, number, pin }: Pupil, place: number): void {
    this.database.run("REPLACE INTO pupils VALUES (?, ?, ?, ?, ?)", id, place, name, number, pin);
    this.database.run("UPDATE players SET role = 'pupil', name_fixed = 1 WHERE id = ?", id);
  }

  /** For someone who is on no list. The player stays, for the record. */
  makeGuest(id: PlayerId): void {
    this.database.run("UPDATE players SET role = 'guest' WHERE id = ?", id);
  }

  addCrew(crew: PlayerId, members: readonly PlayerId[]): void {
    this.database.run("UPDATE players SET role = 'crew', name_fixed = 1 WHERE id = ?", crew);
    for (const member of members) {
      this.database.run("INSERT INTO crew_members VALUES (?, ?)", crew, member);
    }
  }

  /** In order of id. */
  membersOf(crew: PlayerId): PlayerId[] {
    return this.#ids("SELECT player_id AS id FROM crew_members WHERE crew_id = ? ORDER BY 1", crew);
  }

  crewsWith(member: PlayerId): PlayerId[] {
    return this.#ids("SELECT crew_id AS id FROM crew_members WHERE player_id = ?", member);
  }

  crewsOfClass(id: ClassId): PlayerId[] {
    return this.#ids("SELECT id FROM players WHERE class_id = ? AND role = 'crew'", id);
  }

  #ids(sql: string, value: number): PlayerId[] {
    return this.database.all<{ id: PlayerId }>(sql, value).map(({ id }) => id);
  }
}
