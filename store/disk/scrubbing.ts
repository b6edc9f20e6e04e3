// Repeats the host's deletions in backups. Each backup keeps its format, so that the release that
// made it can still open it.
import { existsSync } from "node:fs";
import { dirname, isAbsolute, resolve } from "node:path";
import type { Database } from "../database.ts";
import { DELETE_ERASED, ERASE_CLASS, ERASE_EVERYTHING } from "../erasing.ts";
import { formatOf } from "../schema.ts";
import { type Deletion, fingerprintOf, type Identity, identityOf, ScrubStore } from "../scrubs.ts";
import { assertUnused } from "./backups.ts";
import {
  inBackground,
  isDiskError,
  opening,
  putInPlace,
  removeDatabase,
  removeDraftsIn,
  type Statement,
  wipeUnusedSpace,
  withDraftIn,
} from "./files.ts";
import type { DataFolder } from "./folder.ts";

const emptying = (tables: string): string[] =>
  tables.split(" ").map((table) => `DELETE FROM ${table}`);

// In every list, children come before the tables that they refer to.

const EVERYTHING_1 = [
  "INSERT INTO retired_codes SELECT code FROM matches",
  ...emptying(
    "arcade_bests arcade_saves chat results events matches entries tournaments credentials",
  ),
  "DELETE FROM players WHERE kind <> 'computer'",
];

const EVERYTHING_2 = [
  ...emptying("attempts programs bot_owners bot_records lessons crew_members pupils"),
  ...EVERYTHING_1,
  "DELETE FROM classes",
];

const MEMBERS = "(SELECT id FROM players WHERE class_id = ?1)";
const TOURNAMENTS = "(SELECT id FROM tournaments WHERE class_id = ?1)";
const RETIRED = "(SELECT id FROM matches WHERE code IN retired_codes)";

const CLASS_2 = [
  // A pupil who has changed class has matches that belong to the other class as well. Those stay.
  `INSERT INTO retired_codes SELECT code FROM matches m WHERE tournament_id IN ${TOURNAMENTS}
   OR tournament_id IS NULL AND setup ->> '$.creator.id' IN ${MEMBERS} AND NOT EXISTS (
     SELECT 1 FROM results JOIN players ON players.id = player_id
     WHERE match_id = m.id AND kind <> 'computer' AND class_id IS NOT ?1)`,
  `DELETE FROM chat WHERE code IN retired_codes OR author_id IN ${MEMBERS}`,
  `DELETE FROM results WHERE match_id IN ${RETIRED}`,
  `DELETE FROM events WHERE match_id IN ${RETIRED}`,
  `DELETE FROM matches WHERE id IN ${RETIRED}`,
  `DELETE FROM entries WHERE tournament_id IN ${TOURNAMENTS}`,
  "DELETE FROM tournaments WHERE class_id = ?1",
  `DELETE FROM crew_members WHERE crew_id IN ${MEMBERS}`,
  `DELETE FROM bot_owners WHERE bot_id IN ${MEMBERS} OR owner_id IN ${MEMBERS}`,
  `DELETE FROM bot_records WHERE bot_id IN ${MEMBERS}`,
  ...emptying("arcade_bests arcade_saves attempts programs credentials attendance pupils")
    .map((sql) => `${sql} WHERE player_id IN ${MEMBERS}`),
  `UPDATE players SET name = '', name_key = NULL, class_id = NULL, role = 'guest', language = NULL,
     removed = 1, rating = 0, wins = 0, draws = 0, losses = 0 WHERE class_id = ?1`,
  "DELETE FROM classes WHERE id = ?1",
];

const ALL_ERASED = DELETE_ERASED.map((sql) => sql.replaceAll("?1", "-1"));

const BY_FORMAT: Readonly<Record<number, Record<"everything" | "oneClass", readonly string[]>>> = {
  1: { everything: EVERYTHING_1, oneClass: [] },
  2: { everything: EVERYTHING_2, oneClass: CLASS_2 },
  3: {
    everything: [...ERASE_EVERYTHING, ...ALL_ERASED],
    oneClass: [...ERASE_CLASS, ...ALL_ERASED],
  },
};

/** The live room ends a class's lesson before it erases the class. These settings outlast one. */
const END_ITS_LESSON = `DELETE FROM settings
  WHERE name NOT IN ('backup', 'hostHash', 'aboutThisPc', 'chat', 'roomName',
    'lastTournament', 'lastMelees', 'bannedNames')
  AND (SELECT value ->> '$.classId' FROM settings WHERE name = 'lesson') = ?1`;

