import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { startBattle } from "../support/client.ts";
import { withServer } from "../support/test_server.ts";

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

const msLeft = async (player, match) =>
  Number(/data-clock="(\d+)/.exec(await player.page(match))[1]);

async function battle(server, fields) {
  return await startBattle(await server.person("Sari"), await server.person("Budi"), fields);
}

describe("the shot clock", () => {
  it(
    "restarts with each shot, and not with a reload, a socket or a refusal",
    withServer(async (server) => {
      const { match, first } = await battle(server);
      server.time.advance(12_000);
      await server.socket(first, `${match}/socket`);
      await first.post(`${match}/shots`, { cell: "Z9" });
      assertEquals(await msLeft(first, match), 18_000);
      await first.fire(match, "A1");
      assertEquals(await msLeft(first, match), 30_000);
    }),
  );

  it(
    "passes the turn on expiry, and forfeits the third in a row",
    withServer(async (server) => {
      const { match, first, second } = await battle(server, { clock: "10" });
      const line = await server.socket(second, `${match}/socket`);
      server.time.advance(9750);
      assert(await first.isOnTurn(match));
      server.time.advance(250);
      assertStringIncludes(await line.until("Time ran out"), "Your turn!");
      for (const cell of ["A7", "B7"]) {
        await second.fire(match, cell);
        server.time.advance(10_000);
      }
      assertMatch(await second.page(match), /Victory!.*ran out of time three times/s);
    }),
  );

  it(
    "gives placing two minutes, and then completes the fleets",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const match = await sari.do("/matches", { opponent: "human" });
      server.time.advance(5 * MINUTE);
      await budi.do(`${match}/join`);
      await sari.do(`${match}/dock`, { cell: "C4" });
      server.time.advance(MINUTE);
      await budi.lockIn(match);
      assertEquals(await msLeft(sari, match), MINUTE);
      server.time.advance(MINUTE);
      assertMatch(await sari.page(match), /stage battle.*own-ship0" class="ship x2 y3 n4 across/s);
    }),
  );

  it(
    "stands still while the host has paused, even through a restart",
    withServer(async (server) => {
      const { match, first } = await battle(server);
      const host = await server.host();
      server.time.advance(10_000);
      await host.do("/host/pause", { paused: "true" });
      server.time.advance(10 * MINUTE);
      assertMatch(await first.page(match), /paused every clock.*data-clock="20000 false/s);
      await host.do("/host/pause", { paused: "false" });
      server.time.advance(5000);
      assertEquals(await msLeft(first, match), 15_000);

      await host.do("/host/pause", { paused: "true" });
      server.restart();
      await first.page(match);
      server.time.advance(10 * MINUTE);
      assert(await first.isOnTurn(match));
    }),
  );

  const INTERRUPTIONS = {
    "a restart": (server) => server.restart(HOUR),
    "a sleep that both clocks see": ({ time }) => time.jump({ wall: HOUR, monotonic: HOUR }),
    "a sleep that only the time of day sees": ({ time }) => time.jump({ wall: HOUR }),
    "the system clock jumping a year ahead": ({ time }) => time.jump({ wall: 365 * DAY }),
  };
  for (const [what, interrupt] of Object.entries(INTERRUPTIONS)) {
    it(
      `waits for a player after ${what}, and then gives a full turn`,
      withServer(async (server) => {
        const { match, first, second } = await battle(server);
        const line = await server.socket(first, `${match}/socket`);
        server.time.advance(25_000);
        interrupt(server);
        server.time.advance(10 * MINUTE);
        assertEquals((await line.closed).code, 1012);
        await second.page("/help");
        server.time.advance(1250);
        assert(await first.isOnTurn(match));
        assertEquals(await msLeft(first, match), 30_000);
        server.time.advance(1250);
        assertEquals(await msLeft(first, match), 29_000);
      }),
    );
  }

  it(
    "takes no notice when the system clock jumps back",
    withServer(async (server) => {
      const { match, first } = await battle(server);
      server.time.jump({ wall: -365 * DAY });
      server.time.advance(4000);
      assertEquals(await msLeft(first, match), 26_000);
    }),
  );
});

describe("a match with no clock", () => {
  it(
    "can be claimed once the player to move has been gone for two minutes",
    withServer(async (server) => {
      const { match, first, second } = await battle(server, { clock: "0" });
      const line = await server.socket(second, `${match}/socket`);
      server.time.advance(2 * MINUTE - 1000);
      await line.until("not connected");
      assertEquals((await second.post(`${match}/claim`)).status, 409);
      server.time.advance(1250);
      await line.until("Claim the win");
      await second.do(`${match}/claim`);
      assertMatch(await first.page(match), /Defeat.*left the match/s);
    }),
  );

  it(
    "cannot be claimed on one's own move, from someone on another page, or after downtime",
    withServer(async (server) => {
      const { match, first, second } = await battle(server, { clock: "0" });
      await server.socket(first, "/socket");
      server.time.advance(5 * MINUTE);
      assertEquals((await first.post(`${match}/claim`)).status, 409);
      assertEquals((await second.post(`${match}/claim`)).status, 409);
      server.restart(HOUR);
      server.time.advance(MINUTE);
      assertEquals((await second.post(`${match}/claim`)).status, 409);
    }),
  );

  it(
    "is abandoned after seven days untouched",
    withServer(async (server) => {
      const { match, first } = await battle(server, { clock: "0" });
      server.restart(7 * DAY - MINUTE);
      server.time.advance(MINUTE - 1000);
      assertFalse((await first.page(match)).includes("No result"));
      server.time.advance(2000);
      assertStringIncludes(await first.page(match), "No result");
    }),
  );
});
