import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { LEVEL_NAMES } from "../../game/ai/levels.ts";
import { TEXTS } from "../../views/texts.ts";
import { withServer } from "../support/test_server.ts";

const portraitsIn = (html) => [...html.matchAll(/rivals\/(\w+)\.svg/g)].map(([, level]) => level);

describe("the rivals", () => {
  it(
    "are one button and one portrait in the lobby, and all seven a click away",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      await sari.do("/lobby/rules", { rules: "salvo" });
      const [lobby, all] = [await sari.page("/"), await sari.page("/rivals")];
      assertEquals(lobby.match(/class="button primary[^<]*/g).length, 1);
      assertEquals([portraitsIn(lobby), portraitsIn(all)], [["cadet"], LEVEL_NAMES]);
      assertStringIncludes(lobby, 'href="/rivals"');
      assertStringIncludes(all, 'value="salvo" selected');
    }),
  );

  it(
    "can each be played, and greet their opponent but not a watcher",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      for (const level of LEVEL_NAMES) {
        const match = await sari.do("/matches", { opponent: level });
        const greets = (html) =>
          TEXTS.en.rivals.voices[level].hello.some((line) => html.includes(line));
        const [own, watched] = [await sari.page(match), await budi.page(match)];
        assertEquals([own, watched].map(portraitsIn), [[level], [level]]);
        assertEquals([own, watched].map(greets), [true, false]);
        await sari.do(`${match}/resign`);
        assertMatch(await sari.page(match), /Another time, then|Come back whenever/);
      }
    }),
  );

  it(
    "leave a name with the player who had it first, and give it to nobody new",
    withServer(async (server) => {
      const [old, budi] = [await server.person("Sari"), await server.person("Budi")];
      server.database.run(
        "UPDATE players SET name = 'Gunner', name_key = 'gunner' WHERE name = 'Sari'",
      );
      server.restart();
      await old.do("/account/name", { name: "GUNNER" });
      assertStringIncludes(await old.page("/"), "GUNNER");
      await budi.do("/challenges", { name: "gunner" });
      assertStringIncludes(await old.page("/"), "Budi challenges you");
      const match = await old.do("/matches", { opponent: "gunner" });
      assertEquals(server.room.matches.view(null, match.slice(9)).players[1].kind, "computer");
      for (const name of ["Ensign", "penembak"]) {
        assertFalse((await budi.post("/account/name", { name })).status === 303);
      }
    }),
  );
});
