// Finds or makes a Wine that can run Deno, so that Linux can try the Windows file.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { ToolError } from "../tool_error.ts";
import { run } from "./run.ts";

/** V8 crashes under Wine 8, which is Debian 12's. */
const OLDEST_WINE = 10;
/** Bridges a restart of the server, and still ends Wine if this task is killed. */
const IDLE_SECONDS = 60;
const PACKAGES = "wine,wine64,dash,coreutils,base-files,libc-bin";

interface Programs {
  readonly wine: readonly string[];
  readonly wineserver: readonly string[];
}

export interface Wine {
  /** Goes before a Windows program and its arguments. */
  readonly command: readonly string[];
  readonly env: Record<string, string>;
  readonly localAppData: string;
  shutDown(): Promise<void>;
}

/** Starts a new Windows, which keeps all its files in `home`. `within` goes before each command. */
export async function bootWine(
  home: string,
  user: string,
  within: readonly string[] = [],
): Promise<Wine> {
  const programs = await findWine();
  const [wine, wineserver] = [[...within, ...programs.wine], [...within, ...programs.wineserver]];
  const env = {
    PATH: Deno.env.get("PATH") ?? "",
    LANG: "C.UTF-8",
    USER: user,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    WINEPREFIX: join(home, "wine"),
    WINEDEBUG: "-all",
    // Each of these would open a dialogue, and wait for a click.
    WINEDLLOVERRIDES: "mscoree,mshtml,winedbg.exe=",
  };
  // Wine's services outlive the command that starts them, and would hold its pipes open.
  const call = async ([program, ...args]: readonly string[]): Promise<boolean> =>
    (await new Deno.Command(program!, {
      args,
      env,
      clearEnv: true,
      stdin: "null",
      stdout: "null",
      stderr: "null",
    }).output()).success;
  const shutDown = async (): Promise<void> => {
    await call([...wineserver, "--kill"]);
    await call([...wineserver, "--wait"]);
  };
  await Deno.mkdir(env.WINEPREFIX, { recursive: true });
  // Any first program makes Wine fill that folder and start its services.
  if (
    await call([...wineserver, `--persistent=${IDLE_SECONDS}`]) &&
    await call([...wine, "cmd", "/c", "exit"])
  ) {
    const localAppData = join(env.WINEPREFIX, "drive_c/users", user, "AppData/Local");
    return { command: wine, env, localAppData, shutDown };
  }
  await shutDown();
  throw new ToolError(`Wine did not start. If ${cacheFolder()} exists, delete it and try again.`);
}

async function findWine(): Promise<Programs> {
  const { stdout } = await run("wine", ["--version"]).catch(() => ({ stdout: "" }));
  if (Number(/^wine-(\d+)/.exec(stdout)?.[1]) >= OLDEST_WINE) {
    return { wine: ["wine"], wineserver: ["wineserver"] };
  }
  const root = cacheFolder();
  try {
    await run("unshare", ["--mount", "true"]);
    if (!existsSync(root)) await unpackDebianWine(root);
  } catch (error) {
    throw new ToolError(
      `A Windows file needs Wine ${OLDEST_WINE} or later. Install that, or on Debian run ` +
        "`apt install mmdebstrap` and this task as root, which then sets up a Wine of its own.\n" +
        (error as Error).message,
    );
  }
  return { wine: inside(root, "wine64"), wineserver: inside(root, "wineserver") };
}

function cacheFolder(): string {
  return join(Deno.env.get("XDG_CACHE_HOME") || join(homedir(), ".cache"), "armada-wine");
}

/** Only this command sees the other /usr, and every other path means what it did. */
function inside(root: string, program: string): string[] {
  const script = 'mount --bind "$0/usr" /usr && exec "$@"';
  return ["unshare", "--mount", "sh", "-c", script, root, `/usr/lib/wine/${program}`];
}

async function unpackDebianWine(root: string): Promise<void> {
  console.log(`Setting up Debian 13's Wine in ${root}. This is done once, and takes 1 GB.`);
  await Deno.mkdir(dirname(root), { recursive: true });
  const draft = await Deno.makeTempDir({ dir: dirname(root), prefix: "armada-wine-draft" });
  try {
    await run("mmdebstrap", ["--variant=extract", `--include=${PACKAGES}`, "trixie", draft]);
    // Extracting runs none of the packages' scripts, and Wine cannot do without this step of them.
    const zlib = await Deno.readFile(join(draft, "usr/x86_64-w64-mingw32/lib/zlib1.dll"));
    zlib.set(new TextEncoder().encode("Wine builtin DLL".padEnd(32, "\0")), 64);
    await Deno.writeFile(
      join(draft, "usr/lib/x86_64-linux-gnu/wine/x86_64-windows/zlib1.dll"),
      zlib,
    );
    await Deno.rename(draft, root);
  } catch (error) {
    await Deno.remove(draft, { recursive: true });
    throw error;
  }
}
