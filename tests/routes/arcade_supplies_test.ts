import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertStringIncludes,
} from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { TICK_MS } from "../../game/arcade/supplies.ts";
import { UNSEEN_MS } from "../../live/arcade/supply_drops.ts";
import { eventually, withServer } from "../support/test_server.ts";

const PATH = "/arcade/supplies";

const phaseIn = (html) => /data-phase="(\w+)"/.exec(html)[1];
const scoreIn = (html) => Number(/data-score="(\d+)"/.exec(html)[1]);
const skyIn = (html) => html.match(/data-fall="[^"]*"/g);
const press = async (player, move) => (await player.htmx(PATH, { do: move })).text;

/** Steers by what a screen reader is told, with no socket, until the score is reached. */
async function catchUpTo(server, player, score) {
  let html = await press(player, "play");
  while (scoreIn(html) < score) {
    assertEquals(phaseIn(html), "playing");
    const side = /role="status">\d+ (left|right)/.exec(html)?.[1];
    if (side) await press(player, side);
    server.time.advance(TICK_MS);
    html = await press(player, "stop");
  }
}

async function loseLife(server, player) {
  let html = await press(player, "play");
  while (phaseIn(html) === "playing") {
    server.time.advance(1000);
    html = await press(player, "left");
  }
  return html;
}

/** Counts the times that the loop sets its timer. */
function countTicks({ time }, ms) {
  const after = time.after;
  let ticks = 0;
  time.after = (delay, action) => {
    if (delay === TICK_MS) ticks++;
    return after.call(time, delay, action);
  };
  time.advance(ms);
  time.after = after;
  return ticks;
}

describe("the supply drop's routes", () => {
  it(
    "play through catches and three lives to a stored best",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      await catchUpTo(server, sari, 3);
      assertStringIncludes(await loseLife(server, sari), "2 lives left.");
      assertStringIncludes(await loseLife(server, sari), "This is your last life!");
      const end = await loseLife(server, sari);
      assertMatch(end, /Game over.*new personal best/s);
      assertEquals(scoreIn(await press(sari, "play")), 0);
      server.restart();
      assertStringIncludes(await sari.page("/arcade"), `<b>${scoreIn(end)} caught</b>`);
    }),
  );

  it(
    "push a small frame for each event and none for steady falling",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const line = await server.socket(sari, `${PATH}/socket`);
      await press(sari, "play");
      await line.until('"playing"');
      line.frames.length = 0;
      server.time.advance(50 * TICK_MS);
      await press(sari, "pause");
      await line.until("Paused");
      assertEquals(line.frames.length, 3, "two supplies and the pause");
      assert(line.frames[1].length < 400);
    }),
  );

  it(
    "run one loop for everyone, and none when nobody plays",
    withServer(async (server) => {
      const players = [await server.person("Sari"), await server.person("Budi")];
      assertEquals(countTicks(server, 10 * TICK_MS), 0);
      for (const player of players) await press(player, "play");
      assertEquals(countTicks(server, 10 * TICK_MS), 10);
      for (const player of players) await press(player, "pause");
      assertEquals(countTicks(server, 10 * TICK_MS), 0);
      await press(players[0], "play");
      server.room.close();
      assertEquals(countTicks(server, 10 * TICK_MS), 0);
    }),
  );

  it(
    "pause when the socket closes, and go on from the same place",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const line = await server.socket(sari, `${PATH}/socket`);
      await press(sari, "play");
      server.time.advance(UNSEEN_MS + 500);
      const playing = await sari.page(PATH);
      assertEquals(phaseIn(playing), "playing");
      line.socket.close();
      await eventually(async () => phaseIn(await sari.page(PATH)) === "paused");
      server.time.advance(10_000);
      assertEquals(skyIn(await press(sari, "play")), skyIn(playing));
      assertNotEquals(skyIn(await press(sari, "new")), skyIn(playing));
    }),
  );

  it(
    "pause when a page stops polling, and keep the score so far",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      await catchUpTo(server, sari, 1);
      server.time.advance(UNSEEN_MS + 2 * TICK_MS);
      assertEquals(countTicks(server, 10 * TICK_MS), 0);
      assertMatch(await sari.page(PATH), /Your best <b>\d caught/);

      await press(sari, "new");
      server.time.advance(2000);
      await sari.page(`${PATH}/socket`);
      server.time.advance(2000);
      assertEquals(phaseIn(await sari.page(PATH)), "playing");
      server.time.advance(600);
      assertEquals(phaseIn(await sari.page(PATH)), "paused");
    }),
  );

  it(
    "halt even if the best cannot be saved",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      await catchUpTo(server, sari, 1);
      server.database.exec("PRAGMA query_only = ON");
      assertEquals(phaseIn(await press(sari, "pause")), "paused");
      assertEquals(server.reports.splice(0).length, 1);
    }),
  );

  it(
    "leave nothing behind when the host erases everything in mid-game",
    withServer(async (server) => {
      await catchUpTo(server, await server.person("Sari"), 1);
      server.room.erasing.eraseEverything();
      assertEquals(countTicks(server, 10 * TICK_MS), 0);
      assertEquals(server.database.all("SELECT * FROM arcade_bests"), []);
    }),
  );
});
