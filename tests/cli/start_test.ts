import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { openDataFolder } from "../../store/disk/folder.ts";
import { inScratchFolder } from "../../tools/package/run.ts";
import { SERVE_COMMAND, ServerProcess } from "../../tools/server_process.ts";
import { Client, startBattle } from "../support/client.ts";
import { POSIX_ONLY } from "./systems.ts";

const LOOPBACK = ["--host", "127.0.0.1", "--port", "0"];

const inFolder = (test) => () => inScratchFolder(test);
const clientOf = (server) => new Client((path, init) => fetch(server.origin + path, init));
const names = (folder) => [...Deno.readDirSync(folder)].map(({ name }) => name).sort();

async function withServer(folder, use, command = SERVE_COMMAND) {
  const server = await ServerProcess.start(["--data", folder], command);
  try {
    return await use(server);
  } finally {
    await server.stop();
  }
}

/** Everything that a start prints if it ends by itself; one that serves instead is stopped. */
async function attempt(...flags) {
  const server = new ServerProcess([...SERVE_COMMAND, ...LOOPBACK, ...flags]);
  await server.waitFor(/Data: /).then(() => server.stop(), () => {});
  return { code: (await server.exit()).code, output: server.output };
}

async function assertRefused(flags, words) {
  const { code, output } = await attempt(...flags);
  assertStringIncludes(output, words);
  assertMatch(output, /^(?:(?!\. ).)+\.\n$/, `Not one sentence: ${output}`);
  assertEquals(code, 1);
}

/** Opens and closes a data folder, and returns the path of the database that this leaves. */
async function databaseIn(folder) {
  await openDataFolder(folder, console.error).close();
  return join(folder, "armada.db");
}

async function assertRefusedUntouched(folder, words) {
  const file = join(folder, "armada.db");
  const before = Deno.readFileSync(file);
  await assertRefused(["--data", folder], words);
  assertEquals(Deno.readFileSync(file), before);
}

describe("Armada refuses in one sentence", () => {
  const badFlags = [
    [["--prot", "80"], '"--prot"'],
    [["8080"], '"8080"'],
    [["--port", "70000"], '"70000"'],
    [["--ai-delay", "soon"], '"soon"'],
    [["--address", "http://lab"], '"http://lab"'],
    [["--address", "192.168.1"], '"192.168.1"'],
    [["--port"], "--port needs a value"],
    [["--join"], "--join starts no server"],
    [["--no-rate-limit=yes"], "takes no value"],
  ];
  for (const [flags, words] of badFlags) {
    it(
      `the flags ${flags.join(" ")}`,
      inFolder(async (folder) => {
        await assertRefused(["--data", folder, ...flags], words);
        assertEquals(names(folder), []);
      }),
    );
  }

  it(
    "a port that is taken",
    inFolder(async (folder) => {
      using taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
      const { port } = taken.addr;
      await assertRefused(
        ["--data", folder, "--port", `${port}`],
        `Port ${port} is already in use`,
      );
    }),
  );

  it(
    "a data folder that cannot be written",
    inFolder(async (folder) => {
      // Permissions do not stop root, but nobody can make a folder inside a file.
      Deno.writeTextFileSync(join(folder, "file"), "");
      const inside = join(folder, "file", "data");
      await assertRefused(["--data", inside], `cannot write to ${inside}`);
    }),
  );

  it(
    "a folder that another server is using, which carries on",
    inFolder((folder) =>
      withServer(folder, async (first) => {
        await assertRefused(["--data", folder], "Another Armada is already using");
        await clientOf(first).asPerson("Sari");
      })
    ),
  );

  it(
    "a newer database, and leaves it untouched",
    inFolder(async (folder) => {
      const database = new DatabaseSync(await databaseIn(folder));
      database.exec("PRAGMA user_version = 999");
      database.close();
      await assertRefusedUntouched(folder, "newer Armada");
    }),
  );

  it(
    "a database with ruined pages, and leaves it untouched",
    inFolder(async (folder) => {
      const file = await databaseIn(folder);
      Deno.writeFileSync(file, Deno.readFileSync(file).fill(0xab, 4096, 3 * 4096));
      await assertRefusedUntouched(folder, "is damaged");
    }),
  );

  it(
    "a file that is no database, and leaves it untouched",
    inFolder(async (folder) => {
      Deno.writeTextFileSync(join(folder, "armada.db"), "Homework for class 7B\n".repeat(50));
      await assertRefusedUntouched(folder, "is damaged");
    }),
  );
});

