import { existsSync } from "node:fs";
import { join } from "node:path";
import { Database, isStorageError } from "./database.ts";
import { DATABASE_FILE, listBackups } from "./disk/backups.ts";

/** What only a host puts there. An older format lacks some of the tables. */
const SIGNS = {
  classes: "SELECT 1 FROM classes",
  host_access: "SELECT 1 FROM host_access WHERE password IS NOT NULL",
};

/** Whether the folder's data has a class or a host's password. It creates and changes nothing. */
export function belongsToAHost(folder: string): boolean {
  const path = join(folder, DATABASE_FILE);
  // A teacher whose database was lost must be offered its backups.
  if (listBackups(folder).some(({ holds }) => holds?.classes.length)) return true;
  if (!existsSync(path)) return false;
  let database: Database | undefined;
  try {
    database = new Database(path, { readOnly: true });
    return Object.entries(SIGNS).some(([table, sql]) =>
      database!.get("SELECT 1 FROM sqlite_schema WHERE name = ?", table) && database!.get(sql)
    );
  } catch (error) {
    if (!isStorageError(error)) throw error;
    // It may be a teacher's, who must hear what is wrong with it.
    return true;
  } finally {
    database?.close();
  }
}
