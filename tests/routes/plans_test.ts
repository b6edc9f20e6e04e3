import { assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { PLAN_NAMES } from "../../game/plans.ts";
import { LANGUAGES } from "../../views/language.ts";
import { school } from "../support/school.ts";
import { withServer } from "../support/test_server.ts";

describe("the lesson plans", () => {
  it(
    "are the host's alone, since they hold the answers",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      for (const path of ["/host/plans", "/host/plans/chances"]) {
        assertEquals((await sari.get(path)).status, 403);
      }
      assertEquals((await (await server.host()).get("/host/plans/history")).status, 404);
    }),
  );

  it(
    "each fill 45 minutes, in every language",
    withServer(async (server) => {
      const host = await server.host();
      for (const language of LANGUAGES) {
        await host.do("/preferences", { language });
        for (const name of PLAN_NAMES) {
          const page = await host.page(`/host/plans/${name}`);
          const steps = [...page.matchAll(/<th scope="row">(\d+)–(\d+)</g)];
          assertEquals(steps.reduce((sum, [, from, to]) => sum + (to - from), 0), 45);
          assertMatch(page, /http:\/\/armada\.test/);
        }
      }
    }),
  );

  it(
    "give each class a link to positions of its own",
    withServer(async (server) => {
      const { host, b } = await school(server);
      const link = async () => /\/practice\/\w+/.exec(await host.page("/host/plans/chances"))[0];
      const first = await link();
      assertEquals(await link(), first);
      await host.do(`${b}/start`);
      assertNotEquals(await link(), first);
    }),
  );
});
