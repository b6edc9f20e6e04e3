import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../../game/random.ts";
import { RULE_SET_NAMES } from "../../game/rules.ts";
import { ServerProcess } from "../../tools/server_process.ts";
import { Client } from "../support/client.ts";
import { lessonIn } from "../support/kill/lesson.ts";
import { matchesUnder } from "../support/kill/matches.ts";

/** `deno task test:kill` asks for a thousand. */
const KILLS = Number(Deno.env.get("KILLS") ?? 20);

describe("kill -9 under load", () => {
  it(`loses no acknowledged action, ${KILLS} times over`, async () => {
    const folder = await Deno.makeTempDir();
    const start = () => ServerProcess.start(["--data", folder, "--no-rate-limit"]);
    const random = seededRandom(9);
    let server = await start();
    const wall = { code: null };
    const visitor = () =>
      new Client((path, init) => fetch(server.origin + path, init), () => wall.code);

    /** The activities that have had something acknowledged between two kills. */
    const busy = new Set();
    let steps = 0;

    async function untilKilled(activity) {
      try {
        for (;; steps++) {
          await activity.step();
          busy.add(activity.name);
        }
      } catch (error) {
        if (!(error instanceof TypeError && /fetch|connection|body/i.test(error.message))) {
          throw error;
        }
      }
    }

    try {
      const host = visitor();
      await host.get(await server.hostLink());
      const activities = await lessonIn({ visitor, host, wall });
      for (const rules of RULE_SET_NAMES) {
        activities.push(await matchesUnder(rules, { visitor, random }));
      }
      for (const activity of activities) await activity.step();

      for (let kill = 0; kill < KILLS; kill++) {
        const [before, working] = [steps, Promise.all(activities.map(untilKilled))];
        // By work done and not by time, so that a slow machine tests as much.
        const enough = 1 + random() * 8 * activities.length;
        while (steps - before < enough) await Promise.race([sleep(random() * 5), working]);
        await server.stop("SIGKILL");
        await working;
        server = await start();
        await Promise.all(activities.map((activity) => activity.check()));
      }
      for (const activity of activities) await activity.checkAll?.();
      assertEquals(activities.map(({ name }) => name).filter((name) => !busy.has(name)), []);
      console.log(`${steps} actions were acknowledged, and none was lost in ${KILLS} kills.`);
    } finally {
      await server.stop();
      await Deno.remove(folder, { recursive: true });
    }
  });
});
