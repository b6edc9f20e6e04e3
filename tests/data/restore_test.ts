import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { setTimeout as sleep } from "node:timers/promises";
import { opening } from "../../store/disk/files.ts";
import { alertIn, Client, startBattle } from "../support/client.ts";
import {
  downloaded,
  filesHolding,
  filesIn,
  fixture,
  namesInFile,
  onDisk,
  upload,
} from "../support/on_disk.ts";
import { school } from "../support/school.ts";
import { eventually } from "../support/test_server.ts";

const CONFIRMED = { confirm: "RESTORE" };

const people = ({ database }) =>
  database.all("SELECT name FROM players WHERE kind = 'person' ORDER BY id").map(({ name }) =>
    name
  );

/** The bytes of a backup after `script` has been run on it. */
function altered(bytes, script) {
  const path = Deno.makeTempFileSync();
  Deno.writeFileSync(path, bytes);
  opening(path, (database) => database.exec(script));
  const result = Deno.readFileSync(path);
  Deno.removeSync(path);
  return result;
}

describe("restoring", () => {
  it(
    "shows what an upload holds, asks for the word, and backs up what it replaces",
    onDisk(async (server, { folder, backups }) => {
      const { host, b } = await school(server);
      const bytes = await downloaded(server);
      await host.do(`${b}/erase`, { confirm: "erase" });
      await host.do("/host/classes", { name: "8C", list: "Gita Permata" });

      const { text } = await upload(host, bytes, {}, "/host/restore/preview");
      assertMatch(
        text,
        /2 classes, 6 players.*7A.*4 pupils.*7B.*What it replaces.*5 players.*8C.*1 pupil</s,
      );
      const [, backup] = /name="backup" value="([^"]+)"/.exec(text);
      const unconfirmed = await host.post("/host/restore", { backup, confirm: "yes" });
      assertEquals([unconfirmed.status, people(server).at(-1)], [422, "Gita Permata"]);

      assertEquals(
        await host.do("/host/restore", { backup, confirm: " restore " }),
        "/host/data?restored",
      );
      assertEquals(people(server).slice(-2), ["Eka Sari", "Fajar Nugroho"]);
      assertEquals(filesIn(backups), ["before-restore-2030-01-15.db"]);
      assertFalse((await host.page("/host")).includes("data-offer"));
      assertFalse(filesIn(folder).some((name) => name.includes(".part")));
      await host.do("/host/restore", { backup: filesIn(backups)[0], confirm: "pulihkan" });
      assertEquals(people(server).at(-1), "Gita Permata");
    }),
  );

  it(
    "revives no credential, and keeps today's password, today's PINs and this sign-in",
    onDisk(async (server) => {
      const { host, a, idOf } = await school(server);
      await host.do("/host/password", { password: "the old password" });
      const [ayu, bot, oldHost] = [
        await server.person("Ayu Lestari"),
        await server.bot("Robo"),
        server.stranger(),
      ];
      await oldHost.do("/host/enter", { password: "the old password" });
      const [bytes, oldCode] = [await downloaded(server), server.room.lessonCode.current];
      await host.do("/host/password", { password: "the new password" });
      await host.do(`/host/pupils/${idOf("Budi Santoso")}/pin`);
      const [slips, colleague] = [server.database.all("SELECT pin FROM pupils"), server.stranger()];
      await colleague.do("/host/enter", { password: "the new password" });

      assertEquals((await upload(host, bytes, CONFIRMED)).status, 303);
      const statusFor = async (client) => (await client.get(`${a}/slips`)).status;
      assertEquals(await Promise.all([host, oldHost, colleague].map(statusFor)), [200, 403, 403]);
      assertEquals([(await bot.api("/me")).status, server.room.players.signedIn()], [401, []]);
      assertEquals((await ayu.post("/matches", { opponent: "cadet" })).status, 403);
      assertFalse(server.room.lessonCode.current === oldCode);
      assertEquals(server.database.all("SELECT pin FROM pupils"), slips);
      assertEquals(
        (await oldHost.post("/host/enter", { password: "the old password" })).status,
        403,
      );
      await oldHost.do("/host/enter", { password: "the new password" });
    }),
  );

  it(
    "lets a guest come back with today's PIN, and no older one",
    onDisk(async (server) => {
      const [host, sari, budi] = [
        await server.host(),
        await server.person("Sari"),
        await server.person("Budi"),
      ];
      for (const guest of [sari, budi]) await guest.do("/account/password", { password: "1357" });
      const bytes = await downloaded(server);
      await sari.do("/account/password", { password: "2468" });
      await upload(host, bytes, CONFIRMED);
      const statusOf = async (name, password) =>
        (await server.visitor().post("/players", { name, password })).status;
      assertEquals([
        await statusOf("Sari", "1357"),
        await statusOf("Sari", "2468"),
        await statusOf("Budi", "1357"),
      ], [403, 303, 303]);
    }),
  );

  it(
    "lets pupils go on with their match, and closes the old room's sockets",
    onDisk(async (server) => {
      const { host } = await school(server);
      const both =
        async () => [await server.person("Ayu Lestari"), await server.person("Budi Santoso")];
      const { match, first } = await startBattle(...await both());
      await first.fire(match, "A1");
      const bytes = await downloaded(server);
      await first.fire(match, "B1");
      const line = await server.socket(first, `${match}/socket`);
      await upload(host, bytes, CONFIRMED);
      await line.closed;
      const [ayu, budi] = await both();
      for (const pupil of [ayu, budi]) await pupil.page(match);
      await (await ayu.isOnTurn(match) ? ayu : budi).fire(match, "B1");
    }),
  );

  it(
    "takes nothing from a request that began before it",
    onDisk(async (server) => {
      const [host, sari] = [await server.host(), await server.person("Sari")];
      const { readable, writable } = new TextEncoderStream();
      const headers = { "content-type": "application/x-www-form-urlencoded" };
      const slow = sari.request("/matches", { method: "POST", body: readable, headers });
      await upload(host, await downloaded(server), CONFIRMED);
      await ReadableStream.from(["opponent=cadet"]).pipeTo(writable);
      assertEquals([(await slow).status >= 400, server.database.all("SELECT * FROM matches")], [
        true,
        [],
      ]);
      server.reports.length = 0;
    }),
  );

  it(
    "acts once on a double click",
    onDisk(async (server, { backups }) => {
      const { host } = await school(server);
      await server.room.disk.backUp();
      const form = { backup: filesIn(backups)[0], ...CONFIRMED };
      await Promise.all([host.do("/host/restore", form), host.do("/host/restore", form)]);
      assertEquals(filesIn(backups).length, 2);
    }),
  );

  for (const [format, name] of [[1, "Sari"], [2, "Ayu Lestari"]]) {
    it(
      `upgrades a backup of format ${format}`,
      onDisk(async (server, { file }) => {
        const host = await server.host();
        assertEquals(
          (await upload(host, Deno.readFileSync(fixture(format)), CONFIRMED)).status,
          303,
        );
        assertEquals(namesInFile(file)[0], name);
        await host.page("/host");
      }),
    );
  }

  it(
    "is offered in the console of a new database, until the host declines",
    onDisk(async (server, { file }) => {
      await school(server);
      await server.stopAndStart(() => Deno.removeSync(file));
      await server.person("Early bird");
      const host = await server.host();
      assertMatch(
        await host.page("/host"),
        /It holds 2 classes, 6 players.*\/host\/restore\?backup=armada-/s,
      );
      await host.do("/host/data/answer", { answer: "decline-backups" });
      await server.stopAndStart();
      assertFalse((await host.page("/host")).includes("/host/restore"));
      assertStringIncludes(
        await host.page("/host/data"),
        "/host/restore?backup=armada-2030-01-15.db",
      );
    }),
  );

  it(
    "waits for an upload that takes longer than any other request may",
    onDisk(async (server) => {
      const port = await server.port({ headersMs: 100, requestMs: 100 });
      const host = new Client((path, init) => fetch(`http://127.0.0.1:${port}${path}`, init));
      await host.get(server.room.hostKey.invite().link);
      const form = new FormData();
      form.set("file", new Blob([Deno.readFileSync(fixture(2))]), "backup.db");
      const whole = new Response(form);
      const bytes = await whole.bytes();
      const body = ReadableStream.from(async function* () {
        yield bytes.slice(0, 9000);
        await sleep(500);
        yield bytes.slice(9000);
      }());
      const headers = Object.fromEntries(whole.headers);
      const { text } = await host.request("/host/restore/preview", {
        method: "POST",
        body,
        headers,
      });
      assertStringIncludes(text, "2 classes");
    }),
  );

  it(
    "keeps an upload that is never confirmed for half an hour",
    onDisk(async (server, { root }) => {
      await upload(await server.host(), Deno.readFileSync(fixture(2)), {}, "/host/restore/preview");
      assertEquals(filesHolding(root, "Lestari").length, 1);
      server.time.advance(30 * 60_000);
      assertEquals(filesHolding(root, "Lestari"), []);
    }),
  );
});

