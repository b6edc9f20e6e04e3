import { randomBytes } from "node:crypto";
import { globSync } from "node:fs";
import { join } from "node:path";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { bareMachine } from "../../tools/package/bare_machine.ts";
import { inScratchFolder } from "../../tools/package/run.ts";
import { pack } from "../../tools/package/self_extracting.ts";
import { ServerProcess } from "../../tools/server_process.ts";
import { ON_DISK } from "../../views/bots/on_disk.ts";
import { POSIX_ONLY } from "../cli/systems.ts";

/** Prints its process id, its arguments and then the first line of the program that follows them. */
const STAND_IN_DENO = `#!/bin/sh
echo "pid $$"
for word; do
  echo "[$word]"
  case $word in *.mjs) read -r line <"$word" && echo "$line" ;; esac
done
if [ "$word" = listen ]; then read -r line && echo "heard $line"; fi
`;

/** Gives a test a packed file and a bare machine, all on paths with spaces. */
const packed = (test) => () =>
  inScratchFolder(async (folder) => {
    const file = join(folder, "my armada");
    const machine = bareMachine(folder);
    const repack = (program, target) => {
      Deno.writeTextFileSync(join(folder, "deno"), STAND_IN_DENO, { mode: 0o755 });
      const filler = randomBytes(200_000).toString("hex");
      Deno.writeTextFileSync(join(folder, "armada.mjs"), `${program}\n${filler}`);
      return pack(folder, file, target);
    };
    const start = (...args) => new ServerProcess([file, ...args], machine);
    const run = async (...args) => {
      const process = start(...args);
      return { code: (await process.exit()).code, output: process.output };
    };
    const replaceTar = (script) => {
      const tar = join(machine.env.PATH, "tar");
      Deno.renameSync(tar, `${tar}.real`);
      Deno.writeTextFileSync(tar, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
      return () => Deno.renameSync(`${tar}.real`, tar);
    };
    await repack("first program");
    const cache = join(machine.env.HOME, ".cache", "armada");
    await test({ folder, file, cache, env: machine.env, repack, start, run, replaceTar });
  });

function assertRan({ code, output }, program = "first program") {
  assertStringIncludes(output, program);
  assertEquals(code, 0);
}

describe("the self-extracting file", POSIX_ONLY, () => {
  it(
    "runs the program with fixed permissions and its arguments intact",
    packed(async ({ run }) => {
      const { output } = await run("--data", "class 7B", "*");
      assertMatch(output, /\[--no-prompt\]\n\[--allow-net\].*\[--data\]\n\[class 7B\]\n\[\*\]\n$/s);
    }),
  );

  it(
    "becomes the server, which so gets its signals and input",
    packed(async ({ start }) => {
      const process = start("listen");
      await process.waitFor(/\[listen\]/);
      assertStringIncludes(process.output, `pid ${process.pid}\n`);
      await process.hostLink().catch(() => {});
      assertStringIncludes(process.output, "heard h\n");
    }),
  );

  it(
    "unpacks once, into a private folder",
    packed(async ({ run, cache, replaceTar }) => {
      Deno.mkdirSync(cache, { recursive: true, mode: 0o755 });
      await run();
      assertEquals(Deno.statSync(cache).mode & 0o777, 0o700);
      replaceTar("exit 1");
      assertRan(await run());
    }),
  );

  it(
    "survives many first starts at once",
    packed(async ({ run, cache }) => {
      for (const result of await Promise.all(Array.from({ length: 8 }, () => run()))) {
        assertRan(result);
      }
      assertEquals(globSync("*", { cwd: cache }).length, 1);
    }),
  );

  it(
    "recovers from a start killed while unpacking",
    packed(async (scene) => {
      const { start, run, cache, replaceTar } = scene;
      const restore = replaceTar(
        'echo half >deno; echo half >armada.mjs; echo "halfway $$"; kill -STOP $$',
      );
      const launcher = start();
      const [, tar] = await launcher.waitFor(/halfway (\d+)\n/);
      launcher.signal("SIGKILL");
      Deno.kill(Number(tar), "SIGKILL");
      await launcher.exit();
      restore();

      const [litter] = globSync("unpacking.*", { cwd: cache });
      Deno.utimeSync(join(cache, litter), 0, 0);
      assertRan(await run());
      assertEquals(globSync("unpacking.*", { cwd: cache }), []);
    }),
  );

  it(
    "replaces a file that a cleaner has removed",
    packed(async ({ run, cache }) => {
      await run();
      Deno.removeSync(join(cache, globSync("*/armada.mjs", { cwd: cache })[0]));
      assertRan(await run());
    }),
  );

  it(
    "runs the new program after an upgrade, and clears the old one away",
    packed(async ({ run, repack, cache }) => {
      await run();
      await repack("second program");
      assertRan(await run(), "second program");
      assertEquals(globSync("*", { cwd: cache }).length, 1);
    }),
  );

  it(
    "says so if it was built for another system, in the system's language",
    packed(async ({ run, repack, env }) => {
      const [target, name] = Deno.build.os === "linux"
        ? ["aarch64-apple-darwin", "Darwin arm64"]
        : ["x86_64-unknown-linux-gnu", "Linux x86_64"];
      await repack("foreign program", target);
      const { code, output } = await run();
      assertStringIncludes(output, `This copy of Armada is for ${name}, and this machine is`);
      assertEquals(code, 1);
      env.LANG = "id_ID.UTF-8";
      assertStringIncludes((await run()).output, `Salinan Armada ini untuk ${name}`);
    }),
  );

  it(
    "reports a copy that was cut short, and keeps none of it",
    packed(async (scene) => {
      Deno.truncateSync(scene.file, Deno.statSync(scene.file).size - 5000);
      const { code, output } = await scene.run();
      assertMatch(output, /^Armada cannot unpack .* damaged\.\n$/);
      assertEquals([code, globSync("*/*", { cwd: scene.cache })], [1, []]);
    }),
  );

  it(
    "uses the temporary folder without a home, but never a link there",
    packed(async (scene) => {
      const { folder, env, run } = scene;
      const fallback = join(folder, `armada-${Deno.uid()}`);
      Object.assign(env, { HOME: "", TMPDIR: folder });
      assertRan(await run());
      assert(Deno.statSync(fallback).isDirectory);

      Deno.renameSync(fallback, join(folder, "elsewhere"));
      Deno.symlinkSync(join(folder, "elsewhere"), fallback);
      const { code, output } = await run();
      assertStringIncludes(output, "no private folder");
      assertEquals(code, 1);
    }),
  );
});

describe("the Windows launcher", () => {
  it("unpacks each file that the server reads from beside its program", () => {
    const script = Deno.readTextFileSync(
      new URL("../../tools/package/launcher.nsi", import.meta.url),
    );
    const unpacked = [...script.matchAll(/Unpack armada\.mjs\.(\S+) \$Program\.\1$/gm)];
    assertEquals(unpacked.map(([, name]) => name).sort(), Object.keys(ON_DISK).sort());
  });
});
