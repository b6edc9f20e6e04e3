import { assert, assertEquals, assertFalse, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { QUICK_FLEET } from "../support/client.ts";
import { withServer } from "../support/test_server.ts";

/** Shares no cell with `QUICK_FLEET`. Neither has a ship in column F. */
const GUEST_FLEET = "G1-G4 E1-E3 D5-E5 D7-E7";

/** Whose unsunk ships a page holds, in any form. */
function fleetsIn(html) {
  const marks = { sari: /A1, Battleship|x0 y0 n4|A1-D1/, guest: /G1, Battleship|x6 y0 n4|G1-G4/ };
  return Object.keys(marks).filter((owner) => marks[owner].test(html)).join();
}

async function sitDown(server, fields = {}) {
  const sari = await server.person("Sari");
  const match = await sari.do("/matches", { opponent: "device", rules: "quick", ...fields });
  const shown = async () => fleetsIn(await sari.page(match) + await sari.page(`${match}/socket`));
  const takeOver = () => sari.do(`${match}/take-over`);
  const position = () => server.room.matches.view(null, match.slice(9)).position;
  return { sari, match, shown, takeOver, position };
}

/** Up to Sari's first turn, with the screen in front of her. */
async function battle(server, fields) {
  const table = await sitDown(server, fields);
  const { sari, match, takeOver, position } = table;
  await sari.lockIn(match, QUICK_FLEET);
  await takeOver();
  await sari.lockIn(match, GUEST_FLEET);
  if (position().turn === 1) await sari.fire(match, "F7");
  await takeOver();
  return table;
}

describe("two at one screen", () => {
  it(
    "place in turn, and neither fleet shows in between",
    withServer(async (server) => {
      const { sari, match, shown, takeOver } = await sitDown(server);
      await sari.do(`${match}/fleet`, { fleet: QUICK_FLEET });
      assertEquals(await shown(), "sari");
      assertEquals((await sari.post(`${match}/take-over`)).status, 409);
      assertEquals(fleetsIn((await sari.htmx(`${match}/ready`)).text), "");
      assertStringIncludes(await sari.page(match), "Pass the screen to Guest");
      const early = await sari.post(`${match}/fleet`, { fleet: "random" });
      assertEquals([early.status, fleetsIn(early.text)], [409, ""]);
      await takeOver();
      await sari.do(`${match}/fleet`, { fleet: GUEST_FLEET });
      assertEquals(await shown(), "guest");
    }),
  );

  it(
    "hand over when the turn passes, through a restart too",
    withServer(async (server) => {
      const { sari, match, shown, takeOver } = await battle(server);
      await sari.fire(match, "G2");
      assertEquals(await shown(), "sari");
      await sari.fire(match, "F1");
      server.restart();
      assertEquals(await shown(), "");
      assertStringIncludes(await sari.page(match), "Sari fired at F1: miss.");
      assertEquals((await sari.post(`${match}/shots`, { cell: "F2" })).status, 409);
      await takeOver();
      assertEquals(await shown(), "guest");
      assertEquals(fleetsIn(await server.visitor().page(match)), "");
    }),
  );

  it(
    "lose no time while they change places",
    withServer(async (server) => {
      const { sari, match, takeOver, position } = await battle(server, { clock: "10" });
      await sari.fire(match, "F1");
      server.time.advance(60_000);
      await takeOver();
      server.time.advance(9000);
      assertEquals(position().turn, 1);
      server.time.advance(1500);
      assertEquals(position().turn, 0);
    }),
  );

  it(
    "each have their own time to place",
    withServer(async (server) => {
      const { position } = await sitDown(server, { clock: "10" });
      server.time.advance(300_000);
      assertEquals(position().sides.map(({ ready }) => ready), [true, false]);
    }),
  );

  it(
    "leave no record, and can play a series",
    withServer(async (server) => {
      const { sari, match } = await battle(server);
      const dewi = await server.person("Dewi");
      assertFalse((await dewi.page("/")).includes(match));
      assertEquals((await dewi.post(`${match}/join`)).status, 409);
      await sari.fire(match, ..."G1 G2 G3 G4 E1 E2 E3 D5 E5 D7 E7".split(" "));
      assertStringIncludes(await sari.page(match), "Sari wins!");
      assert((await sari.page(`${match}/review`)).includes("Guest&#39;s waters"));
      assertEquals(server.database.all("SELECT * FROM results"), []);

      const rematch = await sari.do(`${match}/rematch`);
      await sari.do(`${rematch}/resign`);
      assertStringIncludes(await sari.page(rematch), "Series: Sari 1–1 Guest");
    }),
  );
});
