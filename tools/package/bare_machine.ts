import { existsSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { LAUNCHER_NEEDS } from "./self_extracting.ts";
import { bootWine } from "./wine.ts";

/** With a space, and letters from no one code page. */
const USER = "Bu Déwi 李";

type Surroundings = Deno.CommandOptions & { readonly cwd: string };

export interface Machine extends AsyncDisposable {
  readonly command: readonly string[];
  readonly options: Surroundings;
  /** On Windows only: the folder that %LOCALAPPDATA% names. */
  readonly localAppData: string | undefined;
}

/** A bare machine with a copy of the executable on it. On Linux, an .exe gets one made by Wine. */
export async function machineFor(executable: string, folder: string): Promise<Machine> {
  const options = bareMachine(folder);
  const copy = join(options.env!.HOME!, basename(executable));
  await Deno.copyFile(executable, copy);
  if (Deno.build.os === "windows" || !/\.exe$/i.test(executable)) {
    const localAppData = options.env!.LOCALAPPDATA;
    return { command: [copy], options, localAppData, async [Symbol.asyncDispose]() {} };
  }
  const { command, env, localAppData, shutDown } = await bootWine(options.env!.HOME!, USER);
  return {
    command: [...command, copy],
    options: { ...options, env },
    localAppData,
    [Symbol.asyncDispose]: shutDown,
  };
}

/** Sets up, inside `folder`, the surroundings of a new user on a PC that has never seen Deno. */
export function bareMachine(folder: string): Surroundings {
  const make = (name: string): string => {
    Deno.mkdirSync(join(folder, name));
    return join(folder, name);
  };
  const home = make(USER);
  const env = Deno.build.os === "windows"
    ? windowsEnvironment(home)
    : { HOME: home, PATH: linkBasicPrograms(make("bin")) };
  return { cwd: make("empty"), clearEnv: true, env };
}

function windowsEnvironment(home: string): Record<string, string> {
  // Windows opens no socket without SystemRoot.
  const SystemRoot = Deno.env.get("SystemRoot")!;
  const PATH = join(SystemRoot, "System32");
  return {
    SystemRoot,
    PATH,
    HOME: home,
    USERPROFILE: home,
    LOCALAPPDATA: home,
    TEMP: home,
    TMP: home,
  };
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
