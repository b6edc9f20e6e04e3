import { join, resolve } from "node:path";
import { DATABASE_FILE, type DataFolder, FolderError, openDataFolder } from "../store/folder.ts";
import { Occupied, StartError } from "./start_error.ts";

type Environment = (name: string) => string | undefined;

/** The folder asked for, or else the one where this system keeps a user's application data. */
export function chooseDataFolder(asked: string | undefined, os: string, env: Environment): string {
  if (asked) return resolve(asked);
  const under = (variable: string, ...path: string[]): string | undefined =>
    env(variable) ? join(env(variable)!, ...path) : undefined;
  // Local, not roaming: a school's roaming profile may be a network share, which SQLite dislikes.
  const folder = os === "windows"
    ? under("LOCALAPPDATA", "Armada")
    : os === "darwin"
    ? under("HOME", "Library", "Application Support", "Armada")
    : under("XDG_DATA_HOME", "armada") ?? under("HOME", ".local", "share", "armada");
  if (folder) return folder;
  throw new StartError("This user has no home folder, so name a place for the data with --data.");
}

/** Where the data goes if its own folder vanishes: a new folder in the user's home. */
export function makeRefuge(env: Environment): string {
  return Deno.makeTempDirSync({
    dir: env("USERPROFILE") ?? env("HOME"),
    prefix: "Armada-rescued-",
  });
}

export function openData(folder: string, report: (error: unknown) => void): DataFolder {
  try {
    return openDataFolder(folder, report);
  } catch (error) {
    if (!(error instanceof FolderError)) throw error;
    const file = join(folder, DATABASE_FILE);
    const sentences = {
      unwritable:
        `Armada cannot write to ${folder} (${error.message}); choose another with --data.`,
      "in-use":
        `Another Armada is already using ${folder}; stop it, or choose another with --data.`,
      newer: `${file} comes from a newer Armada and was left untouched; upgrade to open it.`,
      damaged: `${file} is damaged (${error.message}) and was left untouched; ` +
        "restore a backup or move it away.",
    };
    throw new (error.problem === "in-use" ? Occupied : StartError)(sentences[error.problem]);
  }
}
