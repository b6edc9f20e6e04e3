import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { CROSSING_MS } from "../../game/arcade/river.ts";
import { alertIn } from "../support/client.ts";
import { withServer } from "../support/test_server.ts";

const PATH = "/arcade/river";
const WIN = "sheep cross sheep cross tiger cross tiger sheep cross sheep " +
  "vegetables cross vegetables cross sheep cross sheep";

async function play(server, player, moves) {
  for (const move of moves.split(" ")) {
    await player.do(PATH, { do: move });
    if (move === "cross") server.time.advance(CROSSING_MS);
  }
  return await player.page(PATH);
}

const leadersIn = (html) =>
  [...html.matchAll(/<li class="\w*"><img [^>]*><bdi>(.*?)</g)].map(([, name]) => name);

describe("the river's routes", () => {
  it(
    "let nothing interrupt a crossing, and tell of a loss on arrival",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const line = await server.socket(sari, `${PATH}/socket`);
      assertFalse((await sari.htmx(PATH, { do: "cross" })).text.includes(" ate "));
      assertStringIncludes(await sari.page(PATH), 'http-equiv="refresh"');
      server.time.advance(CROSSING_MS - 1);
      for (const move of ["cross", "sheep", "new"]) {
        const { status, text } = await sari.htmx(PATH, { do: move });
        assertEquals([status, alertIn(text)], [409, "Wait until the boat has arrived."]);
      }
      server.time.advance(1);
      await line.until(
        "on the red bank, the sheep ate the vegetables, then the tiger ate the sheep",
      );
      assertEquals((await sari.post(PATH, { do: "cross" })).status, 409);
      assertStringIncludes(await play(server, sari, "new"), "Who goes first?");
    }),
  );

  it(
    "explain a refused move on the game's own page, in Indonesian too",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      await play(server, sari, "sheep");
      const { status, text } = await sari.post(PATH, { do: "tiger" }, { "accept-language": "id" });
      assertEquals([status, alertIn(text)], [
        409,
        "Perahu hanya muat satu. Turunkan dulu muatannya.",
      ]);
      assertStringIncludes(text, "Domba, di perahu");
    }),
  );

  it(
    "find the boat arrived after a restart in midstream",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      for (const move of ["sheep", "cross"]) await sari.do(PATH, { do: move });
      server.restart(60_000);
      assertMatch(await play(server, sari, "sheep"), /0:00.*Sheep, on the green bank/s);
    }),
  );

  it(
    "rank by crossings and then time, live, and without removed players",
    withServer(async (server) => {
      const [sari, budi, dewi] = await Promise.all(
        ["Sari", "Budi", "Dewi"].map((name) => server.person(name)),
      );
      const hall = await server.socket(dewi, "/arcade/socket");
      assertStringIncludes(
        await play(server, sari, `sheep cross cross sheep ${WIN}`),
        "in 9 crossings",
      );
      await play(server, budi, "sheep");
      server.time.advance(20_000);
      assertMatch(await play(server, budi, `sheep ${WIN}`), /Perfect!.*new personal best/);
      await hall.until("Sari");
      await play(server, dewi, WIN);
      assertEquals(leadersIn(await sari.page("/arcade")), ["Dewi", "Budi", "Sari"]);
      server.room.moderation.remove(server.room.players.byName("Budi").id);
      server.restart();
      assertEquals(leadersIn(await sari.page("/arcade")), ["Dewi", "Sari"]);
    }),
  );
});
