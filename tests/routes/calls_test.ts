import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { startBattle } from "../support/client.ts";
import { withServer } from "../support/test_server.ts";

const callsOn = (html) => [...html.matchAll(/data-call="([^"]+)"/g)].map(([, words]) => words);

async function battle(server, fields) {
  return await startBattle(await server.person("Sari"), await server.person("Budi"), fields);
}

async function told(server, line, text) {
  server.time.advance(500);
  return await line.until(text);
}

describe("a player who is needed is called", () => {
  it(
    "to their move in a match with no clock, from the arcade",
    withServer(async (server) => {
      const { match, first, second } = await battle(server, { clock: "0" });
      const line = await server.socket(second, "/arcade/puzzle/socket");
      assertEquals(callsOn(line.frames[0]), []);
      await first.fire(match, "A7");
      assertStringIncludes(await told(server, line, "Your turn against"), `href="${match}"`);
    }),
  );

  it(
    "to a rematch from the review, and on the result page",
    withServer(async (server) => {
      const { match, first, second } = await battle(server);
      await first.do(`${match}/resign`);
      const line = await server.socket(second, "/socket");
      await first.do(`${match}/rematch`);
      await told(server, line, "wants a rematch");
      for (const path of [match, `${match}/review`]) {
        assertMatch(callsOn(await second.page(path)).join(), /^\w+ wants a rematch[^,]*$/, path);
      }
    }),
  );

  it(
    "to their next pairing from the result page and the review",
    withServer(async (server) => {
      const { match, first, second } = await battle(server);
      await first.do(`${match}/resign`);
      await (await server.host()).do("/host/tournament", { minutes: "10" });
      for (const entrant of [first, second]) await entrant.do("/tournament/join");
      server.time.advance(250);
      for (const path of [match, `${match}/review`]) {
        assertMatch(callsOn(await first.page(path)).join(), /is ready!$/, path);
      }
    }),
  );

  it(
    "with a warning before the expiry that would forfeit",
    withServer(async (server) => {
      const { match, first, second } = await battle(server, { clock: "10" });
      for (const cell of ["A7", "B7"]) {
        assertFalse((await first.page(match)).includes("Last chance"));
        server.time.advance(10_000);
        await second.fire(match, cell);
      }
      assertMatch(await first.page(match), /class="turn warning".*Last chance/s);
      assertMatch(callsOn(await first.page("/arcade")).join(), /^Last chance/);
    }),
  );
});

describe("an open page follows", () => {
  it(
    "an announcement, even before its visitor has a name",
    withServer(async (server) => {
      const visitor = server.visitor();
      const line = await server.socket(
        visitor,
        /data-live="([^"]+)"/.exec(await visitor.page("/"))[1],
      );
      await (await server.host()).do("/host/announcement", { text: "Use your real name" });
      await told(server, line, "Use your real name");
    }),
  );

  it(
    "a mute",
    withServer(async (server) => {
      const { match } = await battle(server);
      const [sari, host] = [server.room.players.byName("Sari"), await server.host()];
      const visitor = server.visitor();
      visitor.cookies.set("armada_player", server.room.players.signIn(sari.id).token);
      const line = await server.socket(visitor, `${match}/socket`);
      await host.do(`/host/players/${sari.id}/mute`);
      assertFalse((await line.until("muted")).includes("chat-text"));
    }),
  );

  it(
    "a readmission, by socket or by poll",
    withServer(async (server) => {
      const [sari, host] = [await server.person("Sari"), await server.host()];
      const path = `/host/players/${server.room.players.byName("Sari").id}`;
      await host.do(`${path}/remove`);
      const poll = `/socket?pageVersion=${
        /data-page-version="([^"]+)"/.exec((await sari.get("/")).text)[1]
      }`;
      assertEquals((await sari.get(poll)).status, 200);
      const line = await server.socket(sari, poll);
      server.time.advance(7000);
      assertEquals(server.room.presence.connected(), []);
      await host.do(`${path}/readmit`);
      assertEquals([(await line.closed).code, (await sari.get(poll)).status], [4001, 409]);
    }),
  );

  it(
    "the turn in the lobby's list of one's own matches",
    withServer(async (server) => {
      const { match, first, second } = await battle(server, { clock: "0" });
      const line = await server.socket(second, "/lobby/socket");
      await first.fire(match, "A7");
      line.frames.length = 0;
      assertStringIncludes(await told(server, line, '"#mine"'), "Your turn");
    }),
  );

  it(
    "a rename, on a result, a profile and the account page",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const { match } = await startBattle(sari, budi);
      await sari.do(`${match}/chat`, { text: "hello" });
      await budi.do(`${match}/resign`);
      const profile = `/players/${server.room.players.byName("Budi").id}`;
      const lines = [];
      for (const [visitor, path] of [[budi, match], [budi, profile], [sari, "/account"]]) {
        const live = /data-live="([^"]+)"/.exec(await visitor.page(path))[1];
        lines.push(await server.socket(visitor, live));
      }
      await sari.do("/account/name", { name: "Sarita" });
      for (const line of lines) await told(server, line, "Sarita");
      assert(await lines[0].until("Sarita</bdi></b>"));
    }),
  );
});
