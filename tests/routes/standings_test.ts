import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { OPEN_WATER, SEA_FLEET, startBattle } from "../support/client.ts";
import { withServer } from "../support/test_server.ts";

/** Each side misses `shots` times, and then the loser resigns. */
async function beat(winner, loser, shots, fields) {
  const { match, first, second } = await startBattle(winner, loser, fields);
  for (const cell of OPEN_WATER.slice(0, shots)) {
    for (const player of [first, second]) await player.fire(match, cell);
  }
  await loser.do(`${match}/resign`);
  return match;
}

const ratings = (server, kind = "person") =>
  server.room.players.ranked(kind, 10).map(({ name, rating }) => `${name} ${rating}`);

describe("ratings", () => {
  it(
    "move by Elo after a clocked match of ten shots a side",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const match = await beat(sari, budi, 10);
      assertMatch(await sari.page(match), /<td>\+16<\/td>.*<td>−16<\/td>/s);
      assertMatch(await server.visitor().page("/leaderboard"), /Sari.*>1216<.*Budi.*>1184</s);
    }),
  );

  it(
    "ignore short matches and those with no clock",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      await beat(sari, budi, 9);
      await beat(sari, budi, 10, { clock: "0" });
      assertEquals(ratings(server), []);
    }),
  );

  it(
    "count three matches a day for a pair",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      for (let match = 0; match < 4; match++) await beat(sari, budi, 10);
      assertEquals(ratings(server), ["Sari 1244", "Budi 1156"]);
      server.restart(86_400_000);
      await beat(budi, sari, 10);
      assertEquals(ratings(server), ["Sari 1224", "Budi 1176"]);
    }),
  );

  it(
    "rank bots apart, and never against people",
    withServer(async (server) => {
      const [one, two, sari] = [
        await server.bot("One"),
        await server.bot("Two"),
        await server.person("Sari"),
      ];
      for (const rival of [two, sari]) {
        const send = (player, path, body) =>
          player === sari ? player.post(path, body) : player.api(path, body);
        const match = `/matches/${(await one.api("/matches", { opponent: "human" })).json.code}`;
        await send(rival, `${match}/join`, {});
        for (const player of [one, rival]) {
          await send(player, `${match}/fleet`, { fleet: SEA_FLEET });
        }
        await sari.post(`${match}/ready`);
        const order = (await one.api(match)).json.turn === 0 ? [one, rival] : [rival, one];
        for (const cell of OPEN_WATER.slice(0, 10)) {
          for (const player of order) await send(player, `${match}/shots`, { cell });
        }
        assertEquals((await one.api(`${match}/resign`, {})).json.shots.length, 20);
      }
      assertEquals([ratings(server, "bot"), ratings(server)], [["Two 1216", "One 1184"], []]);
      assertMatch(await sari.page("/leaderboard"), /Nobody has a rating.*Bots.*Two \(bot\)/s);
    }),
  );
});

describe("a player's page", () => {
  it(
    "has the record, the accuracy and each match's review, twenty to a page",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const { match: oldest, first } = await startBattle(sari, budi);
      if (first === budi) await budi.fire(oldest, "A7");
      await sari.fire(oldest, "A1", "B1", "C1", "A7");
      await sari.do(`${oldest}/resign`);
      for (let match = 0; match < 20; match++) await beat(sari, budi, 0);

      const path = /href="(\/players\/\d+)"/.exec(await sari.page("/account"))[1];
      const page = await server.visitor().page(path);
      assertMatch(page, /Won<\/dt><dd>20<.*Lost<\/dt><dd>1<.*<dd>75%/s);
      assertFalse(page.includes(oldest));
      assertStringIncludes(await sari.page(`${path}?page=2`), `${oldest}/review`);
      assertEquals((await sari.get("/players/999")).status, 404);
    }),
  );
});
