import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { isStorageError } from "../../store/database.ts";
import { alertIn, SEA_CELLS, startBattle } from "../support/client.ts";
import { eventually, withServer } from "../support/test_server.ts";

async function battle(server, suffix = "", fields = {}) {
  return await startBattle(
    await server.person(`Sari${suffix}`),
    await server.person(`Budi${suffix}`),
    fields,
  );
}

function assertMemoryAgreesWithDisk(server) {
  const inMemory = JSON.stringify(server.everyView());
  server.restart();
  assertEquals(JSON.stringify(server.everyView()), inMemory);
}

function takeStorageErrors(server) {
  const errors = server.reports.splice(0);
  assert(errors.length > 0 && errors.every(isStorageError), String(errors));
}

describe("when the disk is full", () => {
  it(
    "an action is refused and nobody is told; with space again, play goes on",
    withServer(async (server) => {
      const { match, first, second } = await battle(server);
      const placing = await first.do("/matches", { opponent: "hunter" });
      server.database.exec("PRAGMA max_page_count = 1");
      // Pages already in the file take a few more events.
      const rotate = async () => (await first.htmx(`${placing}/dock`, { do: "rotate" })).status;
      await eventually(async () => await rotate() === 503);
      const line = await server.socket(second, `${match}/socket`);
      const cells = [...SEA_CELLS];
      let answer;
      while (
        (answer = await first.htmx(`${match}/shots`, { cell: cells[0] })).status === 200
      ) cells.shift();

      assertEquals(answer.status, 503);
      assertStringIncludes(alertIn(answer.text), "could not save");
      assertMatch(
        await second.page(match),
        new RegExp(`id="own-${cells[0]}"[^>]*data-mark="unknown"`),
      );
      assertMemoryAgreesWithDisk(server);
      await line.closed;
      assert(line.frames.every((frame) => !frame.includes(`fired at ${cells[0]}:`)));
      takeStorageErrors(server);

      server.database.exec("PRAGMA max_page_count = 1000000");
      await first.fire(match, ...cells);
      assertStringIncludes(await first.page(match), "Victory!");
    }),
  );
});

describe("when a write fails", () => {
  it(
    "half-way through a match's end, none of it is kept",
    withServer(async (server) => {
      const { match, first } = await battle(server);
      await first.fire(match, ...SEA_CELLS.slice(0, -1));
      server.database.exec(`CREATE TEMP TRIGGER failing BEFORE INSERT ON results WHEN new.seat = 1
      BEGIN SELECT RAISE(FAIL, 'disk I/O error'); END`);
      assertEquals((await first.post(`${match}/shots`, { cell: "J5" })).status, 503);
      assertEquals(server.database.all("SELECT * FROM results"), []);
      assertMemoryAgreesWithDisk(server);
      takeStorageErrors(server);
      server.database.exec("DROP TRIGGER failing");
      await first.fire(match, "J5");
    }),
  );

  it(
    "the clock and the computer try again later, and pages still load",
    withServer(async (server) => {
      const { match, first, second } = await battle(server);
      const solo = await first.do("/matches", { opponent: "hunter", rules: "classic" });
      await first.lockIn(solo, "random");
      if (await first.isOnTurn(solo)) await first.fire(solo, "A1");

      server.database.exec("PRAGMA query_only = ON");
      server.time.advance(200_000);
      await server.settle();
      assertEquals([await first.isOnTurn(match), await first.isOnTurn(solo)], [true, false]);
      assertEquals(
        (await server.visitor().api("/players", { name: "Robo" })).json.error,
        "not-saved",
      );
      takeStorageErrors(server);

      server.database.exec("PRAGMA query_only = OFF");
      server.time.advance(1000);
      await server.settle();
      assertEquals([await second.isOnTurn(match), await first.isOnTurn(solo)], [true, true]);
      assertMemoryAgreesWithDisk(server);
    }, { aiDelayMs: 900 }),
  );
});

describe("a match that could not be read at the start", () => {
  it(
    "goes on, the computer's turn included, once it can be",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const match = await sari.do("/matches", { opponent: "hunter", rules: "classic" });
      await sari.lockIn(match, "random");
      if (await sari.isOnTurn(match)) await sari.fire(match, "A1");
      server.database.run("UPDATE events SET event = '!' || event");
      server.restart();
      assertEquals(server.reports.splice(0).length, 1);
      server.database.run("UPDATE events SET event = substr(event, 2)");
      await sari.page(match);
      server.time.advance(900);
      await server.settle();
      assert(await sari.isOnTurn(match));
    }, { aiDelayMs: 900 }),
  );
});

describe("no other match is harmed by", () => {
  const DAMAGE = ["{broken", '{"type":"warp"}', '{"type":"shot","seat":0,"cell":500}', "null"];
  for (const event of DAMAGE) {
    it(
      `one whose log holds ${event}`,
      withServer(async (server) => {
        const [broken, sound] = [await battle(server, 1), await battle(server, 2)];
        server.database.run(
          "UPDATE events SET event = ? WHERE match_id = 1 AND sequence = 2",
          event,
        );
        server.restart();
        const { status, text } = await broken.first.get(broken.match);
        assertEquals(status, 409);
        assertStringIncludes(alertIn(text), "damaged");
        assertStringIncludes(server.reports.splice(0)[0], broken.match.slice(-4));
        await sound.first.fire(sound.match, "A1");
        await broken.first.page("/");
        assertEquals(
          server.database.get("SELECT count(*) AS n FROM events WHERE event = ?", event).n,
          1,
        );
      }),
    );
  }

  it(
    "a listener that fails",
    withServer(async (server) => {
      const { match, first, second } = await battle(server);
      server.room.hub.on([`match:${match.slice(-4)}`], () => {
        throw new Error("a broken listener");
      });
      const line = await server.socket(second, `${match}/socket`);
      await first.fire(match, "A7");
      await line.until("Your turn!");
      assertEquals(server.reports.splice(0).map(({ message }) => message), ["a broken listener"]);
    }),
  );

  it(
    "a reader that stalls, which is let go",
    withServer(async (server) => {
      const { match, first, second } = await battle(server, "", { clock: "0" });
      const staller = await server.person("Staller");
      const placing = await staller.do("/matches", { opponent: "cadet" });
      const line = await server.socket(second, `${match}/socket`);
      const connection = await Deno.connect({ hostname: "127.0.0.1", port: await server.port() });
      await connection.write(new TextEncoder().encode([
        `GET ${placing}/socket HTTP/1.1`,
        "Host: armada.test",
        "Connection: Upgrade",
        "Upgrade: websocket",
        "Sec-WebSocket-Version: 13",
        `Sec-WebSocket-Key: ${btoa("sixteen letters.")}`,
        `Cookie: ${staller.allHeaders.cookie}`,
        "\r\n",
      ].join("\r\n")));
      await connection.read(new Uint8Array(16));

      const { id } = server.room.players.byName("Staller");
      const isHeld = () => {
        server.time.advance(7000);
        return server.room.presence.whereabouts(id) === "connected";
      };
      await eventually(isHeld);
      await eventually(async () => {
        for (let frame = 0; frame < 20; frame++) {
          await staller.do(`${placing}/dock`, { do: "rotate" });
        }
        return !isHeld();
      });
      await first.fire(match, "A7");
      await line.until("Your turn!");
      connection.close();
    }),
  );
});
