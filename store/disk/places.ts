// Where else the data can be: beside the program, on a stick, or in a folder that rescued it.
import { existsSync, rmSync, statfsSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import type { Rescue } from "../../game/data_notice.ts";
import { BACKUP_FOLDER, CAME_FROM, DATABASE_FILE, RESCUE_PREFIX } from "./backups.ts";
import { copyWhole, DRAFT, flush, namesIn, putInPlace, removeLogOf, withDraftIn } from "./files.ts";
import type { DataFolder, Places } from "./folder.ts";

/** Beside the program, this folder is used instead of the PC's own. */
export const PORTABLE_FOLDER = "Armada data";

/** What Linux calls NFS, SMB, CIFS, SMB2, AFS and Ceph. */
const NETWORK_FILE_SYSTEMS = [0x6969, 0x517b, 0xff534d42, 0xfe534d42, 0x5346414f, 0x00c36400];

export type MoveProblem = "no-such-place" | "network-share" | "place-has-data";

/** The path need not exist yet. */
export function isNetworkShare(path: string, { networkDrives }: Places): boolean {
  const isUnc = (each: string): boolean => /^\\\\(?![?.]\\[A-Z]:)/i.test(each);
  let known = resolve(path);
  if (isUnc(path) || isUnc(known)) return true;
  if (path[1] === ":" && networkDrives?.includes(path[0]!.toUpperCase())) return true;
  while (!existsSync(known) && dirname(known) !== known) known = dirname(known);
  if (!existsSync(known)) return false;
  // Windows resolves a mapped drive to its share.
  return isUnc(Deno.realPathSync(known)) ||
    Deno.build.os === "linux" && NETWORK_FILE_SYSTEMS.includes(statfsSync(known).type >>> 0);
}

/** As people type it: `e`, `E:`, in the quotes of "Copy as path", or with the data folder's name. */
export function parsePlace(typed: string): string {
  const path = typed.trim().replace(/^"(.*)"$/, "$1").replace(/^([A-Z]):?$/i, "$1:\\");
  return basename(path) === PORTABLE_FOLDER ? dirname(path) : path;
}

export function problemWithMoveTo(place: string, places: Places): MoveProblem | undefined {
  if (place.includes("\0")) return "no-such-place";
  if (isNetworkShare(place, places)) return "network-share";
  if (!isAbsolute(place) || !existsSync(`${place}/.`)) return "no-such-place";
  return namesIn(join(place, PORTABLE_FOLDER)).length > 0 ? "place-has-data" : undefined;
}

/** Copies the program, the backups and the data to `place`, and carries on there. */
export async function moveTo(folder: DataFolder, place: string): Promise<void> {
  const [from, target] = [folder.path, join(place, PORTABLE_FOLDER)];
  const { program } = folder.places;
  const copy = async (file: string, draft: string, name: string): Promise<void> => {
    await Deno.copyFile(file, draft);
    using copied = await Deno.open(draft, { write: true });
    await copied.syncData();
    if (draft !== name) putInPlace(draft, name);
  };
  // The folder gets its name last, or a start would take half a folder for the data.
  const draft = target + DRAFT;
  rmSync(draft, { recursive: true, force: true });
  try {
    await Deno.mkdir(join(draft, BACKUP_FOLDER), { recursive: true, mode: 0o700 });
    await Deno.writeTextFile(join(draft, CAME_FROM), from);
    for (const { path, name } of folder.backups.list().filter(({ isHere }) => isHere)) {
      const to = join(draft, BACKUP_FOLDER, name);
      await copy(path, to, to);
    }
    if (program && !existsSync(join(place, basename(program)))) {
      await copy(program, join(draft, basename(program)), join(place, basename(program)));
    }
    await folder.carryOnIn(target, () => {
      folder.backups.leftBehindIn(from);
      folder.mustBeWhole();
      copyWhole(folder.file, join(draft, DATABASE_FILE));
      // This fails unless the folder is empty.
      if (existsSync(target)) Deno.removeSync(target);
      putInPlace(draft, target);
    });
  } finally {
    await Deno.remove(draft, { recursive: true }).catch(() => {});
  }
}

/** Writes out what SQLite can still read of a file that was deleted, replaced or unplugged. */
export async function rescue(folder: DataFolder): Promise<Rescue> {
  const from = folder.path;
  const inHome = (): string => {
    const path = Deno.makeTempDirSync({ dir: folder.places.home, prefix: RESCUE_PREFIX });
    Deno.writeTextFileSync(join(path, CAME_FROM), from);
    return path;
  };
  // Somebody else's file is left alone, and a stick that has gone has no folder to go back to.
  const canReturn = !existsSync(folder.file) && existsSync(dirname(from));
  for (const pathFor of canReturn ? [() => from, inHome] : [inHome]) {
    try {
      const path = pathFor();
      Deno.mkdirSync(path, { recursive: true, mode: 0o700 });
      await withDraftIn(path, async (draft) => {
        await folder.database.copyTo(draft);
        flush(draft);
        await folder.carryOnIn(path, () => {
          removeLogOf(join(path, DATABASE_FILE));
          putInPlace(draft, join(path, DATABASE_FILE));
        });
      });
      if (path !== from) folder.backups.leftBehindIn(from);
      return { kind: path === from ? "rewritten" : "rescued", folder: path };
    } catch {
      continue;
    }
  }
  return { kind: "lost", folder: from };
}
