import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { LAUNCHER_NEEDS } from "./self_extracting.ts";

/** Sets up, inside `folder`, the surroundings of a new user on a PC that has never seen Deno. */
export function bareMachine(folder: string): Deno.CommandOptions {
  const make = (name: string): string => {
    Deno.mkdirSync(join(folder, name));
    return join(folder, name);
  };
  const home = make("home");
  const env = Deno.build.os === "windows"
    ? windowsEnvironment(home)
    : { HOME: home, PATH: linkBasicPrograms(make("bin")) };
  return { cwd: make("empty"), clearEnv: true, env };
}

function windowsEnvironment(home: string): Record<string, string> {
  // Windows opens no socket without SystemRoot.
  const SystemRoot = Deno.env.get("SystemRoot")!;
  const PATH = join(SystemRoot, "System32");
  return { SystemRoot, PATH, USERPROFILE: home, LOCALAPPDATA: home, TEMP: home, TMP: home };
}

/** Links, because Deno may be installed in the same folder as `tar`. */
function linkBasicPrograms(bin: string): string {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  for (const program of LAUNCHER_NEEDS) {
    const path = folders.map((folder) => join(folder, program)).find((each) => existsSync(each));
    if (path) Deno.symlinkSync(path, join(bin, program));
  }
  return bin;
}
