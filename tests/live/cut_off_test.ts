import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { alertIn, startBattle } from "../support/client.ts";
import { eventually, withServer } from "../support/test_server.ts";

/** Stands for a browser's page: it polls once a second for as long as it is `connected`. */
async function battle(server, clock = "10") {
  const players = [await server.person("Sari"), await server.person("Budi")];
  const { match, first, second } = await startBattle(...players, { clock });
  first.connected = second.connected = true;
  const poll = async () => {
    for (const player of players.filter(({ connected }) => connected)) {
      await player.page(`${match}/socket?tab=t`);
    }
  };
  await poll();
  return {
    match,
    first,
    second,
    clock: () => server.room.matches.view(null, match.slice(-4)).clock,
    expiries: () => server.everyView()[0][0].position.sides.map((side) => side.expiries).sort(),
    async wait(seconds) {
      for (let second = 0; second < seconds; second++) {
        server.time.advance(1000);
        await poll();
      }
    },
  };
}

describe("a player who is cut off", () => {
  it(
    "is noticed within 6 s, and gets back the time since the cut",
    withServer(async (server) => {
      const { match, first, second, wait, clock } = await battle(server);
      await wait(2);
      first.connected = false;
      await wait(6);
      assertEquals([clock().msLeft, clock().running], [8000, false]);
      assertMatch(await second.page(match), /is cut off.*data-countdown="54000">54</);
      await wait(20);
      first.connected = true;
      await wait(4);
      assertEquals([clock().msLeft, clock().running], [5250, true]);
      assertStringIncludes(await first.page(match), 'data-grace="32750"');
      assertFalse((await second.page(match)).includes("cut off"));
    }),
  );

  for (const at of [6, 8, 9]) {
    it(
      `${10 - at} s before the deadline keeps the turn`,
      withServer(async (server) => {
        const { match, first, wait, expiries } = await battle(server);
        await wait(at);
        first.connected = false;
        await wait(30);
        await first.fire(match, "A1");
        assertEquals(expiries(), [0, 0]);
      }),
    );
  }

  it(
    "has 60 s of waiting in the whole match, and then the clock runs",
    withServer(async (server) => {
      const { match, first, wait, expiries } = await battle(server);
      first.connected = false;
      await wait(40);
      await first.htmx(`${match}/shots`, { cell: "A1" });
      await wait(29);
      assertEquals(expiries(), [0, 0]);
      await wait(2);
      assertEquals(expiries(), [0, 1]);
    }),
  );

  it(
    "on the other's turn stops no clock and uses up nothing",
    withServer(async (server) => {
      const { second, wait, clock } = await battle(server, "30");
      second.connected = false;
      await wait(20);
      assertEquals([clock().msLeft, clock().graceMs.slice(0, 2)], [10_000, [60_000, 60_000]]);
    }),
  );

  it(
    "together with the opponent is waited for without limit",
    withServer(async (server) => {
      const { first, second, wait, clock } = await battle(server);
      await wait(3);
      first.connected = second.connected = false;
      await wait(600);
      assertEquals([clock().msLeft, clock().graceMs.slice(0, 2)], [7000, [60_000, 60_000]]);
    }),
  );

  it(
    "while placing is waited for too",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const match = await sari.do("/matches", { opponent: "hunter", clock: "10" });
      await sari.page(`${match}/socket?tab=t`);
      const phase = () => server.everyView()[0][0].position.phase;
      server.time.advance(179_000);
      assertEquals(phase(), "placing");
      server.time.advance(1500);
      assertEquals(phase(), "battle");
    }),
  );

  it(
    "by a restart is waited for while the opponent is back, but not for ever",
    withServer(async (server) => {
      const { first, wait, clock, expiries } = await battle(server);
      await wait(7);
      first.connected = false;
      server.restart();
      await wait(55);
      assertEquals([clock().msLeft, clock().running], [10_000, false]);
      await wait(17);
      assertEquals(expiries(), [0, 1]);
    }),
  );
});

describe("a player who is not cut off", () => {
  it(
    "because their page has no scripts loses the turn on time",
    withServer(async (server) => {
      const { match, first, wait, expiries } = await battle(server);
      first.connected = false;
      await first.fire(match, "A1");
      await wait(10);
      assertEquals(expiries(), [0, 1]);
    }),
  );

  it(
    "is asked at the deadline, and loses the turn once their socket has answered",
    withServer(async (server) => {
      const { match, first, expiries } = await battle(server);
      const { socket, frames } = await server.socket(first, `${match}/socket?tab=t&echo`);
      const { id } = server.everyView()[0].map(({ position }) => position)
        .map(({ sides, turn }) => sides[turn].player)[0];
      const echo = async () => {
        socket.send("");
        await eventually(() => server.room.presence.silenceMs(id) === 0);
      };
      server.time.advance(1000);
      await first.htmx(`${match}/shots`, { cell: "A1" });
      for (const ms of [1000, 2000, 2000, 2000, 2000]) {
        server.time.advance(ms);
        await echo();
      }
      server.time.advance(1000);
      await eventually(() => frames.filter((frame) => frame.endsWith("-->")).length === 6);
      assertEquals(expiries(), [0, 0]);
      await echo();
      server.time.advance(250);
      assertEquals(expiries(), [0, 1]);
    }),
  );
});

describe("a script's socket", () => {
  it(
    "counts as a channel, so that closing it is a cut",
    withServer(async (server) => {
      const { match, first, wait, clock } = await battle(server);
      first.connected = false;
      const line = await server.socket(first, `${match}/socket`);
      await wait(7);
      assert(clock().running);
      line.socket.close();
      await line.released();
      await wait(6);
      assertEquals([clock().msLeft, clock().running], [3000, false]);
    }),
  );
});

describe("a click that the network held up", () => {
  it(
    "is refused once its page has been cut off, and not before",
    withServer(async (server) => {
      const { match, first } = await battle(server, "60");
      const seen = { "x-seen": /data-stamp="(\d+)"/.exec(await first.page(match))[1] };
      server.time.advance(5000);
      assertEquals((await first.htmx(`${match}/shots`, { cell: "A1" }, seen)).status, 200);
      server.time.advance(1);
      const { status, text } = await first.htmx(`${match}/shots`, { cell: "B1" }, seen);
      assertEquals(status, 409);
      assertStringIncludes(alertIn(text), "too late");
      assertEquals(server.everyView()[0][0].position.shots.length, 1);
    }),
  );
});
