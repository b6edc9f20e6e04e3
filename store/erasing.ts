// Erasing has two steps. One quick commit deletes all that names anyone, and marks the matches,
// which no page shows from then on. They are nearly all of the data, and are deleted afterwards.
// In each list, children come before the tables that they refer to.
import { recounting } from "./record/results.ts";

const PERSONAL = [
  "arcade_bests",
  "arcade_saves",
  "programs",
  "question_decks",
  "credentials",
  "guest_passwords",
  "pupils",
];

export const ERASE_EVERYTHING: readonly string[] = [
  "INSERT OR IGNORE INTO erased_matches SELECT id FROM matches",
  ...[
    ...PERSONAL,
    "chat",
    "attempts",
    "typed_points",
    "first_tries",
    "asked_questions",
    "bot_owners",
    "bot_records",
    "entries",
    "tournaments",
    "deals",
  ]
    .map((table) => `DELETE FROM ${table}`),
  ...["lessons", "enrolments", "crew_members"].map((table) => `DELETE FROM ${table}`),
  "DELETE FROM players WHERE kind <> 'computer'",
  "DELETE FROM classes",
];

const MEMBERS = "(SELECT id FROM players WHERE class_id = ?1)";
const EARLIER_STAY = `FROM enrolments WHERE player_id = players.id AND class_id <> ?1
  ORDER BY id DESC LIMIT 1`;
const ENROLLED = "SELECT player_id FROM enrolments WHERE class_id = ?1";
const FALLEN_BACK = `SELECT id FROM players WHERE removed AND class_id <> ?1
  AND id IN (${ENROLLED} UNION SELECT bot_id FROM bot_owners WHERE owner_id IN (${ENROLLED}))`;

/** `?1` is the class. */
export const ERASE_CLASS: readonly string[] = [
  "INSERT OR IGNORE INTO erased_matches SELECT id FROM matches WHERE class_id = ?1",
  "DELETE FROM chat WHERE code IN (SELECT code FROM matches WHERE class_id = ?1)",
  "DELETE FROM attempts WHERE class_id = ?1",
  "DELETE FROM typed_points WHERE class_id = ?1",
  "DELETE FROM first_tries WHERE class_id = ?1",
  // A pupil who has moved away keeps their deck, but not the answer that they last typed.
  `UPDATE question_decks SET deck = json_remove(deck, '$.last') WHERE player_id IN (${ENROLLED})`,
  "DELETE FROM entries WHERE tournament_id IN (SELECT id FROM tournaments WHERE class_id = ?1)",
  "DELETE FROM tournaments WHERE class_id = ?1",
  `DELETE FROM crew_members WHERE crew_id IN ${MEMBERS}`,
  ...PERSONAL.map((table) => `DELETE FROM ${table} WHERE player_id IN ${MEMBERS}`),
  `DELETE FROM bot_records WHERE bot_id IN ${MEMBERS}`,
  // A pupil who came from another class is still in that one's record, and so is their bot.
  `UPDATE players SET (class_id, name) = (SELECT class_id, listed_name ${EARLIER_STAY}),
    name_key = NULL, role = 'guest', language = NULL, removed = 1
    WHERE class_id = ?1 AND EXISTS (SELECT 1 ${EARLIER_STAY})`,
  `UPDATE players SET class_id = owner.class_id, name_key = NULL, removed = 1
    FROM bot_owners JOIN players owner ON owner.id = owner_id
    WHERE bot_id = players.id AND players.class_id = ?1 AND owner.class_id <> ?1`,
  ...recounting(FALLEN_BACK),
  `DELETE FROM bot_owners WHERE bot_id IN ${MEMBERS} OR owner_id IN ${MEMBERS}`,
  // The rows stay, with nothing in them, since an older format let classes share a match.
  `UPDATE players SET name = '', name_key = NULL, class_id = NULL, role = 'guest', language = NULL,
    removed = 1, rating = 0, rated = 0, wins = 0, draws = 0, losses = 0 WHERE class_id = ?1`,
  "DELETE FROM classes WHERE id = ?1",
];

const SLICE = "(SELECT id FROM erased_matches ORDER BY id LIMIT +?1)";

/** Deletes the next `?1` of the marked matches; -1 is all. */
export const DELETE_ERASED: readonly string[] = [
  `INSERT INTO retired_codes SELECT code FROM matches WHERE id IN ${SLICE}`,
  `DELETE FROM results WHERE match_id IN ${SLICE}`,
  `DELETE FROM guns WHERE match_id IN ${SLICE}`,
  `DELETE FROM events WHERE match_id IN ${SLICE}`,
  `DELETE FROM matches WHERE id IN ${SLICE}`,
  `DELETE FROM erased_matches WHERE id IN ${SLICE}`,
];
