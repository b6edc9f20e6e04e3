import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { alertIn, startBattle } from "../../support/client.ts";
import { beat, rowsOf, school } from "../../support/school.ts";
import { withServer } from "../../support/test_server.ts";

const listed = async (host, path) =>
  (await rowsOf(host, `${path}/markbook.csv`)).slice(1).map(([number, name]) =>
    `${number} ${name}`.trim()
  );

describe("making a class", () => {
  it(
    "shows a preview that saves nothing, and asks if the names could be in two columns",
    withServer(async (server) => {
      const host = await server.host();
      const form = { name: "7A", list: "Ayu,Lestari\nBudi,<b>Santoso" };
      assertMatch(
        (await host.post("/host/classes/preview", form)).text,
        /Which of these.*value="1\+2"/s,
      );
      const preview = await host.post("/host/classes/preview", { ...form, column: "1+2" });
      assertMatch(preview.text, /2 pupils.*Ayu Lestari.*Budi &lt;b&gt;Santoso/s);
      assertEquals(server.room.classes.all(), []);

      const unclear = await host.post("/host/classes", form);
      assertEquals(unclear.status, 422);
      assertMatch(unclear.text, /which column.*<textarea[^>]*>Ayu,Lestari/s);
      const path = await host.do("/host/classes", { ...form, column: "1+2" });
      assertEquals(await listed(host, path), ["1 Ayu Lestari", "2 Budi <b>Santoso"]);
    }),
  );

  it(
    "takes 200 pupils in 256 KB, and says so past either",
    withServer(async (server) => {
      const host = await server.host();
      const rows = (count, remark) =>
        ["Name;Remark", ...Array.from({ length: count }, (_, n) => `Pupil ${n};${remark}`)].join(
          "\n",
        );
      const path = await host.do("/host/classes", {
        name: "Big",
        list: rows(200, "é".repeat(640)),
      });
      const REFUSED = [
        [{ list: rows(201, "") }, 422, "at most 200 pupils"],
        [{ list: "One More", class: path.split("/").at(-1) }, 422, "at most 200 pupils"],
        [{ list: rows(200, "é".repeat(700)) }, 413, "256 KB"],
        [{ list: "x".repeat(2e6) }, 413, "262144 bytes"],
      ];
      for (const [form, status, words] of REFUSED) {
        const answer = await host.post("/host/classes", { name: "Bigger", ...form });
        assertEquals(answer.status, status);
        assertStringIncludes(alertIn(answer.text), words);
      }
      assertEquals([server.room.classes.all().length, (await listed(host, path)).length], [1, 200]);
    }),
  );
});

describe("a class list", () => {
  it(
    "can be added to, edited, reordered and cut, and keeps namesakes apart",
    withServer(async (server) => {
      const { host, a, idOf } = await school(server);
      const budi = await server.person("Budi Santoso");
      await host.do("/host/classes", { class: "1", list: "11. Budi Santoso", "who-0": "new" });
      assertStringIncludes(await budi.page("/"), "Budi Santoso (008)");
      assertEquals((await server.visitor().post("/players", { name: "Budi Santoso" })).status, 422);
      await server.person("Budi Santoso (11)");

      await host.do(`/host/pupils/${idOf("Dani Putra")}/edit`, {
        name: "Dani P.",
        number: "1",
        place: "1",
      });
      await host.do(`/host/pupils/${idOf("Ayu Lestari")}/remove`);
      assertEquals(await listed(host, a), [
        "1 Dani P.",
        "008 Budi Santoso",
        "009 Citra Dewi",
        "11 Budi Santoso",
      ]);
      assertEquals((await server.visitor().post("/players", { name: "Ayu Lestari" })).status, 403);
    }),
  );

  it(
    "takes in a guest with what they have played",
    withServer(async (server) => {
      const { host, a } = await school(server);
      await host.do(`${a}/guests`, { guests: "on" });
      await beat(await server.person("gita"), await server.person("Ayu Lestari"));
      await host.do("/host/classes", { class: "1", list: "Gita" });
      assertEquals((await rowsOf(host, `${a}/markbook.csv`))[5].slice(1, 6), [
        "Gita",
        "1",
        "1",
        "1",
        "1216",
      ]);
    }),
  );

  it(
    "lets a pupil move with their rating, without showing either class the other's names",
    withServer(async (server) => {
      const { host, a, b, idOf } = await school(server);
      const [ayu, budi] = [await server.person("Ayu Lestari"), await server.person("Budi Santoso")];
      const ended = await beat(ayu, budi);
      const { match } = await startBattle(ayu, budi);
      await host.do(`${b}/start`);
      await host.do(`/host/pupils/${idOf("Ayu Lestari")}/move`, { class: "2" });

      await host.do(`${a}/start`);
      await host.do(`${b}/start`);
      const moved = await server.person("Ayu Lestari");
      const profile = await moved.page(`/players/${idOf("Ayu Lestari")}`);
      assertMatch(profile, /1216.*No match has been played yet/s);
      server.time.advance(250);
      for (const path of [ended, `${ended}/review`, match]) {
        assertFalse((await moved.page(path)).includes("Budi"));
      }
      assertEquals(server.room.matches.unfinished(), []);
    }),
  );
});