describe("a restore is refused, and changes nothing,", () => {
  const file = (make) => (host, good) => upload(host, make(good), CONFIRMED);
  const script = (sql) => file((good) => altered(good, sql));
  const raw = (body, headers) => (host) =>
    host.request("/host/restore", {
      method: "POST",
      body,
      headers: { "content-type": "multipart/form-data; boundary=x", ...headers },
    });
  const PART = '--x\r\nContent-Disposition: form-data; name="file"; filename="a.db"\r\n\r\nSQLite';
  const CASES = {
    "for a text": [422, /not a backup/, file(() => "Homework for 7B\n".repeat(99))],
    "for an empty file": [422, /not a backup/, file(() => "")],
    "for another program's database": [
      422,
      /not a backup/,
      file(() => altered(new Uint8Array(), "CREATE TABLE t (a); PRAGMA user_version = 2")),
    ],
    "for a backup with a table missing": [422, /not a backup/, script("DROP TABLE chat")],
    "for a backup with a trigger added": [
      422,
      /not a backup/,
      script("CREATE TRIGGER t AFTER INSERT ON chat BEGIN DELETE FROM results; END"),
    ],
    "for half a backup": [422, /damaged/, file((good) => good.slice(0, good.length / 2))],
    "for a ruined page": [422, /damaged/, file((good) => good.fill(0xab, good.length - 4096))],
    "for rows that make no sense": [
      422,
      /damaged/,
      script("REPLACE INTO settings VALUES ('chat', '{')"),
    ],
    "for a newer format": [422, /newer/, script("PRAGMA user_version = 99")],
    "for a file above the limit": [
      413,
      /limit is 1 GB/,
      raw(PART, { "content-length": String(2 ** 31) }),
    ],
    "for an upload that breaks off": [422, /./, raw(PART)],
    "for a form with no boundary": [422, /./, raw(PART, { "content-type": "multipart/form-data" })],
    "with nothing chosen": [422, /Choose/, (host) => host.post("/host/restore", CONFIRMED)],
    "for a path that is no backup's": [
      404,
      /no backup/,
      (host) => host.post("/host/restore", { backup: "../armada.db", ...CONFIRMED }),
    ],
    "for anyone but the host": [403, /host/, (_host, good, sari) => upload(sari, good, CONFIRMED)],
  };
  for (const [what, [status, words, send]] of Object.entries(CASES)) {
    it(
      what,
      onDisk(async (server, { folder }) => {
        const [host, sari] = [await server.host(), await server.person("Sari")];
        const good = await downloaded(server);
        await server.person("Budi");
        const [files, room] = [filesIn(folder), server.room];
        const answer = await send(host, good, sari);
        assertMatch(alertIn(answer.text), words);
        assertEquals([answer.status, people(server), filesIn(folder), server.room === room], [
          status,
          ["Sari", "Budi"],
          files,
          true,
        ]);
      }),
    );
  }

  it(
    "if the host is signed out while the file is on its way",
    onDisk(async (server, { folder }) => {
      const host = await server.host();
      const form = new FormData();
      form.set("confirm", "RESTORE");
      form.set("file", new Blob([Deno.readFileSync(fixture(2))]), "backup.db");
      const whole = new Response(form);
      const bytes = await whole.bytes();
      const body = ReadableStream.from(async function* () {
        yield bytes.slice(0, 9000);
        await eventually(() => filesIn(folder).some((name) => name.endsWith(".part")));
        await server.host();
        yield bytes.slice(9000);
      }());
      const headers = Object.fromEntries(whole.headers);
      const { status } = await host.request("/host/restore", { method: "POST", body, headers });
      assertEquals([status, people(server)], [403, []]);
    }),
  );
});
