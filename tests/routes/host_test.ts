import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { MatchStore } from "../../store/matches.ts";
import { alertIn, startBattle } from "../support/client.ts";
import { TestServer, withServer } from "../support/test_server.ts";

async function classroom(server, names = ["Sari", "Budi"]) {
  const [sari, budi] = [await server.person(names[0]), await server.person(names[1])];
  const { match } = await startBattle(sari, budi);
  const sariAt = `/host/players/${server.room.players.byName(names[0]).id}`;
  return { sari, budi, match, sariAt, host: await server.host() };
}

async function bytesOf(client, path) {
  const response = await client.send(path, { headers: client.allHeaders });
  return await response.bytes();
}

describe("the host's console", () => {
  it(
    "refuses every one of its routes to anyone else",
    withServer(async (server) => {
      const { sari, match } = await classroom(server);
      const forger = server.visitor();
      forger.cookies.set("armada_host", server.database.get("SELECT hash FROM host_sign_ins").hash);
      const routes = server.app.routes.filter(({ method, path }) =>
        method !== "ALL" && path.startsWith("/host")
      );
      assert(routes.length > 20);
      const changes = () => server.database.get("SELECT total_changes() AS count").count;
      const before = changes();
      for (const { method, path } of routes) {
        const address = path.replace(":id", "8").replace(":code", match.slice(-4)).replace(
          ":key",
          "X",
        );
        for (const visitor of [sari, forger, server.visitor()]) {
          const answer = method === "GET"
            ? visitor.get(address)
            : visitor.post(address, { confirm: "ERASE" });
          assertEquals((await answer).status, 403, `${method} ${path}`);
        }
      }
      assertEquals(changes(), before);
    }),
  );

  it(
    "opens through a link that works once and briefly, and shuts out the last host",
    withServer(async (server) => {
      const [pupil, teacher] = [server.visitor(), server.visitor()];
      const snatched = server.room.hostKey.invite().link;
      assertEquals((await pupil.get(snatched)).location, "/host");
      assertEquals((await teacher.get(snatched)).status, 403);
      const line = await server.socket(pupil, "/host/socket");

      const stale = server.room.hostKey.invite().link;
      server.time.advance(301_000);
      assertEquals((await teacher.get(stale)).status, 403);
      await teacher.get(server.room.hostKey.invite().link);
      assertEquals((await line.closed).code, 4001);
      server.restart();
      assertEquals([(await teacher.get("/host")).status, (await pupil.get("/host")).status], [
        200,
        403,
      ]);
    }),
  );

  it(
    "shows who is connected and what they write",
    withServer(async (server) => {
      const { sari, match, host } = await classroom(server);
      server.time.advance(10_000);
      await sari.do(`${match}/chat`, { text: "a rude word" });
      assertMatch(await host.page("/host"), /1 of 2 connected.*Budi.*cut off.*a rude word/s);
    }),
  );

  it(
    "announces to every page, until it is taken down",
    withServer(async (server) => {
      const { sari, match, host } = await classroom(server);
      const lines = [
        await server.socket(sari, `${match}/socket`),
        await server.socket(server.visitor(), "/projector/socket"),
      ];
      await host.do("/host/announcement", { text: "Eyes up" });
      server.time.advance(200);
      for (const line of lines) await line.until("Eyes up");
      await host.do("/host/announcement/clear");
      assertFalse((await sari.page("/")).includes("Eyes up"));
    }),
  );

  it(
    "sets chat to phrases or off, and mutes one player",
    withServer(async (server) => {
      const { sari, budi, match, sariAt, host } = await classroom(server);
      const tries = async (player) => [
        (await player.post(`${match}/chat`, { text: "hi" })).status,
        (await player.post(`${match}/chat`, { phrase: "hello" })).status,
      ];
      for (
        const [mode, statuses] of [["phrases", [409, 303]], ["off", [409, 409]], ["free", [
          303,
          303,
        ]]]
      ) {
        await host.do("/host/chat", { mode });
        assertEquals(await tries(sari), statuses, mode);
      }
      await host.do(`${sariAt}/mute`);
      assertEquals([await tries(sari), await tries(budi)], [[409, 409], [303, 303]]);
      await host.do(`${sariAt}/unmute`);
      assertEquals(await tries(sari), [303, 303]);
    }),
  );

  it(
    "renames a player in front of the opponent",
    withServer(async (server) => {
      const { budi, match, sariAt, host } = await classroom(server);
      const line = await server.socket(budi, `${match}/socket`);
      assertEquals((await host.post(`${sariAt}/rename`, { name: "budi" })).status, 409);
      await host.do(`${sariAt}/rename`, { name: "Polite" });
      await line.until("Polite");
    }),
  );

  it(
    "removes and readmits a player, whose name stays taken",
    withServer(async (server) => {
      const { sari, budi, match, sariAt, host } = await classroom(server);
      const line = await server.socket(sari, "/socket");
      await host.do(`${sariAt}/remove`);
      assertEquals((await line.closed).code, 4001);
      assertStringIncludes(alertIn((await sari.get("/")).text), "removed you");
      assertEquals((await sari.post("/lobby/quick")).status, 403);
      assertEquals((await server.visitor().post("/players", { name: "Sari" })).status, 409);
      assertStringIncludes(await budi.page(match), "No result");
      await host.do(`${sariAt}/readmit`);
      await sari.do("/lobby/quick");
    }),
  );

  it(
    "closes admissions to people and bots, but lets a player in with a new code",
    withServer(async (server) => {
      const { match, sariAt, host } = await classroom(server);
      await host.do("/host/admissions", { open: "false" });
      assertEquals((await server.visitor().post("/players", { name: "Late" })).status, 403);
      assertEquals((await server.visitor().api("/players", { name: "Late" })).status, 403);
      const code = /class="code">(\w+)</.exec(await host.page(await host.do(`${sariAt}/code`)))[1];
      assertEquals(await server.visitor().do("/players/move", { name: "Sari", code }), match);
      await host.do("/host/admissions", { open: "true" });
      await server.person("Late");
    }),
  );

  it(
    "releases a name",
    withServer(async (server) => {
      const { sari, sariAt, host } = await classroom(server);
      await host.do(`${sariAt}/release`);
      assertStringIncludes(await sari.page("/"), "Your name");
      await server.person("Sari");
    }),
  );

  it(
    "ends a stuck match with no result",
    withServer(async (server) => {
      const { sari, match, host } = await classroom(server);
      await host.do(`/host${match}/end`);
      assertMatch(await sari.page(match), /No result.*The host ended the match/s);
    }),
  );

  it(
    "exports results that a spreadsheet reads as text, in either language",
    withServer(async (server) => {
      const { sari, match, host } = await classroom(server, [`=cmd("a,b")`, "李明"]);
      await sari.do(`${match}/resign`);
      const csv = async () =>
        new TextDecoder("utf-8", { ignoreBOM: true }).decode(
          await bytesOf(host, "/host/results.csv"),
        );
      const [header, loser, winner, end] = (await csv()).split("\r\n");
      assert(header.startsWith('\ufeff"Match","Ended",'));
      const start = `"${match.slice(-4)}","2030-01-15 09:00",,"Sea battle"`;
      assertEquals(loser, `${start},"'=cmd(""a,b"")","李明","Loss","resigned",0,0,0,0,,0`);
      assertEquals([winner.includes('"Win"'), end], [true, ""]);

      server.database.run("UPDATE results SET rating_change = -16");
      host.headers["accept-language"] = "id";
      assertStringIncludes(await csv(), `"李明";"Kalah";"menyerah";0;0;0;0;-16;0\r\n`);
    }),
  );

  it(
    "gives a backup from which the match goes on",
    withServer(async (server) => {
      const { sari, match, host } = await classroom(server);
      const path = await Deno.makeTempFile();
      await Deno.writeFile(path, await bytesOf(host, "/host/backup"));
      const restored = new TestServer({ path });
      const returning = restored.visitor();
      returning.cookies = sari.cookies;
      const page = await returning.page(match);
      await restored.close();
      await Deno.remove(path);
      assertMatch(page, /stage battle.*own-ship9" class="ship x9 y4/s);
    }),
  );

  it(
    "starts a new class: names are free, results stay",
    withServer(async (server) => {
      const { sari, budi, match, host } = await classroom(server);
      await budi.do(`${match}/resign`);
      await sari.do("/lobby/quick");
      await host.do("/host/tournament", { minutes: "10" });
      await host.do("/host/new-class");
      assertStringIncludes(await sari.page("/"), "Your name");
      assertFalse((await (await server.person("Sari")).page("/")).includes("tournament"));
      assertEquals(server.room.matches.unfinished(), []);
      assertStringIncludes((await host.get("/host/results.csv")).text, '"Sari","Budi","Win"');
    }),
  );

  it("erases everything after confirmation, down to the bytes of the file", async () => {
    const folder = await Deno.makeTempDir();
    await withServer(async (server) => {
      server.database.exec("PRAGMA journal_mode = WAL");
      const { sari, match, host } = await classroom(server, ["Sulistyowati", "Budi"]);
      await sari.do(`${match}/chat`, { text: "Sulistyowati was here" });
      const traces = () =>
        [...Deno.readDirSync(folder)].filter(({ name }) =>
          new TextDecoder().decode(Deno.readFileSync(`${folder}/${name}`)).includes("ulistyowati")
        );
      assertEquals((await host.post("/host/erase", { confirm: "yes" })).status, 422);
      assert(traces().length > 0);
      await server.socket(server.visitor(), `${match}/socket`);
      await host.do("/host/erase", { confirm: "erase" });
      assertEquals(traces(), []);
      assertEquals((await sari.get(match)).status, 404);
      assert(new MatchStore(server.database).isCodeUsed(match.slice(-4)));
      await (await server.person("Sari")).do("/matches", { opponent: "hunter" });
    }, { path: `${folder}/armada.db` })();
    await Deno.remove(folder, { recursive: true });
  });
});
