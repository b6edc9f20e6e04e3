import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { COUNTS, MAX_BODY_BYTES, RATES } from "../../live/runtime/limits.ts";
import { alertIn, startBattle } from "../support/client.ts";
import { eventually, withServer } from "../support/test_server.ts";

const limited = (test) => withServer(test, { rateLimited: true });

/** Repeats a request until it is refused; gives how many got through, and the refusal. */
async function untilRefused(send) {
  for (let accepted = 0; accepted < 3000; accepted++) {
    const answer = await send(accepted);
    if (answer.status >= 400) return { accepted, answer };
  }
  return { accepted: Infinity };
}

describe("the limits", () => {
  it(
    "never catch a whole class that joins and plays from one address in the same instant",
    limited(async (server) => {
      const names = Array.from({ length: 40 }, (_, index) => `Pupil ${index}`);
      await Promise.all(names.map(async (name) => {
        const pupil = server.visitor();
        await pupil.page("/");
        await pupil.asPerson(name);
        await server.socket(pupil, "/lobby/socket");
        await pupil.lockIn(await pupil.do("/lobby/quick"));
      }));
      const phases = server.room.matches.unfinished().map(({ position }) => position.phase);
      assertEquals(phases, Array(20).fill("battle"));
    }),
  );

  it(
    "stop a bot in a tight loop, for a moment, and nobody else",
    limited(async (server) => {
      const [bot, sari] = [await server.bot("Loop"), await server.person("Sari")];
      const { accepted, answer } = await untilRefused(() => bot.api("/me"));
      assertEquals(accepted, RATES.requestsPerPlayer.burst);
      assertEquals([answer.status, answer.json.error, answer.headers.get("retry-after")], [
        429,
        "too-fast",
        "1",
      ]);
      await sari.page("/");
      server.time.advance(1000);
      assertEquals(
        (await untilRefused(() => bot.api("/me"))).accepted,
        RATES.requestsPerPlayer.perSecond,
      );
    }),
  );

  it(
    "bound requests with no name, without touching those who have one",
    limited(async (server) => {
      const sari = await server.person("Sari");
      const { accepted } = await untilRefused(() => server.visitor().get("/socket"));
      assertEquals(accepted, RATES.requestsPerAddress.burst - 1);
      await sari.page("/");
    }),
  );

  const COSTLY = {
    offersPerPlayer: (sari) => sari.post("/lobby/quick"),
    ownRulesPerPlayer: async (sari) => {
      const answer = await sari.post("/matches", { opponent: "cadet", size: "8", ships: "3,2" });
      if (answer.location) await sari.do(`${answer.location}/resign`);
      return answer;
    },
    fleetsPerPlayer: (sari, match) => sari.post(`${match}/fleet`, { fleet: "random" }),
    namesPerPlayer: (sari, _match, index) => sari.post("/account/name", { name: `Sari ${index}` }),
    savesPerPlayer: (sari) => sari.post("/preferences", { language: "en" }),
    pagesPerPlayer: (sari) => sari.get("/leaderboard"),
  };
  for (const [rate, send] of Object.entries(COSTLY)) {
    it(
      `hold a costly action to ${rate}, and leave the player their shots`,
      limited(async (server) => {
        const { match, first } = await startBattle(
          await server.person("Sari"),
          await server.person("Budi"),
          { clock: "0" },
        );
        const placing = await first.do("/matches", { opponent: "cadet" });
        server.time.advance(10_000);
        const { accepted, answer } = await untilRefused((index) => send(first, placing, index));
        assertEquals([accepted, answer.status], [RATES[rate].burst, 429]);
        assertStringIncludes(answer.text, "Wait a few seconds");
        await first.fire(match, "A1");
        server.time.advance(10_000);
        assert((await send(first, placing, 999)).status < 400);
      }),
    );
  }

  it(
    "charge for what an action does, however it is spelt",
    limited(async (server) => {
      const [sari, bot] = [await server.person("Sari"), await server.bot("Robo")];
      const renames = await untilRefused((index) => sari.post("/players", { name: `S${index}` }));
      assertEquals([renames.accepted, renames.answer.status], [RATES.namesPerPlayer.burst, 429]);
      const ownRules = await untilRefused(() =>
        bot.request("/api/v1/matches", {
          method: "POST",
          headers: { "content-type": "application/json" },
          body: String.raw`{"opponent": "cadet", "\u0073hips": [3, 2]}`,
        })
      );
      assertEquals([ownRules.accepted, ownRules.answer.status], [
        RATES.ownRulesPerPlayer.burst,
        429,
      ]);
    }),
  );

  for (const own of [{ ships: "3,2" }, { size: "10" }, { touching: "on" }]) {
    it(
      `charge for own rules in a form that gives only ${Object.keys(own)}`,
      limited(async (server) => {
        const sari = await server.person("Sari");
        const offer = () => sari.post("/matches", { opponent: "cadet", ...own });
        for (let made = 0; made < RATES.ownRulesPerPlayer.burst; made++) {
          const { headers } = await offer();
          if (made % 2 === 0) await sari.do(`${headers.get("location")}/resign`);
        }
        assertEquals((await offer()).status, 429);
        await sari.do("/matches", { opponent: "cadet" });
      }),
    );
  }

  it(
    "bound new players",
    limited(async (server) => {
      const { accepted, answer } = await untilRefused((index) =>
        server.visitor().htmx("/players", { name: `P${index}` })
      );
      assertEquals([accepted, answer.status], [RATES.newPlayersPerAddress.burst, 429]);
      server.time.advance(1000);
      await server.person("Later");
    }),
  );

  it(
    "bound a player's unfinished matches and messages",
    limited(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const { match } = await startBattle(sari, budi);
      const matches = await untilRefused(() => sari.post("/matches", { opponent: "human" }));
      assertEquals([matches.accepted, matches.answer.status], [COUNTS.matchesPerPlayer - 1, 429]);
      assertStringIncludes(alertIn(matches.answer.text), "20 matches");
      const messages = await untilRefused(() => sari.post(`${match}/chat`, { text: "spam" }));
      assertEquals(messages.accepted, RATES.messagesPerPlayer.burst);
    }),
  );

  it(
    "bound a player's sockets, and count them down again",
    limited(async (server) => {
      const sari = await server.person("Sari");
      const lines = [];
      while (lines.length < COUNTS.socketsPerPlayer) {
        lines.push(await server.socket(sari, "/socket"));
      }
      assertStringIncludes(await server.socket(sari, "/socket").catch(String), "429");
      lines[0].socket.close();
      await eventually(() => server.socket(sari, "/socket").catch(() => false));
    }),
  );

  it(
    "are lifted on request",
    withServer(async (server) => {
      const bot = await server.bot("Loop");
      assertEquals((await untilRefused(() => bot.api("/me"))).accepted, Infinity);
    }),
  );

  it(
    "on a body's size always hold, whether or not it is declared",
    withServer(async (server) => {
      const text = `name=${"x".repeat(MAX_BODY_BYTES)}`;
      for (const body of [text, ReadableStream.from([new TextEncoder().encode(text)])]) {
        const response = await fetch(`http://127.0.0.1:${await server.port()}/players`, {
          method: "POST",
          body,
        });
        assertEquals(response.status, 413);
        assert((await response.text()).includes("16384 bytes"));
      }
    }),
  );
});
