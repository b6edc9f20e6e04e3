// `deno task smoke EXECUTABLE`: starts a build as a lab PC would, and plays a match on it.
import { existsSync } from "node:fs";
import { bareMachine } from "./package/bare_machine.ts";
import { runTool, ToolError } from "./tool_error.ts";
import { typedPath } from "./package/typed_path.ts";
import { inScratchFolder } from "./package/run.ts";
import { loadAssets, playMatch } from "./package/trial.ts";
import { Visitor } from "./package/visitor.ts";
import { ServerProcess } from "./server_process.ts";

async function exercise(server: ServerProcess): Promise<void> {
  const visitor = new Visitor(server.origin);
  await visitor.get("/");
  const { path, shots } = await playMatch(visitor);
  console.log(`Played a match to the end, in ${shots} shots.`);
  console.log(`Loaded ${await loadAssets(visitor, ["/", "/help", path])} assets.`);
  await server.hostLink();
  console.log("Got the host's link through standard input.");

  // Windows cannot send Ctrl+C to one process.
  if (Deno.build.os === "windows") return;
  const { code } = await server.stop("SIGINT");
  if (code !== 0) throw new ToolError(`Ctrl+C ended the server with code ${code}.`);
  console.log("Stopped it with Ctrl+C.");
}

async function smoke(executable: string, folder: string): Promise<void> {
  const flags = ["--ai-delay", "0", "--no-rate-limit"];
  const server = await ServerProcess.start(flags, [executable], bareMachine(folder))
    .catch((error: Error) => {
      throw new ToolError(`${executable} did not start. ${error.message}`);
    });
  try {
    await exercise(server);
  } catch (error) {
    console.error(`The server printed:\n${server.output}`);
    throw error;
  } finally {
    await server.stop();
  }
}

await runTool(async () => {
  if (Deno.args.length !== 1) throw new ToolError("Usage: deno task smoke EXECUTABLE");
  const executable = typedPath(Deno.args[0]!);
  if (!existsSync(executable)) throw new ToolError(`There is no file ${executable}.`);
  await inScratchFolder((folder) => smoke(executable, folder));
  console.log(`${executable} works.`);
});
