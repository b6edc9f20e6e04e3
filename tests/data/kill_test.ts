import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../../game/random.ts";
import { signEveryoneOut } from "../../live/room.ts";
import { Database } from "../../store/database.ts";
import { listBackups } from "../../store/disk/backups.ts";
import { openDataFolder } from "../../store/disk/folder.ts";
import { restoreOverDamaged } from "../../store/disk/restoring.ts";
import { scrubBackups } from "../../store/disk/scrubbing.ts";
import { inScratchFolder } from "../../tools/package/run.ts";
import { ServerProcess } from "../../tools/server_process.ts";
import { POSIX_ONLY } from "../cli/systems.ts";
import { Client } from "../support/client.ts";
import {
  downloaded,
  filesHolding,
  filesIn,
  namesInFile,
  onDisk,
  upload,
  whileFailing,
} from "../support/on_disk.ts";
import { school } from "../support/school.ts";

const STEPS = [
  [Deno, [
    "renameSync",
    "copyFileSync",
    "copyFile",
    "removeSync",
    "remove",
    "mkdir",
    "writeTextFile",
    "utime",
  ]],
  [Database.prototype, ["switchTo", "close"]],
  [Worker.prototype, ["postMessage", "terminate"]],
];

const run = (program, ...args) => new Deno.Command(program, { args }).outputSync();

/**
 * A kill leaves the files as they are at that moment. So this copies `root` before and after each
 * step that `action` takes on a file, and gives each different copy to `check`.
 */
function afterAKillAtEachStep(root, action, check) {
  return inScratchFolder(async (scratch) => {
    const states = new Map();
    function keepState() {
      const sums = run(
        "find",
        root,
        "-type",
        "f",
        "!",
        "-name",
        "*-shm",
        "-exec",
        "cksum",
        "{}",
        "+",
      ).stdout.join();
      if (states.has(sums)) return;
      states.set(sums, join(scratch, String(states.size)));
      run("cp", "-R", root, states.get(sums));
    }
    const reals = STEPS.flatMap(([owner, names]) =>
      names.map((name) => [owner, name, owner[name]])
    );
    for (const [owner, name, real] of reals) {
      owner[name] = function (...args) {
        keepState();
        const result = real.apply(this, args);
        keepState();
        return result;
      };
    }
    try {
      await action();
    } finally {
      for (const [owner, name, real] of reals) owner[name] = real;
    }
    const outcomes = new Set();
    for (const state of states.values()) outcomes.add(await check(state));
    return [...outcomes];
  });
}

/** Starts on a folder as Armada does, and gives the number of people in it and in each backup. */
async function peopleAfterStart(folder) {
  const data = openDataFolder(folder, console.error);
  await scrubBackups(data);
  await data.close();
  const backups = existsSync(join(folder, "backups")) ? filesIn(join(folder, "backups")) : [];
  return ["armada.db", ...backups.map((name) => `backups/${name}`)]
    .map((name) => namesInFile(join(folder, name)).length).join();
}

const onThePc = (state) => peopleAfterStart(join(state, "pc", "data"));

describe("a kill at any step leaves the old data or the new,", POSIX_ONLY, () => {
  it(
    "of a backup",
    onDisk(async (server, { root }) => {
      await school(server);
      await server.room.disk.backUp();
      await server.person("Ayu Lestari");
      await (await server.host()).do("/host/classes", { name: "8C", list: "Gita" });
      assertEquals(await afterAKillAtEachStep(root, () => server.room.disk.backUp(), onThePc), [
        "7,6",
        "7,7",
      ]);
    }),
  );

  it(
    "of a restore",
    onDisk(async (server, { root }) => {
      const { host } = await school(server);
      const bytes = await downloaded(server);
      await host.do("/host/classes", { name: "8C", list: "Gita" });
      const restore = () => upload(host, bytes, { confirm: "RESTORE" });
      assertEquals(await afterAKillAtEachStep(root, restore, onThePc), ["7", "7,7", "6,7"]);
    }),
  );

  it(
    "of a restore over a damaged file, which is never lost",
    onDisk(async (server, { root, folder, file }) => {
      await school(server);
      await server.stopAndStart(async () => {
        Deno.writeTextFileSync(file, "ruined ".repeat(999));
        const restore = () =>
          restoreOverDamaged(
            folder,
            listBackups(folder)[0],
            0,
            (draft) => signEveryoneOut(draft, server.options),
          );
        const outcomes = await afterAKillAtEachStep(root, restore, (state) => {
          const ruined = filesHolding(state, "ruined");
          assert(ruined.length > 0);
          return ruined.includes("pc/data/armada.db")
            ? "damaged"
            : namesInFile(join(state, "pc/data/armada.db")).length;
        });
        assertEquals(outcomes, ["damaged", 6]);
      });
    }),
  );

  it(
    "of a move",
    onDisk(async (server, { root, stick }) => {
      const { host } = await school(server);
      await server.room.disk.backUp();
      const outcomes = await afterAKillAtEachStep(
        root,
        () => host.do("/host/data/move", { to: stick }),
        async (state) => {
          const there = join(state, "stick", "Armada data");
          return [await onThePc(state), existsSync(there) && await peopleAfterStart(there)].join(
            " ",
          );
        },
      );
      assertEquals(outcomes, ["6,6 false", "6,6 6,6"]);
    }),
  );

  it(
    "of an erase, which the next start finishes",
    onDisk(async (server, { root }) => {
      const { host, a } = await school(server);
      await server.endDay();
      await host.do(`${a}/start`);
      await server.room.disk.backUp();
      const outcomes = await afterAKillAtEachStep(
        root,
        () => host.do(`${a}/erase`, { confirm: "erase" }),
        async (state) => `${await onThePc(state)} ${filesHolding(state, "Lestari").length}`,
      );
      assertEquals(outcomes, ["2,2,2 0"]);
    }),
  );
});

