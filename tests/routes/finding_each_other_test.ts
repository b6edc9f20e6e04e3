import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { alertIn, startBattle } from "../support/client.ts";
import { withServer } from "../support/test_server.ts";

const codeOf = (match) => match.split("/").at(-1);

async function room(server) {
  const [sari, budi, dewi] = [
    await server.person("Sari"),
    await server.person("Budi"),
    await server.person("Dewi"),
  ];
  const phaseOf = (match) => server.room.matches.view(null, codeOf(match)).position.phase;
  return { server, sari, budi, dewi, phaseOf };
}

describe("two who press Quick match with different rules", () => {
  async function waiting(server) {
    const people = await room(server);
    const hers = await people.sari.do("/lobby/quick", { rules: "salvo" });
    const line = await server.socket(people.sari, `${hers}/socket`);
    const his = await people.budi.do("/lobby/quick", { rules: "quick" });
    return { ...people, hers, his, line };
  }

  it(
    "are each told on any page, and offered the other's game",
    withServer(async (server) => {
      const { sari, budi, dewi, hers, his, line, phaseOf } = await waiting(server);
      server.time.advance(150);
      assertMatch(await line.until("Budi is waiting too"), new RegExp(`Mini.*${his}/join`, "s"));
      for (const path of [his, "/arcade"]) {
        assertMatch(
          await budi.page(path),
          new RegExp(`Sari is waiting too.*Salvo.*${hers}/join`, "s"),
        );
      }
      assertFalse((await dewi.page("/arcade")).includes("waiting too"));
      assertEquals(await sari.do(`${his}/join`), his);
      assertEquals([hers, his].map(phaseOf), ["over", "placing"]);
    }),
  );

  it(
    "meet in one match if both give way at once",
    withServer(async (server) => {
      const { sari, budi, dewi, hers, his } = await waiting(server);
      assertEquals([await sari.do(`${his}/join`), await budi.do(`${hers}/join`)], [his, his]);
      assertEquals((await dewi.post(`${hers}/join`)).status, 409);
    }),
  );

  it(
    "are no longer told once the other has stopped waiting",
    withServer(async (server) => {
      const { sari, budi, hers, his } = await waiting(server);
      await budi.do(`${his}/cancel`);
      assertFalse((await sari.page(hers)).includes("waiting too"));
    }),
  );
});

describe("a rematch offer", () => {
  async function offered(server) {
    const people = await room(server);
    const { sari, budi } = people;
    const { match } = await startBattle(sari, budi, { clock: "0" });
    await budi.do(`${match}/resign`);
    return { ...people, match, offer: await sari.do(`${match}/rematch`) };
  }

  it(
    "can be declined on the result and on any other page",
    withServer(async (server) => {
      const { sari, budi, match, offer } = await offered(server);
      for (const path of [match, "/help"]) {
        assertStringIncludes(await budi.page(path), `${offer}/decline`);
      }
      await budi.do(`${offer}/decline`);
      assertStringIncludes(await sari.page(offer), "Budi declined.");
      assertFalse((await budi.page(match)).includes("wants a rematch"));
    }),
  );

  it(
    "made on an older result carries the series on from its latest match",
    withServer(async (server) => {
      const { sari, budi, dewi, match: first, offer: second } = await offered(server);
      await budi.do(`${second}/join`);
      await budi.do(`${second}/resign`);
      await budi.do(`${await sari.do(`${second}/rematch`)}/decline`);
      const third = await sari.do(`${first}/rematch`);
      assertStringIncludes(await sari.page(third), "Series: Sari 2–0 Budi");
      assertEquals((await dewi.post(`${first}/rematch`)).status, 403);
      for (const result of [first, second]) assertEquals(await budi.do(`${result}/rematch`), third);
    }),
  );
});

describe("a match that has begun", () => {
  it(
    "is watched by whoever types its code or pastes its link",
    withServer(async (server) => {
      const { sari, budi, dewi } = await room(server);
      const { match } = await startBattle(sari, budi);
      const link = `http://armada.test${match}`;
      for (const code of [codeOf(match).toLowerCase(), link, `${link}/`, `${link}?still`]) {
        assertEquals(await dewi.do("/lobby/join", { code }), match);
      }
    }),
  );

  it(
    "is linked from each refusal that speaks of it",
    withServer(async (server) => {
      const { sari, budi, dewi } = await room(server);
      const { match } = await startBattle(sari, budi);
      const link = `href="${match}">Watch`;
      assertStringIncludes(alertIn((await dewi.htmx(`${match}/join`)).text), link);
      assertStringIncludes((await dewi.post(`${match}/join`)).text, link);
      const second = await sari.htmx("/matches", { opponent: "cadet", clock: "30" });
      assertStringIncludes(alertIn(second.text), `href="${match}">Go to the match`);
    }),
  );

  it(
    "opens with a final slash, as every page does, and the host's stay shut",
    withServer(async (server) => {
      const { sari, budi, dewi } = await room(server);
      const { match } = await startBattle(sari, budi);
      assertStringIncludes(await dewi.page(`${match}/`), `data-live="${match}/socket"`);
      assertStringIncludes(await dewi.page("/rivals/"), "Play Admiral");
      assertEquals((await dewi.get("/host/results.csv/")).status, 403);
    }),
  );
});
