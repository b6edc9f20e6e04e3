import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { opening } from "../../store/disk/files.ts";
import { inScratchFolder } from "../../tools/package/run.ts";
import { SERVE_COMMAND, ServerProcess } from "../../tools/server_process.ts";
import { POSIX_ONLY } from "../cli/systems.ts";
import { Client } from "../support/client.ts";
import { filesIn, fixture, namesInFile } from "../support/on_disk.ts";
import { eventually } from "../support/test_server.ts";

const inFolder = (test) => () => inScratchFolder(test);
const clientOf = (server) => new Client((path, init) => fetch(server.origin + path, init));
const backupsIn = (folder) =>
  existsSync(join(folder, "backups"))
    ? filesIn(join(folder, "backups")).filter((name) => name.endsWith(".db"))
    : [];

async function served(flags, use, { signal = "SIGTERM", env } = {}) {
  const server = await ServerProcess.start(flags, SERVE_COMMAND, { env });
  try {
    return await use(server);
  } finally {
    await server.stop(signal);
  }
}

describe("a real server", POSIX_ONLY, () => {
  it(
    "that was killed has a whole file and a backup soon after its next start",
    inFolder(async (folder) => {
      await served(["--data", folder], (server) => clientOf(server).asPerson("Sari"), {
        signal: "SIGKILL",
      });
      await served(["--data", folder], async () => {
        assertEquals(namesInFile(join(folder, "armada.db")), ["Sari"]);
        await eventually(() => backupsIn(folder).length > 0);
      }, { signal: "SIGKILL" });
      assertEquals(namesInFile(join(folder, "backups", backupsIn(folder)[0])), ["Sari"]);
    }),
  );

  for (const [what, backup] of [["a restored", fixture(3)], ["a new", null]]) {
    it(
      `starts again after a kill while ${what} file was being given its log`,
      inFolder(async (folder) => {
        const [draft, file] = [join(folder, "draft"), join(folder, "armada.db")];
        Deno.writeFileSync(draft, backup ? Deno.readFileSync(backup) : new Uint8Array());
        // A write to the header that is not yet committed, and its journal.
        opening(draft, (database) => {
          database.exec("PRAGMA journal_mode = DELETE; PRAGMA synchronous = OFF");
          if (!backup) database.exec("PRAGMA user_version = 0");
          database.exec("BEGIN; PRAGMA application_id = 1");
          for (const ending of ["", "-journal"]) Deno.copyFileSync(draft + ending, file + ending);
        });
        const names = backup ? namesInFile(draft) : [];
        await served(["--data", folder], (server) => clientOf(server).page("/health"));
        assertEquals(namesInFile(file), names);
      }),
    );
  }

  it(
    "whose window is closed leaves a whole file and a backup",
    { ignore: Deno.build.os !== "linux" },
    inFolder(async (folder) => {
      const line = [...SERVE_COMMAND, "--host", "127.0.0.1", "--port", "0", "--data", folder]
        .map((word) => `'${word}'`).join(" ");
      const window = new ServerProcess(["script", "-qefc", `exec ${line}`, "/dev/null"]);
      try {
        window.port = (await window.waitFor(/http:\/\/127\.0\.0\.1:(\d+)\D/))[1];
        await clientOf(window).asPerson("Sari");
        await eventually(() => backupsIn(folder).length > 0);
        await clientOf(window).asPerson("Budi");
      } finally {
        // The terminal goes with it, and the system sends the server a hang-up.
        await window.stop("SIGKILL");
      }
      await eventually(() => !existsSync(join(folder, "armada.db-wal")));
      for (const file of ["armada.db", join("backups", backupsIn(folder)[0])]) {
        assertEquals(namesInFile(join(folder, file)), ["Sari", "Budi"]);
      }
    }),
  );

  it(
    "names a backup by the local day",
    inFolder(async (folder) => {
      // At any time, one of these is on another day than Greenwich.
      const TZ = new Date().getUTCHours() < 11 ? "Etc/GMT+12" : "Etc/GMT-14";
      await served(["--data", folder], (server) => clientOf(server).asPerson("Sari"), {
        env: { TZ },
      });
      assertEquals(backupsIn(folder), [
        `armada-${new Date().toLocaleDateString("sv", { timeZone: TZ })}.db`,
      ]);
    }),
  );

  it(
    "uses “Armada data” beside its file",
    inFolder(async (root) => {
      await Deno.mkdir(join(root, "Armada data"));
      const env = {
        ARMADA_FILE: join(root, "armada"),
        HOME: join(root, "home"),
        XDG_DATA_HOME: "",
      };
      await served(["--serve"], (server) => clientOf(server).asPerson("Sari"), { env });
      assertEquals(namesInFile(join(root, "Armada data", "armada.db")), ["Sari"]);
    }),
  );

  it(
    "offers the backups of a damaged database in its window",
    inFolder(async (folder) => {
      const sari = await served(["--data", folder], (server) => clientOf(server).asPerson("Sari"));
      const file = join(folder, "armada.db");
      const damaged = Deno.readFileSync(file).fill(0xab, 4096, 2 * 4096);
      Deno.writeFileSync(file, damaged);
      const start = () =>
        new ServerProcess([
          ...SERVE_COMMAND,
          "--host",
          "127.0.0.1",
          "--port",
          "0",
          "--data",
          folder,
        ]);

      const declined = start();
      await declined.type("\n");
      assertEquals([(await declined.exit()).code, Deno.readFileSync(file)], [1, damaged]);
      assertMatch(declined.output, /is damaged.*1\. .*1 player.*left untouched/s);

      const server = start();
      try {
        await server.type("7\n 1\r\n");
        server.port = (await server.waitFor(/http:\/\/[\w.]+:(\d+)\s/))[1];
        assertStringIncludes(server.output, "The damaged file is kept as");
        assertEquals(namesInFile(file), ["Sari"]);
        assertEquals(Deno.readFileSync(join(folder, "backups", backupsIn(folder)[1])), damaged);
        sari.send = clientOf(server).send;
        assertEquals((await sari.post("/matches", { opponent: "cadet" })).status, 403);
        await server.hostLink();
      } finally {
        await server.stop();
      }
    }),
  );
});
