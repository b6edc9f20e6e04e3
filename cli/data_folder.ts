import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { secureRandom } from "../live/people/secrets.ts";
import { signEveryoneOut } from "../live/room.ts";
import { systemTime } from "../live/runtime/time.ts";
import { type Backup, DATABASE_FILE, listBackups } from "../store/disk/backups.ts";
import { holdsAnybody } from "../store/disk/contents.ts";
import { causeOf, DRAFT, isDiskError, reading } from "../store/disk/files.ts";
import { type DataFolder, FolderError, openDataFolder } from "../store/disk/folder.ts";
import { driveKind, isNetworkShare, type Places, PORTABLE_FOLDER } from "../store/disk/places.ts";
import { flawIn, restoreOverDamaged } from "../store/disk/restoring.ts";
import { dateAndTime } from "../views/format.ts";
import { summaryOf } from "../views/host/data.ts";
import { TEXTS } from "../views/texts.ts";
import { StartError } from "./start_error.ts";

type Environment = (name: string) => string | undefined;

const TERMINAL_LANGUAGE = "en";
const t = TEXTS[TERMINAL_LANGUAGE].data.terminal;

/** A self-extracting file's launcher says where it is, and on Windows what kind each drive is. */
export function placesOf(env: Environment): Places {
  const drives = (env("ARMADA_DRIVES") ?? "").split(",").map((drive) => drive.split("="));
  return {
    home: env("USERPROFILE") ?? env("HOME"),
    program: env("ARMADA_FILE") || (Deno.build.standalone ? Deno.execPath() : undefined),
    drives: Object.fromEntries(drives),
  };
}

/** The folder that a start would use. Nothing is made yet. */
export function chooseDataFolder(
  asked: string | undefined,
  os: string,
  env: Environment,
  places: Places = placesOf(env),
): string {
  const { program } = places;
  const beside = program && join(dirname(program), PORTABLE_FOLDER);
  const chosen = asked || beside && existsSync(beside) && beside;
  if (chosen) {
    if (isNetworkShare(chosen, places)) throw new StartError(t.share({ folder: chosen }));
    return resolve(chosen);
  }
  const own = folderOfThisPc(os, env);
  // If the PC has data, it is for the host to say whether that shall go on the stick.
  const isOnStick = beside && driveKind(program, places) === "removable";
  if (isOnStick && !(own && holdsData(own))) return beside;
  if (own) return own;
  throw new StartError(t.noHome);
}

/** Where this system keeps a user's application data. */
function folderOfThisPc(os: string, env: Environment): string | undefined {
  const under = (variable: string, ...path: string[]): string | undefined =>
    env(variable) ? join(env(variable)!, ...path) : undefined;
  // Local, not roaming: a school's roaming profile may be a network share.
  return os === "windows"
    ? under("LOCALAPPDATA", "Armada")
    : os === "darwin"
    ? under("HOME", "Library", "Application Support", "Armada")
    : under("XDG_DATA_HOME", "armada") ?? under("HOME", ".local", "share", "armada");
}

/** Whether anybody is in its database or its backups. A file that cannot be read may well hold a term. */
export function holdsData(folder: string): boolean {
  const file = join(folder, DATABASE_FILE);
  try {
    return existsSync(file) && reading(file, holdsAnybody) ||
      listBackups(folder, undefined).some(({ holds }) => holds?.players !== 0);
  } catch {
    return true;
  }
}

/** If the database is damaged, this offers its backups at the terminal. */
export async function openData(
  folder: string,
  report: (error: unknown) => void,
  places: Places,
): Promise<DataFolder> {
  const file = join(folder, DATABASE_FILE);
  try {
    const data = openDataFolder(folder, report, places);
    // What a move left behind when it was killed.
    if (places.program) {
      await Deno.remove(join(dirname(places.program), PORTABLE_FOLDER + DRAFT), { recursive: true })
        .catch(() => {});
    }
    return data;
  } catch (error) {
    if (!(error instanceof FolderError)) throw error;
    const facts = { folder, file, cause: error.message };
    if (error.problem === "in-use") throw new StartError(t.inUse(facts));
    const backups = error.problem === "damaged" ? await soundBackups(folder, places) : [];
    if (backups.length === 0) throw new StartError(t[error.problem](facts));
    console.log(t.offer(facts));
    await restoreOneOf(backups, folder);
    return openData(folder, report, places);
  }
}

async function soundBackups(folder: string, { home }: Places): Promise<Backup[]> {
  const sound = [];
  for (const backup of listBackups(folder, home).filter(({ holds }) => holds?.players)) {
    if (await flawIn(backup.path).then((flaw) => !flaw, () => false)) sound.push(backup);
  }
  return sound;
}

async function restoreOneOf(backups: readonly Backup[], folder: string): Promise<void> {
  backups.forEach(({ madeAt, holds, name }, index) =>
    console.log(
      `  ${index + 1}. ${dateAndTime(madeAt)}: ${summaryOf(holds, TERMINAL_LANGUAGE)} (${name})`,
    )
  );
  let backup: Backup | undefined;
  while (!backup) {
    console.log(t.choose);
    const typed = readLine().trim();
    if (typed === "") throw new StartError(t.untouched);
    backup = backups[Number(typed) - 1];
  }
  try {
    const world = { time: systemTime, random: secureRandom(), report: console.error };
    const file = await restoreOverDamaged(
      folder,
      backup,
      systemTime.wall(),
      (draft) => signEveryoneOut(draft, world),
    );
    console.log(t.restored({ file }));
  } catch (error) {
    if (!isDiskError(error) && !(error instanceof FolderError)) throw error;
    throw new StartError(t.unwritable({ folder, cause: causeOf(error) }));
  }
}

/** A byte at a time, so that later lines are left for the running server. Empty if nobody can type. */
function readLine(): string {
  const byte = new Uint8Array(1);
  let line = "";
  try {
    while (Deno.stdin.readSync(byte) && byte[0] !== 0x0a) line += String.fromCharCode(byte[0]!);
  } catch {
    return "";
  }
  return line;
}
