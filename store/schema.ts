import type { Database } from "./database.ts";
import first from "./migrations/1_first.sql" with { type: "text" };
import classes from "./migrations/2_classes.sql" with { type: "text" };
import learning from "./migrations/2_learning.sql" with { type: "text" };
import matchDay from "./migrations/2_match_day.sql" with { type: "text" };
import access from "./migrations/3_access.sql" with { type: "text" };
import career from "./migrations/3_career.sql" with { type: "text" };
import data from "./migrations/3_data.sql" with { type: "text" };
import progress from "./migrations/3_progress.sql" with { type: "text" };
import questions from "./migrations/3_questions.sql" with { type: "text" };
import record from "./migrations/3_record.sql" with { type: "text" };

/** Entry N takes format N to format N + 1. Append only: a released migration is never edited. */
export const MIGRATIONS: readonly string[] = [
  first,
  classes + matchDay + learning,
  record + access + career + progress + questions + data,
];

export function formatOf(database: Database): number {
  return database.get<{ user_version: number }>("PRAGMA user_version")!.user_version;
}

/** All steps share one transaction, so a failed upgrade leaves the old format intact. */
export function migrate(database: Database, migrations: readonly string[] = MIGRATIONS): void {
  const pending = migrations.slice(formatOf(database));
  if (pending.length === 0) return;
  database.transaction(() => {
    for (const migration of pending) database.exec(migration);
    database.exec(`PRAGMA user_version = ${migrations.length}`);
  });
}
