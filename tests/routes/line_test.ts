import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Line } from "../../routes/push/line.ts";
import { OPEN_WATER, startBattle } from "../support/client.ts";
import { eventually, withServer } from "../support/test_server.ts";

const GATHER_MS = 100;

/** A line with one feed that gathers its changes, and always has something to say. */
function openLine({ room }) {
  const page = { updates: [], change: null };
  const watch = (changed) => {
    page.change = changed;
    return () => {};
  };
  const line = new Line(room, [{ gatherMs: GATHER_MS, watch, next: () => "news" }], {
    heading: (number) => `${number} `,
    send: (update) => page.updates.push(update),
    fail: room.report,
  });
  line.open();
  return { line, page };
}

describe("a page's line", () => {
  it(
    "sends gathered changes once, and none that were still waiting when it closed",
    withServer(async (server) => {
      const { line, page } = openLine(server);
      page.change();
      page.change();
      server.time.advance(GATHER_MS);
      await server.settle();
      assertEquals(page.updates, ["1 news", "2 news"]);

      page.change();
      server.time.advance(GATHER_MS);
      line.close();
      await server.settle();
      assertEquals(page.updates, ["1 news", "2 news"]);
    }),
  );

  it(
    "is closed if an update cannot be drawn, while the shot stands and other pages get it",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const { match, first, second } = await startBattle(sari, budi);
      const watcher = await server.socket(server.visitor(), `${match}/socket`);
      const rival = await server.socket(second, `${match}/socket`);
      const { matches } = server.room;
      const [view, bug] = [matches.view.bind(matches), new Error("A bug")];
      matches.view = (player, code) => {
        if (player === null) throw bug;
        return view(player, code);
      };

      await first.fire(match, OPEN_WATER[0]);
      assertEquals(server.reports.splice(0), [bug]);
      await rival.until('data-mark="miss"');
      await eventually(() => watcher.socket.readyState === WebSocket.CLOSED);
      assertEquals((await watcher.closed).code, 1011);
    }),
  );
});
