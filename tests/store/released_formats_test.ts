import { assert, assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { existsSync } from "node:fs";
import { MIGRATIONS } from "../../store/schema.ts";
import { withServer } from "../support/test_server.ts";

const fixture = (format) => new URL(`../fixtures/format_${format}.db`, import.meta.url);

function withCopyOf(format, test) {
  return async () => {
    const path = await Deno.makeTempFile();
    await Deno.copyFile(fixture(format), path);
    await withServer(test, { path })().finally(() => Deno.remove(path));
  };
}

describe("a database from an earlier release", () => {
  it("is kept as a fixture for every format", () => {
    assertEquals(
      MIGRATIONS.map((_, index) => index + 1).filter((n) => !existsSync(fixture(n))),
      [],
    );
  });

  it(
    "in format 1 opens whole, and its matches go on",
    withCopyOf(1, async (server) => {
      const [sari, host, bot] = [server.visitor(), server.visitor(), server.visitor()];
      sari.cookies.set("armada_player", "5pHFS_H9CxLifqzmzV3GpNp8DsEDRqBc");
      host.cookies.set("armada_host", "gSjJUX6Ksc5b5NpZnJ6zQMHv79oAQGr-");
      bot.headers.authorization = "Bearer VVQfD_IMtf4_-aoGXlarTrZ7iwqrCvB4";

      const PAGES = [
        ["/", /Welcome.*Ahoy, <bdi>Sari/s],
        ["/leaderboard", /Sari.*>1216<.*李明.*>1184</s],
        ["/tournament", /The tournament is over.*podium.*Sari.*2 pts/s],
        ["/players/5", /Win v <bdi>李明.*9DMT\/review/s],
        ["/matches/9DMT", /Victory!.*<td>200<\/td><td>30<\/td>/s],
        ["/matches/XNXP", /Your turn!.*fired at A1: hit!.*你好.*Good luck!/s],
        ["/matches/VVRQ", /data-fleet="B3-B6 J9-J10".*Admiral/s],
        ["/arcade/river", /data-boat="green".*value="sheep" data-place="aboard".*7 crossings/s],
        ["/arcade/puzzle", /data-phase="playing".*value="5" data-row="1" data-column="1"/s],
      ];
      for (const [path, content] of PAGES) assertMatch(await sari.page(path), content);
      assertEquals((await host.page("/host/results.csv")).trim().split("\n").length, 5);
      assertEquals((await bot.api("/me")).json.matches.map(({ code }) => code), ["PKJD"]);
      for (const { code } of server.database.all("SELECT code FROM matches")) {
        assertEquals((await bot.api(`/matches/${code}`)).status, 200);
      }
      assert(
        (await sari.htmx("/matches/XNXP/shots", { cell: "B9" })).text.includes("Destroyer sunk!"),
      );
    }),
  );
});