describe("a disk that refuses a step leaves the old data, and the room as it was,", () => {
  const ACTIONS = {
    restore: (host, { bytes }) => upload(host, bytes, { confirm: "RESTORE" }),
    move: (host, { stick }) => host.post("/host/data/move", { to: stick }),
  };
  const REFUSED = [
    ["restore", "copyFileSync", /./],
    ["restore", "renameSync", /before-restore/],
    ["restore", "renameSync", /armada\.db$/],
    ["move", "copyFileSync", /./],
    ["move", "renameSync", /armada\.db$/],
    ["move", "renameSync", /Armada data$/],
  ];
  for (const [action, step, path] of REFUSED) {
    it(
      `in a ${action}: ${step} of ${path}`,
      onDisk(async (server, { file, stick }) => {
        const { host } = await school(server);
        const bytes = await downloaded(server);
        const ayu = await server.person("Ayu Lestari");
        const { status, text } = await whileFailing(
          step,
          (each) => path.test(each),
          () => ACTIONS[action](host, { bytes, stick }),
        );
        assertEquals([status, text.includes("Access is denied"), filesIn(stick)], [503, true, []]);
        await ayu.do("/matches", { opponent: "cadet" });
        await host.do("/host/classes", { name: "8C", list: "Gita" });
        await server.room.disk.watch.check();
        server.time.advance(10_000);
        assertEquals([namesInFile(file).length, server.warnings], [7, []]);
      }),
    );
  }
});

describe("kill -9 amid restores and erases", () => {
  // A tenth of what `deno task test:kill` asks for, because each takes longer.
  const KILLS = Number(Deno.env.get("KILLS") ?? 40) / 10;

  it(`leaves data and backups that are whole, ${KILLS} times over`, () =>
    inScratchFolder(async (folder) => {
      const start = () => ServerProcess.start(["--data", folder, "--no-rate-limit"]);
      const random = seededRandom(4);
      let server = await start();
      try {
        const host = new Client((path, init) => fetch(server.origin + path, init));
        await host.get(await server.hostLink());
        const a = await host.do("/host/classes", { name: "7A", list: "Ayu\nBudi\nCitra" });
        await host.do("/host/classes", { name: "7B", list: "Eka\nFajar" });
        const bytes =
          await (await fetch(`${server.origin}/host/backup`, { headers: host.allHeaders })).bytes();
        for (let kill = 0; kill < KILLS; kill++) {
          const { promise: begun, resolve } = Promise.withResolvers();
          const working = (async () => {
            for (;;) {
              assertEquals((await upload(host, bytes, { confirm: "RESTORE" })).status, 303);
              resolve();
              await host.do(`${a}/erase`, { confirm: "erase" });
            }
          })().catch((error) => assert(error instanceof TypeError, error));
          await Promise.race([begun, working]);
          await sleep(random() * 1000);
          await server.stop("SIGKILL");
          await working;
          for (
            const name of filesIn(join(folder, "backups")).filter((name) => name.endsWith(".db"))
          ) {
            assert([2, 5].includes(namesInFile(join(folder, "backups", name)).length), name);
            // Or each round would have more of them to scrub.
            if (name.startsWith("before-restore")) Deno.removeSync(join(folder, "backups", name));
          }
          server = await start();
          assert([2, 5].includes(namesInFile(join(folder, "armada.db")).length));
        }
      } finally {
        await server.stop();
      }
    }));
});
