import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { startBattle } from "../../support/client.ts";
import { beat, school } from "../../support/school.ts";
import { withServer } from "../../support/test_server.ts";

const pathOf = (server, name) => `/host/players/${server.room.players.byName(name).id}`;

describe("a name that the host has changed", () => {
  it(
    "is gone from every page, export and old match, also after its owner has left, and stays gone",
    withServer(async (server) => {
      const [host, budi] = [await server.host(), await server.person("Budi")];
      const paths = ["/leaderboard", "/arcade", "/host", "/host/results.csv", "/players/8"];
      let id;
      for (const name of ["Stinker", "STINKER"]) {
        const rude = await server.person(name);
        const match = await beat(rude, budi);
        await rude.do(`${match}/chat`, { phrase: "hello" });
        id = server.room.players.byName(name).id;
        server.room.arcade.bests.record(id, "river", { figure: 7, ms: 1 });
        await rude.do("/account/sign-out");
        paths.push(match, `${match}/review`, `/players/${id}`);
      }
      for (const [name, value] of host.cookies) budi.cookies.set(name, value);
      assertStringIncludes(await budi.page(`/players/${id}`), `/host/players/${id}/rename`);
      await host.do(`/host/players/${id}/rename`, { name: "Polite" });
      server.restart();
      for (const path of paths) assertFalse(/stinker/i.test(await budi.page(path)), path);
      assertEquals((await server.visitor().post("/players", { name: "stinker" })).status, 409);
      await server.person("Polite");
    }),
  );

  it(
    "cannot be changed back by the pupil, but can be given out again by the host",
    withServer(async (server) => {
      const [host, impostor, real] = [
        await server.host(),
        await server.person("Sari"),
        await server.person("Real"),
      ];
      await host.do(`${pathOf(server, "Sari")}/rename`, { name: "Andi" });
      for (const path of ["/account/name", "/players"]) {
        assertEquals((await impostor.post(path, { name: "Other" })).status, 409);
      }
      await host.do(`${pathOf(server, "Real")}/rename`, { name: "Sari" });
      assertStringIncludes(await real.page("/"), "<bdi>Sari");
      await host.do(`${pathOf(server, "Sari")}/rename`, { name: "Sari B" });
      await server.person("Sari");
    }),
  );
});

describe("a mute", () => {
  const mayChat = async (server, speaker) => {
    const other = await server.person(`Listener ${server.room.players.signedIn().length}`);
    const { match } = await startBattle(speaker, other, { clock: "0" });
    return (await speaker.post(`${match}/chat`, { text: "hi" })).status === 303;
  };

  it(
    "follows a guest who signs out, by browser and by name, until it is lifted",
    withServer(async (server) => {
      const [host, sari] = [await server.host(), await server.person("Sari")];
      await host.do(`${pathOf(server, "Sari")}/mute`);
      await sari.do("/account/sign-out");
      server.restart();
      assertFalse(await mayChat(server, await sari.asPerson("Not Sari")));
      await sari.do("/account/sign-out");
      const elsewhere = await server.person("not sari");
      assertFalse(await mayChat(server, elsewhere));
      await host.do(`${pathOf(server, "not sari")}/unmute`);
      await elsewhere.do("/account/sign-out");
      assertEquals(await mayChat(server, await server.person("not sari")), true);
    }),
  );

  it(
    "and a removal follow a pupil into a crew, out of it and into the next lesson",
    withServer(async (server) => {
      const { host, a, idOf } = await school(server);
      await host.do(`${a}/guests`, { guests: "on" });
      await host.do(`/host/players/${idOf("Ayu Lestari")}/mute`);
      const crew = server.visitor();
      await crew.do("/players/crew", { name: "Ayu Lestari", name2: "Budi Santoso" });
      assertFalse(await mayChat(server, crew));
      await host.do(`/host/players/${idOf("Budi Santoso")}/remove`);
      assertEquals((await crew.get("/")).status, 403);
      await host.do("/host/new-class");
      await host.do(`${a}/start`);
      assertEquals((await server.visitor().post("/players", { name: "Budi Santoso" })).status, 403);
      await host.do(`/host/players/${idOf("Ayu Lestari")}/readmit`);
      assertFalse(await mayChat(server, await server.person("Ayu Lestari")));
    }),
  );
});

