// `deno task smoke EXECUTABLE`: starts a build as a lab PC would, and plays a match on it.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Machine, machineFor } from "./package/bare_machine.ts";
import { disturbFirstStart } from "./package/first_start.ts";
import { inScratchFolder } from "./package/run.ts";
import { loadAssets, loadPython, play, startMatch } from "./package/trial.ts";
import { typedPath } from "./package/typed_path.ts";
import { Visitor } from "./package/visitor.ts";
import { ServerProcess } from "./server_process.ts";
import { runTool, ToolError } from "./tool_error.ts";

const USAGE = "Usage: deno task smoke EXECUTABLE";
const SHOTS_BEFORE_THE_KILL = 3;
const RESTORED_FOLDER = "kelas 7B é 李";

/** Starts the file, lends the server to `use`, and kills it. */
async function serving<Value>(
  machine: Machine,
  flags: readonly string[],
  use: (server: ServerProcess) => Promise<Value>,
): Promise<Value> {
  const all = ["--ai-delay", "0", "--no-rate-limit", ...flags];
  const server = await ServerProcess.start(all, machine.command, machine.options)
    .catch((error: Error) => {
      throw new ToolError(`The file did not start. ${error.message}`);
    });
  try {
    return await use(server);
  } catch (error) {
    console.error(`The server printed:\n${server.output}`);
    throw error;
  } finally {
    await server.stop();
  }
}

async function smoke(machine: Machine): Promise<void> {
  const { localAppData } = machine;
  if (localAppData) await disturbFirstStart(machine, localAppData);

  const { visitor, port, path, open } = await serving(machine, [], async ({ origin, port }) => {
    const visitor = new Visitor(origin);
    const path = await startMatch(visitor);
    return { visitor, port, path, open: await play(visitor, path, SHOTS_BEFORE_THE_KILL) };
  });
  console.log(`Fired ${SHOTS_BEFORE_THE_KILL} shots, and killed the server.`);
  if (localAppData && !existsSync(join(localAppData, "Armada", "armada.db"))) {
    throw new ToolError("The data is not in %LOCALAPPDATA%\\Armada.");
  }

  const samePort = ["--port", `${port}`];
  const expectMatchAsLeft = async (after: string): Promise<void> => {
    visitor.reconnect();
    const found = await play(visitor, path, 0);
    if (open.length === 0 || `${found}` !== `${open}`) {
      throw new ToolError(`The match was not as it had been left, after ${after}.`);
    }
    console.log(`Found the match as it was, after ${after}.`);
  };

  const backup = await serving(machine, samePort, async (server) => {
    await expectMatchAsLeft("a restart");
    await visitor.follow(await server.hostLink());
    console.log("Became the host through standard input.");
    // Its libraries are loaded late, so a build can lack them and still start.
    if (!(await visitor.get("/host/results.xlsx")).startsWith("PK")) {
      throw new ToolError("The results did not come as a workbook.");
    }
    return await visitor.download("/host/backup");
  });
  const restored = join(machine.options.cwd, RESTORED_FOLDER);
  await Deno.mkdir(restored);
  await Deno.writeFile(join(restored, "armada.db"), backup);

  await serving(machine, [...samePort, "--data", RESTORED_FOLDER], async (server) => {
    if (!existsSync(join(restored, "armada.lock"))) throw new ToolError("--data went unheeded.");
    await expectMatchAsLeft("restoring a backup");
    await play(visitor, path);
    console.log("Played the match to the end.");
    console.log(`Loaded ${await loadAssets(visitor, ["/", "/help", path])} assets.`);
    await loadPython(visitor);
    console.log("Loaded Python.");

    // Windows cannot send Ctrl+C to one process.
    if (localAppData) return;
    const { code } = await server.stop("SIGINT");
    if (code !== 0) throw new ToolError(`Ctrl+C ended the server with code ${code}.`);
    console.log("Stopped it with Ctrl+C.");
  });
}

await runTool(async () => {
  if (Deno.args.includes("--help")) return console.log(USAGE);
  if (Deno.args.length !== 1) throw new ToolError(USAGE);
  const executable = typedPath(Deno.args[0]!);
  if (!existsSync(executable)) throw new ToolError(`There is no file ${executable}.`);
  await inScratchFolder(async (folder) => {
    await using machine = await machineFor(executable, folder);
    await smoke(machine);
  });
  console.log(`${executable} works.`);
});
