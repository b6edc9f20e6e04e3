import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { OPEN_WATER, startBattle } from "../support/client.ts";
import { startMelee } from "../support/melee.ts";
import { withServer } from "../support/test_server.ts";

describe("chat", () => {
  it(
    "is for the two players alone, each in their own language, and survives a restart",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const { match, first, second } = await startBattle(sari, budi);
      const dewi = await server.person("Dewi");
      second.headers["accept-language"] = "id";
      const [line, watcher] = [
        await server.socket(second, `${match}/socket`),
        await server.socket(dewi, `${match}/socket`),
      ];
      await first.do(`${match}/chat`, { text: "a private word" });
      await first.do(`${match}/chat`, { phrase: "luck" });
      await first.fire(match, OPEN_WATER[0]);
      assertMatch(await line.until("said-2"), /a private word.*<bdi>Semoga beruntung!/s);
      await watcher.until("miss");
      assertFalse((watcher.frames.join() + await dewi.page(match)).includes("private"));
      assertEquals((await dewi.post(`${match}/chat`, { text: "psst" })).status, 403);
      server.restart();
      assertStringIncludes(await second.page(match), "a private word");
    }),
  );

  it(
    "names the speaker of a passing line in a melee, and not in a duel",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const heardIn = async (match) => {
        await sari.do(`${match}/chat`, { text: "hello" });
        return /id="heard"[^>]*>(.*?)<\/p>/.exec(await budi.page(match))[1];
      };
      const duel = (await startBattle(sari, budi)).match;
      assertEquals(await heardIn(duel), "<bdi>hello</bdi>");
      await sari.do(`${duel}/resign`);
      const melee = await startMelee([sari, budi, await server.person("Dewi")]);
      assertEquals(await heardIn(melee), "<bdi>Sari</bdi>: <bdi>hello</bdi>");
    }),
  );

  it(
    "opens when both are seated, and gives back a message that is too long",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const match = await sari.do("/matches", { opponent: "human" });
      assertEquals((await sari.post(`${match}/chat`, { text: "hello?" })).status, 409);
      await (await server.person("Budi")).do(`${match}/join`);
      await sari.do(`${match}/chat`, { text: "hello!" });
      const { status, text } = await sari.post(`${match}/chat`, { text: "x".repeat(301) });
      assertEquals(status, 422);
      assertStringIncludes(text, `value="${"x".repeat(301)}"`);
    }),
  );
});
