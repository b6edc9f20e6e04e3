import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { secureRandom } from "../live/people/secrets.ts";
import { signEveryoneOut } from "../live/room.ts";
import { systemTime } from "../live/runtime/time.ts";
import { type Backup, DATABASE_FILE, listBackups } from "../store/disk/backups.ts";
import { holdsAnybody } from "../store/disk/contents.ts";
import { causeOf, DRAFT, isDiskError, reading } from "../store/disk/files.ts";
import { type DataFolder, FolderError, openDataFolder, type Places } from "../store/disk/folder.ts";
import { isNetworkShare, PORTABLE_FOLDER } from "../store/disk/places.ts";
import { flawIn, restoreOverDamaged } from "../store/disk/restoring.ts";
import { dateAndTime } from "../views/format.ts";
import { summaryOf } from "../views/host/data.ts";
import { TEXTS } from "../views/texts.ts";
import { Occupied, StartError } from "./start_error.ts";
import { TERMINAL_LANGUAGE } from "./words.ts";

type Environment = (name: string) => string | undefined;

const t = TEXTS[TERMINAL_LANGUAGE].data.terminal;

/** A self-extracting file's launcher says where it is, and on Windows what kind each drive is. */
function placesOf(env: Environment): Places {
  const program = env("ARMADA_FILE") || (Deno.build.standalone ? Deno.execPath() : undefined);
  // As in "C=fixed,E=removable".
  const lettersOf = (kind: string): string[] =>
    (env("ARMADA_DRIVES") ?? "").split(",").filter((drive) => drive.endsWith(`=${kind}`)).map((
      drive,
    ) => drive[0]!);
  return {
    home: env("USERPROFILE") ?? env("HOME"),
    program,
    isOnStick: lettersOf("removable").includes(program?.[0]?.toUpperCase() ?? ""),
    networkDrives: lettersOf("network"),
  };
}

/** The folder that a start would use. Nothing is made yet. */
export function chooseDataFolder(asked: string | undefined, os: string, env: Environment): string {
  if (asked) return resolve(asked);
  const { program, isOnStick } = placesOf(env);
  const [beside, own] = [
    program && join(dirname(program), PORTABLE_FOLDER),
    folderOfThisPc(os, env),
  ];
  // If the PC has data, it is for the host to say whether that shall go on the stick.
  if (beside && (existsSync(beside) || isOnStick && !(own && holdsData(own)))) return beside;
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
function holdsData(folder: string): boolean {
  const file = join(folder, DATABASE_FILE);
  try {
    return existsSync(file) && reading(file, holdsAnybody) ||
      listBackups(folder).some(({ holds }) => holds?.players !== 0);
  } catch {
    return true;
  }
}

/** Takes charge of the data, or throws a `StartError`. */
export async function openData(
  asked: string | undefined,
  report: (error: unknown) => void,
  env: Environment = (name) => Deno.env.get(name),
): Promise<DataFolder> {
  const [places, own] = [placesOf(env), folderOfThisPc(Deno.build.os, env)];
  let folder = chooseDataFolder(asked, Deno.build.os, env);
  // A home folder is its user's alone, wherever it is kept.
  if (folder !== own && isNetworkShare(asked || folder, places)) {
    throw new StartError(t.share({ folder: asked || folder }));
  }
  if (!asked && own && folder !== own) {
    // A stick that is locked against writing still starts Armada.
    await Deno.mkdir(folder, { recursive: true }).catch(() => folder = own);
  }
  if (places.program) {
    const ofAKilledMove = join(dirname(places.program), PORTABLE_FOLDER + DRAFT);
    await Deno.remove(ofAKilledMove, { recursive: true }).catch(() => {});
  }
  return await openOrRestore(folder, report, places);
}

/** If the database is damaged, this offers its backups at the terminal. */
async function openOrRestore(
  folder: string,
  report: (error: unknown) => void,
  places: Places,
): Promise<DataFolder> {
  try {
    return openDataFolder(folder, report, places);
  } catch (error) {
    if (!(error instanceof FolderError)) throw error;
    const facts = { folder, file: join(folder, DATABASE_FILE), cause: error.message };
    if (error.problem === "in-use") throw new Occupied(t.inUse(facts));
    const backups = error.problem === "damaged" ? await soundBackups(folder, places) : [];
    if (backups.length === 0) throw new StartError(t[error.problem](facts));
    console.log(t.offer(facts));
    await restoreOneOf(backups, folder);
    return openOrRestore(folder, report, places);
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