describe("a running server", () => {
  it(
    "says where its data is, and gives the host's link only when asked",
    inFolder((folder) =>
      withServer(folder, async (server) => {
        await server.waitFor(/Data: .*\n/);
        assertStringIncludes(server.output, `Data: ${folder}\n`);
        assertFalse(server.output.includes("/host/"));
        const path = await server.hostLink();
        assertStringIncludes(server.output, `${server.origin}${path}\n`);
      })
    ),
  );

  it(
    "puts the chosen address in the links that it shares",
    inFolder((folder) =>
      withServer(folder, async (server) => {
        const sari = await clientOf(server).asPerson("Sari");
        const match = await sari.do("/matches", { opponent: "human" });
        assertStringIncludes(await sari.page(match), `http://armada.test:${server.port}/`);
      }, [...SERVE_COMMAND, "--address", "armada.test"])
    ),
  );

  for (const [what, redirection] of [["empty", "</dev/null"], ["closed", "<&-"]]) {
    it(
      `serves with its standard input ${what}`,
      POSIX_ONLY,
      inFolder((folder) =>
        withServer(folder, async (server) => {
          await clientOf(server).asPerson("Sari");
          assertEquals((await server.stop("SIGINT")).code, 0);
        }, ["sh", "-c", `exec "$@" ${redirection}`, "sh", ...SERVE_COMMAND])
      ),
    );
  }

  it(
    "outlives a hang-up when it has no terminal, as under nohup",
    POSIX_ONLY,
    inFolder((folder) =>
      withServer(folder, async (server) => {
        server.signal("SIGHUP");
        await clientOf(server).asPerson("Sari");
        await server.hostLink();
        assertEquals((await server.stop("SIGINT")).code, 0);
      })
    ),
  );

  for (const signal of ["SIGINT", "SIGTERM"]) {
    it(
      `stops on ${signal} with the whole match in one file`,
      POSIX_ONLY,
      inFolder(async (folder) => {
        const match = await withServer(folder, async (server) => {
          const players = await Promise.all(
            ["Sari", "Budi"].map((n) => clientOf(server).asPerson(n)),
          );
          const { match } = await startBattle(...players);
          assertEquals((await server.stop(signal)).code, 0);
          return match;
        });
        assertEquals(names(folder), ["armada.db", "armada.lock", "backups"]);
        await withServer(folder, (server) => clientOf(server).page(match));
      }),
    );
  }

  it(
    "leaves a backup at stopping, from which a match goes on",
    POSIX_ONLY,
    inFolder(async (folder) => {
      const match = await withServer(folder, async (server) => {
        const match = await (await clientOf(server).asPerson("Sari")).do("/matches", {
          opponent: "cadet",
        });
        await server.stop("SIGTERM");
        return match;
      });
      const [backup, ...others] = names(`${folder}/backups`);
      assertEquals(others, []);
      await Deno.rename(`${folder}/backups/${backup}`, `${folder}/armada.db`);
      await withServer(folder, (server) => clientOf(server).page(match));
    }),
  );

  it(
    "says so when its folder is deleted, and has lost nothing at the next start",
    POSIX_ONLY,
    inFolder(async (root) => {
      const folder = `${root}/data`;
      const matches = await withServer(folder, async (server) => {
        const sari = await clientOf(server).asPerson("Sari");
        const before = await sari.do("/matches", { opponent: "cadet" });
        await Deno.remove(folder, { recursive: true });
        await server.waitFor(/The data folder was deleted/);
        return [before, await sari.do("/matches", { opponent: "hunter" })];
      });
      await withServer(
        folder,
        (server) => Promise.all(matches.map((match) => clientOf(server).page(match))),
      );
    }),
  );

  it(
    "stops quietly amid requests and a stalled upload, though told twice",
    POSIX_ONLY,
    inFolder((folder) =>
      withServer(folder, async (server) => {
        using stalled = await Deno.connect({ hostname: "127.0.0.1", port: server.port });
        const head =
          "POST /players HTTP/1.1\r\nhost: armada.test\r\ncontent-length: 99\r\n\r\nname=";
        await stalled.write(new TextEncoder().encode(head));
        await clientOf(server).asPerson("Sari");
        await server.waitFor(/Data: .*\n/);
        const before = server.output.length;
        const crowd = Array.from({ length: 30 }, (_, n) => clientOf(server).asPerson(`Pupil ${n}`));
        const served = Promise.allSettled(crowd);
        await Promise.any(crowd);
        server.signal("SIGINT");
        assertEquals((await server.stop("SIGTERM")).code, 0);
        await served;
        assertEquals(
          server.output.slice(before),
          "\nArmada has stopped, and every match is saved.\n",
        );
      })
    ),
  );
});

describe("--set-password", () => {
  async function setPassword(folder, input) {
    const setter = new ServerProcess([...SERVE_COMMAND, "--set-password", "--data", folder]);
    await setter.type(input);
    return { code: (await setter.exit()).code, output: setter.output };
  }

  it(
    "stores a line from standard input, and keeps it when the next is too short",
    inFolder(async (folder) => {
      assertEquals((await setPassword(folder, "tujuh samudra é\r\n")).code, 0);
      const { code, output } = await setPassword(folder, "short\n");
      assertEquals([code, /\b8\b/.test(output)], [1, true]);
      await withServer(folder, async (server) => {
        const teacher = clientOf(server);
        await teacher.do("/host/enter", { password: "tujuh samudra é" });
        await teacher.page("/host");
      });
    }),
  );
});

describe("the terminal of an Indonesian system", POSIX_ONLY, () => {
  const command = ["env", "LC_ALL=id_ID.UTF-8", ...SERVE_COMMAND];

  it(
    "speaks Indonesian, when it serves and when it refuses",
    inFolder(async (folder) => {
      await withServer(folder, (server) => server.waitFor(/Ketik h lalu Enter/), command);
      const refused = new ServerProcess([...command, "--prot"]);
      await refused.exit();
      assertStringIncludes(refused.output, "Tidak ada opsi --prot");
    }),
  );
});

describe("asking about Armada", () => {
  it("gives the flags for --help and the version for --version", async () => {
    const [help, version] = [await attempt("--help"), await attempt("--version")];
    assertMatch(help.output, /--port.*--host.*--address.*--data.*--ai-delay.*--no-rate-limit/s);
    assertMatch(version.output, /^Armada \d+\.\d+\.\d+\n$/);
    assertEquals([help.code, version.code], [0, 0]);
  });
});
