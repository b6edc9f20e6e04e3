import { assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { heatMap } from "../../game/ai/heat.ts";
import { PLAN_NAMES } from "../../game/plans.ts";
import { RULE_SETS } from "../../game/rules.ts";
import { unchartedWaters } from "../../game/waters.ts";
import { LANGUAGES } from "../../views/language.ts";
import { TEXTS } from "../../views/texts.ts";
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
    "set a step up whatever the room was doing, and mark it",
    withServer(async (server) => {
      const { host } = await school(server);
      const ayu = await server.person("Ayu Lestari");
      await ayu.page("/");
      await host.do("/host/tournament", { minutes: "30" });
      await host.do("/host/freeze", { frozen: "on" });
      server.time.advance(3000);
      await host.do("/host/plans/coordinates/steps/4");
      const { tournament: { rules, clock, bellAt }, entries } = server.room.tournaments.running;
      assertEquals(
        [rules.name, rules.axes, rules.typing, clock, bellAt - server.time.wall(), entries.size],
        ["quick", "quadrants", true, 60, 18 * 60_000, 1],
      );
      assertEquals(server.room.freeze.isOn, false);
      assertMatch(await host.page("/host/plans"), /aria-current="step">\s*<th scope="row">20–39/);
      assertEquals((await host.post("/host/plans/coordinates/steps/6")).status, 404);

      await host.do("/host/plans/chances/steps/4");
      const { location } = await ayu.get("/follow");
      assertMatch(await ayu.page(location), /Hunter/);
      assertEquals((await ayu.get("/follow")).location, location);
    }),
  );

  it("give the true chances of a corner in Mini", () => {
    const [apart, touching] = [false, true].map((touching) => {
      const rules = { ...RULE_SETS.quick, touching };
      return Math.round(100 * heatMap(unchartedWaters(rules), rules)[0]);
    });
    for (const language of LANGUAGES) {
      const { answer } = TEXTS[language].plans.chances.questions[3];
      assertEquals(answer.match(/\d+(?=%)/g).map(Number), [apart, touching]);
    }
  });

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
