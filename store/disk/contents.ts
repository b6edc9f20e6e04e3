// What a database file holds, in any released format.
import type { Contents } from "../../game/data_notice.ts";
import { Database } from "../database.ts";
import { formatOf, migrate, MIGRATIONS } from "../schema.ts";
import { fingerprintOf } from "../scrubs.ts";

/** The last things that were added to a database. Whatever carries on from it has them too. */
export interface Newest {
  readonly player: { readonly id: number; readonly fingerprint: string | null } | undefined;
  readonly event: { readonly code: string; readonly at: number } | undefined;
}

/** Why a file cannot be used as Armada's data. */
export type Flaw = "foreign" | "damaged" | "newer";

const PLAYERS = "players WHERE kind <> 'computer' AND name <> ''";

export function contentsOf(database: Database): Contents {
  const count = (rows: string): number =>
    database.get<{ count: number }>(`SELECT count(*) AS count FROM ${rows}`)!.count;
  const classes = formatOf(database) < 2 ? [] : database.all<Contents["classes"][number]>(
    `SELECT name, (SELECT count(*) FROM players JOIN pupils ON player_id = players.id
                   WHERE players.class_id = classes.id) AS pupils
     FROM classes WHERE name <> '' ORDER BY name`,
  );
  const matches = count("matches") - (formatOf(database) < 3 ? 0 : count("erased_matches"));
  return { classes, players: count(PLAYERS), matches };
}

export function holdsAnybody(database: Database): boolean {
  return formatOf(database) > 0 && database.get(`SELECT 1 FROM ${PLAYERS}`) !== undefined;
}

export function newestIn(database: Database): Newest {
  const player = database.get<{ id: number }>(`SELECT id FROM ${PLAYERS} ORDER BY id DESC`);
  return {
    player: player && { ...player, fingerprint: fingerprintOf(database, "player", player.id) },
    event: database.get(
      `SELECT code, at FROM events CROSS JOIN matches ON matches.id = match_id
       ORDER BY match_id DESC, sequence DESC`,
    ),
  };
}

/** Whether `database` grew out of the one in which these were the newest, and so can stand for it. */
export function carriesOnFrom(database: Database, { player, event }: Newest): boolean {
  const everAdded = "SELECT 1 FROM sqlite_sequence WHERE name = 'players' AND seq >= ?";
  const hasPlayer = !player || database.get(everAdded, player.id) !== undefined &&
      fingerprintOf(database, "player", player.id) === player.fingerprint;
  return hasPlayer && (!event || database.get(
        `SELECT 1 FROM retired_codes WHERE code = ?1 UNION ALL
         SELECT 1 FROM matches JOIN events ON match_id = matches.id WHERE code = ?1 AND at = ?2`,
        event.code,
        event.at,
      ) !== undefined);
}

/** The same in every copy of one school's data, because the first player is the computer. Null before format 3. */
export function originOf(database: Database): string | null {
  return fingerprintOf(database, "player", 1);
}

/** Whether data of this origin began in a format that had none. */
export function wasUpgraded(origin: string): boolean {
  return origin.startsWith("upgraded");
}

/** Reads only the schema. A file from elsewhere must not bring triggers or views of its own. */
export function flawInSchemaOf(database: Database): Flaw | undefined {
  const [format, parts] = [formatOf(database), partsOf(database)];
  if (format < 1 || !parts.has("matches.code")) return "foreign";
  if (format > MIGRATIONS.length) return "newer";
  const model = new Database(":memory:");
  migrate(model, MIGRATIONS.slice(0, format));
  const expected = partsOf(model);
  model.close();
  const extra = [...parts.difference(expected)].some((part) => part.startsWith("CREATE"));
  return extra || !expected.isSubsetOf(parts) ? "foreign" : undefined;
}

function partsOf(database: Database): Set<string> {
  return new Set(
    database.all<{ part: string }>(
      `SELECT sql AS part FROM sqlite_schema WHERE type IN ('trigger', 'view') OR sql LIKE 'CREATE VIRTUAL%'
       UNION ALL SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
       WHERE t.sql LIKE 'CREATE TABLE%'`,
    ).map(({ part }) => part.replace(/\s+/g, " ")),
  );
}

/** What an error from SQLite says of the file, if it is about the file and not about the disk. */
export function flawBehind({ message }: Error): Flaw | undefined {
  if (/not a database|no such (table|column)/.test(message)) return "foreign";
  return /malformed|corrupt|unsupported file format|constraint/.test(message)
    ? "damaged"
    : undefined;
}
