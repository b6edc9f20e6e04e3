// Where restoring and erasing meet the other features.
import { assertEquals, assertFalse } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { join } from "node:path";
import { FRESH_LESSON } from "../../live/settings.ts";
import { opening } from "../../store/disk/files.ts";
import { openDataFolder } from "../../store/disk/folder.ts";
import { restoreOverDamaged } from "../../store/disk/restoring.ts";
import { startBattle } from "../support/client.ts";
import {
  downloaded,
  filesHolding,
  filesIn,
  fixture,
  namesInFile,
  onDisk,
  upload,
  whileFailing,
} from "../support/on_disk.ts";
import { school } from "../support/school.ts";

const [CONFIRMED, ERASE] = [{ confirm: "RESTORE" }, { confirm: "erase" }];

const upgraded = { prepare: ({ file }) => Deno.copyFile(fixture(2), file) };

describe("a restore", () => {
  it(
    "revives no old PIN of a pupil who was off the list, then or now",
    onDisk(async (server) => {
      const { host, idOf } = await school(server);
      const [ayu, budi] = [idOf("Ayu Lestari"), idOf("Budi Santoso")];
      const act = async (id, ...actions) => {
        for (const action of actions) await host.do(`/host/pupils/${id}/${action}`);
      };
      const pins = () => [ayu, budi].map((id) => server.room.classes.pupil(id).pin);
      await act(ayu, "remove");
      const bytes = await downloaded(server);
      await act(ayu, "restore", "pin");
      await act(budi, "pin");
      const latest = pins();
      await act(budi, "remove");

      await upload(host, bytes, CONFIRMED);
      await act(ayu, "restore");
      assertEquals(pins(), latest);
    }),
  );

  it(
    "revives no old PIN of a pupil from an older format who has been renamed",
    onDisk(async (server) => {
      const [host, bytes] = [await server.host(), await downloaded(server)];
      const [{ id }] = server.room.classes.pupilsOf(1);
      await host.do(`/host/pupils/${id}/edit`, { name: "Wulan" });
      await host.do(`/host/pupils/${id}/pin`);
      const { pin } = server.room.classes.pupil(id);
      await upload(host, bytes, CONFIRMED);
      assertEquals(server.room.classes.pupil(id).pin, pin);
    }, upgraded),
  );

  it(
    "signs out those of an interrupted lesson too, whose match then waits for them",
    onDisk(async (server) => {
      const { host, a, b } = await school(server);
      const ayu = await server.person("Ayu Lestari");
      await startBattle(ayu, await server.person("Budi Santoso"), { clock: "30" });
      server.room.bots.register.signInFor(server.room.players.byName("Ayu Lestari"));
      await host.do(`${b}/start`);
      await upload(host, await downloaded(server), CONFIRMED);
      await host.do(`${a}/start`);
      assertEquals(server.room.players.signedIn().map(({ name }) => name), []);
      server.time.advance(10 * 60_000);
      assertEquals(server.database.get("SELECT reason FROM matches").reason, null);
    }),
  );
});

describe("a restore over a damaged file", () => {
  /** Ruins one table, and restores the oldest backup as the window does. */
  const restoreWithout = (table, server, { folder, file }) => {
    const backup = server.room.disk.backups().at(-1);
    const sql = "SELECT rootpage FROM sqlite_schema WHERE name = ?";
    const { rootpage } = server.database.get(sql, table);
    return server.stopAndStart(async () => {
      const bytes = Deno.readFileSync(file).fill(0xab, (rootpage - 1) * 4096, rootpage * 4096);
      Deno.writeFileSync(file, bytes);
      await restoreOverDamaged(folder, backup, server.time.wall(), () => {});
    });
  };

  for (const table of ["players", "scrubs", "chat"]) {
    it(
      `keeps today's password, if the damage is in ${table}`,
      onDisk(async (server, at) => {
        const { host } = await school(server);
        await host.do("/host/password", { password: "the old password" });
        await server.endDay();
        await (await server.host()).do("/host/password", { password: "the new password" });
        await restoreWithout(table, server, at);
        const statusWith = async (password) =>
          (await server.stranger().post("/host/enter", { password })).status;
        assertEquals([await statusWith("the old password"), await statusWith("the new password")], [
          403,
          303,
        ]);
      }),
    );
  }

  it(
    "does not bring back a class whose erasing had yet to reach the backup",
    onDisk(async (server, at) => {
      const { a } = await school(server);
      await server.endDay();
      const locked = join(at.backups, filesIn(at.backups)[0]);
      await whileFailing("renameSync", (path) => path === locked, async () => {
        await (await server.host()).do(`${a}/erase`, ERASE);
        await restoreWithout("chat", server, at);
      });
      assertEquals(namesInFile(at.file), ["Eka Sari", "Fajar Nugroho"]);
    }),
  );
});

describe("erasing", () => {
  it(
    "a class leaves nothing of its lesson in a backup",
    onDisk(async (server, { backups }) => {
      const { host, a } = await school(server);
      const { settings } = server.room;
      settings.change({ ...FRESH_LESSON, lesson: settings.current.lesson });
      await server.room.disk.backUp();
      await host.do(`${a}/erase`, ERASE);
      const names = opening(
        join(backups, filesIn(backups)[0]),
        (backup) => backup.all("SELECT name FROM settings").map(({ name }) => name),
      );
      assertEquals(names.filter((name) => name in FRESH_LESSON), []);
    }),
  );

  it(
    "on a stick spares another teacher's data, which has the path that the stick's came from",
    onDisk(async (server, { folder, file, stick }) => {
      const host = await server.host();
      await host.do("/host/data/move", { to: stick });
      await server.stopAndStart(async () => {
        await Deno.remove(folder, { recursive: true });
        await Deno.mkdir(folder);
        await Deno.copyFile(fixture("2_term"), file);
        await openDataFolder(folder, console.error).close();
      });
      const theirs = namesInFile(file);
      await host.do("/host/erase", ERASE);
      assertEquals(namesInFile(file), theirs);
      assertFalse(server.room.disk.backups().some(({ isHere }) => !isHere));
    }, upgraded),
  );

  it(
    "reaches the copy that a move left, also after a backup of an older format is restored",
    onDisk(async (server, { root, stick }) => {
      const host = await server.host();
      await host.do("/host/data/move", { to: stick });
      await host.do("/host/restore", { backup: "before-upgrade-from-format-2.db", ...CONFIRMED });
      await host.do("/host/erase", ERASE);
      assertEquals(filesHolding(root, "Lestari"), []);
    }, upgraded),
  );

  it(
    "reaches a folder that an older release rescued",
    onDisk(async (server, { root, home }) => {
      await Deno.mkdir(join(home, "Armada-rescued-1"));
      await Deno.copyFile(fixture(2), join(home, "Armada-rescued-1", "armada.db"));
      await (await server.host()).do("/host/erase", ERASE);
      assertEquals(filesHolding(root, "Lestari"), []);
    }, upgraded),
  );
});
