import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { formatCell } from "../../game/grid.ts";
import { pick, seededRandom } from "../../game/random.ts";
import { cellsMarked } from "../../game/waters.ts";
import { SEA_CELLS } from "../support/client.ts";
import { enter, entrants, matchOf, shownStandings, viewOf } from "../support/match_day.ts";
import { withServer } from "../support/test_server.ts";

describe("a tournament", () => {
  const BAD_PLANS = [{ minutes: "0" }, { minutes: "soon" }, { minutes: "10", clock: "0" }, {
    bell: "08:00",
  }, { minutes: "10", field: "cats" }];
  for (const fields of BAD_PLANS) {
    it(
      `does not start with ${new URLSearchParams(fields)}`,
      withServer(async (server) => {
        assertEquals((await (await server.host()).post("/host/tournament", fields)).status, 422);
        assertEquals(server.room.tournaments.state, null);
      }),
    );
  }

  it(
    "has a bell that the host can move, and that decides or voids what is running",
    withServer(async (server) => {
      const { host, players } = await entrants(server, ["A", "B", "C", "D"], { clock: "600" });
      assertEquals((await host.post("/host/tournament", { minutes: "5" })).status, 409);
      const [battle, placing] = [matchOf(server, players[0]), matchOf(server, players[2])];
      for (const player of players.slice(0, 2)) await player.lockIn(battle);
      for (const player of players.slice(2)) await player.page(placing);
      const leader = await players[0].isOnTurn(battle) ? players[0] : players[1];
      await leader.fire(battle, "J5");

      await host.do("/host/tournament/bell", { extend: "5" });
      assertStringIncludes(await leader.page("/projector"), "The bell rings at 09:15");
      await host.do("/host/tournament/bell", { bell: "9.01" });
      server.time.advance(60_000);
      assertMatch(await leader.page(battle), /Victory!.*The bell rang/s);
      assertStringIncludes(await leader.page(placing), "No result");
      assertEquals((await shownStandings(server)).map((row) => row[1]), [2, 0, 0, 0]);
      assertMatch(await leader.page("/projector"), /The tournament is over.*class="podium"/s);
      assertEquals((await leader.post("/tournament/join")).status, 409);
      assertMatch((await host.get("/host/standings.csv")).text, /\r\n1,"[AB]",2,1,0,0,10,0\r\n/);
    }),
  );

  it(
    "rings a bell that fell while the server was down",
    withServer(async (server) => {
      await entrants(server, ["A", "B"]);
      server.restart(3_600_000);
      server.time.advance(250);
      assertEquals([server.room.tournaments.running, server.room.matches.unfinished()], [null, []]);
    }),
  );

  it(
    "gives the one left over to hunter after 20 s, uncoached, for half the points",
    withServer(async (server) => {
      const { host, players: [sari] } = await entrants(server, ["Sari"]);
      server.time.advance(19_750);
      assertEquals(viewOf(server, sari), undefined);
      server.time.advance(250);
      const match = matchOf(server, sari);
      assertStringIncludes(await sari.page("/tournament"), "Your match against Hunter is ready!");
      await sari.lockIn(match);
      await server.settle();
      assertEquals((await sari.post(`${match}/coach`, { coach: "on" })).status, 409);
      const hunters = server.everyView()[0][1].dock.layout;
      await sari.fire(match, ...hunters.flatMap(({ cells }) => cells.map(formatCell)));
      await host.do("/host/tournament/end");
      assertEquals(await shownStandings(server), [["Sari", 1, 1, 0, 0, 200, 0]]);
    }),
  );

  it(
    "forfeits someone who has placed nothing after 45 s, and pairs them again only when they are back",
    withServer(async (server) => {
      const { players: [sari, budi] } = await entrants(server, ["Sari", "Budi"]);
      const match = matchOf(server, sari);
      await budi.page(match);
      await sari.do(`${match}/fleet`, { fleet: "random" });
      await sari.do(`${match}/dock`, { do: "clear" });
      server.time.advance(44_000);
      assertEquals(matchOf(server, budi), match);
      // Each is shown the one deadline that counts for them.
      assertEquals([budi, sari].map((player) => viewOf(server, player).clock.msLeft), [
        1000,
        76_000,
      ]);
      assertStringIncludes(await budi.page(match), "Place a ship now");
      server.time.advance(2000);
      assertMatch(await sari.page(match), /A walkover.*Budi did not turn up/s);
      assertStringIncludes(await budi.page("/"), "I am back");
      server.time.advance(5000);
      assertEquals(viewOf(server, budi), undefined);
      await budi.do("/tournament/join");
      server.time.advance(250);
      assertEquals(matchOf(server, budi), matchOf(server, sari));
    }),
  );

  it(
    "pairs nobody while the host has paused",
    withServer(async (server) => {
      const { host, players: [sari] } = await entrants(server, ["Sari"]);
      await host.do("/host/pause", { paused: "true" });
      await enter(server, "Budi");
      server.time.advance(60_000);
      assertEquals(viewOf(server, sari), undefined);
    }),
  );

  it(
    "is for people, bots or both, as the host decides",
    withServer(async (server) => {
      const [host, sari, bot] = [
        await server.host(),
        await server.person("Sari"),
        await server.bot("Robo"),
      ];
      for (
        const [field, statuses] of [["people", [303, 409]], ["bots", [409, 200]], ["both", [
          303,
          200,
        ]]]
      ) {
        await host.do("/host/tournament", { minutes: "10", field });
        const answers = [
          await sari.post("/tournament/join"),
          await bot.api("/tournament/join", {}),
        ];
        assertEquals(answers.map(({ status }) => status), statuses, field);
        await host.do("/host/tournament/end");
      }
    }),
  );

  it(
    "takes 39 players through a late joiner, a leaver, a no-show and a restart",
    withServer(async (server) => {
      const random = seededRandom(39);
      const names = Array.from({ length: 38 }, (_, index) => `Pupil ${index}`);
      const { players } = await entrants(server, names, { minutes: "8" });
      const [noShow, leaver] = [players.shift(), players[0]];
      const codes = new Set();
      const idleSince = new Map();
      let longestIdle = 0;

      async function act(player, second) {
        const view = viewOf(server, player);
        if (view || player === leaver) idleSince.set(player, second);
        longestIdle = Math.max(longestIdle, second - (idleSince.get(player) ?? second));
        if (!view) return;
        const { position, seat } = view;
        const match = `/matches/${view.setup.code}`;
        if (!position.sides[seat].ready) return await player.lockIn(match);
        if (position.turn !== seat) return;
        const open = cellsMarked(position.sides[1 - seat].waters, "unknown").map(formatCell);
        const ships = open.filter((cell) => SEA_CELLS.includes(cell));
        const skilled = random() < 0.2 + player.id / 80 && ships.length > 0;
        await player.fire(match, pick(skilled ? ships : open, random));
      }

      for (let second = 0; server.room.tournaments.running; second += 3) {
        if (second === 90) players.push(await enter(server, "Latecomer"));
        if (second === 120) await leaver.do("/tournament/leave");
        if (second === 210) server.restart(6000);
        for (const { setup } of server.room.matches.unfinished()) codes.add(setup.code);
        for (const player of players) await act(player, second);
        for (let tick = 0; tick < 12; tick++) {
          server.time.advance(250);
          for (const { setup } of server.room.matches.unfinished()) codes.add(setup.code);
        }
        await server.settle();
      }

      // The recount reads only the matches themselves, as any spectator can.
      const auditor = await server.bot("Auditor");
      const recount = new Map([...names, "Latecomer"].map((name) => [name, [0, 0, 0, 0, 0]]));
      const reasons = new Set();
      const opponents = new Map();
      for (const code of codes) {
        const { phase, winner, reason, players: sides, shots } =
          (await auditor.api(`/matches/${code}`)).json;
        assertEquals(phase, "over");
        reasons.add(reason);
        if (winner === null && reason !== "bell") continue;
        const fired = [0, 1].map((seat) => shots.filter((shot) => shot.seat === seat).length);
        const walkover = reason !== "bell" && Math.max(...fired) < 5;
        sides.forEach(({ name, kind, score }, seat) => {
          if (kind === "computer" || walkover && winner === seat) return;
          const column = winner === seat ? 1 : winner === null ? 2 : 3;
          const row = recount.get(name);
          if (fired[seat] > 0 || reason !== "bell") {
            row[0] += (3 - column) * (sides[1 - seat].kind === "computer" ? 0.5 : 1);
          }
          row[column]++;
          row[4] += score;
          opponents.set(name, [...opponents.get(name) ?? [], sides[1 - seat].name]);
        });
      }

      const shown = await shownStandings(server);
      assertEquals(
        new Map(shown.map(([name, ...figures]) => [name, figures.slice(0, 5)])),
        recount,
      );
      assertEquals(shown.map((row) => row[1]), shown.map((row) => row[1]).sort((a, b) => b - a));
      assert(["sunk", "no-show", "bell"].every((reason) => reasons.has(reason)));
      assertEquals(recount.get("Pupil 0"), [0, 0, 0, 1, 0]);
      assertFalse(viewOf(server, noShow));
      assert(opponents.get("Latecomer").length >= 2);
      assert(opponents.get("Pupil 1").length < opponents.get("Pupil 2").length);
      assert(longestIdle <= 30, `Someone sat idle for ${longestIdle} s`);
    }),
  );
});
