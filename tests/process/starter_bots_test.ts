import { assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { join } from "node:path";
import { ServerProcess } from "../../tools/server_process.ts";

const python = ["python3", "python"].find((program) => {
  try {
    return new Deno.Command(program, { args: ["--version"] }).outputSync().success;
  } catch {
    return false;
  }
});

/** Downloads a starter from a real server with its default limits, and runs it as a pupil would. */
async function runStarter(name, command, args) {
  const folder = await Deno.makeTempDir();
  const server = await ServerProcess.start(["--data", folder]);
  try {
    const source = await (await fetch(`${server.origin}/bots/${name}`)).text();
    await Deno.writeTextFile(join(folder, name), source);
    const { code, stdout, stderr } = await new Deno.Command(command[0], {
      args: [...command.slice(1), name, ...args],
      cwd: folder,
      signal: AbortSignal.timeout(120_000),
    }).output();
    return { code, output: new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr) };
  } finally {
    await server.stop();
    await Deno.remove(folder, { recursive: true });
  }
}

const STARTERS = [
  ["starter.ts", [Deno.execPath(), "run", "--allow-net"], false],
  ["starter.py", [python ?? "python3"], !python && !Deno.env.get("CI")],
];

for (const [name, command, ignore] of STARTERS) {
  if (ignore) console.log(`Skipping ${name}: Python 3 is not installed.`);
  describe(name, () => {
    it("plays its matches to the end and reports on them", { ignore, skip: ignore }, async () => {
      const { code, output } = await runStarter(name, command, ["8", "cadet"]);
      assertMatch(output, /^8 matches against cadet: win rate \d+%, mean misses [3-6]\d\.\d\s*$/);
      assertEquals(code, 0);
    });

    it("passes on the server's explanation of a mistake", { ignore, skip: ignore }, async () => {
      const { code, output } = await runStarter(name, command, ["1", "pirate"]);
      assertMatch(output, /pirate.* is not an opponent/);
      assertEquals(code, 1);
    });
  });
}
