import { assert, assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { join } from "node:path";
import { seededRandom } from "../../game/random.ts";
import { Database } from "../../store/database.ts";
import { DATABASE_FILE } from "../../store/disk/backups.ts";
import { FolderError, openDataFolder } from "../../store/disk/folder.ts";
import { formatOf, migrate, MIGRATIONS } from "../../store/schema.ts";
import { eventually } from "../support/test_server.ts";

const PAGE_BYTES = 4096;

function withFolder(test) {
  return async () => {
    const folder = await Deno.makeTempDir();
    try {
      await test(folder, join(folder, DATABASE_FILE));
    } finally {
      await Deno.remove(folder, { recursive: true });
    }
  };
}

function open(folder) {
  return openDataFolder(folder, (error) => {
    throw error;
  });
}

const note = (database, number) =>
  database.run("INSERT INTO events VALUES (1, ?, 0, '{}')", number);

describe("migrations", () => {
  it("run in order from the stored format, and keep the rows", () => {
    const database = new Database(":memory:");
    migrate(database);
    note(database, 7);
    const next = [
      ...MIGRATIONS,
      "ALTER TABLE events ADD extra INTEGER",
      "UPDATE events SET extra = sequence",
    ];
    migrate(database, next);
    migrate(database, next);
    assertEquals([formatOf(database), database.get("SELECT extra FROM events").extra], [
      next.length,
      7,
    ]);
    database.close();
  });

  it("leave the old format whole if one of them fails", () => {
    const database = new Database(":memory:");
    migrate(database);
    assertThrows(() => migrate(database, [...MIGRATIONS, "DROP TABLE chat", "NOT SQL"]));
    assertEquals([formatOf(database), database.all("SELECT * FROM chat")], [MIGRATIONS.length, []]);
    database.close();
  });
});

describe("a power cut", () => {
  it(
    "finds the log forced to the disk in the background, again and again",
    withFolder(async (folder) => {
      const { prototype } = Deno.FsFile;
      const { syncData } = prototype;
      const flushed = [];
      prototype.syncData = function () {
        flushed.push(this.statSync().ino);
        return syncData.call(this);
      };
      const data = open(folder);
      try {
        await eventually(() => flushed.length >= 2);
        assertEquals(flushed[1], Deno.statSync(join(folder, `${DATABASE_FILE}-wal`)).ino);
      } finally {
        prototype.syncData = syncData;
        await data.close();
      }
    }),
  );

  it(
    "that tears the log after its last flush costs only the actions since",
    withFolder(async (folder, path) => {
      const data = open(folder);
      for (let number = 0; number < 40; number++) note(data.database, number);
      const flushedBytes = Deno.statSync(`${path}-wal`).size;
      for (let number = 40; number < 80; number++) note(data.database, number);
      const [file, log] = [Deno.readFileSync(path), Deno.readFileSync(`${path}-wal`)];
      await data.close();

      const random = seededRandom(2);
      for (let cut = 0; cut < 10; cut++) {
        const tear = Math.floor(flushedBytes + random() * (log.length - flushedBytes));
        Deno.writeFileSync(path, file);
        Deno.writeFileSync(
          `${path}-wal`,
          cut % 2 ? log.slice(0, tear) : log.slice().fill(0xa5, tear, tear + 512),
        );
        const reopened = open(folder);
        const kept = reopened.database.all("SELECT sequence FROM events").map(({ sequence }) =>
          sequence
        );
        await reopened.close();
        assert(kept.length >= 40 && kept.length < 80);
        assertEquals(kept, [...kept.keys()]);
      }
    }),
  );
});

describe("a damaged page", () => {
  for (
    const [size, table, padding] of [["small", "events", 0], ["large", "players", 33 * 2 ** 20]]
  ) {
    it(
      `of ${table} in a ${size} file is reported, and the file left as it was`,
      withFolder(async (folder, path) => {
        const data = open(folder);
        data.database.run("INSERT INTO settings VALUES ('padding', hex(zeroblob(?)))", padding / 2);
        const { rootpage } = data.database.get(
          "SELECT rootpage FROM sqlite_schema WHERE name = ?",
          table,
        );
        await data.close();
        const damaged = Deno.readFileSync(path).fill(
          0xff,
          (rootpage - 1) * PAGE_BYTES,
          rootpage * PAGE_BYTES,
        );
        Deno.writeFileSync(path, damaged);
        assertThrows(() => open(folder), FolderError);
        assertEquals(Deno.readFileSync(path), damaged);
      }),
    );
  }
});
