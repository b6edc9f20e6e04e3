import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Database } from "../../store/database.ts";
import { openDataFolder } from "../../store/folder.ts";
import { Safekeeping } from "../../store/safekeeping.ts";
import { formatOf } from "../../store/schema.ts";
import { startBattle } from "../support/client.ts";
import { school } from "../support/school.ts";
import { TestServer } from "../support/test_server.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

// Windows lets nobody delete a file that is open.
const ignore = Deno.build.os === "windows";
const whereFilesCanGo = { ignore, skip: ignore };

/** A server whose data is in `root`/stick/data, and whose refuge is `root`/refuge. */
function onDisk(test, prepare) {
  return async () => {
    const root = await Deno.makeTempDir();
    const [folder, refuge, warnings] = [join(root, "stick", "data"), join(root, "refuge"), []];
    await Deno.mkdir(folder, { recursive: true });
    await prepare?.(folder);
    const data = openDataFolder(folder, (error) => warnings.push(error));
    const disk = {
      backups: data.backups,
      safekeeping: new Safekeeping(data, () => refuge),
      warn: (mishap) => warnings.push(mishap),
    };
    const server = new TestServer({ database: data.database, disk });
    try {
      await test(server, { root, folder, refuge, warnings });
      assertEquals(server.reports, []);
    } finally {
      server.room.close();
      await data.close();
      await Deno.remove(root, { recursive: true });
    }
  };
}

function read(path, query) {
  const database = new Database(path, { readOnly: true });
  try {
    return query(database);
  } finally {
    database.close();
  }
}

const shotsIn = (folder) =>
  read(
    join(folder, "armada.db"),
    (database) => database.all("SELECT 1 FROM events WHERE event LIKE '%\"shot\"%'").length,
  );

describe("data that goes while Armada runs", () => {
  const MISHAPS = {
    "its folder deleted": ["restored", ({ folder }) => Deno.remove(folder, { recursive: true })],
    "its file deleted": ["restored", ({ folder }) => Deno.remove(join(folder, "armada.db"))],
    "its log deleted": ["moved", ({ folder }) => Deno.remove(join(folder, "armada.db-wal"))],
    "its stick gone": [
      "moved",
      ({ root }) => Deno.remove(join(root, "stick"), { recursive: true }),
    ],
    "its file replaced": ["moved", async ({ folder }) => {
      await Deno.writeTextFile(join(folder, "other"), "another");
      await Deno.rename(join(folder, "other"), join(folder, "armada.db"));
    }],
  };
  for (const [what, [outcome, befall]] of Object.entries(MISHAPS)) {
    it(
      `with ${what} is ${outcome}, whole, and the host is told`,
      whereFilesCanGo,
      onDisk(async (server, places) => {
        const { match, first } = await startBattle(
          await server.person("Sari"),
          await server.person("Budi"),
        );
        await server.room.upkeep.check();
        await befall(places);
        await first.fire(match, "A1");
        await Promise.all([server.room.upkeep.check(), server.room.upkeep.check()]);
        await first.fire(match, "B1");
        await server.room.upkeep.check();
        const folder = outcome === "restored" ? places.folder : places.refuge;
        assertEquals([places.warnings, shotsIn(folder)], [[{ outcome, folder }], 2]);
        assertStringIncludes(await (await server.host()).page("/host"), folder);
      }),
    );
  }

  it(
    "and can be saved nowhere takes no more moves",
    whereFilesCanGo,
    onDisk(async (server, { root, folder, refuge, warnings }) => {
      const host = await server.host();
      const { match, first } = await startBattle(
        await server.person("Sari"),
        await server.person("Budi"),
      );
      await Deno.writeTextFile(refuge, "not a folder");
      await Deno.remove(join(root, "stick"), { recursive: true });
      for (const _time of [1, 2]) await server.room.upkeep.check();
      assertEquals(warnings, [{ outcome: "unsaved", folder }]);
      assertEquals((await first.post(`${match}/shots`, { cell: "A1" })).status, 503);
      assertEquals(server.reports.splice(0).length, 1);
      assertMatch(await host.page("/host"), /role="alert".*cannot save/s);
    }),
  );
});

describe("the automatic backups", () => {
  const backupsIn = (folder) => readdirSync(join(folder, "backups")).sort();
  const namesIn = (folder, file) =>
    read(
      join(folder, "backups", file),
      (database) =>
        database.all("SELECT name FROM players WHERE kind = 'person'").map(({ name }) => name),
    );

  it(
    "are one for each of the last five days on which anything changed",
    onDisk(async (server, { folder }) => {
      for (let day = 0; day < 8; day++) {
        if (day !== 6) await server.person(`Day ${day}`);
        await server.room.upkeep.backUp();
        server.time.jump({ wall: DAY_MS, monotonic: 0 });
      }
      const kept = backupsIn(folder);
      assertEquals(kept.map((file) => namesIn(folder, file).at(-1)), [
        "Day 2",
        "Day 3",
        "Day 4",
        "Day 5",
        "Day 7",
      ]);
    }),
  );

  it(
    "include the database as it was before an upgrade",
    onDisk(
      (_server, { folder }) => {
        const [file] = backupsIn(folder);
        assertEquals(read(join(folder, "backups", file), formatOf), 1);
        assert(namesIn(folder, file).includes("Sari"));
      },
      (folder) =>
        Deno.copyFile(
          new URL("../fixtures/format_1.db", import.meta.url),
          join(folder, "armada.db"),
        ),
    ),
  );

  it(
    "let play go on, and keep nothing of a class that is erased while one is being made",
    onDisk(async (server, { folder }) => {
      const { host, a } = await school(server);
      await server.room.upkeep.backUp();
      server.time.jump({ wall: DAY_MS, monotonic: 0 });
      await server.person("Ayu Lestari");
      let done = false;
      const underWay = server.room.upkeep.backUp().then(() => done = true);
      await host.do(`${a}/erase`, { confirm: "erase" });
      assertFalse(done);
      await underWay;
      await server.room.upkeep.backUp();
      const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name))
        .filter((path) => /\.db/.test(path) && existsSync(path));
      assertEquals(
        files.filter((path) =>
          new TextDecoder().decode(Deno.readFileSync(path)).includes("Lestari")
        ),
        [],
      );
      assert(namesIn(folder, backupsIn(folder)[0]).includes("Eka Sari"));
    }),
  );
});
