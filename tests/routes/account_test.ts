import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { alertIn, startBattle } from "../support/client.ts";
import { withServer } from "../support/test_server.ts";

async function moveCode(player) {
  return /class="code">(\w+)</.exec(await player.page(await player.do("/account/code")))[1];
}

describe("a name", () => {
  it(
    "leads from the welcome page to the lobby, and is kept behind a hashed cookie",
    withServer(async (server) => {
      const visitor = server.visitor();
      assertStringIncludes(await visitor.page("/"), "Your name");
      const { status, location, headers } = await visitor.post("/players", { name: " Sari " });
      assertEquals([status, location], [303, "/"]);
      assertMatch(headers.get("set-cookie"), /SameSite=Lax.*HttpOnly/);
      assertMatch(await visitor.page("/"), /<h1>Ahoy, <img class="emblem".*?><bdi>Sari<\/bdi>/);
      const stored = JSON.stringify(server.database.all("SELECT * FROM credentials"));
      assertFalse(stored.includes(visitor.cookies.get("armada_player")));
    }),
  );

  const REFUSED = [
    ["", 422, "Type a name"],
    ["x".repeat(25), 422, "at most 24"],
    ["SA\u200bRI", 409, "already called"],
    ["Hunter", 409, "computer"],
    ["laksamana", 409, "computer"],
  ];
  for (const [name, status, message] of REFUSED) {
    it(
      `is refused as "${name}", and stays in the field`,
      withServer(async (server) => {
        await server.person("Sari");
        const answer = await server.visitor().post("/players", { name });
        assertEquals(answer.status, status);
        assertStringIncludes(alertIn(answer.text), message);
        assertStringIncludes(answer.text, `name="name" value="${name}"`);
      }),
    );
  }

  it(
    "stays text wherever it is shown",
    withServer(async (server) => {
      const [joker, budi] = [await server.person(`<i>"';--`), await server.person("Budi")];
      const { match } = await startBattle(joker, budi);
      await joker.do(`${match}/chat`, { text: "<i>hello" });
      await joker.do(`${match}/resign`);
      const host = await server.host();
      for (
        const [visitor, path] of [[joker, "/"], [budi, match], [budi, `${match}/review`], [
          host,
          "/host",
        ]]
      ) {
        const page = await visitor.page(path);
        assertStringIncludes(page, "&lt;i&gt;&quot;&#39;;--");
        assertFalse(page.includes("<i>"));
      }
    }),
  );

  it(
    "can be changed, which frees the old one",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      await sari.do("/account/name", { name: "SARI" });
      await sari.do("/account/name", { name: "Dewi" });
      await server.person("Sari");
      assertEquals((await sari.post("/account/name", { name: "sari" })).status, 409);
      assertStringIncludes(await sari.page("/"), "Dewi");
    }),
  );

  it(
    "is freed by signing out, which revokes the cookie and gives up its matches",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const { match } = await startBattle(sari, budi);
      const thief = server.visitor();
      thief.cookies = new Map(sari.cookies);
      await sari.do("/account/sign-out");
      assertEquals((await thief.post("/matches", { opponent: "hunter" })).status, 403);
      assertStringIncludes(await budi.page(match), "Victory!");
      await server.person("Sari");
    }),
  );

  it(
    "is asked for on the way to an invitation, and never leads off the server",
    withServer(async (server) => {
      const match = await (await server.person("Sari")).do("/matches", { opponent: "human" });
      const guest = server.visitor();
      assertStringIncludes(await guest.page(match), `name="next" value="${match}"`);
      assertEquals(await guest.do("/players", { name: "Budi", next: match }), match);
      for (
        const next of [
          "//elsewhere.test",
          "/\\elsewhere.test",
          "http://elsewhere.test",
          "/\r\nx: y",
        ]
      ) {
        assertEquals(await guest.do("/preferences", { language: "en", next }), "/");
      }
    }),
  );
});

describe("the language", () => {
  it(
    "follows the browser until it is switched",
    withServer(async (server) => {
      const visitor = server.visitor();
      visitor.headers["accept-language"] = "id-ID";
      assertMatch(await visitor.page("/"), /<html lang="id".*Mulai/s);
      await visitor.do("/preferences", { language: "en" });
      assertMatch(await visitor.page("/"), /<html lang="en".*Start/s);
    }),
  );
});

describe("moving to another PC", () => {
  it(
    "carries on the match there, once, and signs the old PC out",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const { match } = await startBattle(sari, budi);
      const line = await server.socket(sari, `${match}/socket`);
      const code = await moveCode(sari);
      assertFalse((await sari.page("/account")).includes(code));

      const newPc = server.visitor();
      assertEquals(
        await newPc.do("/players/move", { name: "sari", code: code.toLowerCase() }),
        match,
      );
      assertStringIncludes(await newPc.page(match), 'id="own-A1"');
      assertEquals((await line.closed).code, 4001);
      assertFalse((await sari.page(match)).includes('id="own-A1"'));
      assertEquals(
        (await server.visitor().post("/players/move", { name: "Sari", code })).status,
        422,
      );
    }),
  );

  it(
    "allows five guesses at one player's code, and locks nobody else out",
    withServer(async (server) => {
      const codes = {
        Sari: await moveCode(await server.person("Sari")),
        Budi: await moveCode(await server.person("Budi")),
      };
      const attempt = async (name, code) =>
        (await server.visitor().post("/players/move", { name, code })).status;
      for (let guess = 0; guess < 5; guess++) assertEquals(await attempt("Sari", "CCCCCC"), 422);
      assertEquals(await attempt("Sari", codes.Sari), 422);
      assertEquals(await attempt("Budi", codes.Budi), 303);
    }),
  );

  it(
    "needs a code less than ten minutes old",
    withServer(async (server) => {
      const code = await moveCode(await server.person("Sari"));
      server.time.advance(600_001);
      const { text } = await server.visitor().post("/players/move", { name: "Sari", code });
      assert(alertIn(text).includes("run out"));
    }),
  );
});
