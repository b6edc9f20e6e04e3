import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { join } from "node:path";
import { opening } from "../../store/disk/files.ts";
import { formatOf } from "../../store/schema.ts";
import { startBattle } from "../support/client.ts";
import { DAY_MS, filesIn, fixture, namesInFile, onDisk, whileFailing } from "../support/on_disk.ts";
import { school } from "../support/school.ts";

// Windows lets nobody delete a file that is open.
const ignore = Deno.build.os === "windows";
const whereFilesCanGo = { ignore, skip: ignore };

const lastNames = (backups) =>
  filesIn(backups).map((name) => namesInFile(join(backups, name)).at(-1));

describe("the file armada.db, by itself", () => {
  it(
    "is whole from the start, and within 10 s of the room going quiet",
    onDisk(async (server, { file }) => {
      assertEquals(namesInFile(file), []);
      await server.person("Sari");
      server.time.advance(10_000);
      assertEquals(namesInFile(file), ["Sari"]);
    }),
  );

  it(
    "is flushed through the disk's own cache, as macOS needs",
    onDisk((server) => {
      const flags = ["fullfsync", "checkpoint_fullfsync"];
      assertEquals(flags.map((flag) => server.database.get(`PRAGMA ${flag}`)[flag]), [1, 1]);
    }),
  );

  it(
    "is not ruined by the old log if a backup is put in its place by hand",
    onDisk(async (server, { file, backups }) => {
      await server.person("Sari");
      await server.endDay();
      for (let number = 0; number < 30; number++) await server.person(`Later ${number}`);
      const log = Deno.readFileSync(`${file}-wal`);
      await server.stopAndStart(() => {
        Deno.copyFileSync(join(backups, filesIn(backups)[0]), file);
        Deno.writeFileSync(`${file}-wal`, log);
      });
      assertEquals(namesInFile(file), ["Sari"]);
    }),
  );
});

describe("a full disk", () => {
  it(
    "is in the console until a write has reached the file again",
    onDisk(async (server) => {
      const host = await server.host();
      server.database.exec("PRAGMA max_page_count = 1");
      const list = Array.from({ length: 60 }, (_, n) => `Pupil with a rather long name ${n}`).join(
        "\n",
      );
      assertEquals((await host.post("/host/classes", { name: "7A", list })).status, 503);
      assertEquals(server.reports.splice(0).length, 1);
      server.time.advance(60_000);
      assertMatch(await host.page("/host"), /role="alert".*the disk is full/s);

      server.database.exec("PRAGMA max_page_count = 1000000");
      await host.do("/host/classes", { name: "7A", list });
      server.time.advance(10_000);
      assertFalse((await host.page("/host")).includes("the disk is full"));
    }),
  );

  it(
    "that has no room for a backup keeps the last one, says so, and tries again",
    onDisk(async (server, { backups }) => {
      const host = await server.host();
      await server.person("Sari");
      await server.room.disk.backUp();
      await server.person("Budi");
      await whileFailing("renameSync", () => true, () => server.room.disk.backUp());
      assertEquals([lastNames(backups), server.reports.splice(0).length], [["Sari"], 1]);
      assertMatch(await host.page("/host"), /role="alert".*could not make a backup/s);
      server.time.advance(61_000);
      await server.room.disk.scrub();
      assertEquals(lastNames(backups), ["Budi"]);
      assertFalse((await host.page("/host")).includes("could not make a backup"));
    }),
  );
});