describe("a class", () => {
  it(
    "can be renamed, archived and brought back",
    withServer(async (server) => {
      const { host, a } = await school(server);
      const ayu = await server.person("Ayu Lestari");
      await host.do(`${a}/rename`, { name: "8A" });
      await host.do(`${a}/archive`, { archived: "on" });
      assertFalse((await ayu.page("/")).includes("Ayu"));
      assertFalse((await host.page("/host")).includes("8A"));
      assertEquals([(await host.post(`${a}/start`)).status, (await listed(host, a)).length], [
        409,
        4,
      ]);
      await host.do(`${a}/archive`, { archived: "off" });
      await host.do(`${a}/start`);
      assertMatch(await ayu.page("/"), /8A.*Ayu Lestari/s);
    }),
  );

  it("is erased down to the bytes of the file, and leaves the others whole", async () => {
    const folder = await Deno.makeTempDir();
    await withServer(async (server) => {
      server.database.exec("PRAGMA journal_mode = WAL");
      const { host, a, b, idOf } = await school(server);
      const ayu = await server.person("Ayu Lestari");
      const match = await beat(ayu, await server.person("Budi Santoso"));
      await ayu.do(`${match}/chat`, { text: "Santoso lost" });
      await host.do("/host/tournament", { minutes: "5" });
      await ayu.do("/tournament/join");
      await server.visitor().do("/players/crew", { name: "Citra Dewi", name2: "Dani Putra" });
      await host.do(`${b}/start`);
      await beat(await server.person("Eka Sari"), await server.person("Fajar Nugroho"));
      await host.do(`/host/pupils/${idOf("Fajar Nugroho")}/move`, { class: "1" });
      const other = await rowsOf(host, `${b}/markbook.csv`);

      assertEquals((await host.post(`${a}/erase`, { confirm: "yes" })).status, 422);
      await host.do(`${a}/erase`, { confirm: "erase" });
      for (const { name } of Deno.readDirSync(folder)) {
        assertFalse(
          /Santoso|Citra|Lestari/.test(
            new TextDecoder().decode(Deno.readFileSync(`${folder}/${name}`)),
          ),
          name,
        );
      }
      assertEquals([(await host.get(a)).status, (await host.get(match)).status], [404, 404]);
      assertEquals(await rowsOf(host, `${b}/markbook.csv`), other);
      assert((await host.page("/host/results.csv")).includes('"Eka Sari","Fajar Nugroho","Win"'));
      await host.do("/host/erase", { confirm: "erase" });
      assertEquals(server.room.classes.all(), []);
    }, { path: `${folder}/armada.db` })();
    await Deno.remove(folder, { recursive: true });
  });
});
