import { assert, assertEquals, assertFalse, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { join } from "node:path";
import { seededRandom } from "../../game/random.ts";
import { opening } from "../../store/disk/files.ts";
import { formatOf } from "../../store/schema.ts";
import { Store } from "../../store/store.ts";
import { startBattle } from "../support/client.ts";
import {
  filesHolding,
  filesIn,
  fixture,
  namesInFile,
  onDisk,
  whileFailing,
} from "../support/on_disk.ts";
import { beat, school } from "../support/school.ts";

const ERASE = { confirm: "erase" };
const SEVEN_B = ["Eka Sari", "Fajar Nugroho"];

const ignore = Deno.build.os === "windows";
const whereFilesCanGo = { ignore, skip: ignore };

const namesInEach = (backups) => filesIn(backups).map((name) => namesInFile(join(backups, name)));

/** Two classes, a match in 7A, and two days' backups. */
async function twoDays(server) {
  const made = await school(server);
  await beat(await server.person("Ayu Lestari"), await server.person("Budi Santoso"));
  await server.endDay();
  await made.host.do(`${made.a}/start`);
  await server.person("Citra Dewi");
  await server.room.disk.backUp();
  return made;
}

/** As Windows treats a file that another program has open. */
function whileLocked(path, use) {
  return whileFailing("renameSync", (each) => each === path, use);
}

describe("erasing", () => {
  it(
    "a class takes it out of every backup, and leaves the other classes theirs",
    onDisk(async (server, { root, backups }) => {
      const { host, a } = await twoDays(server);
      assertEquals(await host.do(`${a}/erase`, ERASE), "/host/classes");
      assertEquals([filesHolding(root, "Lestari"), namesInEach(backups)], [[], [SEVEN_B, SEVEN_B]]);
      assertEquals(server.room.disk.backups().map(({ holds }) => holds.matches), [0, 0]);
      await host.do("/host/restore", { backup: filesIn(backups)[0], confirm: "RESTORE" });
      await host.page("/host");
    }),
  );

  it(
    "a pupil's later class leaves her in a backup with the earlier one's totals",
    onDisk(async (server, { backups }) => {
      const { host, b, idOf } = await school(server);
      const id = idOf("Ayu Lestari");
      await beat(await server.person("Ayu Lestari"), await server.person("Budi Santoso"));
      await host.do(`/host/pupils/${id}/move`, { class: b.split("/").at(-1) });
      await host.do(`${b}/start`);
      await beat(await server.person("Eka Sari"), await server.person("Ayu Lestari"));
      await server.room.disk.backUp();
      await host.do(`${b}/erase`, ERASE);
      const totalsIn = (database) =>
        Object.values(database.get("SELECT rating, wins, losses FROM players WHERE id = ?", id));
      assertEquals(totalsIn(server.database), [1216, 1, 0]);
      assertEquals(opening(join(backups, filesIn(backups).at(-1)), totalsIn), [1216, 1, 0]);
    }),
  );

  it(
    "everything leaves no name in any file",
    onDisk(async (server, { root }) => {
      const { host } = await twoDays(server);
      await host.do("/host/announcement", { text: "Well done, Lestari" });
      await server.room.disk.backUp();
      await host.do("/host/erase", ERASE);
      assertEquals([filesHolding(root, "Lestari"), filesHolding(root, "Nugroho")], [[], []]);
    }),
  );

  it(
    "leaves nothing between the rows of a large school's pages",
    onDisk(async (server, { root }) => {
      const [host, store, random] = [
        await server.host(),
        new Store(server.database),
        seededRandom(5),
      ];
      const letter = () => String.fromCharCode(97 + random() * 26);
      const classes = [1, 2, 3, 4, 5, 6].map((id) => {
        store.classes.add(`Class ${id}`);
        return Array.from({ length: 200 }, (_, n) => {
          const name = `${letter().repeat(3 + random() * 8)} ${
            id % 2 ? "Gone" : "Stay"
          } ${id} ${n}`;
          return [store.players.add("person", name, id), name];
        });
      });
      // Signing in and out makes rows grow and shrink, and so move between pages.
      for (const pupils of [...classes, ...classes]) {
        for (const [id, name] of pupils.sort(() => random() - 0.5)) {
          store.players.setName(id, name, name);
        }
        for (const [id] of pupils) store.players.signOut(id);
      }
      await server.room.disk.backUp();
      for (const id of [1, 3, 5]) await host.do(`/host/classes/${id}/erase`, ERASE);
      assertEquals(filesHolding(root, " Gone "), []);
      assertEquals(server.database.get("PRAGMA integrity_check").integrity_check, "ok");
      assertEquals(namesInFile(server.room.disk.backups()[0].path).length, 600);
    }),
  );

  it(
    "reaches a backup that is being made, while play goes on",
    onDisk(async (server, { root }) => {
      const { host, a } = await school(server);
      const underWay = server.room.disk.backUp();
      await host.do(`${a}/erase`, ERASE);
      await underWay;
      assertEquals([filesHolding(root, "Lestari"), filesHolding(root, "Nugroho").length], [[], 2]);
    }),
  );

  it(
    "says that a backup is locked, remembers it over a restart, and tries again",
    onDisk(async (server, { root, backups }) => {
      const { host, a } = await twoDays(server);
      const [locked] = filesIn(backups);
      await whileLocked(join(backups, locked), async () => {
        assertEquals(await host.do(`${a}/erase`, ERASE), "/host/data");
        assertMatch(
          await host.page("/host/data"),
          new RegExp(`role="alert".*still in 1 backup.*${locked}`, "s"),
        );
        await server.stopAndStart();
      });
      assertEquals(filesHolding(root, "Lestari"), [join("pc", "data", "backups", locked)]);
      assertMatch(await host.page("/host"), /role="alert".*still in 1 backup/s);
      server.time.advance(1000);
      await server.room.disk.backUp();
      assertEquals(filesHolding(root, "Lestari"), []);
      assertFalse((await host.page("/host")).includes("still in"));
    }),
  );

  it(
    "is not undone by restoring a backup that it could not reach",
    onDisk(async (server, { file, backups }) => {
      const { host, a } = await twoDays(server);
      const [backup] = filesIn(backups);
      await whileLocked(join(backups, backup), async () => {
        await host.do(`${a}/erase`, ERASE);
        await host.do("/host/restore", { backup, confirm: "RESTORE" });
      });
      assertEquals([namesInFile(file), server.room.disk.unscrubbed()], [SEVEN_B, [backup]]);
    }),
  );

  it(
    "says so of a damaged backup, which the host can then delete",
    onDisk(async (server, { root, backups }) => {
      const { host, a } = await twoDays(server);
      const [backup] = filesIn(backups);
      Deno.writeFileSync(
        join(backups, backup),
        Deno.readFileSync(join(backups, backup)).fill(0, 0, 200),
      );
      assertEquals(await host.do(`${a}/erase`, ERASE), "/host/data");
      await host.do("/host/data/delete", { backup });
      assertEquals([filesHolding(root, "Lestari"), server.room.disk.unscrubbed()], [[], []]);
    }),
  );

  it(
    "spares what is added after it, though a backup is still waiting",
    onDisk(async (server, { backups }) => {
      const { host, a } = await twoDays(server);
      await whileLocked(join(backups, filesIn(backups)[1]), async () => {
        await host.do(`${a}/erase`, ERASE);
        await server.person("Newcomer");
        await server.room.disk.backUp();
      });
      await host.do("/host/data/scrub");
      assertEquals(namesInEach(backups), [SEVEN_B, [...SEVEN_B, "Newcomer"], SEVEN_B]);
    }),
  );

  it(
    "spares another class that had the same id, name and pupils",
    onDisk(async (server, { file, backups }) => {
      await school(server);
      await server.stopAndStart(() => Deno.removeSync(file));
      const { host, a } = await school(server);
      await host.do(`${a}/erase`, ERASE);
      assertEquals(namesInEach(backups)[0].length, 6);
    }),
  );

  it(
    "reaches a rescued folder and the one that it was rescued from, but not another server's",
    whereFilesCanGo,
    onDisk(async (server, { root, folder, file, home }) => {
      const { host, a } = await twoDays(server);
      server.data.makeWhole();
      await Deno.remove(`${file}-wal`);
      await server.room.disk.watch.check();
      await server.room.disk.backUp();
      const others = join(home, "Armada-rescued-other");
      await Deno.mkdir(others);
      await Deno.copyFile(fixture(1), join(others, "armada.db"));
      await host.do(`${a}/erase`, ERASE);
      assertEquals(filesHolding(root, "Lestari"), []);

      await server.stopAndStart(undefined, folder);
      await host.do("/host/erase", ERASE);
      assertEquals(filesHolding(root, "Nugroho"), []);
      assert(namesInFile(join(others, "armada.db")).includes("Sari"));
    }),
  );

  const OLD_FORMATS = [
    [1, "everything", "/host/erase", "李明", []],
    [2, "everything", "/host/erase", "Lestari", []],
    [2, "a class, though it was renamed since,", "/host/classes/1/erase", "Lestari", ["Eka Sari"]],
  ];
  for (const [format, what, path, name, left] of OLD_FORMATS) {
    it(
      `${what} reaches a backup of format ${format}, which stays in that format`,
      onDisk(async (server, { root, backups }) => {
        const host = await server.host();
        if (format > 1) await host.do("/host/classes/1/rename", { name: "8A" });
        await host.do(path, ERASE);
        const backup = join(backups, `before-upgrade-from-format-${format}.db`);
        assertEquals([
          filesHolding(root, name),
          opening(backup, formatOf),
          namesInFile(backup).slice(0, 1),
        ], [[], format, left]);
        assertEquals(opening(backup, (database) => database.all("PRAGMA foreign_key_check")), []);
        await host.do("/host/restore", { backup: filesIn(backups)[0], confirm: "RESTORE" });
        await host.page("/host");
      }, { prepare: ({ file }) => Deno.copyFile(fixture(format), file) }),
    );
  }
});

describe("older backups also lose", () => {
  it(
    "chat that is cleared",
    onDisk(async (server, { root }) => {
      const host = await server.host();
      const { match, first } = await startBattle(
        await server.person("Sari"),
        await server.person("Budi"),
      );
      await first.do(`${match}/chat`, { text: "a rude remark" });
      await server.endDay();
      await host.do("/host/chat/clear");
      assertEquals(filesHolding(root, "rude remark"), []);
    }),
  );

  it(
    "a guest's name that the host replaces, and the name of their bot",
    onDisk(async (server, { root, backups }) => {
      const host = await server.host();
      await server.person("Rudeword");
      const { id } = server.room.players.byName("Rudeword");
      server.room.bots.register.signInFor(server.room.players.get(id));
      await server.endDay();
      await host.do(`/host/players/${id}/rename`, { name: "Polite" });
      assertEquals([filesHolding(root, "Rudeword"), namesInEach(backups)], [[], [["Polite"]]]);
    }),
  );

  it(
    "a pupil's name that is edited, in a crew's name and an earlier class too",
    onDisk(async (server, { root, backups }) => {
      const { host, b, idOf } = await school(server);
      const id = idOf("Ayu Lestari");
      await server.visitor().do("/players/crew", { name: "Ayu Lestari", name2: "Budi Santoso" });
      await server.endDay();
      await host.do(`/host/pupils/${id}/move`, { class: b.split("/").at(-1) });
      await server.endDay();
      await host.do(`/host/pupils/${id}/edit`, { name: "Wulan", number: "007" });
      assertEquals(filesHolding(root, "Ayu "), []);
      assert(namesInEach(backups)[0].includes("Wulan & Budi Santoso"));
    }),
  );

  for (const [format, name] of [[1, "李明"], [2, "Lestari"]]) {
    it(
      `a name that is replaced, in format ${format}`,
      onDisk(async (server, { root }) => {
        const player =
          server.database.get("SELECT id FROM players WHERE name LIKE ?", `%${name}`).id;
        await (await server.host()).do(`/host/players/${player}/rename`, { name: "Wulan" });
        assertEquals([filesHolding(root, name), filesHolding(root, "Wulan").length], [[], 2]);
      }, { prepare: ({ file }) => Deno.copyFile(fixture(format), file) }),
    );
  }
});