describe("clearing the chat", () => {
  it(
    "empties it on the pupils' pages too",
    withServer(async (server) => {
      const [host, sari] = [await server.host(), await server.person("Sari")];
      const { match } = await startBattle(sari, await server.person("Budi"));
      await sari.do(`${match}/chat`, { text: "a rude word" });
      const line = await server.socket(sari, `${match}/socket`);
      line.frames.length = 0;
      await host.do("/host/chat/clear");
      assertFalse((await line.until("chat-log") + await host.page("/host")).includes("rude"));
    }),
  );
});

describe("a freeze", () => {
  it(
    "covers the pupils' screens, refuses their moves, and gives every second back",
    withServer(async (server) => {
      const [host, sari, budi] = [
        await server.host(),
        await server.person("Sari"),
        await server.person("Budi"),
      ];
      const { match, first } = await startBattle(sari, budi, { clock: "10" });
      await host.do("/host/tournament", { minutes: "1" });
      await sari.do("/arcade/river", { do: "sheep" });
      await sari.do("/arcade/supplies", { do: "play" });
      const { id } = server.room.players.byName("Sari");
      const { matches, tournaments, arcade } = server.room;
      const readings = () => [
        matches.view(null, match.slice(-4)).clock.msLeft,
        tournaments.running.tournament.bellAt - tournaments.now,
        arcade.riverCrossings.look(id).ms,
        arcade.supplyDrops.look(id).drop.ticks,
      ];
      server.time.advance(1000);
      const before = readings();

      await host.do("/host/freeze", { frozen: "on" });
      for (const path of ["/", match, "/arcade/puzzle", "/projector"]) {
        assertStringIncludes(await sari.page(path), "Eyes to the front");
      }
      assertStringIncludes(await server.visitor().page("/"), "Eyes to the front");
      for (const page of [await host.page(match), await server.visitor().page("/projector")]) {
        assertFalse(page.includes("Eyes to the front"));
      }
      const MOVES = [[`${match}/shots`, { cell: "A1" }], [`${match}/chat`, { text: "hi" }], [
        "/arcade/river",
        { do: "cross" },
      ], ["/lobby/quick"]];
      for (const move of MOVES) assertEquals((await first.post(...move)).status, 409);
      server.time.advance(120_000);
      assertEquals(readings(), before);

      await host.do("/host/freeze", { frozen: "off" });
      assertEquals(readings(), before);
      await first.fire(match, "A1");
    }),
  );

  it(
    "lasts through a restart",
    withServer(async (server) => {
      const [host, sari] = [await server.host(), await server.person("Sari")];
      await host.do("/host/freeze", { frozen: "on" });
      server.restart(1000);
      assertEquals((await sari.post("/lobby/quick")).status, 409);
    }),
  );
});

describe("the console", () => {
  it(
    "shows who is here, playing, waiting, cut off or missing",
    withServer(async (server) => {
      const { host, a } = await school(server);
      await host.do(`${a}/guests`, { guests: "on" });
      await server.person("Ayu Lestari");
      server.time.advance(7000);
      await (await server.person("Budi Santoso")).do("/lobby/quick");
      await (await server.person("Citra Dewi")).do("/matches", { opponent: "cadet" });
      await (await server.person("Visitor")).page("/");
      const page = await host.page("/host");
      const statuses = [...page.matchAll(/<details id="player-\d+" class="(\w+)"/g)].map((
        [, status],
      ) => status);
      assertEquals(statuses, ["cutOff", "waiting", "playing", "missing", "here"]);
      assertMatch(page, /3 of 5 connected/);
    }),
  );
});
