import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { alertIn, QUICK_FLEET } from "../support/client.ts";
import { school } from "../support/school.ts";
import { withServer } from "../support/test_server.ts";

const LONG_NAME = "Raden Ajeng Kartika Kusumawardhani Puspitasari";

const viewOf = (server, match) => server.room.matches.view(null, match.slice(9));

describe("during a class", () => {
  it(
    "a challenge finds a long name, a name without its accents, a namesake and a crew",
    withServer(async (server) => {
      const host = await server.host();
      const list = ["Ayu", LONG_NAME, "José Ramos", "Putri", "Putri", "Eka", "Dani"].join("\n");
      await host.do(`${await host.do("/host/classes", { name: "8C", list })}/start`);
      const ayu = await server.person("Ayu");
      for (const name of [LONG_NAME, "José Ramos", "Putri (5)"]) await server.person(name);
      await server.visitor().do("/players/crew", { name: "Eka", name2: "Dani" });

      const reached = [];
      for (const name of [LONG_NAME, "jose ramos", "putri (5)", "dani", "eka & dani"]) {
        reached.push(viewOf(server, await ayu.do("/challenges", { name })).reservedFor.name);
      }
      assertEquals(reached, [LONG_NAME, "José Ramos", "Putri (5)", "Eka & Dani", "Eka & Dani"]);
      const unclear = await ayu.post("/challenges", { name: "Putri" });
      assertEquals(unclear.status, 422);
      assertMatch(alertIn(unclear.text), /More than one pupil/);
    }),
  );

  it(
    "a challenge reaches nobody of another class, and ends with the lesson or a sign-out",
    withServer(async (server) => {
      const { host, b, idOf } = await school(server);
      const ayu = await server.person("Ayu Lestari");
      await (await server.person("Budi Santoso")).page("/");
      await server.person("Citra Dewi");
      const toCitra = await ayu.do("/challenges", { name: "Citra Dewi" });
      await host.do(`/host/players/${idOf("Citra Dewi")}/release`);
      server.time.advance(250);
      assertEquals(viewOf(server, toCitra).position.phase, "over");

      const toBudi = await ayu.do("/challenges", { name: "Budi Santoso" });
      await host.do("/host/new-class");
      await host.do(`${b}/start`);
      assertEquals(viewOf(server, toBudi).position.phase, "over");
      const eka = await server.person("Eka Sari");
      assertEquals((await eka.post("/challenges", { name: "Budi Santoso" })).status, 404);
      for (const path of ["/challenges", toBudi]) {
        assertFalse(/Budi|Ayu/.test(await eka.page(path)));
      }
    }),
  );

  it(
    "a freeze stops challenges and hand-overs, and does not use up a challenge's time",
    withServer(async (server) => {
      const { host } = await school(server);
      const [ayu, budi] = [await server.person("Ayu Lestari"), await server.person("Budi Santoso")];
      const shared = await ayu.do("/matches", { opponent: "device", rules: "quick" });
      await ayu.lockIn(shared, QUICK_FLEET);
      const asked = await ayu.do("/challenges", { name: "Budi Santoso" });
      await host.do("/host/freeze", { frozen: "on" });
      const answers = [
        await budi.post("/challenges", { name: "Ayu Lestari" }),
        await budi.post(`${asked}/join`),
        await budi.post(`${asked}/decline`),
        await ayu.post(`${shared}/take-over`),
      ];
      assertEquals(answers.map(({ status }) => status), [409, 409, 409, 409]);
      server.time.advance(6 * 60_000);
      await host.do("/host/freeze", { frozen: "off" });
      server.time.advance(250);
      await budi.do(`${asked}/join`);
    }),
  );

  it(
    "a match at one screen waits for the next lesson",
    withServer(async (server) => {
      const { host, a, b } = await school(server);
      const ayu = await server.person("Ayu Lestari");
      const shared = await ayu.do("/matches", { opponent: "device", rules: "quick", clock: "30" });
      await ayu.lockIn(shared, QUICK_FLEET);
      await ayu.do(`${shared}/take-over`);
      await host.do("/host/new-class");
      await host.do(`${b}/start`);
      assertEquals((await (await server.person("Eka Sari")).get(shared)).status, 404);

      await host.do(`${a}/start`);
      const again = await server.person("Ayu Lestari");
      assertStringIncludes(await again.page("/"), shared);
      await again.page(shared);
      server.time.advance(500);
      assertEquals(viewOf(server, shared).clock.running, true);
    }),
  );
});
