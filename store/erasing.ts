import type { ClassId } from "../game/player.ts";
import type { Database } from "./database.ts";

// In both scripts, children come before the tables that they refer to.

const EVERYTHING = `
  INSERT INTO retired_codes SELECT code FROM matches;
  DELETE FROM arcade_bests; DELETE FROM arcade_saves; DELETE FROM chat;
  DELETE FROM attempts; DELETE FROM programs; DELETE FROM bot_owners; DELETE FROM bot_records;
  DELETE FROM results; DELETE FROM events; DELETE FROM matches;
  DELETE FROM entries; DELETE FROM tournaments;
  DELETE FROM lessons; DELETE FROM crew_members; DELETE FROM pupils;
  DELETE FROM credentials; DELETE FROM players WHERE kind <> 'computer'; DELETE FROM classes;`;

const MEMBERS = "(SELECT id FROM players WHERE class_id = ?1)";
const TOURNAMENTS = "(SELECT id FROM tournaments WHERE class_id = ?1)";

/** A pupil who has changed class has matches that belong to the other class as well. Those stay. */
const ITS_MATCHES = `
  SELECT id FROM matches m WHERE tournament_id IN ${TOURNAMENTS}
  OR tournament_id IS NULL AND setup ->> '$.creator.id' IN ${MEMBERS} AND NOT EXISTS (
    SELECT 1 FROM results JOIN players ON players.id = player_id
    WHERE match_id = m.id AND kind <> 'computer' AND class_id IS NOT ?1)`;

const ONE_MATCH = [
  "INSERT INTO retired_codes SELECT code FROM matches WHERE id = ?",
  "DELETE FROM chat WHERE code = (SELECT code FROM matches WHERE id = ?)",
  "DELETE FROM results WHERE match_id = ?",
  "DELETE FROM events WHERE match_id = ?",
  "DELETE FROM matches WHERE id = ?",
];

const ONE_CLASS = [
  `DELETE FROM entries WHERE tournament_id IN ${TOURNAMENTS}`,
  "DELETE FROM tournaments WHERE class_id = ?1",
  `DELETE FROM chat WHERE author_id IN ${MEMBERS}`,
  `DELETE FROM crew_members WHERE crew_id IN ${MEMBERS}`,
  `DELETE FROM bot_owners WHERE bot_id IN ${MEMBERS} OR owner_id IN ${MEMBERS}`,
  `DELETE FROM bot_records WHERE bot_id IN ${MEMBERS}`,
  ...["arcade_bests", "arcade_saves", "attempts", "programs", "credentials", "attendance", "pupils"]
    .map((table) => `DELETE FROM ${table} WHERE player_id IN ${MEMBERS}`),
  // The rows stay, with nothing in them, for the matches that stay.
  `UPDATE players SET name = '', name_key = NULL, class_id = NULL, role = 'guest', language = NULL,
     removed = 1, rating = 0, wins = 0, draws = 0, losses = 0 WHERE class_id = ?1`,
  "DELETE FROM classes WHERE id = ?1",
];

export function eraseEverything(database: Database): void {
  database.exec(EVERYTHING);
}

export function eraseClass(database: Database, id: ClassId): void {
  for (const match of database.all<{ id: number }>(ITS_MATCHES, id)) {
    for (const sql of ONE_MATCH) database.run(sql, match.id);
  }
  for (const sql of ONE_CLASS) database.run(sql, id);
}
