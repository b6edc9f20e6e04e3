import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { CLASSIC_FLEET, OPEN_WATER, SEA_FLEET, startBattle } from "../support/client.ts";
import { withServer } from "../support/test_server.ts";

describe("a costly shot", () => {
  /** The first shooter hits A1 and B1, and then twice wanders off. */
  async function wandered(server) {
    const { match, first, second } = await startBattle(
      await server.person("Sari"),
      await server.person("Budi"),
    );
    await first.fire(match, "A1", "B1", "J10");
    await second.fire(match, "A10");
    await first.fire(match, "E7");
    assertEquals((await first.get(`${match}/review/shots/3`)).status, 409);
    await second.do(`${match}/resign`);
    return { first, second, review: `${match}/review` };
  }

  it(
    "is offered again with neither the fleet nor the answer on show",
    withServer(async (server) => {
      const { first, review } = await wandered(server);
      assertStringIncludes(await first.page(review), `href="${review}/shots/3">Move 3: J10<`);
      assertStringIncludes(await first.page(`${review}?move=2`), `next" href="${review}/shots/3"`);
      const page = await first.page(`${review}/shots/3`);
      assertMatch(page, /fired at J10, which had a \d+% chance/);
      assertMatch(page, /id="question-J10"[^>]*data-mark="unknown"/);
      assertFalse(/data-heat|best|class="ship x/.test(page));
    }),
  );

  it(
    "is judged against the best, and leads on to the next",
    withServer(async (server) => {
      const { first, review } = await wandered(server);
      const tried = (shot, cell) => first.page(`${review}/shots/${shot}?cell=${cell}`);
      assertMatch(await tried(5, "C1"), /Right!.*shots\/3">Next costly shot/s);
      assertMatch(await tried(3, "A2"), /likelier.*move=3">Back.*The likeliest is C1, at 100%/s);
      for (const [path, status] of [["3?cell=A1", 409], ["3?cell=Z9", 422], ["6", 404]]) {
        assertEquals((await first.get(`${review}/shots/${path}`)).status, status, path);
      }
    }),
  );

  it(
    "is where the review opens: a player's own worst, and for a watcher the worst of all",
    withServer(async (server) => {
      const { first, second, review } = await wandered(server);
      const opening = async (visitor, query = "") =>
        /<h2>(Move.*?)<\/h2>/.exec(await visitor.page(review + query))[1].replace(/<.*?>/g, "");
      assertEquals(await opening(first), "Move 5 of 5 costliest shot");
      assertEquals(await opening(server.visitor()), "Move 5 of 5 costliest shot");
      assertEquals(await opening(second), "Move 1 of 5");
      assertEquals(await opening(first, "?move=2"), "Move 2 of 5");
    }),
  );

  it(
    "counts towards the lesson of the match",
    withServer(async (server) => {
      const { first, review } = await wandered(server);
      assertMatch(await first.page(review), /saved about 1 miss\..*Hit rate.*50%.*saved no miss/s);
    }),
  );
});

describe("Admiral", () => {
  async function begin(server, player, fleet = SEA_FLEET, fields = {}) {
    const match = await player.do("/matches", { opponent: "admiral", ...fields });
    await player.lockIn(match, fleet);
    await server.settle();
    return match;
  }

  async function show(server, player, ...terms) {
    const match = await begin(server, player, ...terms);
    await player.post(`${match}/resign`);
    return match;
  }

  /** Fires until Admiral has had ten shots, and tells whether none of them missed. */
  async function knowsTheFleet(server, player, match) {
    const shots = () =>
      server.room.matches.view(null, match.slice(9)).position.shots.filter(({ seat }) =>
        seat === 1
      );
    for (const cell of OPEN_WATER) {
      if (shots().length >= 10) break;
      await player.post(`${match}/shots`, { cell });
      await server.settle();
    }
    assert(shots().length >= 10);
    return shots().every(({ result }) => result !== "miss");
  }

  it(
    "knows a fleet from that player's ended matches, through a restart, and no one else's",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      for (let times = 0; times < 2; times++) {
        await show(server, sari, SEA_FLEET, { opponent: "cadet" });
      }
      server.restart();
      assert(await knowsTheFleet(server, sari, await begin(server, sari)));
      assertFalse(await knowsTheFleet(server, budi, await begin(server, budi)));
    }),
  );

  it(
    "learns nothing from a match that was still running when its own began",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const running = await begin(server, sari, SEA_FLEET, { opponent: "cadet" });
      const match = await sari.do("/matches", { opponent: "admiral" });
      server.time.advance(1000);
      await sari.do(`${running}/resign`);
      await sari.lockIn(match);
      await server.settle();
      assertFalse(await knowsTheFleet(server, sari, match));
    }),
  );

  it(
    "says what it noticed, afterwards and to that player alone",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const first = await begin(server, sari, CLASSIC_FLEET, { rules: "classic" });
      assertEquals(await sari.page(`${first}/remark`), "");
      await sari.do(`${first}/resign`);
      const otherShips = await show(server, sari);
      const again = await show(server, sari, CLASSIC_FLEET, { rules: "salvo" });

      assertStringIncludes(await sari.page(again), `hx-get="${again}/remark"`);
      for (const match of [first, otherShips]) {
        assertStringIncludes(await sari.page(`${match}/remark`), "I shall remember this fleet");
      }
      for (const path of [`${again}/remark`, `${again}/review`]) {
        assertStringIncludes(await sari.page(path), "this very fleet before");
        assertFalse((await budi.page(path)).includes("very fleet"));
      }
    }),
  );
});