describe("the automatic backups", () => {
  it(
    "begin with the first change, and follow every ten minutes",
    onDisk(async (server, { backups }) => {
      const after = async (ms) => {
        server.time.advance(ms);
        await server.room.disk.scrub();
        return lastNames(backups);
      };
      await server.person("Sari");
      assertEquals(await after(1000), ["Sari"]);
      await server.person("Budi");
      assertEquals([await after(9 * 60_000), await after(61_000)], [["Sari"], ["Budi"]]);
    }),
  );

  it(
    "are one for each of the last five days on which anything changed",
    onDisk(async (server, { backups }) => {
      for (let day = 0; day < 8; day++) {
        if (day !== 6) await server.person(`Day ${day}`);
        await server.stopAndStart();
        server.restart(DAY_MS);
      }
      assertEquals(lastNames(backups), ["Day 2", "Day 3", "Day 4", "Day 5", "Day 7"]);
    }),
  );

  it(
    "are the last five, and listed in that order, if the clock falls years behind",
    onDisk(async (server, { backups }) => {
      for (let day = 0; day < 7; day++) {
        if (day === 5) server.time.jump({ wall: -3650 * DAY_MS });
        await server.person(`Day ${day}`);
        await server.endDay();
      }
      const listed = server.room.disk.backups().map(({ path }) => namesInFile(path).at(-1));
      assertEquals([listed, filesIn(backups).length], [[
        "Day 6",
        "Day 5",
        "Day 4",
        "Day 3",
        "Day 2",
      ], 5]);
    }),
  );

  it(
    "outlive a week of a new database that was begun in the old one's place",
    onDisk(async (server, { file, backups }) => {
      await school(server);
      await server.stopAndStart(() => Deno.removeSync(file));
      const [good] = filesIn(backups);
      await server.stopAndStart();
      assertEquals(filesIn(backups), [good]);
      for (let day = 0; day < 7; day++) {
        for (let number = 0; number < 8; number++) await server.person(`Guest ${day} ${number}`);
        await server.endDay();
      }
      assertEquals([namesInFile(join(backups, good)).length, filesIn(backups).length], [6, 6]);
    }),
  );

  it(
    "are not replaced by an older copy that was put back by hand",
    onDisk(async (server, { file, backups }) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      await server.endDay();
      await startBattle(sari, budi);
      await server.stopAndStart(() => Deno.copyFileSync(join(backups, filesIn(backups)[0]), file));
      await server.stopAndStart();
      assertEquals(server.room.disk.backups().map(({ holds }) => holds.matches), [0, 1, 0]);
    }),
  );

  it(
    "are not replaced by a copy of a database that has become damaged",
    onDisk(async (server, { file, backups }) => {
      await server.person("Sari");
      await server.room.disk.backUp();
      await server.person("Budi");
      server.data.makeWhole();
      const { rootpage } = server.database.get(
        "SELECT rootpage FROM sqlite_schema WHERE name = 'arcade_saves'",
      );
      using damage = Deno.openSync(file, { write: true });
      damage.seekSync((rootpage - 1) * 4096, Deno.SeekMode.Start);
      damage.writeSync(new Uint8Array(4096).fill(0xff));
      await server.room.disk.backUp();
      assertEquals([lastNames(backups), server.reports.splice(0).length], [["Sari"], 1]);
    }),
  );

  it(
    "include the database as it was before an upgrade",
    onDisk((_server, { backups }) => {
      assertEquals(filesIn(backups), ["before-upgrade-from-format-1.db"]);
      const path = join(backups, filesIn(backups)[0]);
      assertEquals(opening(path, formatOf), 1);
      assert(namesInFile(path).includes("Sari"));
    }, { prepare: ({ file }) => Deno.copyFile(fixture(1), file) }),
  );

  it(
    "can be deleted by the host, and no other file can",
    onDisk(async (server, { backups }) => {
      const host = await server.host();
      const sari = await server.person("Sari");
      await server.room.disk.backUp();
      const [backup] = filesIn(backups);
      assertEquals((await sari.post("/host/data/delete", { backup })).status, 403);
      assertEquals((await host.post("/host/data/delete", { backup: "../armada.db" })).status, 404);
      await host.do("/host/data/delete", { backup });
      assertEquals(filesIn(backups), []);
    }),
  );
});

describe("data that goes while Armada runs", () => {
  const shotsIn = (folder) =>
    opening(
      join(folder, "armada.db"),
      (database) => database.all(`SELECT 1 FROM events WHERE event LIKE '%"shot"%'`).length,
    );

  const MISHAPS = {
    "its folder deleted": ["rewritten", ({ folder }) => Deno.remove(folder, { recursive: true })],
    "its file deleted": ["rewritten", ({ file }) => Deno.remove(file)],
    "its log deleted": ["rescued", ({ file }) => Deno.remove(`${file}-wal`)],
    "its disk gone": ["rescued", ({ root }) => Deno.remove(join(root, "pc"), { recursive: true })],
    "its file replaced": ["rescued", async ({ folder, file }) => {
      await Deno.writeTextFile(join(folder, "other"), "another");
      await Deno.rename(join(folder, "other"), file);
    }],
  };
  for (const [what, [kind, befall]] of Object.entries(MISHAPS)) {
    it(
      `with ${what} is ${kind}, whole, and the host is told`,
      whereFilesCanGo,
      onDisk(async (server, at) => {
        const { match, first } = await startBattle(
          await server.person("Sari"),
          await server.person("Budi"),
        );
        const { watch } = server.room.disk;
        await watch.check();
        await befall(at);
        await first.fire(match, "A1");
        await Promise.all([watch.check(), watch.check()]);
        await first.fire(match, "B1");
        await watch.check();
        const folder = kind === "rewritten" ? at.folder : join(at.home, filesIn(at.home)[0]);
        assertEquals([server.warnings, shotsIn(folder)], [[{ kind, folder }], 2]);
        assertStringIncludes(await (await server.host()).page("/host"), folder);
      }),
    );
  }

  it(
    "and can be saved nowhere takes no more moves",
    whereFilesCanGo,
    onDisk(async (server, { root, folder, home }) => {
      const host = await server.host();
      const { match, first } = await startBattle(
        await server.person("Sari"),
        await server.person("Budi"),
      );
      for (const gone of [home, join(root, "pc")]) await Deno.remove(gone, { recursive: true });
      for (const _time of [1, 2]) await server.room.disk.watch.check();
      assertEquals(server.warnings, [{ kind: "lost", folder }]);
      assertEquals((await first.post(`${match}/shots`, { cell: "A1" })).status, 503);
      assertEquals(server.reports.splice(0).length, 1);
      assertMatch(await host.page("/host"), /role="alert".*cannot save/s);
    }),
  );

  it(
    "is offered at the next start in the old folder, and restored by the button",
    whereFilesCanGo,
    onDisk(async (server, { folder, file }) => {
      await server.person("Sari");
      await Deno.remove(`${file}-wal`);
      await server.room.disk.watch.check();
      await server.person("Budi");
      await server.stopAndStart(undefined, folder);
      const host = await server.host();
      const [, backup] = /id="data-offer".*?backup=([^"]+)"/s.exec(await host.page("/host"));
      await host.do("/host/restore", { backup: decodeURIComponent(backup), confirm: "RESTORE" });
      assertEquals(namesInFile(file), ["Sari", "Budi"]);
      assertFalse((await host.page("/host")).includes("data-offer"));
    }),
  );
});