/** Carries out every scrub that is due. A backup that fails stays noted, for the next time. */
export async function scrubBackups(folder: DataFolder): Promise<void> {
  const { database, backups } = folder;
  const scrubs = new ScrubStore(database);
  if (scrubs.hasNew) {
    const names = backups.list().map(({ name }) => name);
    for (const scrub of scrubs.all()) if (!scrub.backups) scrubs.setBackups(scrub.id, names);
    await succeeds(() => folder.betweenFlushes(() => folder.wipe()));
  }
  for (const { id, deletion, backups: due } of scrubs.all()) {
    const left = [];
    for (const name of due ?? []) {
      const path = resolve(backups.directory, name);
      // If another folder has gone as a whole, it may be on a stick that will be back.
      if (!existsSync(path) && (!isAbsolute(name) || existsSync(dirname(path)))) continue;
      // No start clears that folder of what a killed scrub left there.
      if (isAbsolute(name)) await removeDraftsIn(dirname(path));
      // Erasing everything need not give up on a backup that it cannot read.
      const orDelete = deletion.of === "everything" && !isAbsolute(name);
      const isDone = await succeeds(() => scrubFile(path, deletion, database)) ||
        orDelete && await succeeds(() => removeDatabase(path));
      if (!isDone) left.push(name);
    }
    if (due && left.length < due.length) scrubs.setBackups(id, left);
  }
}

async function succeeds(work: () => void | Promise<void>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (!isDiskError(error)) throw error;
    return false;
  }
}

async function scrubFile(path: string, deletion: Deletion, live: Database): Promise<void> {
  const { atime, mtime } = await Deno.stat(path);
  const statements = opening(path, (backup) => statementsFor(deletion, backup, live));
  if (statements.length === 0) return;
  await withDraftIn(dirname(path), async (draft) => {
    await inBackground({ file: draft, copyOf: path, statements });
    wipeUnusedSpace(draft);
    // For a backup with no label, this is when it was made.
    if (mtime) await Deno.utime(draft, atime ?? mtime, mtime);
    assertUnused(path);
    putInPlace(draft, path);
  });
}

/** None if the backup holds nothing of what was deleted. */
export function statementsFor(deletion: Deletion, backup: Database, live: Database): Statement[] {
  const format = formatOf(backup);
  const scripts = BY_FORMAT[format];
  if (!scripts) throw new Deno.errors.InvalidData(`format ${format}`);
  const holds = (player: Identity): boolean =>
    identityOf(backup, "player", player.id).proof === player.proof;

  switch (deletion.of) {
    case "everything":
      return [
        ...scripts.everything,
        "DELETE FROM settings WHERE name NOT IN ('backup', 'hostHash')",
      ]
        .map((sql) => [sql]);
    case "class": {
      const { id, proof } = deletion.schoolClass;
      const wasIn = (member: Identity): boolean =>
        backup.get("SELECT 1 FROM players WHERE id = ? AND class_id = ?", member.id, id) !==
          undefined;
      const isThere = format > 1 &&
        (identityOf(backup, "class", id).proof === proof ||
          deletion.members.filter(holds).some(wasIn));
      if (!isThere) return [];
      return [END_ITS_LESSON, ...scripts.oneClass].map((sql) =>
        sql.includes("?1") ? [sql, id] : [sql]
      );
    }
    case "chat": {
      const rows = "chat WHERE (id, at) IN (SELECT value ->> 0, value ->> 1 FROM json_each(?))";
      const messages = JSON.stringify(deletion.messages);
      return backup.get(`SELECT 1 FROM ${rows}`, messages)
        ? [[`DELETE FROM ${rows}`, messages]]
        : [];
    }
    case "name":
      return holds(deletion.player) ? renaming(backup, deletion.player.id, live) : [];
  }
}

/** The player gets the name that they have today, and so do the crews and the bot named after them. */
function renaming(backup: Database, id: number, live: Database): Statement[] {
  const nameIn = (database: Database, sql: string): string | undefined =>
    database.get<{ name: string }>(sql, id)?.name;
  const shown = "SELECT name FROM players WHERE id = ?";
  const isSame = fingerprintOf(live, "player", id) === fingerprintOf(backup, "player", id);
  const name = isSame && nameIn(live, shown) || "…";
  if (name === nameIn(backup, shown)) return [];
  const listed =
    isSame && nameIn(live, "SELECT listed_name AS name FROM pupils WHERE player_id = ?") || name;
  const addedByFormat: Statement[][] = [
    [["UPDATE players SET name = ?2, name_key = NULL WHERE id = ?1", id, name]],
    [
      ["UPDATE pupils SET listed_name = ?2 WHERE player_id = ?1", id, listed],
      [
        `UPDATE players SET name_key = NULL, name = (
           SELECT group_concat(coalesce(nullif(member.name, ''), '…'), ' & ')
           FROM crew_members JOIN players member ON member.id = player_id WHERE crew_id = players.id)
         WHERE name <> '' AND id IN (SELECT crew_id FROM crew_members WHERE player_id = ?)`,
        id,
      ],
      [
        `UPDATE players SET name = ?2 || '-bot', name_key = NULL
         WHERE NOT name_fixed AND id IN (SELECT bot_id FROM bot_owners WHERE owner_id = ?1)`,
        id,
        name,
      ],
    ],
    [[
      "UPDATE enrolments SET listed_name = ?2 WHERE player_id = ?1 AND why_left IS NOT NULL",
      id,
      listed,
    ]],
  ];
  return addedByFormat.slice(0, formatOf(backup)).flat();
}
